//! Getting somewhere: planning a way, following it, and stepping around whoever stands in it.

use crate::{Actor, Body, Game, Identity, Kind, Refusal, Stats, TICK, movement::Passage};
use exile_data::EntityId;
use exile_map::{Grid, collision, path, tile_of};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// How many tiles one search may try. A click may cross a zone; a monster gives up sooner.
const HERO_SEARCH: usize = 20_000;
const MONSTER_SEARCH: usize = 900;
/// The ticks for which a way is trusted while its goal moves.
const TRUSTED_TICKS: u8 = 20;
/// The ticks without getting nearer after which a walker gives up.
const PATIENCE: u8 = 45;
/// How far it steps aside for a body in its way, and how often before it gives up.
const SIDESTEP: f32 = 0.7;
const MOST_SIDESTEPS: u8 = 6;
const ARRIVED: f32 = 0.05;
/// How near a turn of the way must be to count as passed.
const PASSED: f32 = 0.2;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Way {
    /// Last point first.
    points: Vec<Vec2>,
    /// The goal and the grid's revision that it was planned for.
    planned_for: Option<(Vec2, u32)>,
    age: u8,
    /// The nearest it has been to the next point, and the ticks since then.
    nearest: f32,
    stalled: u8,
    /// Which way it last went around someone, so that it does not dither.
    prefers_left: bool,
    sidesteps: u8,
}

impl Way {
    pub fn reconsider(&mut self) {
        self.planned_for = None;
    }

    /// For a way that was planned on another copy of the map.
    pub fn trust_on(&mut self, grid: &Grid) {
        self.planned_for = self.planned_for.map(|(goal, _)| (goal, grid.revision()));
    }

    pub fn ahead(&self) -> impl Iterator<Item = Vec2> {
        self.points.iter().rev().copied()
    }

    fn update(&mut self, grid: &Grid, from: Vec2, goal: Vec2, radius: f32, kind: Kind) {
        self.age = self.age.saturating_add(1);
        let is_trusted = self.planned_for == Some((goal, grid.revision())) || self.age < TRUSTED_TICKS;
        if self.planned_for.is_some() && is_trusted {
            return;
        }
        let points = match kind {
            Kind::Hero => path::plan_walk(grid, from, goal, radius, HERO_SEARCH),
            _ if collision::is_straight_walk(grid, from, goal, radius) => vec![goal],
            _ => path::plan_walk(grid, from, goal, radius, MONSTER_SEARCH),
        };
        *self =
            Self { points, planned_for: Some((goal, grid.revision())), age: 0, nearest: f32::MAX, ..*self };
        (self.stalled, self.sidesteps) = (0, 0);
    }

    /// Adds a point beside whatever blocks the way, on the side that has room.
    fn sidestep(&mut self, from: Vec2, ahead: Vec2, attempt: impl Fn(Vec2) -> Vec2) {
        if self.sidesteps >= MOST_SIDESTEPS {
            return;
        }
        self.sidesteps += 1;
        for is_left in [self.prefers_left, !self.prefers_left] {
            let aside = attempt(ahead.perp() * if is_left { SIDESTEP } else { -SIDESTEP });
            if aside.distance(from) > SIDESTEP * 0.7 {
                self.points.push(aside);
                (self.prefers_left, self.nearest) = (is_left, f32::MAX);
                return;
            }
        }
    }

    /// The point to walk at; `None` at the end, or when it is getting nowhere.
    fn next(&mut self, from: Vec2) -> Option<Vec2> {
        while self.points.last()?.distance(from) < if self.points.len() > 1 { PASSED } else { ARRIVED } {
            self.points.pop();
            self.nearest = f32::MAX;
        }
        let point = *self.points.last()?;
        if point.distance(from) < self.nearest - 0.001 {
            (self.nearest, self.stalled) = (point.distance(from), 0);
        } else {
            self.stalled = self.stalled.saturating_add(1);
        }
        (self.stalled < PATIENCE).then_some(point)
    }
}

/// How far a creature walks in one tick, on the ground that it stands on.
fn pace(grid: &Grid, at: Vec2, speed: f32) -> f32 {
    speed * grid.traits(tile_of(at)).speed * TICK
}

impl Game {
    /// Takes one tick's step. Returns false once the creature is there, or can get no nearer.
    pub(super) fn walk_towards(&mut self, id: EntityId, goal: Vec2) -> Result<bool, Refusal> {
        let (zone, entity) = self.locate(id)?;
        let (actor, body, stats, identity) =
            zone.creature::<(&mut Actor, &Body, &Stats, &Identity)>(entity)?;
        let (mut way, from, kind) = (std::mem::take(&mut actor.way), body.at, identity.kind);
        let Stats { radius, speed, .. } = *stats;
        let pace = pace(&zone.layout.grid, from, speed);
        way.update(&zone.layout.grid, from, goal, radius, kind);
        let Some(point) = way.next(from) else {
            // A search that led nowhere is kept for a while, or it would be made on every tick.
            if way.age < TRUSTED_TICKS && from.distance(goal) > 2.0 {
                self.get_mut::<Actor>(id)?.way = way;
            }
            return Ok(false);
        };

        let step = (point - from).clamp_length_max(pace);
        let attempt = |motion: Vec2| zone.try_move(id, from, radius, motion, Passage::Blocked);
        let to = attempt(step);
        if to.distance(from) < step.length() / 2.0 && point.distance(from) > PASSED {
            way.sidestep(from, step.normalize_or_zero(), attempt);
        }
        let (actor, body) = zone.creature::<(&mut Actor, &mut Body)>(entity)?;
        record_step(actor, body, step, to - from);
        (actor.way, body.at) = (way, to);
        if to != from {
            zone.nearby.shift(id, from, to);
        }
        Ok(true)
    }

    pub(super) fn steer(&mut self, id: EntityId, direction: Vec2) -> Result<(), Refusal> {
        if direction == Vec2::ZERO {
            return Ok(());
        }
        let (grid, speed) = (&self.zone(self.zone_of(id)?)?.layout.grid, self.get::<Stats>(id)?.speed);
        let moved = self.displace(id, direction * pace(grid, self.position(id)?, speed), Passage::Blocked)?;
        let (actor, body) = self.creature::<(&mut Actor, &mut Body)>(id)?;
        record_step(actor, body, direction, moved);
        Ok(())
    }
}

fn record_step(actor: &mut Actor, body: &mut Body, wanted: Vec2, moved: Vec2) {
    actor.walked += moved.length();
    body.facing = wanted.normalize_or(body.facing);
}
