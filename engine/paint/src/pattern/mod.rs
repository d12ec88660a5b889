//! Seamless ground textures: layers build a height field, which is then lit.

mod height_field;
mod motif;
mod tiling_noise;

pub use height_field::PATTERN_PIXELS_PER_TILE;

use crate::sprite::{DEFAULT_SURFACE, Sprite};
use exile_art::Pattern;
use height_field::HeightField;

/// Paints one repeat, with world x along the rows, in the greys and greens of a palette model.
pub fn paint_pattern(pattern: &Pattern) -> Sprite {
    let side = (pattern.tiles() * PATTERN_PIXELS_PER_TILE) as usize;
    let mut field = HeightField::flat(side);
    for layer in &pattern.layers {
        motif::draw_layer(layer, &mut field);
    }
    let rgba: Vec<_> =
        (0..side * side).map(|index| field.shade_pixel(pattern.specks, index % side, index / side)).collect();
    Sprite {
        width: side as u32,
        height: side as u32,
        pivot: [0.0; 2],
        scale: PATTERN_PIXELS_PER_TILE as f32 / 64.0,
        rgba: rgba.concat(),
        surface: DEFAULT_SURFACE.repeat(side * side),
    }
}
