//! Getting somewhere: planning a way, following it, and stepping around whoever stands in it.

use crate::{Actor, Body, EntityKind, Game, Identity, SimError, Stats, TICK, movement::CollisionMode};
use exile_data::EntityId;
use exile_map::{Grid, collision, path, tile_of};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// How many tiles one search may try. A click may cross a zone; a monster gives up sooner.
const HERO_SEARCH_LIMIT: usize = 20_000;
const MONSTER_SEARCH_LIMIT: usize = 900;
/// The ticks for which a way is trusted while its goal moves.
const REPLAN_TICKS: u8 = 20;
/// The ticks without getting nearer after which a walker gives up.
const MAX_STALLED_TICKS: u8 = 45;
/// How far it steps aside for a body in its way, and how often before it gives up.
const SIDESTEP_DISTANCE: f32 = 0.7;
const MAX_SIDESTEPS: u8 = 6;
const GOAL_TOLERANCE: f32 = 0.05;
/// How near a turn of the way must be to count as passed.
const WAYPOINT_TOLERANCE: f32 = 0.2;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct PathFollower {
    /// Last point first.
    waypoints: Vec<Vec2>,
    /// The goal and the grid's revision that it was planned for.
    planned_for: Option<(Vec2, u32)>,
    age: u8,
    /// The nearest it has been to the next point, and the ticks since then.
    closest_distance: f32,
    stalled_ticks: u8,
    /// Which way it last went around someone, so that it does not dither.
    prefers_left: bool,
    sidesteps: u8,
}

impl PathFollower {
    pub fn invalidate(&mut self) {
        self.planned_for = None;
    }

    /// For a way that was planned on another copy of the map.
    pub fn rebind_to_grid(&mut self, grid: &Grid) {
        self.planned_for = self.planned_for.map(|(goal, _)| (goal, grid.revision()));
    }

    pub fn remaining_waypoints(&self) -> impl Iterator<Item = Vec2> {
        self.waypoints.iter().rev().copied()
    }

    fn update(&mut self, grid: &Grid, from: Vec2, goal: Vec2, radius: f32, kind: EntityKind) {
        self.age = self.age.saturating_add(1);
        let is_trusted = self.planned_for == Some((goal, grid.revision())) || self.age < REPLAN_TICKS;
        if self.planned_for.is_some() && is_trusted {
            return;
        }
        let points = match kind {
            EntityKind::Hero => path::plan_walk(grid, from, goal, radius, HERO_SEARCH_LIMIT),
            _ if collision::can_walk_straight(grid, from, goal, radius) => vec![goal],
            _ => path::plan_walk(grid, from, goal, radius, MONSTER_SEARCH_LIMIT),
        };
        *self = Self {
            waypoints: points,
            planned_for: Some((goal, grid.revision())),
            age: 0,
            closest_distance: f32::MAX,
            ..*self
        };
        (self.stalled_ticks, self.sidesteps) = (0, 0);
    }

    /// Adds a point beside whatever blocks the way, on the side that has room.
    fn sidestep(&mut self, from: Vec2, ahead: Vec2, attempt: impl Fn(Vec2) -> Vec2) {
        if self.sidesteps >= MAX_SIDESTEPS {
            return;
        }
        self.sidesteps += 1;
        for is_left in [self.prefers_left, !self.prefers_left] {
            let aside = attempt(ahead.perp() * if is_left { SIDESTEP_DISTANCE } else { -SIDESTEP_DISTANCE });
            if aside.distance(from) > SIDESTEP_DISTANCE * 0.7 {
                self.waypoints.push(aside);
                (self.prefers_left, self.closest_distance) = (is_left, f32::MAX);
                return;
            }
        }
    }

    /// The point to walk at; `None` at the end, or when it is getting nowhere.
    fn next_waypoint(&mut self, from: Vec2) -> Option<Vec2> {
        while self.waypoints.last()?.distance(from)
            < if self.waypoints.len() > 1 { WAYPOINT_TOLERANCE } else { GOAL_TOLERANCE }
        {
            self.waypoints.pop();
            self.closest_distance = f32::MAX;
        }
        let point = *self.waypoints.last()?;
        if point.distance(from) < self.closest_distance - 0.001 {
            (self.closest_distance, self.stalled_ticks) = (point.distance(from), 0);
        } else {
            self.stalled_ticks = self.stalled_ticks.saturating_add(1);
        }
        (self.stalled_ticks < MAX_STALLED_TICKS).then_some(point)
    }
}

/// How far a creature walks in one tick, on the ground that it stands on.
fn step_length(grid: &Grid, at: Vec2, speed: f32) -> f32 {
    speed * grid.traits(tile_of(at)).speed * TICK
}

impl Game {
    /// Takes one tick's step. Returns false once the creature is there, or can get no nearer.
    pub(super) fn walk_towards(&mut self, id: EntityId, goal: Vec2) -> Result<bool, SimError> {
        let (zone, entity) = self.locate_mut(id)?;
        let (actor, body, stats, identity) =
            zone.query_creature::<(&mut Actor, &Body, &Stats, &Identity)>(entity)?;
        let (mut way, from, kind) = (std::mem::take(&mut actor.path), body.position, identity.kind);
        let Stats { radius, speed, .. } = *stats;
        let pace = step_length(&zone.layout.grid, from, speed);
        way.update(&zone.layout.grid, from, goal, radius, kind);
        let Some(point) = way.next_waypoint(from) else {
            // A search that led nowhere is kept for a while, or it would be made on every tick.
            if way.age < REPLAN_TICKS && from.distance(goal) > 2.0 {
                self.get_mut::<Actor>(id)?.path = way;
            }
            return Ok(false);
        };

        let step = (point - from).clamp_length_max(pace);
        let attempt = |motion: Vec2| zone.resolve_move(id, from, radius, motion, CollisionMode::Solid);
        let to = attempt(step);
        if to.distance(from) < step.length() / 2.0 && point.distance(from) > WAYPOINT_TOLERANCE {
            way.sidestep(from, step.normalize_or_zero(), attempt);
        }
        let (actor, body) = zone.query_creature::<(&mut Actor, &mut Body)>(entity)?;
        record_step(actor, body, step, to - from);
        (actor.path, body.position) = (way, to);
        if to != from {
            zone.spatial_index.update_position(id, from, to);
        }
        Ok(true)
    }

    pub(super) fn steer(&mut self, id: EntityId, direction: Vec2) -> Result<(), SimError> {
        if direction == Vec2::ZERO {
            return Ok(());
        }
        let (grid, speed) = (&self.zone(self.zone_of(id)?)?.layout.grid, self.get::<Stats>(id)?.speed);
        let moved = self.move_creature(
            id,
            direction * step_length(grid, self.position(id)?, speed),
            CollisionMode::Solid,
        )?;
        let (actor, body) = self.query_creature::<(&mut Actor, &mut Body)>(id)?;
        record_step(actor, body, direction, moved);
        Ok(())
    }
}

fn record_step(actor: &mut Actor, body: &mut Body, wanted: Vec2, moved: Vec2) {
    actor.distance_walked += moved.length();
    body.facing = wanted.normalize_or(body.facing);
}
