//! Seamless ground textures: layers build a height field, which is then lit.

mod field;
mod motif;

use crate::{DEFAULT_SURFACE, Sprite, noise::hash};
use exile_art::{Motif, Pattern, PatternLayer};
use glam::Vec3;

/// The pixels along one tile of a painted pattern.
pub const PATTERN_PIXELS_PER_TILE: u32 = 128;

/// The tiles over which a layer's `count` is counted.
const COUNTED_TILES: u32 = 4;

/// Paints one repeat, with world x along the rows, in the greys and greens of a palette model.
pub fn paint_pattern(pattern: &Pattern) -> Sprite {
    let side = (pattern.tiles() * PATTERN_PIXELS_PER_TILE) as usize;
    let mut ground = HeightField {
        side,
        samples: vec![HeightSample { height: 0.0, shade: 1.0, accent: 0.0 }; side * side],
    };
    for layer in &pattern.layers {
        motif::draw_layer(layer, &mut ground);
    }
    let rgba: Vec<_> = (0..side * side)
        .map(|index| ground.shade_pixel(pattern.specks, index % side, index / side))
        .collect();
    let (width, height) = (side as u32, side as u32);
    Sprite {
        width,
        height,
        pivot: [0.0; 2],
        scale: PATTERN_PIXELS_PER_TILE as f32 / 64.0,
        rgba: rgba.concat(),
        surface: DEFAULT_SURFACE.repeat(side * side),
    }
}

const PIXEL_SIZE: f32 = 1.0 / PATTERN_PIXELS_PER_TILE as f32;

/// Towards the light, in world axes: from the left of the screen, as for sprites, but lower.
const LIGHT_DIRECTION: Vec3 = Vec3::new(-0.5, 0.6, 0.62);

/// One pixel of ground before it is lit.
#[derive(Clone, Copy)]
struct HeightSample {
    height: f32,
    shade: f32,
    accent: f32,
}

struct HeightField {
    /// A power of two, so that indices may wrap below zero.
    side: usize,
    samples: Vec<HeightSample>,
}

impl HeightField {
    fn shade_pixel(&self, specks: f32, column: usize, row: usize) -> [u8; 4] {
        let at = |x: isize, y: isize| {
            let last = self.side - 1;
            self.samples
                [(row.wrapping_add_signed(y) & last) * self.side + (column.wrapping_add_signed(x) & last)]
        };
        let spot = at(0, 0);
        let rise = |x: isize, y: isize| at(x, y).height - spot.height;
        let normal =
            Vec3::new(rise(-1, 0) - rise(1, 0), rise(0, -1) - rise(0, 1), 2.0 * PIXEL_SIZE).normalize();
        let blocked =
            |(x, y): (isize, isize)| (rise(x, y) / (PIXEL_SIZE * (y - x) as f32) - 0.35).clamp(0.0, 0.4);
        let shadow = [(-1, 1), (-2, 3), (-4, 5), (-7, 8)].map(blocked).into_iter().fold(0.0, f32::max) * 2.0;
        let hollow =
            ((rise(-5, 0) + rise(5, 0) + rise(0, -5) + rise(0, 5)) / PIXEL_SIZE * 0.04).clamp(-0.12, 0.55);
        let light = ((0.2 + 0.8 * normal.dot(LIGHT_DIRECTION).max(0.0) / LIGHT_DIRECTION.z * (1.0 - shadow))
            * (1.0 - hollow))
            .sqrt();
        // A speck is drawn out towards the viewer, as the view will squash it again.
        let (across, along) = ((column + self.side - row) / 2, (column + row) / 4);
        let light = light * (1.0 + (hash(across as u32, along as u32) - 0.5) * specks);
        let byte = |weight: f32| (weight * 255.0 + 0.5) as u8;
        let grey = light * spot.shade * (1.0 - spot.accent) / 2.0;
        [byte(grey), byte(grey + spot.accent * light / 2.0), byte(grey), u8::MAX]
    }
}
