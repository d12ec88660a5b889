//! The rectangle of view space that is painted.

use crate::{geometry::Aabb, sprite::MAX_SPRITE_SIDE};
use glam::{IVec2, Vec2};

#[derive(Clone, Copy)]
pub struct Viewport {
    pub origin: IVec2,
    pub width: usize,
    pub height: usize,
}

impl Viewport {
    pub fn around(bounds: Aabb, margin: f32) -> Self {
        let min = (bounds.min.truncate() - margin).floor().as_ivec2();
        let full_size = (bounds.max.truncate() + margin).ceil().as_ivec2() - min;
        let size = full_size.clamp(IVec2::splat(3), IVec2::splat(MAX_SPRITE_SIDE as i32));
        Self { origin: min + (full_size - size) / 2, width: size.x as usize, height: size.y as usize }
    }

    pub fn area(&self) -> usize {
        self.width * self.height
    }

    pub fn pixel_center(&self, column: usize, row: usize) -> Vec2 {
        self.origin.as_vec2() + Vec2::new(column as f32, row as f32) + 0.5
    }

    /// The indices of the pixels that a box may touch, a row at a time.
    pub fn rows(&self, bounds: &Aabb) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let origin = self.origin.as_vec2();
        let width = self.width;
        let min = bounds.min.truncate() - origin;
        let max = bounds.max.truncate() - origin + 1.0;
        let left = (min.x as usize).min(width);
        let right = (max.x as usize).min(width);
        (min.y as usize..(max.y as usize).min(self.height))
            .map(move |row| row * width + left..row * width + right)
    }
}
