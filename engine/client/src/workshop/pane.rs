//! Rows and buttons for the engine's own screens.

use super::PLAIN;
use crate::{
    input::InputState,
    ui::pen::{FontFace, Pen},
};
use exile_data::Color;
use exile_script::interface::Align;
use glam::Vec2;

pub const ROW: f32 = 28.0;
pub const GOLD: Color = Color([227, 194, 126, 255]);
pub const FRAME: Color = Color([110, 90, 56, 255]);

/// A rectangle of the screen, and what the pointer does there.
#[derive(Clone, Copy)]
pub struct Pane<'a> {
    pub pen: Pen,
    pub keys: &'a InputState,
    pub min: Vec2,
    pub size: Vec2,
}

impl<'a> Pane<'a> {
    /// Draws a window with a heading in the middle of the screen, no larger than fits.
    pub fn window(pen: Pen, keys: &'a InputState, size: Vec2, title: &str) -> Self {
        let size = (pen.window - 16.0).min(size);
        let whole = Self { pen, keys, min: (pen.window - size) / 2.0, size };
        pen.gradient(whole.min, size, Color([26, 22, 32, 252]), Color([10, 9, 14, 252]));
        pen.border(whole.min, size, FRAME);
        whole.part(Vec2::Y * 10.0, size.with_y(ROW)).text(title, 21.0, GOLD, Align::Center);
        whole
    }

    pub fn part(self, offset: Vec2, size: Vec2) -> Self {
        Self { min: self.min + offset, size, ..self }
    }

    pub fn is_hovered(self) -> bool {
        let within = self.keys.pointer / self.pen.scale - self.min;
        within.cmpge(Vec2::ZERO).all() && within.cmplt(self.size).all()
    }

    pub fn is_clicked(self) -> bool {
        self.is_hovered() && self.keys.was_pressed("mouse_left")
    }

    /// One line, cut to the pane's width.
    pub fn text(self, text: &str, size: f32, color: Color, align: Align) {
        let mut text: String = text.chars().take(200).collect();
        while FontFace::Serif.text_width(&text, size) > self.size.x && text.pop().is_some() {}
        let x = if align == Align::Center { self.size.x / 2.0 } else { 0.0 };
        self.pen.shadowed_text(&text, self.min + Vec2::new(x, self.size.y / 2.0), size, color, align);
    }

    pub fn button(self, label: &str, color: Color) -> bool {
        self.pen.border(self.min, self.size, if self.is_hovered() { GOLD } else { FRAME });
        self.text(label, 14.0, color, Align::Center);
        self.is_clicked()
    }

    /// The rows that fit, each with its place among `count`. The wheel scrolls them.
    pub fn rows(self, count: usize, scrolled: &mut usize) -> impl Iterator<Item = (usize, Self)> + use<'a> {
        let fitting = ((self.size.y / ROW) as usize).max(1);
        let turn = |key| usize::from(self.is_hovered() && self.keys.was_pressed(key));
        *scrolled = (*scrolled + turn("wheel_down"))
            .saturating_sub(turn("wheel_up"))
            .min(count.saturating_sub(fitting));
        let rows = (*scrolled..count).take(fitting).zip(0..);
        rows.map(move |(place, row)| {
            (place, self.part(Vec2::Y * row as f32 * ROW, self.size.with_y(ROW - 4.0)))
        })
    }

    /// A row with a value between two arrows. Returns which way it was clicked.
    pub fn stepper(self, label: &str, value: &str) -> Option<i32> {
        let from_right = |right: f32, width: f32| {
            self.part(Vec2::X * (self.size.x - right - width), self.size.with_x(width))
        };
        self.part(Vec2::ZERO, self.size - Vec2::X * 170.0).text(label, 15.0, PLAIN, Align::Left);
        from_right(30.0, 100.0).text(value, 15.0, GOLD, Align::Center);
        let clicks = i32::from(from_right(0.0, 26.0).button(">", PLAIN))
            - i32::from(from_right(134.0, 26.0).button("<", PLAIN));
        (clicks != 0).then_some(clicks)
    }
}
