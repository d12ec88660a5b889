//! Updates each creature for one tick: its timers, its knockback, its action and the tile under it.

use super::CollisionMode;
use crate::{
    components::{Action, Actor, Body, Loadout, Order, Stats, Vitals},
    content::EntityKind,
    error::SimError,
    game::Game,
    timestep::TICK,
};
use exile_data::{EntityId, Typed, ZoneId};
use exile_map::{centre_of, tile_of};
use glam::{IVec2, Vec2};

/// The share of a knockback that is travelled in one tick.
const KNOCKBACK_RATE: f32 = 0.25;

impl Game {
    pub(crate) fn update_actors(&mut self, zone: ZoneId) {
        let awake = self.zone(zone).map(|zone| zone.select::<&Actor>(|actor| !actor.asleep));
        let heroes: Vec<EntityId> = self.heroes().collect();
        for id in awake.unwrap_or_default() {
            if heroes.contains(&id) { self.update_hero(id) } else { self.update_actor(id, false) }
        }
    }

    pub(crate) fn update_hero(&mut self, hero: EntityId) {
        self.predicted_by(hero, |game| game.update_actor(hero, true));
    }

    /// Updates a creature. It drops an order that fails, as when the target is gone.
    fn update_actor(&mut self, id: EntityId, is_hero: bool) {
        if self.try_update_actor(id, is_hero).is_err() {
            let _ = self.set_order(id, Order::None);
        }
    }

    fn try_update_actor(&mut self, id: EntityId, is_hero: bool) -> Result<(), SimError> {
        type Components<'a> = (&'a mut Actor, &'a mut Vitals, &'a Stats, &'a Loadout);
        let mut components = self.query_creature::<Components>(id)?;
        let (_, _, _, loadout) = components;
        if is_hero || !loadout.pool_offsets.is_empty() {
            self.regenerate_pools(id, is_hero)?;
            components = self.query_creature::<Components>(id)?;
        }
        let (actor, vitals, stats, _) = components;
        vitals.regenerate_poise(stats);
        actor.update_timers(stats.recovery);
        if actor.hit_stop_ticks > 0 && !matches!(actor.order, Order::Dodge(_)) {
            actor.hit_stop_ticks -= 1;
            return Ok(());
        }
        let push = (actor.knockback * KNOCKBACK_RATE).clamp_length_max(2.0);
        actor.knockback = if push.length() < 0.005 { Vec2::ZERO } else { actor.knockback - push };
        let walked_before = actor.distance_walked;
        let is_alive = actor.is_alive();
        let is_busy = actor.action != Action::Idle;
        if !is_busy && push == Vec2::ZERO && actor.path.pass_waiting_tick() {
            actor.distance_walked = 0.0;
            return Ok(());
        }
        if is_alive && !matches!(actor.action, Action::Dodge { .. }) {
            // Even a move of zero separates the creature from other bodies. A walker's own step does that anyway.
            if push != Vec2::ZERO || walked_before == 0.0 {
                self.move_creature(id, push, CollisionMode::Solid)?;
            }
        } else if push != Vec2::ZERO {
            self.move_creature(id, push, CollisionMode::ThroughCreatures)?;
        }
        if is_busy {
            self.update_action(id)?;
        }
        if is_alive {
            self.execute_order(id)?;
        }
        let (zone, entity) = self.locate_mut(id)?;
        let (actor, body) = zone.query_creature::<(&mut Actor, &Body)>(entity)?;
        if actor.distance_walked == walked_before {
            actor.distance_walked = 0.0;
        }
        let tile = tile_of(body.position);
        if is_alive && actor.touch_cooldown == 0.0 && zone.layout.grid.traits(tile).has_touch_handler {
            self.touch_tile(id, tile)?;
        }
        Ok(())
    }

    fn update_action(&mut self, id: EntityId) -> Result<(), SimError> {
        let action = self.get::<Actor>(id)?.action.clone();
        let next = match action {
            Action::Idle => return Ok(()),
            Action::Skill(action) => self.update_skill(id, action)?,
            Action::Dodge { direction, progress } => self.update_dodge(id, direction, progress)?,
            Action::Stagger { progress } => {
                match progress + TICK / self.creature_definition(id)?.stagger_seconds.max(TICK) {
                    1.0.. => Action::Idle,
                    progress => Action::Stagger { progress },
                }
            }
            Action::Dead { seconds } if seconds >= self.corpse_seconds(id)? => {
                return self.despawn(id);
            }
            Action::Dead { seconds } => Action::Dead { seconds: seconds + TICK },
        };
        self.get_mut::<Actor>(id)?.action = next;
        Ok(())
    }

    fn corpse_seconds(&self, id: EntityId) -> Result<f32, SimError> {
        if self.kind_of(id)? == EntityKind::Hero {
            return Ok(f32::INFINITY);
        }
        Ok(self.content.monsters.get(&self.definition_of(id)?).corpse_seconds)
    }

    fn update_dodge(&mut self, id: EntityId, direction: Vec2, progress: f32) -> Result<Action, SimError> {
        let hero = self.hero_definition(id)?;
        let next = (progress + TICK / hero.dodge_seconds).min(1.0);
        let cooldown = hero.dodge_cooldown;
        // A dodge starts fast and ends at a walking pace.
        let covered = |progress: f32| progress * (1.6 - 0.6 * progress) * hero.dodge_distance;
        let motion = direction * (covered(next) - covered(progress));
        self.move_creature(id, motion, CollisionMode::ThroughCreatures)?;
        self.get_mut::<Actor>(id)?.dodge_cooldown = cooldown;
        Ok(if next < 1.0 { Action::Dodge { direction, progress: next } } else { Action::Idle })
    }

    fn touch_tile(&mut self, id: EntityId, position: IVec2) -> Result<(), SimError> {
        let content = self.content.clone();
        let tile = content.tiles.get(self.locate_mut(id)?.0.layout.grid.id(position));
        self.get_mut::<Actor>(id)?.touch_cooldown = tile.touch_interval;
        self.queue_call(id, &tile.on_touch, [id.to_value(), centre_of(position).to_value()]);
        Ok(())
    }
}
