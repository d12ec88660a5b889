//! What the interface can put on the screen.

use exile_data::{Color, Id, choice, record};
use glam::Vec2;

choice! {
    pub enum Align {
        Left = "left",
        Center = "center",
        Right = "right",
    }
}

record! {
    /// A rectangle, in the interface's pixels from the top left of the window.
    pub struct Panel {
        /// Its left edge.
        x: f32 => range(-1e5, 1e5),
        /// Its top edge.
        y: f32 => range(-1e5, 1e5),
        /// In pixels.
        width: f32 => range(0, 1e5),
        /// In pixels.
        height: f32 => range(0, 1e5),
        /// Its fill.
        color: Color = "#00000000",
        /// The fill at its bottom, for a gradient.
        fade: Option<Color>,
        /// A line around it.
        border: Option<Color>,
        /// Whether it keeps the pointer from the world, and from the elements before this one.
        solid: bool = false,
    }

    /// A line of text. It has no markup.
    pub struct Label {
        /// What it says.
        text: String,
        /// Where it is aligned to.
        x: f32 => range(-1e5, 1e5),
        /// The middle of its height.
        y: f32 => range(-1e5, 1e5),
        /// The height of its letters.
        size: f32 = 16 => range(4, 128),
        /// Its colour.
        color: Color = "#e8dfcc",
        /// Which part of it is at `x`.
        align: Align = "left",
        /// The most that it may take; a longer text is drawn smaller.
        width: Option<f32> => range(1, 1e5),
        /// Whether it is left untranslated, as what a player typed should be.
        literal: bool = false,
    }

    /// A straight stroke.
    pub struct Line {
        /// One end, in pixels.
        from: Vec2,
        /// The other.
        to: Vec2,
        /// In pixels.
        width: f32 = 1 => range(0, 1e4),
        /// Its colour.
        color: Color,
    }

    /// A circle, or with few corners a regular polygon.
    pub struct Circle {
        /// Its centre.
        x: f32 => range(-1e5, 1e5),
        /// Its centre.
        y: f32 => range(-1e5, 1e5),
        /// In pixels.
        radius: f32 => range(0, 1e4),
        /// Its fill.
        color: Color,
        /// The fill at its rim, for a glow.
        fade: Option<Color>,
        /// How many it has.
        corners: u8 = 32 => range(3, 64),
        /// The degrees, clockwise, from the right to its first corner.
        turn: f32 = 0,
    }

    /// A model's `icon`.
    pub struct Picture {
        /// The model.
        model: Id => of("model"),
        /// Its centre.
        x: f32 => range(-1e5, 1e5),
        /// Its centre.
        y: f32 => range(-1e5, 1e5),
        /// The side of its square.
        size: f32 => range(1, 2000),
        /// Multiplies its colours.
        color: Color = "#ffffff",
    }

    /// The player's hero, standing.
    pub struct HeroFigure {
        /// Where its feet are.
        x: f32 => range(-1e5, 1e5),
        /// Where its feet are.
        y: f32 => range(-1e5, 1e5),
        /// The pixels for a tile of height. The base game's hero is about 1.6 tall.
        scale: f32 => range(4, 400),
        /// Degrees that it is turned from facing the viewer, to its right.
        turn: f32 = 0 => range(-1e6, 1e6),
        /// Shows it with the looks of these effects, in place of those that it has.
        effects: Option<Vec<Id>> => of("effect").length(0, 32),
    }

    /// A glass globe, filled from the bottom.
    pub struct Gauge {
        /// Its centre.
        x: f32 => range(-1e5, 1e5),
        /// Its centre.
        y: f32 => range(-1e5, 1e5),
        /// In pixels.
        radius: f32 => range(1, 2000),
        /// How full it is, from 0 to 1.
        fill: f32,
        /// The colour of what fills it.
        color: Color,
    }
}

pub enum DrawCommand {
    Panel(Panel),
    Label(Label),
    Line(Line),
    Circle(Circle),
    Gauge(Gauge),
    Picture(Picture),
    Hero(HeroFigure),
}

impl Panel {
    pub(super) fn contains(&self, point: Vec2) -> bool {
        (self.x..self.x + self.width).contains(&point.x) && (self.y..self.y + self.height).contains(&point.y)
    }
}
