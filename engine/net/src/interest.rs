//! The part of a zone that is replicated to a guest: the grid cell that its hero is in, and the eight around it.

use exile_map::{TileRect, tile_of};
use glam::Vec2;

#[derive(Clone, Copy)]
pub struct InterestArea {
    cell_size: f32,
    cells: TileRect,
}

impl InterestArea {
    pub fn around(hero_position: Vec2, cell_size: u16) -> Self {
        let cell_size = f32::from(cell_size.max(1));
        Self { cell_size, cells: TileRect::single(tile_of(hero_position / cell_size)).grown(1) }
    }

    pub fn contains(&self, point: Vec2) -> bool {
        self.cells.contains(tile_of(point / self.cell_size))
    }

    /// The centre and radius of a circle that holds the whole area.
    pub fn bounding_circle(&self) -> (Vec2, f32) {
        ((self.cells.min.as_vec2() + 1.5) * self.cell_size, self.cell_size * 1.5 * std::f32::consts::SQRT_2)
    }
}
