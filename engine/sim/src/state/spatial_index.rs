//! A spatial hash that finds the bodies near a point. Its cost follows the crowd there, not the size of the zone.

use exile_data::EntityId;
use glam::{IVec2, Vec2};
use rustc_hash::FxHashMap;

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

/// Bodies that collide are kept apart from the others, so that a hail of projectiles or a heap of loot slows no walker.
#[derive(Default)]
pub(crate) struct SpatialIndex {
    solid: Layer,
    loose: Layer,
    /// Each loose body's cell, and its place in that. Any number of them can share a cell, so none is searched.
    loose_slots: FxHashMap<EntityId, (usize, usize)>,
}

struct Layer {
    cells: Vec<Vec<Collider>>,
    max_radius: f32,
}

#[inline]
fn cell_of(point: Vec2) -> IVec2 {
    exile_map::tile_of(point / CELL_SIZE)
}

#[inline]
fn cell_index(cell: IVec2) -> usize {
    ((cell.y & (CELLS_PER_SIDE - 1)) * CELLS_PER_SIDE + (cell.x & (CELLS_PER_SIDE - 1))) as usize
}

impl Default for Layer {
    fn default() -> Self {
        Self { cells: vec![Vec::new(); (CELLS_PER_SIDE * CELLS_PER_SIDE) as usize], max_radius: 0.0 }
    }
}

impl Layer {
    #[inline]
    fn cell_at(&mut self, position: Vec2) -> &mut Vec<Collider> {
        &mut self.cells[cell_index(cell_of(position))]
    }

    /// Returns the body's cell, and its place in that.
    fn insert(&mut self, collider: Collider) -> (usize, usize) {
        self.max_radius = self.max_radius.max(collider.radius);
        let cell = cell_index(cell_of(collider.position));
        self.cells[cell].push(collider);
        (cell, self.cells[cell].len() - 1)
    }

    #[inline]
    fn for_each_overlapping(&self, centre: Vec2, radius: f32, mut visit: impl FnMut(&Collider)) {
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
}

impl SpatialIndex {
    pub fn insert(&mut self, collider: Collider) {
        if collider.kind == ColliderKind::None {
            self.loose_slots.insert(collider.id, self.loose.insert(collider));
        } else {
            self.solid.insert(collider);
        }
    }

    pub fn remove(&mut self, id: EntityId, position: Vec2) -> Option<Collider> {
        let Some((cell, slot)) = self.loose_slots.remove(&id) else {
            let cell = self.solid.cell_at(position);
            return Some(cell.swap_remove(cell.iter().position(|collider| collider.id == id)?));
        };
        let removed = self.loose.cells[cell].swap_remove(slot);
        if let Some(moved) = self.loose.cells[cell].get(slot) {
            self.loose_slots.insert(moved.id, (cell, slot));
        }
        Some(removed)
    }

    pub fn update_position(&mut self, id: EntityId, from: Vec2, to: Vec2) {
        if cell_of(from) != cell_of(to) {
            if let Some(collider) = self.remove(id, from) {
                self.insert(Collider { position: to, ..collider });
            }
        } else if let Some(collider) = self.solid.cell_at(from).iter_mut().find(|it| it.id == id) {
            collider.position = to;
        } else if let Some(&(cell, slot)) = self.loose_slots.get(&id) {
            self.loose.cells[cell][slot].position = to;
        }
    }

    /// Visits every living creature and footprint that reaches into the circle, in an order that depends on history.
    #[inline]
    pub fn for_each_solid(&self, centre: Vec2, radius: f32, visit: impl FnMut(&Collider)) {
        self.solid.for_each_overlapping(centre, radius, visit);
    }

    /// Like [`Self::for_each_solid`], for bodies of any kind.
    pub fn for_each_overlapping(&self, centre: Vec2, radius: f32, mut visit: impl FnMut(&Collider)) {
        self.solid.for_each_overlapping(centre, radius, &mut visit);
        self.loose.for_each_overlapping(centre, radius, visit);
    }

    /// The bodies that reach into the circle, in order of id.
    pub fn overlapping(&self, centre: Vec2, radius: f32) -> Vec<Collider> {
        let mut colliders = Vec::new();
        self.for_each_overlapping(centre, radius, |collider| colliders.push(*collider));
        colliders.sort_unstable_by_key(|collider| collider.id);
        colliders
    }

    /// The living creatures that reach into the circle, in order of id.
    pub fn creatures(&self, centre: Vec2, radius: f32) -> Vec<Collider> {
        let mut colliders = Vec::new();
        self.for_each_solid(centre, radius, |other| colliders.extend(other.is_creature().then_some(*other)));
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

    #[test]
    fn bodies_are_found_where_they_are_after_any_moves_and_removals() {
        use rand::{RngExt, SeedableRng};
        let mut random = rand_pcg::Pcg32::seed_from_u64(1);
        let mut spatial_index = SpatialIndex::default();
        let mut positions = std::collections::BTreeMap::new();
        for _ in 0..5000 {
            let id = EntityId(random.random_range(0..60));
            let position = Vec2::new(random.random_range(0.0..6.0), random.random_range(0.0..6.0));
            match positions.insert(id, position) {
                None => {
                    let kind = if random.random() { ColliderKind::None } else { ColliderKind::Creature };
                    spatial_index.insert(Collider { id, position, radius: 0.0, kind });
                }
                Some(from) if random.random() => spatial_index.update_position(id, from, position),
                Some(from) => {
                    assert_eq!(spatial_index.remove(id, from).unwrap().id, id);
                    positions.remove(&id);
                }
            }
            let found = spatial_index.overlapping(position, 2.0).into_iter().map(|it| (it.id, it.position));
            let near = positions.iter().filter(|(_, other)| other.distance_squared(position) <= 4.0);
            assert!(found.eq(near.map(|(id, other)| (*id, *other))));
        }
    }
}
