//! Finds the bodies near a point, in time that follows the crowd there and not the zone.

use exile_data::EntityId;
use glam::{IVec2, Vec2};

/// In tiles.
const CELL_SIZE: f32 = 2.0;
/// The cells wrap around the world after this many, so a zone of any size needs the same few.
const CELLS_PER_SIDE: i32 = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ColliderKind {
    None,
    /// A dodge passes through it.
    Creature,
    /// Like a creature, but it passes through its allies too, which would else hem it in.
    Hero,
    Footprint,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Collider {
    pub id: EntityId,
    pub position: Vec2,
    pub radius: f32,
    pub kind: ColliderKind,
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
    pub fn insert(&mut self, occupant: Collider) {
        self.max_radius = self.max_radius.max(occupant.radius);
        self.cells[cell_index(cell_of(occupant.position))].push(occupant);
    }

    pub fn remove(&mut self, id: EntityId, at: Vec2) -> Option<Collider> {
        let cell = &mut self.cells[cell_index(cell_of(at))];
        Some(cell.swap_remove(cell.iter().position(|occupant| occupant.id == id)?))
    }

    pub fn update_position(&mut self, id: EntityId, from: Vec2, to: Vec2) {
        let (old, new) = (cell_index(cell_of(from)), cell_index(cell_of(to)));
        let Some(index) = self.cells[old].iter().position(|occupant| occupant.id == id) else { return };
        self.cells[old][index].position = to;
        if old != new {
            let occupant = self.cells[old].swap_remove(index);
            self.cells[new].push(occupant);
        }
    }

    /// Visits every body that reaches into the circle, in an order that depends on history.
    #[inline]
    pub fn for_each_overlapping(&self, centre: Vec2, radius: f32, mut visit: impl FnMut(&Collider)) {
        let reach = radius + self.max_radius;
        let min = cell_of(centre - reach);
        let end = (cell_of(centre + reach) + 1).min(min + CELLS_PER_SIDE);
        let mark = |marks: u64, occupant: &Collider| {
            let most = radius + occupant.radius;
            marks << 1 | u64::from(occupant.position.distance_squared(centre) <= most * most)
        };
        for y in min.y..end.y {
            for x in min.x..end.x {
                // Marking first leaves no branch to be guessed wrongly for each body.
                for some in self.cells[cell_index(IVec2::new(x, y))].chunks(64) {
                    let mut marks = some.iter().rev().fold(0, mark);
                    while marks != 0 {
                        visit(&some[marks.trailing_zeros() as usize]);
                        marks &= marks - 1;
                    }
                }
            }
        }
    }

    /// Those bodies, in order of id.
    pub fn overlapping(&self, centre: Vec2, radius: f32) -> Vec<Collider> {
        let mut found = Vec::new();
        self.for_each_overlapping(centre, radius, |occupant| found.push(*occupant));
        found.sort_unstable_by_key(|occupant| occupant.id);
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bodies_that_share_a_cell_from_afar_are_told_apart_and_found_once() {
        let mut nearby = SpatialIndex::default();
        for (id, x) in [(1, 3.0), (2, 3.0 + CELLS_PER_SIDE as f32 * CELL_SIZE), (3, 900.0)] {
            nearby.insert(Collider {
                id: EntityId(id),
                position: Vec2::new(x, 3.0),
                radius: 0.5,
                kind: ColliderKind::None,
            });
        }
        let near = |radius| {
            nearby.overlapping(Vec2::splat(3.0), radius).iter().map(|it| it.id.0).collect::<Vec<_>>()
        };
        assert_eq!([near(1.0), near(200.0), near(1e6)], [vec![1], vec![1, 2], vec![1, 2, 3]]);
    }
}
