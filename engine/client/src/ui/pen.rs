//! Plain shapes, in the interface's pixels.

use super::atlas::{self, QUAD_CORNERS};
use crate::platform::window;
use exile_data::Color;
use exile_script::interface::Rect;
use exile_storage::Preferences;
use glam::Vec2;

/// The window for which the interface is laid out. A larger one scales it up.
const REFERENCE_WINDOW: Vec2 = Vec2::new(1280.0, 720.0);
/// The shorter and the longer side that the layout keeps, however large the player's scale is.
const MIN_LAYOUT_SIZE: Vec2 = Vec2::new(390.0, 840.0);
/// A smaller window shows a corner of the layout for this one, so that no script gets boxes without room.
const SMALLEST_WINDOW: Vec2 = Vec2::new(320.0, 240.0);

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
        Self { scale, window: (size / scale).max(SMALLEST_WINDOW) }
    }

    pub fn screen(self) -> Rect {
        Rect { min: Vec2::ZERO, max: self.window }
    }

    /// Physical pixels for each pixel of the interface.
    pub fn density(self) -> f32 {
        self.scale * window::pixel_ratio()
    }

    /// The nearest corner of a physical pixel.
    pub fn snap(self, position: Vec2) -> Vec2 {
        (position * self.density()).round() / self.density()
    }

    /// From here on, draws only within a rectangle.
    pub fn clip(self, area: Option<Rect>) {
        let in_pixels = |area: Rect| {
            let area = area.intersection(self.screen());
            [area.min, area.max].map(|corner| (corner * self.density()).round().as_ivec2())
        };
        window::set_scissor(area.map(in_pixels));
    }

    /// Draws a fan of triangles about the first corner. Each has a position and a colour.
    pub fn polygon(self, corners: impl IntoIterator<Item = (Vec2, Color)>) {
        atlas::with(|atlas| {
            let white = atlas.white_uv;
            let corners = corners.into_iter().map(|(position, color)| (position * self.scale, color, white));
            atlas.draw_polygon(corners, None);
        });
    }

    /// Fills a rectangle. Its corners have these colours, from the top left and clockwise.
    pub fn gradient(self, area: Rect, colors: [Color; 4]) {
        let min = self.snap(area.min);
        let size = self.snap(area.size());
        self.polygon(QUAD_CORNERS.into_iter().map(|corner| min + size * corner).zip(colors));
    }

    pub fn rectangle(self, area: Rect, color: Color) {
        if color.0[3] > 0 {
            self.gradient(area, [color; 4]);
        }
    }

    pub fn border(self, area: Rect, color: Color) {
        let Vec2 { x, y } = self.snap(area.min);
        let Vec2 { x: width, y: height } = self.snap(area.size());
        let line = self.density().floor().max(1.0) / self.density();
        self.rectangle(Rect::new(x, y, width, line), color);
        self.rectangle(Rect::new(x, y + height - line, width, line), color);
        self.rectangle(Rect::new(x, y + line, line, height - 2.0 * line), color);
        self.rectangle(Rect::new(x + width - line, y + line, line, height - 2.0 * line), color);
    }

    pub fn diamond(self, centre: Vec2, radius: f32, color: Color) {
        self.polygon(
            [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|corner| (centre + corner * radius, color)),
        );
    }
}
