//! The palette rows that recolour sprites: one line of a small texture for each list of colours.

use crate::render::{gpu::Gpu, math::lerp_stops};
use exile_data::Color;
use glam::UVec2;
use macroquad::miniquad::{FilterMode, TextureId};

/// Rows are long enough to need no filter, which would cost a software renderer on every pixel of every sprite.
const SIZE: UVec2 = UVec2::new(255, 256);

pub struct DyeTexture {
    pub texture: TextureId,
    rows: Vec<Vec<Color>>,
}

impl DyeTexture {
    pub fn new(gpu: &mut Gpu) -> Self {
        Self { texture: gpu.create_texture(SIZE, FilterMode::Nearest), rows: Vec::new() }
    }

    /// Empties the texture if reloads have filled it. Call it between frames.
    pub fn clear_if_full(&mut self) {
        if self.rows.len() == SIZE.y as usize {
            self.rows.clear();
        }
    }

    /// The vertical texture coordinate of a dye's row, which is added if it is new. 0 means no dye.
    pub fn row_coordinate(&mut self, gpu: &mut Gpu, colors: &[Color]) -> f32 {
        let known = self.rows.iter().position(|row| row == colors);
        if colors.is_empty() || known.is_none() && self.rows.len() == SIZE.y as usize {
            return 0.0;
        }
        let row = known.unwrap_or_else(|| {
            let texel = |step: u32| {
                Color::from_rgba(lerp_stops(colors, step as f32 / (SIZE.x - 1) as f32, |color| color.rgba()))
                    .0
            };
            let texels: Vec<u8> = (0..SIZE.x).flat_map(texel).collect();
            gpu.write_texture(self.texture, UVec2::new(0, self.rows.len() as u32), SIZE.with_y(1), &texels);
            self.rows.push(colors.into());
            self.rows.len() - 1
        });
        (row as f32 + 0.5) / SIZE.y as f32
    }
}
