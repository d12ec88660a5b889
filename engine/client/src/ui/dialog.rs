//! What one of the engine's dialogs says, and which keys answer it. `scripts/dialogs/` lays it out.

use crate::{input::InputState, platform::clipboard};
use exile_data::{Typed, choice, record};

/// A label takes 2,000 bytes, and a host may choose a longer name or reason.
const MAX_TEXT_BYTES: usize = 1500;

choice! {
    /// What a text means, which decides its colour.
    pub enum Tone {
        Plain = "plain",
        Dim = "dim",
        Accent = "accent",
        Good = "good",
        Bad = "bad",
    }
}

record! {
    /// A text that is broken into lines.
    pub struct Paragraph {
        /// It may have line breaks.
        text: String,
        /// Its meaning.
        tone: Tone,
    }

    /// A dialog as the scripts get it.
    pub struct DialogView {
        /// Its heading.
        title: String,
        /// From the top.
        paragraphs: Vec<Paragraph>,
        /// What has been typed, if it has a field of text. The field follows the first paragraph.
        field: Option<String>,
        /// Their labels, from the left.
        buttons: Vec<String>,
    }
}

/// Cuts a text to what a label can hold.
pub fn clipped(text: &str) -> String {
    text[..text.floor_char_boundary(MAX_TEXT_BYTES)].into()
}

pub fn size_in_words(bytes: u64) -> String {
    if bytes < 1_000_000 {
        format!("{} kB", bytes.div_ceil(1000))
    } else {
        format!("{:.1} MB", bytes as f64 / 1e6)
    }
}

/// Applies this frame's strokes to a field of the engine's own. Pasting replaces its text.
pub fn edit_field(typed: &mut String, input: &InputState, max_bytes: usize) {
    for stroke in &input.typed {
        match stroke.as_str() {
            "backspace" => {
                typed.pop();
            }
            "paste" => typed.clear(),
            "copy" | "cut" => clipboard::copy_field(typed, stroke == "cut"),
            letter if letter.chars().count() == 1 && typed.len() < max_bytes => typed.push_str(letter),
            _ => {}
        }
    }
}

impl Paragraph {
    pub fn new(text: &str, tone: Tone) -> Self {
        Self { text: clipped(text), tone }
    }
}

/// A dialog whose buttons each stand for an answer of type `T`.
pub struct Dialog<T> {
    view: DialogView,
    answers: Vec<T>,
    /// The keys that press the first button. Escape presses the last.
    confirm_keys: &'static [&'static str],
}

impl<T> Dialog<T> {
    pub fn new(title: &str, buttons: impl IntoIterator<Item = (&'static str, T)>) -> Self {
        let (buttons, answers) =
            buttons.into_iter().map(|(label, answer)| (label.to_owned(), answer)).unzip();
        let view = DialogView { title: title.into(), paragraphs: Vec::new(), field: None, buttons };
        Self { view, answers, confirm_keys: &["enter", "pad_a"] }
    }

    /// For a first button that a second press of Enter, meant for the screen before, must not press.
    pub fn confirm_keys(self, confirm_keys: &'static [&'static str]) -> Self {
        Self { confirm_keys, ..self }
    }

    pub fn paragraph(mut self, text: impl AsRef<str>, tone: Tone) -> Self {
        self.view.paragraphs.push(Paragraph::new(text.as_ref(), tone));
        self
    }

    pub fn field(mut self, typed: &str) -> Self {
        self.view.field = Some(typed.into());
        self
    }

    pub fn to_value(&self) -> exile_data::Value {
        self.view.to_value()
    }

    /// The answer of the button that a key pressed, or else of the one that was clicked.
    pub fn answer(self, input: &InputState, clicked: Option<usize>) -> Option<T> {
        // A button names its letter, which some layouts have in another place.
        let is_typed = |key: &str| key.len() == 1 && input.typed.iter().any(|typed| typed == key);
        let pressed = if input.was_pressed("escape") || input.was_pressed("pad_b") {
            self.answers.len().checked_sub(1)
        } else if self.confirm_keys.iter().any(|key| input.was_pressed(key) || is_typed(key)) {
            Some(0)
        } else {
            clicked
        };
        self.answers.into_iter().nth(pressed?)
    }
}
