//! Finds the text of a frame that a player could not read.

use exile_script::interface::{DrawCommand, Label, Rect};
use exile_text::Fonts;
use glam::Vec2;

/// A label that had to shrink below this size is too long for its place.
const MIN_SIZE: f32 = 9.0;
/// Letters do not fill their line, so lines may share this many pixels.
const SLACK: f32 = 1.0;

pub struct ShownLabel {
    pub label: Label,
    /// What its clip leaves of it.
    pub visible: Rect,
    is_cut_at_a_side: bool,
}

/// The labels that are neither scrolled out of sight nor behind a window, a backdrop or a tooltip.
pub fn shown_labels(commands: &[DrawCommand], fonts: &Fonts) -> Vec<ShownLabel> {
    let mut shown: Vec<ShownLabel> = Vec::new();
    let mut clip = None;
    for command in commands {
        match command {
            DrawCommand::Clip(area) => clip = *area,
            DrawCommand::Panel(panel) if clip.is_none() => {
                let is_window = panel.solid && panel.height > 110.0;
                if is_window || panel.color.rgba().w > 0.96 && panel.height > 60.0 {
                    shown.retain(|text| !text.visible.overlaps(panel.rect()));
                }
            }
            DrawCommand::Label(label) if !label.text.trim().is_empty() => {
                let whole = label.rect(fonts);
                let visible = clip.map_or(whole, |clip| whole.intersection(clip));
                if visible.size().y > 0.0 {
                    let is_cut_at_a_side = visible.size().x < whole.size().x - SLACK;
                    shown.push(ShownLabel { label: label.clone(), visible, is_cut_at_a_side });
                }
            }
            _ => {}
        }
    }
    shown
}

pub fn flaws(commands: &[DrawCommand], fonts: &Fonts, window: Vec2) -> Vec<String> {
    let shown = shown_labels(commands, fonts);
    let screen = Rect { min: Vec2::ZERO, max: window }.grown(SLACK);
    let mut flaws = Vec::new();
    for (index, ShownLabel { label, visible, is_cut_at_a_side }) in shown.iter().enumerate() {
        let text = &label.text;
        if *is_cut_at_a_side || screen.intersection(*visible) != *visible {
            flaws.push(format!("{text:?} is cut off"));
        }
        if label.size < MIN_SIZE {
            flaws.push(format!("{text:?} has the size {}", label.size));
        }
        for other in &shown[..index] {
            if visible.intersection(other.visible).size().min_element() > SLACK {
                flaws.push(format!("{text:?} overlaps {:?}", other.label.text));
            }
        }
    }
    flaws
}

#[test]
fn text_that_is_cut_small_or_overlapping_is_found() {
    let label = |text: &str, x: f32, y: f32, size: f32| {
        DrawCommand::Label(Label::new(text, Vec2::new(x, y), size, exile_data::Color::WHITE))
    };
    let commands = [
        label("edge", 190.0, 10.0, 14.0),
        label("tiny", 0.0, 40.0, 7.0),
        label("first", 0.0, 70.0, 14.0),
        label("second", 10.0, 76.0, 14.0),
        DrawCommand::Clip(Some(Rect::new(0.0, 100.0, 20.0, 20.0))),
        label("clipped", 0.0, 110.0, 14.0),
        label("scrolled away", 0.0, 70.0, 14.0),
    ];
    assert_eq!(
        flaws(&commands, &Fonts::new(Vec::new()), Vec2::splat(200.0)),
        [
            "\"edge\" is cut off",
            "\"tiny\" has the size 7",
            "\"second\" overlaps \"first\"",
            "\"clipped\" is cut off"
        ]
    );
}
