//! A spatial hash that finds the bodies near a point. Its cost follows the crowd there, not the size of the zone.

use exile_data::EntityId;
use glam::{IVec2, Vec2};

/// The side of a cell, in tiles.
const CELL_SIZE: f32 = 2.0;
/// The cells wrap around the world after this many, so a zone of any size needs the same few.
const CELLS_PER_SIDE: i32 = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ColliderKind {
    None,
    /// A living monster. A dodge passes through it.
    Creature,
    /// A living hero. It also passes through its allies, which would otherwise hem it in.
    Hero,
    /// The solid base of a prop.
    Footprint,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Collider {
    pub id: EntityId,
    pub position: Vec2,
    pub radius: f32,
    pub kind: ColliderKind,
}

impl Collider {
    /// Whether it is a living hero or monster.
    pub fn is_creature(&self) -> bool {
        matches!(self.kind, ColliderKind::Creature | ColliderKind::Hero)
    }
}

pub(crate) struct SpatialIndex {
    cells: Vec<Vec<Collider>>,
    max_radius: f32,
}

fn cell_of(point: Vec2) -> IVec2 {
    exile_map::tile_of(point / CELL_SIZE)
}

fn cell_index(cell: IVec2) -> usize {
    ((cell.y & (CELLS_PER_SIDE - 1)) * CELLS_PER_SIDE + (cell.x & (CELLS_PER_SIDE - 1))) as usize
}

impl Default for SpatialIndex {
    fn default() -> Self {
        Self { cells: vec![Vec::new(); (CELLS_PER_SIDE * CELLS_PER_SIDE) as usize], max_radius: 0.0 }
    }
}

impl SpatialIndex {
    pub fn insert(&mut self, collider: Collider) {
        self.max_radius = self.max_radius.max(collider.radius);
        self.cells[cell_index(cell_of(collider.position))].push(collider);
    }

    pub fn remove(&mut self, id: EntityId, position: Vec2) -> Option<Collider> {
        let cell = &mut self.cells[cell_index(cell_of(position))];
        Some(cell.swap_remove(cell.iter().position(|collider| collider.id == id)?))
    }

    pub fn update_position(&mut self, id: EntityId, from: Vec2, to: Vec2) {
        let old = cell_index(cell_of(from));
        let new = cell_index(cell_of(to));
        let Some(index) = self.cells[old].iter().position(|collider| collider.id == id) else { return };
        self.cells[old][index].position = to;
        if old != new {
            let collider = self.cells[old].swap_remove(index);
            self.cells[new].push(collider);
        }
    }

    /// Visits every body that reaches into the circle, in an order that depends on history.
    #[inline]
    pub fn for_each_overlapping(&self, centre: Vec2, radius: f32, mut visit: impl FnMut(&Collider)) {
        let reach = radius + self.max_radius;
        let min = cell_of(centre - reach);
        let end = (cell_of(centre + reach) + 1).min(min + CELLS_PER_SIDE);
        let push_bit = |mask: u64, collider: &Collider| {
            let max_distance = radius + collider.radius;
            mask << 1 | u64::from(collider.position.distance_squared(centre) <= max_distance * max_distance)
        };
        for y in min.y..end.y {
            for x in min.x..end.x {
                // Building a mask first avoids a mispredicted branch for each body.
                for chunk in self.cells[cell_index(IVec2::new(x, y))].chunks(64) {
                    let mut mask = chunk.iter().rev().fold(0, push_bit);
                    while mask != 0 {
                        visit(&chunk[mask.trailing_zeros() as usize]);
                        mask &= mask - 1;
                    }
                }
            }
        }
    }

    /// The bodies that reach into the circle, in order of id.
    pub fn overlapping(&self, centre: Vec2, radius: f32) -> Vec<Collider> {
        let mut colliders = Vec::new();
        self.for_each_overlapping(centre, radius, |collider| colliders.push(*collider));
        colliders.sort_unstable_by_key(|collider| collider.id);
        colliders
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bodies_that_share_a_cell_from_afar_are_told_apart_and_found_once() {
        let mut spatial_index = SpatialIndex::default();
        for (id, x) in [(1, 3.0), (2, 3.0 + CELLS_PER_SIDE as f32 * CELL_SIZE), (3, 900.0)] {
            spatial_index.insert(Collider {
                id: EntityId(id),
                position: Vec2::new(x, 3.0),
                radius: 0.5,
                kind: ColliderKind::None,
            });
        }
        let near = |radius| {
            spatial_index
                .overlapping(Vec2::splat(3.0), radius)
                .iter()
                .map(|collider| collider.id.0)
                .collect::<Vec<_>>()
        };
        assert_eq!([near(1.0), near(200.0), near(1e6)], [vec![1], vec![1, 2], vec![1, 2, 3]]);
    }
}
