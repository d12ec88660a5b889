//! Where labelled things are on the screen, so that a window test can click them by name.

use super::pen::Pen;
use exile_script::interface::{DrawCommand, Rect};
use exile_text::Fonts;
use glam::Vec2;

#[derive(Clone)]
pub struct Widget {
    pub label: String,
    /// In logical pixels.
    pub centre: Vec2,
    pub width: f32,
}

/// The texts of an interface, and its icons as `icon:` and the model's id. What is clipped away is left out.
pub fn labelled_widgets(pen: Pen, fonts: &Fonts, commands: &[DrawCommand]) -> impl Iterator<Item = Widget> {
    let mut clip: Option<Rect> = None;
    commands.iter().filter_map(move |command| {
        let (label, area) = match command {
            DrawCommand::Label(label) => (label.text.clone(), label.rect(fonts)),
            DrawCommand::Picture(picture) => (
                format!("icon:{}", picture.model),
                Rect::around(Vec2::new(picture.x, picture.y), Vec2::splat(picture.size)),
            ),
            DrawCommand::Clip(area) => {
                clip = *area;
                return None;
            }
            _ => return None,
        };
        let is_shown = clip.is_none_or(|clip| clip.contains(area.centre()));
        is_shown.then(|| Widget {
            label,
            centre: area.centre() * pen.scale,
            width: area.size().x * pen.scale,
        })
    })
}
