//! Seamless ground textures: layers build a height field, which is then lit.

mod field;
mod motif;

use crate::noise::hash;
use exile_data::{EMPTY, choice, record};
use glam::Vec3;

/// The side of a painted pattern, in pixels.
pub const PATTERN_SIZE: u32 = 256;

/// The side of a painted pattern, in tiles.
pub const PATTERN_TILES: u32 = 4;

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
    /// A ground texture of 4 by 4 tiles that repeats without a seam. The biome colours it.
    #[derive(Default)]
    pub struct Pattern {
        /// Drawn in order on flat, even ground.
        layers: Vec<PatternLayer> = EMPTY => length(0, 16),
        /// How much brightness differs from pixel to pixel.
        specks: f32 = 0 => range(0, 1),
    }

    /// One motif, repeated over a pattern.
    pub struct PatternLayer {
        /// `noise`, `veins` and `waves` flow; `cracks` part the cells that `stones` fill; the rest are strewn.
        motif: Motif,
        /// How many fit along one side of the pattern.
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

/// Paints `PATTERN_SIZE` squared RGBA pixels, with world x along the rows. Red is half the lit grey
/// level and green the weight of the accent.
pub fn paint_pattern(pattern: &Pattern) -> Vec<u8> {
    let mut ground = vec![Spot { height: 0.0, shade: 1.0, accent: 0.0 }; SIDE * SIDE];
    for layer in &pattern.layers {
        motif::draw(layer, &mut ground);
    }
    (0..SIDE * SIDE).flat_map(|index| lit(&ground, pattern.specks, index % SIDE, index / SIDE)).collect()
}

/// A power of two, so that indices may wrap below zero.
const SIDE: usize = PATTERN_SIZE as usize;
const PIXEL: f32 = PATTERN_TILES as f32 / PATTERN_SIZE as f32;

/// Towards the light, in world axes: from the left of the screen, as for sprites, but lower.
const SUN: Vec3 = Vec3::new(-0.62, 0.44, 0.65);

/// One pixel of ground before it is lit.
#[derive(Clone, Copy)]
struct Spot {
    height: f32,
    shade: f32,
    accent: f32,
}

fn lit(ground: &[Spot], specks: f32, column: usize, row: usize) -> [u8; 4] {
    let spot = ground[row * SIDE + column];
    let rise = |x: isize, y: isize| {
        ground[row.wrapping_add_signed(y) % SIDE * SIDE + column.wrapping_add_signed(x) % SIDE].height
            - spot.height
    };
    let normal = Vec3::new(rise(-1, 0) - rise(1, 0), rise(0, -1) - rise(0, 1), 2.0 * PIXEL).normalize();
    let blocked = |(x, y): (isize, isize)| (rise(x, y) / (PIXEL * (y - x) as f32) - 0.35).clamp(0.0, 0.4);
    let shadow = [(-1, 1), (-3, 2), (-5, 4)].map(blocked).into_iter().fold(0.0, f32::max) * 1.8;
    let hollow = ((rise(-3, 0) + rise(3, 0) + rise(0, -3) + rise(0, 3)) / PIXEL * 0.06).clamp(-0.12, 0.5);
    let light = ((0.25 + 0.75 * normal.dot(SUN).max(0.0) / SUN.z * (1.0 - shadow)) * (1.0 - hollow)).sqrt();
    // Single-pixel specks keep the ground looking sharp when it is magnified.
    let light = light * (1.0 + (hash(column as u32, row as u32) - 0.5) * specks);
    let byte = |weight: f32| (weight * 255.0 + 0.5) as u8;
    [byte(light * spot.shade * (1.0 - spot.accent) / 2.0), byte(spot.accent * light), 0, 255]
}
