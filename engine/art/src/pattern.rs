//! The definition of a ground pattern.

use exile_data::{EMPTY, choice, record};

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
    /// The side of one repeat of the pattern, in tiles.
    pub fn tiles(&self) -> u32 {
        if self.large { 8 } else { 4 }
    }
}
