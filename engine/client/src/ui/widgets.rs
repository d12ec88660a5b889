//! Where labelled things are on the screen, so that a window test can click them by name.

use super::pen::{FontFace, Pen};
use exile_script::interface::{Align, DrawCommand};
use glam::Vec2;

#[derive(Clone)]
pub struct Widget {
    pub label: String,
    /// In logical pixels.
    pub centre: Vec2,
    pub width: f32,
}

/// The texts of an interface, and its icons as `icon:` and the model's id.
pub fn labelled_widgets(pen: Pen, commands: &[DrawCommand]) -> impl Iterator<Item = Widget> {
    commands.iter().filter_map(move |command| match command {
        DrawCommand::Label(label) => {
            let half_width = FontFace::Serif.text_width(&label.text, label.size) / 2.0;
            let x = match label.align {
                Align::Left => label.x + half_width,
                Align::Center => label.x,
                Align::Right => label.x - half_width,
            };
            Some(Widget {
                label: label.text.clone(),
                centre: Vec2::new(x, label.y) * pen.scale,
                width: 2.0 * half_width * pen.scale,
            })
        }
        DrawCommand::Picture(picture) => Some(Widget {
            label: format!("icon:{}", picture.model),
            centre: Vec2::new(picture.x, picture.y) * pen.scale,
            width: picture.size * pen.scale,
        }),
        _ => None,
    })
}
