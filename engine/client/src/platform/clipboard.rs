//! Copying and pasting in fields of text.

pub use super::system_clipboard::{copy, request_paste};

use std::task::Poll;

const MAX_PASTED_CHARS: usize = 8192;

/// Copies or cuts all of a field of text. An empty one leaves the clipboard as it is.
pub fn copy_field(field: &mut String, is_cut: bool) {
    if field.is_empty() {
        return;
    }
    let is_copied = copy(field);
    if is_copied && is_cut {
        field.clear();
    }
}

/// The requested text, as one line. It is `None` if there was no request, or no text.
pub fn poll_paste() -> Poll<Option<String>> {
    super::system_clipboard::poll_paste().map(|text| text.as_deref().map(one_line))
}

/// Every field of text has one line. Breaks and tabs become spaces.
pub fn one_line(text: &str) -> String {
    let letters = text.trim_matches(char::is_control).chars().filter_map(|letter| match letter {
        '\n' | '\t' => Some(' '),
        '\u{feff}' => None,
        _ => Some(letter).filter(|letter| !letter.is_control()),
    });
    letters.take(MAX_PASTED_CHARS).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pasted_text_is_one_bounded_line() {
        assert_eq!(one_line("\u{feff}local é = 1\r\n\tprint(é)\0\u{1b}\r\n"), "local é = 1  print(é)");
        assert_eq!(one_line(&"ж".repeat(1 << 20)).chars().count(), MAX_PASTED_CHARS);
    }
}
