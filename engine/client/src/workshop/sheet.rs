//! The one layout of the engine's dialogs: lines of plain text above a row of buttons.

use crate::{
    input::InputState,
    ui::pen::Pen,
    workshop::{
        LINE, PLAIN, columns,
        pane::{GOLD, Pane},
        write_lines,
    },
};
use exile_data::Color;
use glam::Vec2;

const WIDTH: f32 = 560.0;
const MARGIN: f32 = 18.0;
const BUTTON: f32 = 34.0;

pub struct Sheet<T> {
    title: &'static str,
    texts: Vec<(String, Color)>,
    /// Escape presses the last.
    buttons: Vec<(&'static str, T)>,
    /// The keys that press the first.
    first_keys: &'static [&'static str],
}

impl<T> Sheet<T> {
    pub fn new(title: &'static str, buttons: impl Into<Vec<(&'static str, T)>>) -> Self {
        Self { title, texts: Vec::new(), buttons: buttons.into(), first_keys: &["enter", "pad_a"] }
    }

    /// For a first button that a second press of Enter, meant for the screen before, must not press.
    pub fn with_first_keys(self, first_keys: &'static [&'static str]) -> Self {
        Self { first_keys, ..self }
    }

    /// Adds a paragraph.
    pub fn say(mut self, text: impl Into<String>, color: Color) -> Self {
        self.texts.push((text.into(), color));
        self
    }

    /// Returns what belongs to the button that was pressed.
    pub fn show(self, pen: Pen, keys: &InputState) -> Option<T> {
        let columns = columns(WIDTH.min(pen.window.x - 16.0) - 2.0 * MARGIN);
        let wrapped = self.texts.iter().flat_map(|(text, color)| {
            textwrap::wrap(text, columns).into_iter().chain(["".into()]).map(|line| (line, *color))
        });
        let lines: Vec<_> = wrapped.take(((pen.window.y - 110.0) / LINE) as usize).collect();
        pen.rectangle(Vec2::ZERO, pen.window, Color([4, 3, 8, 140]));
        let size = Vec2::new(WIDTH, lines.len() as f32 * LINE + 52.0 + BUTTON + MARGIN);
        let whole = Pane::window(pen, keys, size, self.title);
        write_lines(
            pen,
            whole.min + Vec2::new(MARGIN, 50.0),
            lines.iter().map(|(line, color)| (&**line, *color)),
        );

        let count = self.buttons.len();
        let is_down = |names: &[&str]| names.iter().any(|it| keys.was_pressed(it));
        // A button names its letter, which some layouts have in another place.
        let is_typed = |letter: &&str| letter.len() == 1 && keys.typed.iter().any(|it| it == letter);
        let is_first_chosen = is_down(self.first_keys) || self.first_keys.iter().any(is_typed);
        let (step, mut pressed) = ((whole.size.x - 2.0 * MARGIN + 8.0) / count as f32, None);
        for (place, (label, meaning)) in self.buttons.into_iter().enumerate() {
            let corner = Vec2::new(MARGIN + place as f32 * step, whole.size.y - BUTTON - MARGIN);
            let button = whole.part(corner, Vec2::new(step - 8.0, BUTTON));
            if button.button(label, if place == 0 { GOLD } else { PLAIN })
                || place == 0 && is_first_chosen
                || place + 1 == count && is_down(&["escape", "pad_b"])
            {
                pressed = Some(meaning);
            }
        }
        pressed
    }
}
