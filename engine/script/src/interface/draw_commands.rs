//! What the interface can put on the screen.

use super::rect::Rect;
use exile_data::{Color, Id, choice, record};
use exile_text::Face;
use glam::Vec2;

choice! {
    pub enum Align {
        Left = "left",
        Center = "center",
        Right = "right",
    }

    /// What sets letters off from their ground.
    pub enum Shadow {
        Drop = "drop",
        Outline = "outline",
        None = "none",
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
        /// Whether that gradient runs to the right instead.
        sideways: bool = false,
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
        /// The colour of its letters' feet, for a gradient.
        fade: Option<Color>,
        /// What it is set in.
        face: Face = "text",
        /// What sets it off from its ground.
        shadow: Shadow = "drop",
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
        /// The degrees that it covers, clockwise from there.
        span: f32 = 360 => range(0, 360),
        /// The radius of a hole in its middle, at whose rim it has its `color`.
        hole: f32 = 0 => range(0, 1e4),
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
        /// The degrees that it is turned, clockwise.
        turn: f32 = 0 => range(-1e6, 1e6),
    }

    /// A model's `icon`, cut in thirds. Its corners keep their shape, its edges are repeated, and its middle is stretched.
    pub struct Frame {
        /// The model.
        model: Id => of("model"),
        /// Its left edge.
        x: f32 => range(-1e5, 1e5),
        /// Its top edge.
        y: f32 => range(-1e5, 1e5),
        /// In pixels.
        width: f32 => range(0, 1e5),
        /// In pixels.
        height: f32 => range(0, 1e5),
        /// The side of each corner. A frame that is too small for that gets smaller ones.
        corner: f32 => range(2, 256),
        /// Multiplies its colours.
        color: Color = "#ffffff",
        /// Whether its middle is left out.
        hollow: bool = false,
    }

    /// A model's `icon`, repeated. Every other copy is mirrored, so that no seam shows.
    pub struct Texture {
        /// The model.
        model: Id => of("model"),
        /// Its left edge.
        x: f32 => range(-1e5, 1e5),
        /// Its top edge.
        y: f32 => range(-1e5, 1e5),
        /// In pixels.
        width: f32 => range(0, 1e5),
        /// In pixels.
        height: f32 => range(0, 1e5),
        /// The side of each copy.
        size: f32 => range(32, 2000),
        /// Multiplies its colours.
        color: Color = "#ffffff",
    }

    /// The explored land, turned like the world, with what the hero sees on it.
    pub struct MapView {
        /// Its left edge.
        x: f32 => range(-1e5, 1e5),
        /// Its top edge.
        y: f32 => range(-1e5, 1e5),
        /// In pixels.
        width: f32 => range(0, 1e5),
        /// In pixels.
        height: f32 => range(0, 1e5),
        /// Half the width of a tile.
        scale: f32 = 3 => range(1, 32),
        /// Where on the screen the hero is; in its middle if nil.
        hero: Option<Vec2> => range(-1e5, 1e5),
        /// How much its ground hides what is behind it.
        ground: f32 = 1 => range(0, 1),
        /// Multiplies the alpha of all of it.
        opacity: f32 = 1 => range(0, 1),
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
        /// Multiplies its colours.
        color: Color = "#ffffff",
    }

    /// A glass globe, filled from the bottom with a moving liquid.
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
        /// How full it lately was. The difference shows pale.
        trail: f32 = 0,
        /// Whether it has a plain rim, for want of a holder.
        rim: bool = true,
    }
}

pub enum DrawCommand {
    Panel(Panel),
    Label(Label),
    Line(Line),
    Circle(Circle),
    Gauge(Gauge),
    Picture(Picture),
    Frame(Frame),
    Texture(Texture),
    Hero(HeroFigure),
    Map(MapView),
    /// Later commands draw only within this.
    Clip(Option<Rect>),
}

impl DrawCommand {
    pub(super) fn fade(&mut self, opacity: f32) {
        let colors = match self {
            Self::Panel(panel) => [Some(&mut panel.color), panel.fade.as_mut(), panel.border.as_mut()],
            Self::Label(Label { color, fade, .. }) | Self::Circle(Circle { color, fade, .. }) => {
                [Some(color), fade.as_mut(), None]
            }
            Self::Line(Line { color, .. })
            | Self::Gauge(Gauge { color, .. })
            | Self::Picture(Picture { color, .. })
            | Self::Frame(Frame { color, .. })
            | Self::Texture(Texture { color, .. })
            | Self::Hero(HeroFigure { color, .. }) => [Some(color), None, None],
            Self::Map(map) => return map.opacity *= opacity,
            Self::Clip(_) => return,
        };
        for Color([.., alpha]) in colors.into_iter().flatten() {
            *alpha = (f32::from(*alpha) * opacity) as u8;
        }
    }
}

impl Panel {
    pub fn rect(&self) -> Rect {
        Rect::new(self.x, self.y, self.width, self.height)
    }
}

impl Label {
    /// A text that begins at a point, in the text face and with no shadow.
    pub fn new(text: impl Into<String>, at: Vec2, size: f32, color: Color) -> Self {
        Self {
            text: text.into(),
            x: at.x,
            y: at.y,
            size,
            color,
            fade: None,
            face: Face::Text,
            shadow: Shadow::None,
            align: Align::Left,
            width: None,
            literal: true,
        }
    }

    /// The rectangle from its first letter to its last, as high as its size.
    pub fn rect(&self, fonts: &exile_text::Fonts) -> Rect {
        let width = fonts.width(&self.text, self.face, self.size);
        let before = match self.align {
            Align::Left => 0.0,
            Align::Center => width / 2.0,
            Align::Right => width,
        };
        Rect::new(self.x - before, self.y - self.size / 2.0, width, self.size)
    }
}
