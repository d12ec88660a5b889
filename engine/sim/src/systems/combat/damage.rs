//! Damage, poise, death and healing.

use crate::{
    components::{Action, Actor, Effects, Loadout, Stats, Vitals},
    content::{DamageType, EntityKind},
    cues::{CueKind, DamageSource},
    error::SimError,
    events::{DamagedEvent, DamagingHook, DyingHook, HeroDiedEvent, MonsterKilledEvent},
    game::Game,
    queue::{Blow, Hit, Job},
    scripts::Scripts,
};
use exile_data::{EntityId, Typed};
use glam::Vec2;

/// The largest radius of a body that knockback moves in full. Wider bodies move less.
const FULL_KNOCKBACK_RADIUS: f32 = 0.35;

impl Game {
    pub fn is_alive(&self, id: EntityId) -> bool {
        self.get::<Actor>(id).is_ok_and(|actor| actor.is_alive())
    }

    pub fn queue_damage(&mut self, target: EntityId, blow: Blow) -> Result<(), SimError> {
        self.get::<Vitals>(target)?;
        let cast = blow.source.and_then(|source| self.running_cast_of(source));
        self.queue.push_for(cast, Job::Hit(Hit { target, blow, skill: None, knockback: Vec2::ZERO }));
        Ok(())
    }

    pub fn kill(&mut self, entity: EntityId, killer: Option<EntityId>) -> Result<(), SimError> {
        self.get_mut::<Vitals>(entity)?.life = 0.0;
        let cast = killer.and_then(|killer| self.running_cast_of(killer));
        self.queue.push_for(cast, Job::Die { entity, killer });
        Ok(())
    }

    /// Restores life to a living creature.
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
        self.get_mut::<Loadout>(id)?.pool_offsets.clear();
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

    /// Runs the `damaging` hook, applies the damage, and queues what follows from it.
    pub(crate) fn resolve_hit(&mut self, scripts: &mut dyn Scripts, hit: Hit) -> Result<(), SimError> {
        let Hit { target, blow, skill, knockback } = hit;
        let content = self.content.clone();
        let zone = self.zone_of(target)?;
        let source = blow.source.filter(|source| self.exists(*source));
        if !self.can_be_hurt(target, source) {
            return Ok(());
        }
        let cast = self.running_cast();
        let hook = DamagingHook {
            target,
            source,
            cast,
            converted: Default::default(),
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
        self.apply_damage(target, amount, poise, knockback, hit_stop)?;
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
            DamagedEvent { target, source, cast, skill: skill.clone(), amount, critical, damage_type },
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
        knockback: Vec2,
        hit_stop: u8,
    ) -> Result<(), SimError> {
        let stats = *self.get::<Stats>(target)?;
        let vitals = self.get_mut::<Vitals>(target)?;
        // Hits that add up to the target's life must kill it, however the fractions round.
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
        actor.knockback += knockback * lightness * lightness;
        actor.apply_hit_stop(hit_stop, if is_staggered { 1.0 } else { poise / stats.poise });
        if is_staggered {
            actor.action = Action::Stagger { progress: 0.0 };
        }
        Ok(())
    }

    /// Runs the `dying` hook, and lets the creature die unless the hook is cancelled.
    pub(crate) fn resolve_death(
        &mut self,
        scripts: &mut dyn Scripts,
        entity: EntityId,
        killer: Option<EntityId>,
    ) -> Result<(), SimError> {
        if !self.is_alive(entity) || self.get::<Vitals>(entity)?.life > 0.0 {
            return Ok(());
        }
        let zone = self.zone_of(entity)?;
        let killer = killer.filter(|killer| self.exists(*killer));
        let cast = self.running_cast();
        if self.run_hook(scripts, zone, DyingHook { entity, killer, cast, cancel: false }).cancel {
            let one_life = 1.0 / self.get::<Stats>(entity)?.life;
            let vitals = self.get_mut::<Vitals>(entity)?;
            vitals.life = vitals.life.max(one_life);
            return Ok(());
        }
        self.get_mut::<Vitals>(entity)?.life = 0.0;
        let actor = self.get_mut::<Actor>(entity)?;
        // A held key is sent only once, so its steering must outlast a death.
        let Actor { knockback, steering, .. } = *actor;
        *actor = Actor { action: Action::Dead { seconds: 0.0 }, knockback, steering, ..Actor::default() };
        self.recompute_derived(entity);
        self.play_creature_visual(entity, |visuals| &visuals.death)?;
        if self.kind_of(entity)? == EntityKind::Hero {
            self.queue_event(zone, HeroDiedEvent { hero: entity, killer });
        } else {
            let is_kill =
                !self.get::<Stats>(entity)?.friendly && self.get::<Loadout>(entity)?.master.is_none();
            self.zone_mut(zone)?.kills += u32::from(is_kill);
            self.queue_event(zone, MonsterKilledEvent { monster: entity, killer, cast, zone });
        }
        Ok(())
    }
}
