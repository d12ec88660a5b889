//! Finds the bodies near a point, in time that follows the crowd there and not the zone.

use exile_data::EntityId;
use exile_map::TileRect;
use glam::{IVec2, Vec2};
use rustc_hash::FxHashMap;

const CELL: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Solidity {
    None,
    /// A dodge passes through it.
    Creature,
    /// Like a creature, but it passes through its allies too, which would else hem it in.
    Hero,
    Footprint,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Occupant {
    pub id: EntityId,
    pub at: Vec2,
    pub radius: f32,
    pub solidity: Solidity,
}

#[derive(Default)]
pub(crate) struct Nearby {
    cells: FxHashMap<IVec2, Vec<Occupant>>,
    widest: f32,
}

fn cell_of(point: Vec2) -> IVec2 {
    exile_map::tile_of(point / CELL)
}

impl Nearby {
    pub fn insert(&mut self, occupant: Occupant) {
        self.widest = self.widest.max(occupant.radius);
        self.cells.entry(cell_of(occupant.at)).or_default().push(occupant);
    }

    pub fn remove(&mut self, id: EntityId, at: Vec2) -> Option<Occupant> {
        let cell = self.cells.get_mut(&cell_of(at))?;
        Some(cell.swap_remove(cell.iter().position(|occupant| occupant.id == id)?))
    }

    pub fn shift(&mut self, id: EntityId, from: Vec2, to: Vec2) {
        if let Some(occupant) = self.remove(id, from) {
            self.insert(Occupant { at: to, ..occupant });
        }
    }

    /// Every body that reaches into the circle, in order of id.
    pub fn touching(&self, centre: Vec2, radius: f32) -> Vec<Occupant> {
        let reach = radius + self.widest;
        let cells = TileRect { min: cell_of(centre - reach), max: cell_of(centre + reach) };
        let touches = |occupant: &&Occupant| occupant.at.distance(centre) <= radius + occupant.radius;
        let mut found: Vec<Occupant> =
            if cells.size().as_i64vec2().element_product() > self.cells.len() as i64 {
                self.cells.values().flatten().filter(touches).copied().collect()
            } else {
                cells
                    .tiles()
                    .filter_map(|cell| self.cells.get(&cell))
                    .flatten()
                    .filter(touches)
                    .copied()
                    .collect()
            };
        found.sort_unstable_by_key(|occupant| occupant.id);
        found
    }
}
