//! Casts: how one begins, what the `casting` hook makes of it, triggering, and when it is over.
//!
//! A cast is an entity without a body, so that mods can keep data on it. Each queued job carries the cast of the job
//! that queued it, which is how it reaches hits, ailments and helper skills without a script passing it on.

use crate::{
    components::{
        Action, Actor, Cast, DelayedStrike, Effects, EntityRow, Identity, Loadout, Projectile, SkillUse,
        Stats, Volley,
    },
    content::{Attribute, EntityKind},
    error::SimError,
    events::CastingHook,
    game::Game,
    queue::{CastStart, Job},
    scripts::Scripts,
};
use exile_data::{EntityId, Id, Value, ZoneId, record};
use glam::Vec2;
use rustc_hash::FxHashSet;

/// A cast at this depth triggers no more.
const MAX_TRIGGER_DEPTH: u8 = 3;
/// The limit for one creature while the queue is drained once.
const MAX_TRIGGERS: u32 = 32;
const SWEEP_TICKS: u64 = 30;

record! {
    /// How a skill is triggered.
    pub struct Trigger {
        /// Where it comes from, if not from the creature.
        from: Option<Vec2>,
        /// Multiplies its damage.
        power: f32 = 1 => range(0, 1e6),
        /// Whether it must be ready, takes its costs and starts its cooldown.
        pays: bool = false,
    }
}

/// The entities among an event's fields.
fn entities_in(event: &Value) -> impl Iterator<Item = EntityId> {
    let fields = if let Value::Map(fields) = event { Some(fields.values()) } else { None };
    fields
        .into_iter()
        .flatten()
        .filter_map(|field| if let Value::Entity(id) = field { Some(*id) } else { None })
}

impl Game {
    pub(crate) fn skill_of_cast(&self, cast: EntityId) -> Option<Id> {
        let identity = self.get::<Identity>(cast).ok()?;
        (identity.kind == EntityKind::Cast).then(|| identity.definition.clone())
    }

    /// The cast that the running job is part of.
    pub fn running_cast(&self) -> Option<EntityId> {
        self.queue.cast.filter(|cast| self.exists(*cast))
    }

    /// The running cast, if it is this creature's. What another does in answer is no part of it.
    pub(crate) fn running_cast_of(&self, user: EntityId) -> Option<EntityId> {
        self.queue.cast.filter(|cast| self.get::<Cast>(*cast).is_ok_and(|cast| cast.user == user))
    }

    pub(crate) fn cast_among(&self, event: &Value) -> Option<EntityId> {
        entities_in(event).find(|id| self.get::<Cast>(*id).is_ok())
    }

    /// The cast that made a projectile or a minion, or that triggered a cast.
    pub fn cast_behind(&self, id: EntityId) -> Result<Option<EntityId>, SimError> {
        let cast = match self.kind_of(id)? {
            EntityKind::Cast => self.get::<Cast>(id)?.parent,
            EntityKind::Monster => self.get::<Loadout>(id)?.summoned_by,
            EntityKind::Projectile => match self.get::<Projectile>(id) {
                Ok(projectile) => projectile.strike.cast,
                Err(_) => self.get::<DelayedStrike>(id)?.strike.cast,
            },
            _ => None,
        };
        Ok(cast.filter(|cast| self.exists(*cast)))
    }

    fn spawn_cast(&mut self, skill: &Id, cast: Cast) -> Result<EntityId, SimError> {
        let zone = self.zone_of(cast.user)?;
        let row = EntityRow { cast: Some(cast), ..self.new_row(EntityKind::Cast, skill.clone()) };
        self.insert_entity(zone, row)
    }

    /// Begins a skill's wind-up. It is paid for once the `casting` hook has let it pass, later in this tick.
    pub(crate) fn start_skill(&mut self, user: EntityId, skill: Id, aim: Vec2) -> Result<(), SimError> {
        let cast = self.spawn_cast(&skill, Cast::new(user))?;
        self.get_mut::<Actor>(user)?.action = Action::Skill(SkillUse::new(skill, aim, Some(cast)));
        self.queue.push_for(Some(cast), Job::Cast(CastStart { cast, aim, pays: true }));
        Ok(())
    }

    /// Casts a skill with no wind-up. Returns false if the limits or, with `pays`, its readiness keep it from that.
    pub fn trigger(
        &mut self,
        user: EntityId,
        skill: &Id,
        aim: Vec2,
        how: &Trigger,
    ) -> Result<bool, SimError> {
        let parent = self.running_cast();
        let depth = parent.and_then(|cast| self.get::<Cast>(cast).ok().map(|cast| cast.depth)).unwrap_or(0);
        let is_ready = self.is_skill_ready(user, skill)? || !how.pays;
        let count = self.queue.triggers.entry(user).or_default();
        if depth >= MAX_TRIGGER_DEPTH || *count >= MAX_TRIGGERS || !is_ready {
            return Ok(false);
        }
        *count += 1;
        let cast = Cast { parent, depth: depth + 1, origin: how.from, power: how.power, ..Cast::new(user) };
        let cast = self.spawn_cast(skill, cast)?;
        self.queue.push_for(Some(cast), Job::Cast(CastStart { cast, aim, pays: how.pays }));
        Ok(true)
    }

    /// The hook as it is before any handler.
    pub(crate) fn casting_hook(&self, start: &CastStart) -> Result<CastingHook, SimError> {
        let Cast { user, power, .. } = *self.get::<Cast>(start.cast)?;
        let id = self.definition_of(start.cast)?;
        let skill = self.content.skills.get(&id);
        let scope = self.skill_scope(Some(&id), None);
        let stats = *self.get::<Stats>(user)?;
        // The untagged part of both is applied as time passes, so that it follows a chill.
        let share = |tagged: f32, untagged: f32| {
            if untagged > 0.0 { (tagged / untagged).clamp(0.01, 100.0) } else { 1.0 }
        };
        let (speed, recovery) = self.with_attributes(user, |attributes| {
            let speed = share(attributes.get(Attribute::ActionSpeed, &scope), stats.action_speed);
            (speed, share(attributes.get(Attribute::Recovery, &scope), stats.recovery))
        })?;
        let flight = self.volley_of(user, &scope)?.apply(skill.projectile.as_ref());
        Ok(CastingHook {
            user,
            cast: start.cast,
            aim: start.aim,
            power,
            area: 1.0,
            speed,
            cooldown: if start.pays { (skill.cooldown / recovery).min(3600.0) } else { 0.0 },
            costs: if start.pays { self.costs_of(user, &id)? } else { Default::default() },
            projectiles: flight.projectiles,
            pierce: flight.pierce,
            forks: flight.forks,
            chains: flight.chains,
            homing: flight.homing,
            returns: flight.returns,
            cancel: false,
            skill: id,
        })
    }

    pub(crate) fn resolve_cast(
        &mut self,
        scripts: &mut dyn Scripts,
        start: &CastStart,
    ) -> Result<(), SimError> {
        let before = self.casting_hook(start)?;
        let is_triggered = self.get::<Cast>(start.cast)?.depth > 0;
        // An earlier job may have staggered the user, or used up what a trigger needs.
        let goes_on = match is_triggered {
            true => !start.pays || self.is_skill_ready(before.user, &before.skill)?,
            false => self.skill_use_mut(before.user, start.cast).is_some(),
        };
        if !goes_on {
            return Ok(());
        }
        let after = self.run_hook(scripts, self.zone_of(before.user)?, before.clone());
        self.begin_cast(&before, after)
    }

    /// Applies a `casting` hook as its handlers left it.
    pub(crate) fn begin_cast(&mut self, before: &CastingHook, after: CastingHook) -> Result<(), SimError> {
        let CastingHook { user, cast: id, ref skill, .. } = *before;
        if after.cancel {
            if self.skill_use_mut(user, id).is_some() {
                self.get_mut::<Actor>(user)?.action = Action::Idle;
            }
            return Ok(());
        }
        self.pay(user, &after.costs)?;
        if after.cooldown > 0.0 {
            self.set_cooldown(user, skill, after.cooldown)?;
        }
        let change = |count: fn(&CastingHook) -> u32| count(&after) as i32 - count(before) as i32;
        let cast = self.get_mut::<Cast>(id)?;
        cast.power = after.power;
        cast.area = after.area;
        cast.costs = after.costs.clone();
        cast.volley = Volley {
            projectiles: change(|hook| hook.projectiles),
            pierce: change(|hook| hook.pierce),
            forks: change(|hook| hook.forks),
            chains: change(|hook| hook.chains),
            homing: after.homing - before.homing,
            returns: change(|hook| hook.returns.into()),
        };
        if cast.depth > 0 {
            // A triggered skill has no time to charge, and strikes as if it had.
            cast.charge = 1.0;
            return self.strike_with(user, skill, after.aim, Some(id), false);
        }
        let aim = self.take_aim(user, skill, after.aim)?;
        if let Some(action) = self.skill_use_mut(user, id) {
            action.aim = aim;
            action.speed = after.speed;
        }
        let content = self.content.clone();
        let definition = content.skills.get(skill);
        self.predicted_by(user, |game| {
            game.play_visual_on(user, definition.wind_up_visual.as_ref(), definition.color)
        })
    }

    /// A creature's action, if that is this cast.
    fn skill_use_mut(&mut self, user: EntityId, cast: EntityId) -> Option<&mut SkillUse> {
        match &mut self.get_mut::<Actor>(user).ok()?.action {
            Action::Skill(action) if action.cast == Some(cast) => Some(action),
            _ => None,
        }
    }

    /// Removes the casts of which nothing is left: no action, strike, effect, minion, timer or triggered cast.
    pub(crate) fn remove_finished_casts(&mut self, zone: ZoneId) {
        let Ok(zone) = self.zone(zone) else { return };
        if !zone.age.is_multiple_of(SWEEP_TICKS) || zone.world.query::<&Cast>().iter().next().is_none() {
            return;
        }
        let mut used: Vec<EntityId> = Vec::new();
        for (actor, effects, loadout) in zone.world.query::<(&Actor, &Effects, &Loadout)>().iter() {
            if let Action::Skill(action) = &actor.action {
                used.extend(action.cast);
            }
            used.extend(effects.0.iter().filter_map(|active| active.cast).chain(loadout.summoned_by));
        }
        used.extend(zone.world.query::<&Projectile>().iter().filter_map(|it| it.strike.cast));
        used.extend(zone.world.query::<&DelayedStrike>().iter().filter_map(|it| it.strike.cast));
        used.extend(zone.timers.values().flatten().flat_map(|(_, event)| entities_in(event)));
        let mut kept = FxHashSet::default();
        while let Some(id) = used.pop() {
            if kept.insert(id) {
                used.extend(self.get::<Cast>(id).ok().and_then(|cast| cast.parent));
            }
        }
        for id in zone.select::<(&Identity, &Cast)>(|(identity, _)| !kept.contains(&identity.id)) {
            let _ = self.despawn(id);
        }
    }

    /// Moves the casts that a creature's effects and its summoning belong to into the zone where it now is.
    pub(crate) fn bring_casts_along(&mut self, creature: EntityId) -> Result<(), SimError> {
        let zone = self.zone_of(creature)?;
        let mut casts: Vec<EntityId> =
            self.get::<Effects>(creature)?.0.iter().filter_map(|it| it.cast).collect();
        casts.extend(self.get::<Loadout>(creature)?.summoned_by);
        for cast in casts {
            if self.get::<Cast>(cast).is_ok() && self.zone_of(cast) != Ok(zone) {
                let row = self.extract_entity(cast)?;
                self.insert_entity(zone, row)?;
            }
        }
        Ok(())
    }
}
