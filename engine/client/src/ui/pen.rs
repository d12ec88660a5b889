//! Shapes and text, in the interface's pixels.

pub use super::font::FontFace;

use super::atlas::{self, UiSpriteKey};
use crate::platform::window;
use exile_data::Color;
use exile_script::interface::Align;
use exile_storage::Preferences;
use glam::Vec2;

/// The window for which the interface is laid out. A larger one scales it up.
const REFERENCE_WINDOW: Vec2 = Vec2::new(1280.0, 720.0);
/// The shorter and the longer side that the layout keeps, however large the player's scale is.
const MIN_LAYOUT_SIZE: Vec2 = Vec2::new(390.0, 840.0);

/// The largest size that a glyph is rasterised at, in physical pixels. A larger one is stretched.
const MAX_GLYPH_SIZE: f32 = 400.0;

/// A colour with its alpha multiplied.
pub fn faded(color: Color, opacity: f32) -> Color {
    Color::from_rgba(color.rgba() * glam::Vec4::new(1.0, 1.0, 1.0, opacity.clamp(0.0, 1.0)))
}

#[derive(Clone, Copy)]
pub struct Pen {
    /// Logical pixels for each pixel of the interface.
    pub scale: f32,
    /// The window's size, in the interface's pixels.
    pub window: Vec2,
}

impl Pen {
    pub fn for_window(size: Vec2, preferences: &Preferences) -> Self {
        let automatic = ((size / REFERENCE_WINDOW).min_element() * 4.0).floor().max(4.0) / 4.0;
        let max_scale =
            (size.min_element() / MIN_LAYOUT_SIZE.x).min(size.max_element() / MIN_LAYOUT_SIZE.y).max(1.0);
        let scale =
            (automatic * f32::from(preferences.interface_scale.clamp(50, 200)) / 100.0).min(max_scale);
        Self { scale, window: size / scale }
    }

    /// The nearest corner of a physical pixel.
    pub fn snap(self, position: Vec2) -> Vec2 {
        let pixels = self.scale * window::pixel_ratio();
        (position * pixels).round() / pixels
    }

    /// Draws a convex shape. Each corner has a position and a colour.
    pub fn polygon(self, corners: impl Iterator<Item = (Vec2, Color)>) {
        atlas::with(|atlas| {
            let white = atlas.white_uv;
            atlas.draw_polygon(corners.map(|(position, color)| (position * self.scale, color, white)), None);
        });
    }

    pub fn gradient(self, min: Vec2, size: Vec2, top: Color, bottom: Color) {
        let corners = [(Vec2::ZERO, top), (Vec2::X, top), (Vec2::ONE, bottom), (Vec2::Y, bottom)];
        let min = self.snap(min);
        let size = self.snap(size);
        self.polygon(corners.into_iter().map(|(corner, color)| (min + size * corner, color)));
    }

    pub fn rectangle(self, min: Vec2, size: Vec2, color: Color) {
        self.gradient(min, size, color, color);
    }

    pub fn border(self, min: Vec2, size: Vec2, color: Color) {
        let min = self.snap(min);
        let size = self.snap(size);
        let pixels = self.scale * window::pixel_ratio();
        let line = pixels.floor().max(1.0) / pixels;
        let across = size.with_y(line);
        let down = Vec2::new(line, size.y - 2.0 * line);
        let sides = [
            (Vec2::ZERO, across),
            (size - across, across),
            (Vec2::Y * line, down),
            (Vec2::new(size.x - line, line), down),
        ];
        for (corner, side) in sides {
            self.rectangle(min + corner, side, color);
        }
    }

    pub fn diamond(self, centre: Vec2, radius: f32, color: Color) {
        let corners = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
        self.polygon(corners.into_iter().map(|corner| (centre + corner * radius, color)));
    }

    /// Draws a line of text with a shadow. `position.y` is the middle of the line.
    pub fn shadowed_text(self, text: &str, position: Vec2, size: f32, color: Color, align: Align) {
        self.plain_text(
            FontFace::Serif,
            text,
            position + 1.0,
            size,
            Color([0, 0, 0, color.0[3] / 5 * 4]),
            align,
        );
        self.plain_text(FontFace::Serif, text, position, size, color, align);
    }

    pub fn plain_text(
        self,
        face: FontFace,
        text: &str,
        position: Vec2,
        size: f32,
        color: Color,
        align: Align,
    ) {
        let size = (size * self.scale).round().max(1.0);
        let before = match align {
            Align::Left => 0.0,
            Align::Center => face.text_width(text, size) / 2.0,
            Align::Right => face.text_width(text, size),
        };
        draw_glyphs(
            face,
            text,
            (position * self.scale + Vec2::new(-before, size * 0.36)).round(),
            size,
            color,
        );
    }
}

/// Draws text from a point on its baseline, in logical pixels.
fn draw_glyphs(face: FontFace, text: &str, mut position: Vec2, size: f32, color: Color) {
    let ratio = window::pixel_ratio();
    let raster_size = (size * ratio).round().clamp(1.0, MAX_GLYPH_SIZE);
    atlas::with(|atlas| {
        for letter in text.chars() {
            let key = UiSpriteKey::Glyph(face, letter, raster_size as u16);
            if let Some(glyph) = atlas.get_or_insert(key, || face.rasterize(letter, raster_size)) {
                // On whole pixels, each glyph is as sharp as it was rasterised.
                atlas.draw_sprite(&glyph, (position * ratio).round() / ratio, size / raster_size, color);
            }
            position.x += face.advance(letter) * size;
        }
    });
}
