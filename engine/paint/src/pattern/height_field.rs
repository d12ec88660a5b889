//! The ground of a pattern before it is lit, and its lighting.

use crate::noise::hash;
use glam::Vec3;

/// The pixels along one tile of a painted pattern.
pub const PATTERN_PIXELS_PER_TILE: u32 = 128;

/// The side of a pixel, in tiles.
const PIXEL_SIZE: f32 = 1.0 / PATTERN_PIXELS_PER_TILE as f32;

/// The direction towards the light, in world axes: from the left of the screen, as for sprites, but lower.
const LIGHT_DIRECTION: Vec3 = Vec3::new(-0.5, 0.6, 0.62);

/// One pixel of ground before it is lit.
#[derive(Clone, Copy)]
pub struct HeightSample {
    pub height: f32,
    pub shade: f32,
    pub accent: f32,
}

pub struct HeightField {
    /// The side in pixels. It is a power of two, so that indices may wrap below zero.
    pub side: usize,
    pub samples: Vec<HeightSample>,
}

impl HeightField {
    pub fn flat(side: usize) -> Self {
        Self { side, samples: vec![HeightSample { height: 0.0, shade: 1.0, accent: 0.0 }; side * side] }
    }

    pub fn shade_pixel(&self, specks: f32, column: usize, row: usize) -> [u8; 4] {
        let neighbor = |x: isize, y: isize| {
            let mask = self.side - 1;
            self.samples
                [(row.wrapping_add_signed(y) & mask) * self.side + (column.wrapping_add_signed(x) & mask)]
        };
        let center = neighbor(0, 0);
        let rise = |x: isize, y: isize| neighbor(x, y).height - center.height;
        let normal =
            Vec3::new(rise(-1, 0) - rise(1, 0), rise(0, -1) - rise(0, 1), 2.0 * PIXEL_SIZE).normalize();
        let blocked =
            |(x, y): (isize, isize)| (rise(x, y) / (PIXEL_SIZE * (y - x) as f32) - 0.35).clamp(0.0, 0.4);
        let shadow = [(-1, 1), (-2, 3), (-4, 5), (-7, 8)].map(blocked).into_iter().fold(0.0, f32::max) * 2.0;
        let occlusion =
            ((rise(-5, 0) + rise(5, 0) + rise(0, -5) + rise(0, 5)) / PIXEL_SIZE * 0.04).clamp(-0.12, 0.55);
        let light = ((0.2 + 0.8 * normal.dot(LIGHT_DIRECTION).max(0.0) / LIGHT_DIRECTION.z * (1.0 - shadow))
            * (1.0 - occlusion))
            .sqrt();
        // A speck is stretched towards the viewer, because the view will squash it again.
        let across = (column + self.side - row) / 2;
        let along = (column + row) / 4;
        let light = light * (1.0 + (hash(across as u32, along as u32) - 0.5) * specks);
        let byte = |weight: f32| (weight * 255.0 + 0.5) as u8;
        let grey = light * center.shade * (1.0 - center.accent) / 2.0;
        [byte(grey), byte(grey + center.accent * light / 2.0), byte(grey), u8::MAX]
    }
}
