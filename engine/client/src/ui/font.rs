//! The two typefaces. A letter's outline is read only when it is first shown, which macroquad's own fonts
//! do for all several thousand at the start.

use super::atlas::{self, UiSpriteKey};
use ab_glyph::{Font, FontRef};
use exile_data::Color;
use glam::Vec2;
use image::{Rgba, RgbaImage};
use std::sync::LazyLock;

/// In physical pixels. A larger letter is stretched.
const MAX_GLYPH_SIZE: f32 = 400.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum FontFace {
    Serif,
    Monospace,
}

struct LoadedFont {
    font: FontRef<'static>,
    /// The advances of the first letters, in ems.
    advances: [f32; 128],
}

static FONTS: LazyLock<[LoadedFont; 2]> = LazyLock::new(|| {
    [dejavu::serif::regular(), dejavu::sans_mono::regular()].map(|bytes| {
        let font = FontRef::try_from_slice(bytes).expect("the built-in fonts are whole");
        LoadedFont { advances: std::array::from_fn(|code| advance(&font, char::from(code as u8))), font }
    })
});

fn advance(font: &FontRef, letter: char) -> f32 {
    font.h_advance_unscaled(font.glyph_id(letter)) / font.units_per_em().unwrap_or(1.0)
}

impl FontFace {
    fn advance(self, letter: char) -> f32 {
        let LoadedFont { font, advances } = &FONTS[self as usize];
        advances.get(letter as usize).copied().unwrap_or_else(|| advance(font, letter))
    }

    pub fn has_glyph(self, letter: char) -> bool {
        FONTS[self as usize].font.glyph_id(letter).0 != 0
    }

    pub fn text_width(self, text: &str, size: f32) -> f32 {
        text.chars().map(|letter| self.advance(letter)).sum::<f32>() * size
    }

    fn rasterize(self, letter: char, size: f32) -> Option<(RgbaImage, Vec2)> {
        let font = &FONTS[self as usize].font;
        let height = size * font.height_unscaled() / font.units_per_em()?;
        let outline = font.outline_glyph(font.glyph_id(letter).with_scale(height))?;
        let bounds = outline.px_bounds();
        let mut picture = RgbaImage::new(bounds.width() as u32, bounds.height() as u32);
        outline.draw(|x, y, cover| picture.put_pixel(x, y, Rgba([255, 255, 255, (cover * 255.0) as u8])));
        Some((picture, Vec2::new(bounds.min.x, bounds.min.y)))
    }

    /// Writes from a point on the baseline, in logical pixels.
    pub(super) fn draw_text(self, text: &str, mut at: Vec2, size: f32, color: Color) {
        let ratio = crate::platform::window::pixel_ratio();
        let painted = (size * ratio).round().clamp(1.0, MAX_GLYPH_SIZE);
        atlas::with(|sheet| {
            for letter in text.chars() {
                let subject = UiSpriteKey::Glyph(self, letter, painted as u16);
                if let Some(clipping) = sheet.get_or_insert(subject, || self.rasterize(letter, painted)) {
                    // On whole pixels, each letter is as sharp as it was painted.
                    sheet.draw_sprite(&clipping, (at * ratio).round() / ratio, size / painted, color);
                }
                at.x += self.advance(letter) * size;
            }
        });
    }
}
