//! Bodies moving among tiles, footprints and each other. Every displacement comes through here.

use crate::{
    Body, EntityKind, Game, SimError, Stats, Zone,
    nearby::{Collider, ColliderKind},
};
use exile_data::{EntityId, Id, ZoneId};
use exile_map::{centre_of, collision};
use glam::{IVec2, Vec2};
use smallvec::SmallVec;

/// How far bodies that overlap, as after a dodge, ease apart in a tick.
const SEPARATION_PER_TICK: f32 = 0.06;
/// An overlap too slight to count.
const OVERLAP_TOLERANCE: f32 = 0.01;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum CollisionMode {
    Solid,
    ThroughCreatures,
}

impl Zone {
    /// Where a body would end up after trying to move.
    pub(crate) fn resolve_move(
        &self,
        id: EntityId,
        from: Vec2,
        radius: f32,
        motion: Vec2,
        passage: CollisionMode,
    ) -> Vec2 {
        let (mut others, mut is_hero) = (SmallVec::<[Collider; 16]>::new(), false);
        self.spatial_index.for_each_overlapping(
            from,
            radius + motion.length() + SEPARATION_PER_TICK,
            |other| match other.kind {
                solidity if other.id == id => is_hero = solidity == ColliderKind::Hero,
                ColliderKind::None => {}
                ColliderKind::Creature | ColliderKind::Hero if passage == CollisionMode::ThroughCreatures => {
                }
                _ => others.push(*other),
            },
        );
        if is_hero {
            others.retain(|other| !self.allies.contains(&other.id));
        }
        if others.is_empty()
            || motion == Vec2::ZERO && others.iter().all(|it| overlap(from, radius, it) == 0.0)
        {
            return collision::slide(&self.layout.grid, from, radius, motion);
        }
        others.sort_unstable_by_key(|other| other.id);
        let steps = (motion.length() * 2.0 / radius).ceil().max(1.0);
        // Most of a crowd is clear of all walls, and needs to look at none.
        let (grid, room) = (&self.layout.grid, 2.0 * motion.length() + SEPARATION_PER_TICK);
        let is_in_the_open = collision::is_area_open(grid, from, radius + room);
        let slide = |at: Vec2, motion: Vec2| match is_in_the_open
            && (at + motion).distance_squared(from) < room * room
        {
            true => at + motion,
            false => collision::slide(grid, at, radius, motion),
        };
        let mut at = from;
        for _ in 0..steps as u32 {
            match step_with_separation(&others, id, at, radius, motion / steps, slide) {
                next if next == at => break,
                next => at = next,
            }
        }
        at
    }
}

fn overlap(at: Vec2, radius: f32, other: &Collider) -> f32 {
    (radius + other.radius - at.distance(other.position)).max(0.0)
}

fn step_with_separation(
    others: &[Collider],
    id: EntityId,
    from: Vec2,
    radius: f32,
    step: Vec2,
    slide: impl Fn(Vec2, Vec2) -> Vec2,
) -> Vec2 {
    let most_out = step.length() + SEPARATION_PER_TICK;
    let mut at = slide(from, step);
    for other in others {
        let depth = overlap(at, radius, other);
        if depth > 0.0 {
            let apart = if id < other.id { Vec2::X } else { Vec2::NEG_X };
            let out = (at - other.position).normalize_or(apart) * depth.min(most_out);
            at = slide(at, out);
        }
    }
    let crowding = |at: Vec2| others.iter().map(|other| overlap(at, radius, other)).sum::<f32>();
    let after = crowding(at);
    if after > OVERLAP_TOLERANCE && after > crowding(from) { from } else { at }
}

impl Game {
    /// Moves a creature as far as it gets, and returns how far that was.
    pub(crate) fn move_creature(
        &mut self,
        id: EntityId,
        motion: Vec2,
        passage: CollisionMode,
    ) -> Result<Vec2, SimError> {
        let (zone, entity) = self.locate_mut(id)?;
        let (from, radius) = zone
            .query_creature::<(&Body, &Stats)>(entity)
            .map(|(body, stats)| (body.position, stats.radius))?;
        let to = zone.resolve_move(id, from, radius, motion, passage);
        if to != from {
            self.set_position(id, to)?;
        }
        Ok(to - from)
    }

    /// For anything but a prop, whose footprint would stay behind.
    pub(crate) fn set_position(&mut self, id: EntityId, to: Vec2) -> Result<(), SimError> {
        let from = std::mem::replace(&mut self.get_mut::<Body>(id)?.position, to);
        if from != to {
            self.locate_mut(id)?.0.spatial_index.update_position(id, from, to);
        }
        Ok(())
    }

    /// The nearest place that is clear of walls and, if one is close by, of other bodies too.
    pub(crate) fn find_free_position(
        &self,
        zone: ZoneId,
        wanted: Vec2,
        radius: f32,
    ) -> Result<Vec2, SimError> {
        const GOLDEN_ANGLE: f32 = 2.399_963;
        let Zone { layout, spatial_index: nearby, .. } = self.zone(zone)?;
        let spot =
            collision::nearest_free_position(&layout.grid, wanted, radius).ok_or(SimError::NoRoom(radius))?;
        let spiral = (0..48).map(|n| Vec2::from_angle(n as f32 * GOLDEN_ANGLE) * (n as f32).sqrt() * 0.45);
        let mut places = spiral.map(|offset| collision::slide(&layout.grid, spot, radius, offset));
        let is_vacant = |at: &Vec2| {
            let mut is_vacant = true;
            nearby.for_each_overlapping(*at, radius, |other| is_vacant &= other.kind == ColliderKind::None);
            is_vacant
        };
        Ok(places.find(is_vacant).unwrap_or(spot))
    }

    pub fn teleport(&mut self, id: EntityId, wanted: Vec2) -> Result<(), SimError> {
        let (zone, from) = (self.zone_of(id)?, self.position(id)?);
        let at = match self.kind_of(id)? {
            EntityKind::Prop | EntityKind::Projectile => wanted,
            _ => {
                let radius = self.radius_of(id)?;
                collision::nearest_free_position(&self.zone(zone)?.layout.grid, wanted, radius)
                    .ok_or(SimError::NoRoom(radius))?
            }
        };
        self.zone_mut(zone)?.remove_collider(id, from);
        let body = self.get_mut::<Body>(id)?;
        (body.position, body.previous_position) = (at, at);
        self.recompute_derived(id);
        Ok(())
    }

    pub fn face(&mut self, id: EntityId, towards: Vec2) -> Result<(), SimError> {
        let body = self.get_mut::<Body>(id)?;
        body.facing = (towards - body.position).normalize_or(body.facing);
        Ok(())
    }

    pub fn set_tile(&mut self, zone: ZoneId, tile: IVec2, id: &Id) -> Result<(), SimError> {
        let tiles = self.content.tile_set.clone();
        let zone = self.zone_mut(zone)?;
        zone.layout.grid.set(tile, id, &tiles)?;
        for entity in zone.entities_near(centre_of(tile), 1.0) {
            self.push_out_of_walls(entity);
        }
        Ok(())
    }

    /// Pushes a creature or an item out of a wall that has grown around it.
    pub(crate) fn push_out_of_walls(&mut self, id: EntityId) {
        let mut free = || {
            let (at, radius) = (self.position(id)?, self.radius_of(id)?);
            let is_buried = !collision::fits(&self.zone(self.zone_of(id)?)?.layout.grid, at, radius);
            let is_loose = !matches!(self.kind_of(id)?, EntityKind::Prop | EntityKind::Projectile);
            if is_buried && is_loose { self.teleport(id, at) } else { Ok(()) }
        };
        // On a map with no room at all it stays where it is.
        let _ = free();
    }
}
