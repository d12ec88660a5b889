//! Collision of a moving body with tiles, footprints and other bodies.

use crate::state::{Collider, ColliderKind, Zone};
use exile_data::EntityId;
use exile_map::collision;
use glam::Vec2;
use smallvec::SmallVec;

/// How far overlapping bodies move apart in a tick, as after a dodge.
const SEPARATION_PER_TICK: f32 = 0.06;
/// An overlap too slight to count.
const OVERLAP_TOLERANCE: f32 = 0.01;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum CollisionMode {
    Solid,
    ThroughCreatures,
}

impl Zone {
    /// The position at which a body ends up when it tries to move by `motion`.
    pub(crate) fn resolve_move(
        &self,
        id: EntityId,
        from: Vec2,
        radius: f32,
        motion: Vec2,
        mode: CollisionMode,
    ) -> Vec2 {
        let mut others = SmallVec::<[Collider; 16]>::new();
        let mut is_hero = false;
        let reach = radius + motion.length() + SEPARATION_PER_TICK;
        self.spatial_index.for_each_solid(from, reach, |other| match other.kind {
            kind if other.id == id => is_hero = kind == ColliderKind::Hero,
            ColliderKind::Creature | ColliderKind::Hero if mode == CollisionMode::ThroughCreatures => {}
            _ => others.push(*other),
        });
        if is_hero {
            others.retain(|other| !self.allies.contains(&other.id));
        }
        if others.is_empty()
            || motion == Vec2::ZERO && others.iter().all(|other| overlap(from, radius, other) == 0.0)
        {
            return collision::slide(&self.layout.grid, from, radius, motion);
        }
        others.sort_unstable_by_key(|other| other.id);
        let steps = (motion.length() * 2.0 / radius).ceil().max(1.0);
        // Most bodies in a crowd are clear of all walls, and can skip the tests against tiles.
        let grid = &self.layout.grid;
        let clearance = 2.0 * motion.length() + SEPARATION_PER_TICK;
        let is_in_the_open = collision::is_area_open(grid, from, radius + clearance);
        let slide = |position: Vec2, motion: Vec2| {
            if is_in_the_open && (position + motion).distance_squared(from) < clearance * clearance {
                position + motion
            } else {
                collision::slide(grid, position, radius, motion)
            }
        };
        let mut position = from;
        for _ in 0..steps as u32 {
            let next = step_with_separation(&others, id, position, radius, motion / steps, slide);
            if next == position {
                break;
            }
            position = next;
        }
        position
    }
}

#[inline]
fn overlap(position: Vec2, radius: f32, other: &Collider) -> f32 {
    (radius + other.radius - position.distance(other.position)).max(0.0)
}

/// Takes one step and pushes the body out of the others. A step that would deepen the overlap is not taken.
fn step_with_separation(
    others: &[Collider],
    id: EntityId,
    from: Vec2,
    radius: f32,
    step: Vec2,
    slide: impl Fn(Vec2, Vec2) -> Vec2,
) -> Vec2 {
    let max_push = step.length() + SEPARATION_PER_TICK;
    let mut position = slide(from, step);
    for other in others {
        let depth = overlap(position, radius, other);
        if depth > 0.0 {
            let fallback_direction = if id < other.id { Vec2::X } else { Vec2::NEG_X };
            let push = (position - other.position).normalize_or(fallback_direction) * depth.min(max_push);
            position = slide(position, push);
        }
    }
    let crowding = |position: Vec2| others.iter().map(|other| overlap(position, radius, other)).sum::<f32>();
    let after = crowding(position);
    if after > OVERLAP_TOLERANCE && after > crowding(from) { from } else { position }
}
