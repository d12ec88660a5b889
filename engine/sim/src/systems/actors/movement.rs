//! Moves and places bodies, and keeps the spatial index in step with them.

use super::CollisionMode;
use crate::{
    components::{Body, Stats},
    content::EntityKind,
    error::SimError,
    game::Game,
    state::Zone,
};
use exile_data::{EntityId, Id, ZoneId};
use exile_map::{centre_of, collision};
use glam::{IVec2, Vec2};

impl Game {
    /// Moves a creature as far as it gets, and returns the displacement.
    pub(crate) fn move_creature(
        &mut self,
        id: EntityId,
        motion: Vec2,
        mode: CollisionMode,
    ) -> Result<Vec2, SimError> {
        let (zone, entity) = self.locate_mut(id)?;
        let (body, stats) = zone.query_creature::<(&Body, &Stats)>(entity)?;
        let from = body.position;
        let radius = stats.radius;
        let to = zone.resolve_move(id, from, radius, motion, mode);
        if to != from {
            self.set_position(id, to)?;
        }
        Ok(to - from)
    }

    /// Moves a body without collision. Do not use this for a prop, whose footprint would stay behind.
    pub(crate) fn set_position(&mut self, id: EntityId, to: Vec2) -> Result<(), SimError> {
        let from = std::mem::replace(&mut self.get_mut::<Body>(id)?.position, to);
        if from != to {
            let (zone, _) = self.locate_mut(id)?;
            zone.spatial_index.update_position(id, from, to);
        }
        Ok(())
    }

    /// The nearest position that is clear of walls and, if there is one close by, of other bodies too.
    pub(crate) fn find_free_position(
        &self,
        zone: ZoneId,
        wanted: Vec2,
        radius: f32,
    ) -> Result<Vec2, SimError> {
        const GOLDEN_ANGLE: f32 = 2.399_963;
        let Zone { layout, spatial_index, .. } = self.zone(zone)?;
        let spot =
            collision::nearest_free_position(&layout.grid, wanted, radius).ok_or(SimError::NoRoom(radius))?;
        let spiral = (0..48).map(|n| Vec2::from_angle(n as f32 * GOLDEN_ANGLE) * (n as f32).sqrt() * 0.45);
        let mut candidates = spiral.map(|offset| collision::slide(&layout.grid, spot, radius, offset));
        let is_vacant = |position: &Vec2| {
            let mut is_vacant = true;
            spatial_index.for_each_solid(*position, radius, |_| is_vacant = false);
            is_vacant
        };
        Ok(candidates.find(is_vacant).unwrap_or(spot))
    }

    pub fn teleport(&mut self, id: EntityId, wanted: Vec2) -> Result<(), SimError> {
        let zone = self.zone_of(id)?;
        let from = self.position(id)?;
        let position = match self.kind_of(id)? {
            EntityKind::Prop | EntityKind::Projectile => wanted,
            _ => {
                let radius = self.radius_of(id)?;
                collision::nearest_free_position(&self.zone(zone)?.layout.grid, wanted, radius)
                    .ok_or(SimError::NoRoom(radius))?
            }
        };
        self.zone_mut(zone)?.remove_collider(id, from);
        let body = self.get_mut::<Body>(id)?;
        body.position = position;
        body.previous_position = position;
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
        // On a map with no room at all, the entity stays where it is.
        let _ = self.try_push_out_of_walls(id);
    }

    fn try_push_out_of_walls(&mut self, id: EntityId) -> Result<(), SimError> {
        let position = self.position(id)?;
        let radius = self.radius_of(id)?;
        let is_in_wall = !collision::fits(&self.zone(self.zone_of(id)?)?.layout.grid, position, radius);
        let is_movable = !matches!(self.kind_of(id)?, EntityKind::Prop | EntityKind::Projectile);
        if is_in_wall && is_movable { self.teleport(id, position) } else { Ok(()) }
    }
}
