//! Shapes and text, in the interface's pixels.

use exile_data::Color;
use exile_host::Preferences;
use exile_script::interface::Align;
use glam::Vec2;
use macroquad::{
    models::{Mesh, Vertex, draw_mesh},
    shapes,
    text::{Font, TextParams, draw_text_ex, load_ttf_font_from_bytes, measure_text},
    texture::Texture2D,
};
use rustc_hash::FxHashSet;
use std::cell::RefCell;

/// The window for which the interface is laid out. A larger one scales it up.
const PLAIN_WINDOW: Vec2 = Vec2::new(1280.0, 720.0);
/// The shorter and the longer side that a player's scale must leave it.
const LEAST_ROOM: Vec2 = Vec2::new(390.0, 840.0);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Face {
    Serif,
    Code,
}

fn load(bytes: &[u8]) -> Font {
    load_ttf_font_from_bytes(bytes).expect("the built-in fonts are whole")
}

thread_local! {
    // They live as long as the window, and must not be dropped after it.
    static SERIF: &'static Font = Box::leak(Box::new(load(dejavu::serif::regular())));
    static CODE: &'static Font = Box::leak(Box::new(load(dejavu::sans_mono::regular())));
    static KNOWN_LETTERS: RefCell<FxHashSet<(Face, u16, char)>> = RefCell::default();
}

impl Face {
    fn font(self) -> &'static Font {
        match self {
            Self::Serif => SERIF.with(|font| *font),
            Self::Code => CODE.with(|font| *font),
        }
    }

    /// Widths are measured at one size, so that measuring never rasterises another.
    pub fn width(self, text: &str, size: f32) -> f32 {
        self.make_room(text, 16);
        measure_text(text, Some(self.font()), 16, size / 16.0).width
    }

    /// A new letter may replace the font's texture, which blanks the text that is still waiting to
    /// be drawn. Setting the camera draws that first.
    fn make_room(self, text: &str, size: u16) {
        let new = |known: &mut FxHashSet<_>| {
            text.chars().filter(|letter| known.insert((self, size, *letter))).count()
        };
        if KNOWN_LETTERS.with_borrow_mut(new) > 0 {
            macroquad::camera::set_default_camera();
        }
    }
}

fn paint(color: Color) -> macroquad::color::Color {
    color.0.into()
}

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
        let usual = ((size / PLAIN_WINDOW).min_element() * 4.0).floor().max(4.0) / 4.0;
        let most = (size.min_element() / LEAST_ROOM.x).min(size.max_element() / LEAST_ROOM.y).max(1.0);
        let scale = (usual * f32::from(preferences.interface_scale.clamp(50, 200)) / 100.0).min(most);
        Self { scale, window: size / scale }
    }

    /// A convex shape: each corner with its colour and its place in the texture.
    pub fn polygon(self, corners: impl Iterator<Item = (Vec2, Color, Vec2)>, texture: Option<&Texture2D>) {
        let vertex = |(at, color, uv): (Vec2, Color, Vec2)| {
            Vertex::new(at.x * self.scale, at.y * self.scale, 0.0, uv.x, uv.y, paint(color))
        };
        let vertices: Vec<Vertex> = corners.map(vertex).collect();
        let indices = (2..vertices.len() as u16).flat_map(|last| [0, last - 1, last]).collect();
        draw_mesh(&Mesh { vertices, indices, texture: texture.cloned() });
    }

    pub fn gradient(self, min: Vec2, size: Vec2, top: Color, bottom: Color) {
        let corners = [(Vec2::ZERO, top), (Vec2::X, top), (Vec2::ONE, bottom), (Vec2::Y, bottom)];
        self.polygon(
            corners.into_iter().map(|(corner, color)| (min + size * corner, color, Vec2::ZERO)),
            None,
        );
    }

    pub fn rectangle(self, min: Vec2, size: Vec2, color: Color) {
        let (min, size) = (min * self.scale, size * self.scale);
        shapes::draw_rectangle(min.x, min.y, size.x, size.y, paint(color));
    }

    pub fn frame(self, min: Vec2, size: Vec2, color: Color) {
        let (min, size) = ((min * self.scale).round(), (size * self.scale).round());
        shapes::draw_rectangle_lines(min.x, min.y, size.x, size.y, 2.0 * self.scale.floor(), paint(color));
    }

    pub fn diamond(self, centre: Vec2, radius: f32, color: Color) {
        let corners = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
        self.polygon(corners.into_iter().map(|corner| (centre + corner * radius, color, Vec2::ZERO)), None);
    }

    /// A line of text with a shadow; `at.y` is its middle.
    pub fn text(self, text: &str, at: Vec2, size: f32, color: Color, align: Align) {
        self.write(Face::Serif, text, at + 1.0, size, Color([0, 0, 0, color.0[3] / 5 * 4]), align);
        self.write(Face::Serif, text, at, size, color, align);
    }

    pub fn write(self, face: Face, text: &str, at: Vec2, size: f32, color: Color, align: Align) {
        let (font, font_size) = (Some(face.font()), (size * self.scale).round().max(1.0) as u16);
        face.make_room(text, font_size);
        let before = match align {
            Align::Left => 0.0,
            Align::Centre => measure_text(text, font, font_size, 1.0).width / 2.0,
            Align::Right => measure_text(text, font, font_size, 1.0).width,
        };
        let start = (at * self.scale + Vec2::new(-before, f32::from(font_size) * 0.36)).round();
        draw_text_ex(
            text,
            start.x,
            start.y,
            TextParams { font, font_size, color: paint(color), ..Default::default() },
        );
    }
}
