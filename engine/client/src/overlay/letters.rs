//! The two typefaces. A letter's outline is read only when it is first shown, which macroquad's own fonts
//! do for all several thousand at the start.

use super::sheet::{self, Subject};
use ab_glyph::{Font, FontRef};
use exile_data::Color;
use glam::Vec2;
use image::{Rgba, RgbaImage};
use std::sync::LazyLock;

/// In physical pixels. A larger letter is stretched.
const LARGEST_SIZE: f32 = 400.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Face {
    Serif,
    Code,
}

struct Typeface {
    font: FontRef<'static>,
    /// The advances of the first letters, in ems.
    advances: [f32; 128],
}

static TYPEFACES: LazyLock<[Typeface; 2]> = LazyLock::new(|| {
    [dejavu::serif::regular(), dejavu::sans_mono::regular()].map(|bytes| {
        let font = FontRef::try_from_slice(bytes).expect("the built-in fonts are whole");
        Typeface { advances: std::array::from_fn(|code| advance(&font, char::from(code as u8))), font }
    })
});

fn advance(font: &FontRef, letter: char) -> f32 {
    font.h_advance_unscaled(font.glyph_id(letter)) / font.units_per_em().unwrap_or(1.0)
}

impl Face {
    fn advance(self, letter: char) -> f32 {
        let Typeface { font, advances } = &TYPEFACES[self as usize];
        advances.get(letter as usize).copied().unwrap_or_else(|| advance(font, letter))
    }

    pub fn has(self, letter: char) -> bool {
        TYPEFACES[self as usize].font.glyph_id(letter).0 != 0
    }

    pub fn width(self, text: &str, size: f32) -> f32 {
        text.chars().map(|letter| self.advance(letter)).sum::<f32>() * size
    }

    fn paint(self, letter: char, size: f32) -> Option<(RgbaImage, Vec2)> {
        let font = &TYPEFACES[self as usize].font;
        let height = size * font.height_unscaled() / font.units_per_em()?;
        let outline = font.outline_glyph(font.glyph_id(letter).with_scale(height))?;
        let bounds = outline.px_bounds();
        let mut picture = RgbaImage::new(bounds.width() as u32, bounds.height() as u32);
        outline.draw(|x, y, cover| picture.put_pixel(x, y, Rgba([255, 255, 255, (cover * 255.0) as u8])));
        Some((picture, Vec2::new(bounds.min.x, bounds.min.y)))
    }

    /// Writes from a point on the baseline, in logical pixels.
    pub(super) fn write(self, text: &str, mut at: Vec2, size: f32, color: Color) {
        let ratio = crate::window::pixel_ratio();
        let painted = (size * ratio).round().clamp(1.0, LARGEST_SIZE);
        sheet::with(|sheet| {
            for letter in text.chars() {
                let subject = Subject::Letter(self, letter, painted as u16);
                if let Some(clipping) = sheet.find(subject, || self.paint(letter, painted)) {
                    // On whole pixels, each letter is as sharp as it was painted.
                    sheet.stamp(&clipping, (at * ratio).round() / ratio, size / painted, color);
                }
                at.x += self.advance(letter) * size;
            }
        });
    }
}
