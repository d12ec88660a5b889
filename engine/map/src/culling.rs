//! Exact tests of what can appear on the screen.

use crate::{CHUNK_SIZE, Camera, Grid, TileRect};
use glam::{IVec2, Vec2};

/// How far a picture reaches beyond the ground it stands on, in pixels at zoom 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Overhang {
    pub up: f32,
    pub down: f32,
    pub sideways: f32,
}

impl Overhang {
    /// Room for the largest sprite that is likely, before its size is known.
    pub const SPRITE: Self = Self { up: 240.0, down: 70.0, sideways: 190.0 };
}

impl Camera {
    /// The corners, in zoom 1 pixels from the centre, of the ground whose pictures can show.
    fn cull_rect(&self, overhang: Overhang) -> (Vec2, Vec2) {
        let half = self.size / 2.0 / self.zoom;
        (
            -half - Vec2::new(overhang.sideways, overhang.down),
            half + Vec2::new(overhang.sideways, overhang.up),
        )
    }

    /// Whether a picture standing at `point` can show.
    pub fn is_point_visible(&self, point: Vec2, overhang: Overhang) -> bool {
        let (min, max) = self.cull_rect(overhang);
        let pixel = Self::world_to_iso(point - self.centre);
        pixel.cmpge(min).all() && pixel.cmple(max).all()
    }

    /// The smallest box of tiles around everything that can show.
    pub fn visible_tile_bounds(&self, overhang: Overhang) -> TileRect {
        let (min, max) = self.cull_rect(overhang);
        let world = |x: f32, y: f32| self.centre + Self::iso_to_world(Vec2::new(x, y));
        TileRect {
            min: Vec2::new(world(min.x, min.y).x, world(max.x, min.y).y).floor().as_ivec2(),
            max: Vec2::new(world(max.x, max.y).x, world(min.x, max.y).y).floor().as_ivec2(),
        }
    }

    /// Whether any of these tiles can show. The window and the block are both rectangles, so
    /// they miss each other only if they are apart along an axis of one of them.
    pub fn is_rect_visible(&self, tiles: TileRect, overhang: Overhang) -> bool {
        let (min, max) = self.cull_rect(overhang);
        let near = tiles.min.as_vec2() - self.centre;
        let far = (tiles.max + 1).as_vec2() - self.centre;
        let [top, bottom] = [near, far].map(|corner| Self::world_to_iso(corner).y);
        let [left, right] =
            [Vec2::new(near.x, far.y), Vec2::new(far.x, near.y)].map(|corner| Self::world_to_iso(corner).x);
        let overlaps_on_screen = right >= min.x && left <= max.x && bottom >= min.y && top <= max.y;
        overlaps_on_screen && !tiles.intersection(self.visible_tile_bounds(overhang)).is_empty()
    }

    /// The chunks that can show, row by row.
    pub fn visible_chunks(&self, grid: &Grid, overhang: Overhang) -> impl Iterator<Item = IVec2> {
        let tiles = self.visible_tile_bounds(overhang).intersection(grid.bounds().grown(1));
        let chunk = |tile: IVec2| tile.clamp(IVec2::ZERO, grid.size() - 1) / CHUNK_SIZE;
        TileRect { min: chunk(tiles.min), max: chunk(tiles.max) }
            .tiles()
            .filter(move |chunk| self.is_rect_visible(grid.chunk_tiles(*chunk), overhang))
    }
}
