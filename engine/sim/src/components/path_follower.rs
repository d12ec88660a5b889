//! A walking creature's path: planning it, following it, and stepping around bodies that block it.

use crate::content::EntityKind;
use exile_map::{Grid, collision, path};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// How many tiles one search may try. A click may cross a zone; a monster gives up sooner.
const HERO_SEARCH_LIMIT: usize = 20_000;
const MONSTER_SEARCH_LIMIT: usize = 900;
/// The ticks for which a path is kept while its goal moves.
const REPLAN_TICKS: u8 = 20;
/// The ticks without getting nearer after which a walker gives up.
const MAX_STALLED_TICKS: u8 = 45;
/// How far a walker steps aside for a body in its way.
const SIDESTEP_DISTANCE: f32 = 0.7;
/// How often a walker steps aside before it gives up.
const MAX_SIDESTEPS: u8 = 6;
/// The ticks that a monster stands after a step that was blocked. Most of a large crowd is blocked at any time.
const WAIT_TICKS: u8 = 3;
/// How near the goal must be to count as reached.
const GOAL_TOLERANCE: f32 = 0.05;
/// How near a waypoint must be to count as passed.
pub(crate) const WAYPOINT_TOLERANCE: f32 = 0.2;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct PathFollower {
    /// The remaining waypoints, last first.
    waypoints: Vec<Vec2>,
    /// The goal and the grid's revision that the path was planned for.
    planned_for: Option<(Vec2, u32)>,
    /// The ticks since the path was planned.
    age: u8,
    /// The nearest that the walker has been to the next waypoint.
    closest_distance: f32,
    /// The ticks since the walker last got nearer to the next waypoint.
    stalled_ticks: u8,
    /// The side of the last sidestep, which is tried first so that the walker does not dither.
    prefers_left: bool,
    sidesteps: u8,
    /// The ticks that are left of a wait.
    waiting_ticks: u8,
}

impl PathFollower {
    pub fn invalidate(&mut self) {
        self.planned_for = None;
        self.waiting_ticks = 0;
    }

    /// Keeps a path valid that was planned on another copy of the map.
    pub fn rebind_to_grid(&mut self, grid: &Grid) {
        self.planned_for = self.planned_for.map(|(goal, _)| (goal, grid.revision()));
    }

    pub fn remaining_waypoints(&self) -> impl Iterator<Item = Vec2> {
        self.waypoints.iter().rev().copied()
    }

    /// Whether the path was planned too recently to be planned again.
    pub fn is_recent(&self) -> bool {
        self.age < REPLAN_TICKS
    }

    /// Plans the path anew if it is invalid, or if it is old and the goal or the map has changed.
    pub fn update(&mut self, grid: &Grid, from: Vec2, goal: Vec2, radius: f32, kind: EntityKind) {
        self.age = self.age.saturating_add(1);
        let is_current = self.planned_for == Some((goal, grid.revision())) || self.is_recent();
        if self.planned_for.is_some() && is_current {
            return;
        }
        let waypoints = match kind {
            EntityKind::Hero => path::plan_walk(grid, from, goal, radius, HERO_SEARCH_LIMIT),
            _ if collision::can_walk_straight(grid, from, goal, radius) => vec![goal],
            _ => path::plan_walk(grid, from, goal, radius, MONSTER_SEARCH_LIMIT),
        };
        *self = Self {
            waypoints,
            planned_for: Some((goal, grid.revision())),
            age: 0,
            closest_distance: f32::MAX,
            stalled_ticks: 0,
            prefers_left: self.prefers_left,
            sidesteps: 0,
            waiting_ticks: 0,
        };
    }

    /// Adds a waypoint beside whatever blocks the path, on the side that has room. Returns whether one has.
    pub fn sidestep(&mut self, from: Vec2, ahead: Vec2, try_move: impl Fn(Vec2) -> Vec2) -> bool {
        if self.sidesteps >= MAX_SIDESTEPS {
            return false;
        }
        self.sidesteps += 1;
        for is_left in [self.prefers_left, !self.prefers_left] {
            let aside = try_move(ahead.perp() * if is_left { SIDESTEP_DISTANCE } else { -SIDESTEP_DISTANCE });
            if aside.distance(from) > SIDESTEP_DISTANCE * 0.7 {
                self.waypoints.push(aside);
                self.prefers_left = is_left;
                self.closest_distance = f32::MAX;
                return true;
            }
        }
        false
    }

    pub fn wait(&mut self) {
        self.waiting_ticks = WAIT_TICKS;
    }

    /// Counts one tick of a wait, which is no nearer to the goal either. Returns false if there is no wait.
    pub fn pass_waiting_tick(&mut self) -> bool {
        let is_waiting = self.waiting_ticks > 0;
        if is_waiting {
            self.waiting_ticks -= 1;
            self.age = self.age.saturating_add(1);
            self.stalled_ticks = self.stalled_ticks.saturating_add(1);
        }
        is_waiting
    }

    /// The point to walk towards. `None` at the end of the path, or when the walker has stalled.
    pub fn next_waypoint(&mut self, from: Vec2) -> Option<Vec2> {
        while self.waypoints.last()?.distance(from) < self.tolerance() {
            self.waypoints.pop();
            self.closest_distance = f32::MAX;
        }
        let point = *self.waypoints.last()?;
        if point.distance(from) < self.closest_distance - 0.001 {
            self.closest_distance = point.distance(from);
            self.stalled_ticks = 0;
        } else {
            self.stalled_ticks = self.stalled_ticks.saturating_add(1);
        }
        (self.stalled_ticks < MAX_STALLED_TICKS).then_some(point)
    }

    fn tolerance(&self) -> f32 {
        if self.waypoints.len() > 1 { WAYPOINT_TOLERANCE } else { GOAL_TOLERANCE }
    }
}
