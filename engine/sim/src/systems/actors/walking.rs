//! Walking, along a path or in the direction that a player holds.

use super::CollisionMode;
use crate::{
    components::{Action, Actor, Body, Identity, Stats, WAYPOINT_TOLERANCE},
    content::EntityKind,
    error::SimError,
    game::Game,
    timestep::TICK,
};
use exile_data::EntityId;
use exile_map::{Grid, tile_of};
use glam::Vec2;

/// A step that covers less than this share of its length counts as blocked.
const BLOCKED_SHARE: f32 = 0.25;

fn speed_on_ground(grid: &Grid, position: Vec2, speed: f32) -> f32 {
    speed * grid.traits(tile_of(position)).speed
}

impl Game {
    /// Takes one tick's step. Returns false once the creature has arrived, or can get no nearer.
    pub(super) fn walk_towards(&mut self, id: EntityId, goal: Vec2) -> Result<bool, SimError> {
        let (zone, entity) = self.locate_mut(id)?;
        let (actor, body, stats, identity) =
            zone.query_creature::<(&mut Actor, &Body, &Stats, &Identity)>(entity)?;
        let mut path = std::mem::take(&mut actor.path);
        let from = body.position;
        let kind = identity.kind;
        let Stats { radius, speed, .. } = *stats;
        let max_step = speed_on_ground(&zone.layout.grid, from, speed) * TICK;
        path.update(&zone.layout.grid, from, goal, radius, kind);
        let Some(point) = path.next_waypoint(from) else {
            // A search that led nowhere is kept for a while, or it would be repeated on every tick.
            if path.is_recent() && from.distance(goal) > 2.0 {
                self.get_mut::<Actor>(id)?.path = path;
            }
            return Ok(false);
        };

        let step = (point - from).clamp_length_max(max_step);
        let try_move = |motion: Vec2| zone.resolve_move(id, from, radius, motion, CollisionMode::Solid);
        let to = try_move(step);
        if to.distance(from) < step.length() / 2.0 && point.distance(from) > WAYPOINT_TOLERANCE {
            let has_way_round = path.sidestep(from, step.normalize_or_zero(), try_move);
            if !has_way_round
                && kind == EntityKind::Monster
                && to.distance(from) < step.length() * BLOCKED_SHARE
            {
                path.wait();
            }
        }
        let (actor, body) = zone.query_creature::<(&mut Actor, &mut Body)>(entity)?;
        record_step(actor, body, step, to - from);
        actor.path = path;
        body.position = to;
        if to != from {
            zone.spatial_index.update_position(id, from, to);
        }
        Ok(true)
    }

    /// The tiles a second at which a creature can walk during its present action.
    pub(crate) fn walking_speed(&self, id: EntityId) -> Result<f32, SimError> {
        let share = match &self.get::<Actor>(id)?.action {
            Action::Idle => 1.0,
            Action::Skill(action) => self.content.skills.get(&action.skill).move_speed,
            _ => 0.0,
        };
        let grid = &self.zone(self.zone_of(id)?)?.layout.grid;
        Ok(speed_on_ground(grid, self.position(id)?, self.get::<Stats>(id)?.speed) * share)
    }

    pub(crate) fn steer(&mut self, id: EntityId, direction: Vec2) -> Result<(), SimError> {
        if direction == Vec2::ZERO {
            return Ok(());
        }
        let speed = self.walking_speed(id)?;
        if speed == 0.0 && self.get::<Actor>(id)?.action != Action::Idle {
            return Ok(());
        }
        let moved = self.move_creature(id, direction * (speed * TICK), CollisionMode::Solid)?;
        let (actor, body) = self.query_creature::<(&mut Actor, &mut Body)>(id)?;
        record_step(actor, body, direction, moved);
        Ok(())
    }
}

fn record_step(actor: &mut Actor, body: &mut Body, direction: Vec2, moved: Vec2) {
    actor.distance_walked += moved.length();
    if actor.action == Action::Idle {
        body.facing = direction.normalize_or(body.facing);
    }
}
