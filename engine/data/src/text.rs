//! Turns the bytes of a file that a person wrote into text.

/// A file that is not valid UTF-8.
#[derive(Debug, PartialEq)]
pub struct InvalidText {
    /// The first line with a bad byte, from 1.
    pub line: usize,
    /// The text with a replacement character for each bad byte.
    pub lossy: String,
}

/// Decodes UTF-8, or UTF-16 that has a byte-order mark. The mark is dropped, and line endings stay as they are.
/// A zero byte counts as bad, since it is what UTF-16 without a mark looks like.
pub fn decode_text(bytes: &[u8]) -> Result<String, InvalidText> {
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    let is_bad = |letter| letter == '\0' || has_errors && letter == char::REPLACEMENT_CHARACTER;
    match text.find(is_bad) {
        Some(offset) => {
            let line = text[..offset].matches('\n').count() + 1;
            Err(InvalidText { line, lossy: text.into_owned() })
        }
        None => Ok(text.into_owned()),
    }
}
