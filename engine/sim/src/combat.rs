//! Damage, poise, death and healing.

use crate::{
    Action, Actor, Effects, EntityKind, Game, Scripts, SimError, Stats, TICK,
    content::DamageType,
    events::{DamagedEvent, DamagingHook, DyingHook, HeroDiedEvent, MonsterKilledEvent},
    queue::Job,
    talents::Loadout,
    view::{CueKind, DamageSource},
};
use exile_data::{EntityId, Id, Typed, record};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// The radius of a body that knockback moves in full. Wider ones move less.
const FULL_KNOCKBACK_RADIUS: f32 = 0.35;
/// With the usual hit-stop, a creature is braced for about as long as a hero's swing takes.
const BRACED_PER_FROZEN_TICK: u16 = 8;

record! {
    /// Damage that a rule deals.
    pub struct Blow {
        /// Before the target's `damage_taken`.
        amount: f32 => range(0, 1e12),
        /// The game's default if nil.
        damage_type: Option<Id> => of("damage_type"),
        /// Who deals it.
        source: Option<EntityId>,
        /// The damage to poise.
        poise: f32 = 0 => range(0, 1e12),
    }
}

pub(crate) struct Hit {
    pub target: EntityId,
    pub blow: Blow,
    pub skill: Option<Id>,
    pub knockback: Vec2,
}

/// Fractions, so that a changed maximum reaches the living.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Vitals {
    pub life: f32,
    pub poise: f32,
    /// The seconds until poise begins to return.
    poise_regen_delay: f32,
}

impl Vitals {
    pub(crate) const FULL: Self = Self { life: 1.0, poise: 1.0, poise_regen_delay: 0.0 };

    pub(crate) fn regenerate_poise(&mut self, stats: &Stats) {
        self.poise_regen_delay = (self.poise_regen_delay - TICK).max(0.0);
        if self.poise_regen_delay == 0.0 && self.poise < 1.0 {
            self.poise = (self.poise + TICK / stats.poise_seconds).min(1.0);
        }
    }
}

impl Actor {
    /// Freezes it for a blow that took that share of its poise. A blow soon after another freezes it for that share
    /// of the time alone, so that only what breaks its poise can hold it still.
    fn apply_hit_stop(&mut self, hit_stop: u8, poise_share: f32) {
        let mut ticks = hit_stop;
        if self.braced_ticks > 0 {
            ticks = (f32::from(hit_stop) * poise_share.min(1.0)) as u8;
        }
        self.hit_stop_ticks = self.hit_stop_ticks.max(ticks);
        if hit_stop > 0 {
            self.braced_ticks = self.braced_ticks.max(u16::from(hit_stop) * BRACED_PER_FROZEN_TICK);
        }
    }
}

impl Game {
    pub fn is_alive(&self, id: EntityId) -> bool {
        self.get::<Actor>(id).is_ok_and(|actor| actor.is_alive())
    }

    /// Whether both live, are on different sides and are not at peace.
    pub fn are_enemies(&self, one: EntityId, other: EntityId) -> bool {
        let sides = self.get::<Stats>(one).ok().zip(self.get::<Stats>(other).ok());
        sides.is_some_and(|(ours, theirs)| ours.is_hostile_to(&theirs))
            && self.is_alive(one)
            && self.is_alive(other)
    }

    pub(crate) fn is_enemy_of_side(&self, friendly: bool, other: EntityId) -> bool {
        self.get::<Stats>(other).is_ok_and(|stats| stats.friendly != friendly && !stats.peaceful)
            && self.is_alive(other)
    }

    pub fn queue_damage(&mut self, target: EntityId, blow: Blow) -> Result<(), SimError> {
        self.get::<Vitals>(target)?;
        self.queue.push(Job::Hit(Hit { target, blow, skill: None, knockback: Vec2::ZERO }));
        Ok(())
    }

    pub fn kill(&mut self, entity: EntityId, killer: Option<EntityId>) -> Result<(), SimError> {
        self.get_mut::<Vitals>(entity)?.life = 0.0;
        self.queue.push(Job::Die { entity, killer });
        Ok(())
    }

    /// Does nothing for the dead.
    pub fn heal(&mut self, id: EntityId, amount: f32) -> Result<(), SimError> {
        let share = if self.is_alive(id) { amount / self.get::<Stats>(id)?.life } else { 0.0 };
        let vitals = self.get_mut::<Vitals>(id)?;
        vitals.life = (vitals.life + share).min(1.0);
        Ok(())
    }

    /// Restores a creature, dead or alive, and ends its timed effects.
    pub fn revive(&mut self, id: EntityId) -> Result<(), SimError> {
        *self.get_mut::<Vitals>(id)? = Vitals::FULL;
        let actor = self.get_mut::<Actor>(id)?;
        *actor = Actor { steering: actor.steering, ..Actor::default() };
        self.get_mut::<Loadout>(id)?.pools_spent.clear();
        self.get_mut::<Effects>(id)?.0.retain(|active| active.seconds_left.is_none());
        self.queue_stats_changed(id);
        self.recompute_derived(id);
        Ok(())
    }

    pub(crate) fn is_invulnerable(&self, id: EntityId) -> bool {
        let is_safe = |progress| self.hero_definition(id).is_ok_and(|hero| progress < hero.dodge_safety);
        self.get::<Actor>(id)
            .is_ok_and(|actor| matches!(actor.action, Action::Dodge { progress, .. } if is_safe(progress)))
    }

    fn can_be_hurt(&self, target: EntityId, source: Option<EntityId>) -> bool {
        let is_peaceful = |id| self.get::<Stats>(id).is_ok_and(|stats| stats.peaceful);
        self.is_alive(target)
            && !self.is_invulnerable(target)
            && !is_peaceful(target)
            && !source.is_some_and(is_peaceful)
    }

    pub(crate) fn resolve_hit(&mut self, scripts: &mut dyn Scripts, hit: Hit) -> Result<(), SimError> {
        let Hit { target, blow, skill, knockback: push } = hit;
        let (content, zone) = (self.content.clone(), self.zone_of(target)?);
        let source = blow.source.filter(|source| self.exists(*source));
        if !self.can_be_hurt(target, source) {
            return Ok(());
        }
        let hook = DamagingHook {
            target,
            source,
            skill: skill.clone(),
            amount: (blow.amount * self.get::<Stats>(target)?.damage_taken).min(1e11),
            damage_type: blow.damage_type.unwrap_or_else(|| content.game_rules().damage_type.clone()),
            poise: blow.poise,
            critical: false,
            cancel: false,
        };
        let DamagingHook { amount, damage_type, poise, critical, cancel: false, .. } =
            self.run_hook(scripts, zone, hook)
        else {
            return Ok(());
        };

        let hit_stop = skill.as_ref().map_or(0, |skill| content.skills.get(skill).hit_stop_ticks());
        self.apply_damage(target, amount, poise, push, hit_stop)?;
        if skill.is_some() {
            self.play_creature_visual(target, |visuals| &visuals.hurt)?;
        }
        if self.kind_of(target)? == EntityKind::Monster {
            self.wake(target)?;
        }
        let DamageType { color, ref visual, .. } = *content.damage_types.get(&damage_type);
        self.play_visual_on(target, visual.as_ref().or(content.game_rules().visuals.hit.as_ref()), color)?;
        let monster = source.filter(|source| self.kind_of(*source) == Ok(EntityKind::Monster));
        let monster = monster.and_then(|monster| self.definition_of(monster).ok());
        let cause = DamageSource { monster, skill: skill.clone(), damage_type: damage_type.clone() };
        self.push_cue(zone, self.position(target)?, CueKind::Hit { target, amount, color, critical, cause });
        self.queue_event(
            zone,
            DamagedEvent { target, source, skill: skill.clone(), amount, critical, damage_type },
        );
        if let Some(skill) = skill {
            self.queue_call(
                target,
                &content.skills.get(&skill).on_hit,
                [target.to_value(), source.to_value()],
            );
        }
        if self.get::<Vitals>(target)?.life <= 0.0 {
            self.queue.push(Job::Die { entity: target, killer: source });
        }
        Ok(())
    }

    fn apply_damage(
        &mut self,
        target: EntityId,
        amount: f32,
        poise: f32,
        push: Vec2,
        hit_stop: u8,
    ) -> Result<(), SimError> {
        let stats = *self.get::<Stats>(target)?;
        let vitals = self.get_mut::<Vitals>(target)?;
        // Blows that add up to its life must kill, however the fractions round.
        let life = vitals.life - amount / stats.life;
        vitals.life = if life < 1e-6 { 0.0 } else { life };
        vitals.poise -= poise / stats.poise;
        vitals.poise_regen_delay = stats.poise_seconds;
        let is_staggered = vitals.poise <= 0.0;
        if is_staggered {
            vitals.poise = 1.0;
        }
        let actor = self.get_mut::<Actor>(target)?;
        let lightness = (FULL_KNOCKBACK_RADIUS / stats.radius).min(1.0);
        actor.knockback += push * lightness * lightness;
        actor.apply_hit_stop(hit_stop, if is_staggered { 1.0 } else { poise / stats.poise });
        if is_staggered {
            actor.action = Action::Stagger { progress: 0.0 };
        }
        Ok(())
    }

    pub(crate) fn resolve_death(
        &mut self,
        scripts: &mut dyn Scripts,
        entity: EntityId,
        killer: Option<EntityId>,
    ) -> Result<(), SimError> {
        if !self.is_alive(entity) || self.get::<Vitals>(entity)?.life > 0.0 {
            return Ok(());
        }
        let (zone, killer) = (self.zone_of(entity)?, killer.filter(|killer| self.exists(*killer)));
        if self.run_hook(scripts, zone, DyingHook { entity, killer, cancel: false }).cancel {
            let least = 1.0 / self.get::<Stats>(entity)?.life;
            let vitals = self.get_mut::<Vitals>(entity)?;
            vitals.life = vitals.life.max(least);
            return Ok(());
        }
        self.get_mut::<Vitals>(entity)?.life = 0.0;
        let actor = self.get_mut::<Actor>(entity)?;
        // A held key is told only once, so its steering must outlast a death.
        let Actor { knockback: push, steering, .. } = *actor;
        *actor =
            Actor { action: Action::Dead { seconds: 0.0 }, knockback: push, steering, ..Actor::default() };
        self.recompute_derived(entity);
        self.play_creature_visual(entity, |visuals| &visuals.death)?;
        if self.kind_of(entity)? == EntityKind::Hero {
            self.queue_event(zone, HeroDiedEvent { hero: entity, killer });
        } else {
            let is_foe = !self.get::<Stats>(entity)?.friendly;
            self.zone_mut(zone)?.kills += u32::from(is_foe);
            self.queue_event(zone, MonsterKilledEvent { monster: entity, killer, zone });
        }
        Ok(())
    }
}
