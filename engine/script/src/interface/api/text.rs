//! The part of the `ui` table that translates, measures and draws text.

use super::drawing::draw;
use crate::{
    api::{Binding, api},
    interface::{
        context::UiContext,
        draw_commands::{DrawCommand, Label},
    },
    vm::ScriptResult,
};
use exile_text::{Face, Piece, Span};
use std::cell::RefCell;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

const MAX_TEXT_BYTES: usize = 2000;
const MAX_PARAGRAPH_BYTES: usize = 16_000;

fn check_length(text: &str) -> ScriptResult<()> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(format!("a line of text is at most {MAX_TEXT_BYTES} bytes").into());
    }
    Ok(())
}

/// In small letters, and without accents.
fn folded(text: &str) -> String {
    text.nfd().filter(|letter| !is_combining_mark(*letter)).flat_map(char::to_lowercase).collect()
}

pub fn bindings() -> Vec<Binding<RefCell<UiContext>>> {
    api! {
        context ui;

        /// Draws a line of text, in the player's language.
        fn label(vm, label: Label) {
            check_length(&label.text)?;
            let context = ui.borrow();
            let text = if label.literal { label.text } else { context.translator.translate(&label.text, None) };
            let overflow = |max_width: f32| context.fonts.width(&text, label.face, label.size) / max_width;
            let size = (label.size / label.width.map_or(1.0, overflow).max(1.0)).floor().max(4.0);
            drop(context);
            draw(vm, ui, DrawCommand::Label(Label { text, size, ..label }))
        }

        /// A text in the player's language. Use it before you break a text into lines. A context tells apart texts
        /// that are the same in English alone.
        fn translate(_vm, text: String, context: Option<String>) -> String {
            check_length(&text)?;
            Ok(ui.borrow().translator.translate(&text, context.as_deref()))
        }

        /// How wide a label would be.
        fn text_width(_vm, text: String, size: f32 => range(4, 128), face: Option<Face>, literal: Option<bool>) -> f32 {
            check_length(&text)?;
            let context = ui.borrow();
            let text = if literal == Some(true) { text } else { context.translator.translate(&text, None) };
            Ok(context.fonts.width(&text, face.unwrap_or_default(), size))
        }

        /// A text with a capital as its first letter, in any script.
        fn capitalize(_vm, text: String) -> String {
            let mut letters = text.chars();
            Ok(letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect())
        }

        /// Whether a text has every word of a query, whatever their case and accents.
        fn matches(_vm, text: String, query: String) -> bool {
            check_length(&query)?;
            let text = folded(&text);
            Ok(folded(&query).split_whitespace().all(|word| text.contains(word)))
        }

        /// Breaks a paragraph into lines of at most that width, and says where each piece lies. It draws nothing.
        fn flow(_vm, spans: Vec<Span> => length(0, 256), width: f32 => range(0, 1e5)) -> Vec<Piece> {
            if spans.iter().map(|span| span.text.len()).sum::<usize>() > MAX_PARAGRAPH_BYTES {
                return Err(format!("a paragraph is at most {MAX_PARAGRAPH_BYTES} bytes").into());
            }
            Ok(ui.borrow().fonts.flow(&spans, width))
        }
    }
}
