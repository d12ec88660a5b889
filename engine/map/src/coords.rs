//! Tile coordinates, and rectangles of them.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

/// The tile in which a point lies. NaN lies outside every map.
#[inline]
pub fn tile_of(point: Vec2) -> IVec2 {
    const FAR: f32 = 1e6;
    // `floor` is a library call on the oldest x86-64, and this runs for every step of every body.
    let floor = |axis: f32| {
        let truncated = axis.clamp(-FAR, FAR) as i32;
        truncated - i32::from(truncated as f32 > axis.max(-FAR))
    };
    if point.is_nan() { IVec2::splat(-FAR as i32) } else { IVec2::new(floor(point.x), floor(point.y)) }
}

#[inline]
pub fn centre_of(tile: IVec2) -> Vec2 {
    tile.as_vec2() + 0.5
}

/// A rectangle of tiles, both corners included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TileRect {
    pub min: IVec2,
    pub max: IVec2,
}

impl TileRect {
    /// The tiles under the box around a circle.
    #[inline]
    pub fn around(centre: Vec2, radius: f32) -> Self {
        Self { min: tile_of(centre - radius), max: tile_of(centre + radius) }
    }

    #[inline]
    pub fn single(tile: IVec2) -> Self {
        Self { min: tile, max: tile }
    }

    #[inline]
    pub fn size(self) -> IVec2 {
        self.max - self.min + 1
    }

    #[inline]
    pub fn contains(self, tile: IVec2) -> bool {
        tile.cmpge(self.min).all() && tile.cmple(self.max).all()
    }

    pub fn is_empty(self) -> bool {
        self.max.cmplt(self.min).any()
    }

    #[inline]
    pub fn grown(self, margin: i32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn intersection(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    /// Iterates over the tiles, row by row.
    #[inline]
    pub fn tiles(self) -> impl Iterator<Item = IVec2> + Clone {
        // One loop with two counters; nested ranges take twice as long.
        let successor = move |tile: &IVec2| {
            let next =
                if tile.x < self.max.x { *tile + IVec2::X } else { IVec2::new(self.min.x, tile.y + 1) };
            (next.y <= self.max.y).then_some(next)
        };
        std::iter::successors((!self.is_empty()).then_some(self.min), successor)
    }

    /// The index of a tile in [`Self::tiles`], or `None` if it is outside.
    #[inline]
    pub fn index(self, tile: IVec2) -> Option<usize> {
        let offset = tile.wrapping_sub(self.min).as_uvec2();
        let size = self.size().as_uvec2();
        (offset.x < size.x && offset.y < size.y).then(|| (offset.y * size.x + offset.x) as usize)
    }
}
