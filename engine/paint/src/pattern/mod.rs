//! Seamless ground textures: layers build a height field, which is then lit.

mod field;
mod motif;

use crate::{DEFAULT_SURFACE, Sprite, noise::hash};
use exile_data::{EMPTY, choice, record};
use glam::Vec3;

/// The pixels along one tile of a painted pattern.
pub const PATTERN_PIXELS_PER_TILE: u32 = 128;

/// The tiles over which a layer's `count` is counted.
const COUNTED_TILES: u32 = 4;

choice! {
    /// What a layer draws.
    pub enum Motif {
        Noise = "noise",
        Veins = "veins",
        Waves = "waves",
        Cracks = "cracks",
        Stones = "stones",
        Pebbles = "pebbles",
        Leaves = "leaves",
        Spikes = "spikes",
        Glyphs = "glyphs",
    }
}

record! {
    /// A ground texture that repeats without a seam. The biome colours it.
    #[derive(Default)]
    pub struct Pattern {
        /// Drawn in order on flat, even ground.
        layers: Vec<PatternLayer> = EMPTY => length(0, 16),
        /// A square PNG in the mod, seen from above, in place of `layers`. Its brightness is used.
        file: Option<String>,
        /// Whether it repeats after 8 tiles instead of 4, for ground that covers much of a zone.
        large: bool = false,
        /// How much brightness differs from pixel to pixel.
        specks: f32 = 0 => range(0, 1),
    }

    /// One motif, repeated over a pattern.
    pub struct PatternLayer {
        /// `noise`, `veins` and `waves` flow; `cracks` part the cells that `stones` fill; the rest are strewn.
        motif: Motif,
        /// How many fit along 4 tiles.
        count: u32 = 8 => range(1, 128),
        /// The share of its cell that each takes; the width of a crack or vein.
        size: f32 = 0.5 => range(0.01, 2),
        /// How far it stands out of the ground, in tiles. A negative one is sunk.
        height: f32 = 0 => range(-1, 1),
        /// Multiplies the brightness.
        shade: f32 = 1 => range(0, 4),
        /// The weight of the tile's edge colour.
        accent: f32 = 0 => range(0, 1),
        /// How much brightness and size differ from one to the next.
        vary: f32 = 0.3 => range(0, 1),
        /// From 0 for a square grid to 1 for no order at all.
        jitter: f32 = 1 => range(0, 1),
        /// How far lines wander, in tiles.
        warp: f32 = 0 => range(0, 1),
        /// The share of the ground where it appears, in patches.
        cover: f32 = 1 => range(0, 1),
        /// Another number gives another arrangement. Layers with the same seed and count line up.
        seed: u32 = 0,
    }
}

impl Pattern {
    /// The tiles after which it repeats.
    pub fn tiles(&self) -> u32 {
        if self.large { 8 } else { 4 }
    }
}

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
