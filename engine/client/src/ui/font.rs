//! The two fonts. A glyph's outline is read only when it is first shown; macroquad's own fonts read all several
//! thousand at the start.

use ab_glyph::{Font, FontRef};

use glam::Vec2;
use image::{Rgba, RgbaImage};
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum FontFace {
    Serif,
    Monospace,
}

struct LoadedFont {
    font: FontRef<'static>,
    /// The advances of the ASCII characters, in ems.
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
    pub(super) fn advance(self, letter: char) -> f32 {
        let LoadedFont { font, advances } = &FONTS[self as usize];
        advances.get(letter as usize).copied().unwrap_or_else(|| advance(font, letter))
    }

    pub fn has_glyph(self, letter: char) -> bool {
        FONTS[self as usize].font.glyph_id(letter).0 != 0
    }

    pub fn text_width(self, text: &str, size: f32) -> f32 {
        text.chars().map(|letter| self.advance(letter)).sum::<f32>() * size
    }

    /// A glyph's image in white, and the offset of its top left corner from its origin on the baseline.
    pub(super) fn rasterize(self, letter: char, size: f32) -> Option<(RgbaImage, Vec2)> {
        let font = &FONTS[self as usize].font;
        let height = size * font.height_unscaled() / font.units_per_em()?;
        let outline = font.outline_glyph(font.glyph_id(letter).with_scale(height))?;
        let bounds = outline.px_bounds();
        let mut image = RgbaImage::new(bounds.width() as u32, bounds.height() as u32);
        outline.draw(|x, y, coverage| image.put_pixel(x, y, Rgba([255, 255, 255, (coverage * 255.0) as u8])));
        Some((image, Vec2::new(bounds.min.x, bounds.min.y)))
    }
}
