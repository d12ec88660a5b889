//! Walking, along a path or in the direction that a player holds.

use super::CollisionMode;
use crate::{
    components::{Actor, Body, Identity, Stats, WAYPOINT_TOLERANCE},
    error::SimError,
    game::Game,
    timestep::TICK,
};
use exile_data::EntityId;
use exile_map::{Grid, tile_of};
use glam::Vec2;

/// How far a creature walks in one tick, on the ground that it stands on.
fn step_length(grid: &Grid, position: Vec2, speed: f32) -> f32 {
    speed * grid.traits(tile_of(position)).speed * TICK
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
        let max_step = step_length(&zone.layout.grid, from, speed);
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
            path.sidestep(from, step.normalize_or_zero(), try_move);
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

    pub(super) fn steer(&mut self, id: EntityId, direction: Vec2) -> Result<(), SimError> {
        if direction == Vec2::ZERO {
            return Ok(());
        }
        let grid = &self.zone(self.zone_of(id)?)?.layout.grid;
        let speed = self.get::<Stats>(id)?.speed;
        let motion = direction * step_length(grid, self.position(id)?, speed);
        let moved = self.move_creature(id, motion, CollisionMode::Solid)?;
        let (actor, body) = self.query_creature::<(&mut Actor, &mut Body)>(id)?;
        record_step(actor, body, direction, moved);
        Ok(())
    }
}

fn record_step(actor: &mut Actor, body: &mut Body, direction: Vec2, moved: Vec2) {
    actor.distance_walked += moved.length();
    body.facing = direction.normalize_or(body.facing);
}
