//! Shapes and text, in the interface's pixels.

pub use super::font::FontFace;

use super::atlas;
use crate::platform::window;
use exile_data::Color;
use exile_script::interface::Align;
use exile_storage::Preferences;
use glam::Vec2;

/// The window for which the interface is laid out. A larger one scales it up.
const REFERENCE_WINDOW: Vec2 = Vec2::new(1280.0, 720.0);
/// The shorter and the longer side that a player's scale must leave it.
const MIN_LAYOUT_SIZE: Vec2 = Vec2::new(390.0, 840.0);

pub fn faded(color: Color, by: f32) -> Color {
    Color::from_rgba(color.rgba() * glam::Vec4::new(1.0, 1.0, 1.0, by.clamp(0.0, 1.0)))
}

#[derive(Clone, Copy)]
pub struct Pen {
    /// Logical pixels for each of the interface's.
    pub scale: f32,
    /// The window, in the interface's pixels.
    pub window: Vec2,
}

impl Pen {
    pub fn for_window(size: Vec2, preferences: &Preferences) -> Self {
        let usual = ((size / REFERENCE_WINDOW).min_element() * 4.0).floor().max(4.0) / 4.0;
        let most =
            (size.min_element() / MIN_LAYOUT_SIZE.x).min(size.max_element() / MIN_LAYOUT_SIZE.y).max(1.0);
        let scale = (usual * f32::from(preferences.interface_scale.clamp(50, 200)) / 100.0).min(most);
        Self { scale, window: size / scale }
    }

    /// The nearest corner of a physical pixel.
    pub fn snap(self, at: Vec2) -> Vec2 {
        let pixels = self.scale * window::pixel_ratio();
        (at * pixels).round() / pixels
    }

    /// A convex shape: each corner with its colour.
    pub fn polygon(self, corners: impl Iterator<Item = (Vec2, Color)>) {
        atlas::with(|sheet| {
            let white = sheet.white_uv;
            sheet.draw_polygon(corners.map(|(at, color)| (at * self.scale, color, white)), None);
        });
    }

    pub fn gradient(self, min: Vec2, size: Vec2, top: Color, bottom: Color) {
        let corners = [(Vec2::ZERO, top), (Vec2::X, top), (Vec2::ONE, bottom), (Vec2::Y, bottom)];
        let (min, size) = (self.snap(min), self.snap(size));
        self.polygon(corners.into_iter().map(|(corner, color)| (min + size * corner, color)));
    }

    pub fn rectangle(self, min: Vec2, size: Vec2, color: Color) {
        self.gradient(min, size, color, color);
    }

    pub fn border(self, min: Vec2, size: Vec2, color: Color) {
        let (min, size) = (self.snap(min), self.snap(size));
        let pixels = self.scale * window::pixel_ratio();
        let line = pixels.floor().max(1.0) / pixels;
        let (across, down) = (size.with_y(line), Vec2::new(line, size.y - 2.0 * line));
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

    /// A line of text with a shadow; `at.y` is its middle.
    pub fn shadowed_text(self, text: &str, at: Vec2, size: f32, color: Color, align: Align) {
        self.plain_text(FontFace::Serif, text, at + 1.0, size, Color([0, 0, 0, color.0[3] / 5 * 4]), align);
        self.plain_text(FontFace::Serif, text, at, size, color, align);
    }

    pub fn plain_text(self, face: FontFace, text: &str, at: Vec2, size: f32, color: Color, align: Align) {
        let size = (size * self.scale).round().max(1.0);
        let before = match align {
            Align::Left => 0.0,
            Align::Center => face.text_width(text, size) / 2.0,
            Align::Right => face.text_width(text, size),
        };
        face.draw_text(text, (at * self.scale + Vec2::new(-before, size * 0.36)).round(), size, color);
    }
}
