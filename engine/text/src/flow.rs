//! Breaks text into lines, where Unicode allows it.

use crate::fonts::{Face, Fonts};
use exile_data::record;
use std::ops::Range;
use unicode_linebreak::{BreakOpportunity, linebreaks};

/// Stands for a picture in the text.
const OBJECT: &str = "\u{fffc}";

record! {
    /// A part of a paragraph that has one size and face.
    pub struct Span {
        /// Its words. They are not translated.
        text: String = "",
        /// The height of its letters.
        size: f32 = 16 => range(4, 128),
        /// What it is set in.
        face: Face = "text",
        /// Makes it a gap of this width in place of words, for a picture.
        width: Option<f32> => range(0, 1e4),
    }

    /// The part of a span that lies on one line.
    pub struct Piece {
        /// The span's place in the list, from 1.
        span: u32,
        /// Its words.
        text: String,
        /// Its line, from 1.
        line: u32,
        /// Where it begins on that line.
        x: f32,
        /// How wide it is.
        width: f32,
    }
}

struct Paragraph<'a> {
    fonts: &'a Fonts,
    spans: &'a [Span],
    text: String,
    /// Where each span ends in `text`.
    ends: Vec<usize>,
}

impl Paragraph<'_> {
    /// The index, the words and the width of each span's part in a range of the text.
    fn parts(&self, range: Range<usize>) -> impl Iterator<Item = (usize, &str, f32)> {
        let first = self.ends.partition_point(|end| *end <= range.start);
        let mut start = range.start;
        (first..self.spans.len()).map_while(move |index| {
            let end = self.ends[index].min(range.end);
            let words = (start < range.end).then(|| &self.text[start..end])?;
            start = end;
            let span = &self.spans[index];
            Some((index, words, span.width.unwrap_or_else(|| self.fonts.width(words, span.face, span.size))))
        })
    }

    fn width(&self, range: Range<usize>) -> f32 {
        self.parts(range).map(|(.., width)| width).sum()
    }

    fn trimmed(&self, range: Range<usize>) -> Range<usize> {
        range.start..range.start + self.text[range].trim_end().len()
    }

    fn lines(&self, max_width: f32) -> Vec<Range<usize>> {
        let mut lines = Vec::new();
        let mut line = 0..0;
        let mut taken = 0.0;
        for (end, opportunity) in linebreaks(&self.text) {
            let word = line.end..end;
            // A word that is longer than a line, such as an address, breaks between any two letters.
            let is_too_long = self.width(self.trimmed(word.clone())) > max_width;
            let inner = self.text[word.clone()].char_indices().skip(1).filter(|_| is_too_long);
            for part_end in inner.map(|(index, _)| word.start + index).chain([end]) {
                let part = line.end..part_end;
                let width = self.width(self.trimmed(part.clone()));
                if !line.is_empty() && width > 0.0 && taken + width > max_width {
                    lines.push(self.trimmed(line));
                    line = part.start..part.start;
                    taken = 0.0;
                }
                taken += self.width(part);
                line.end = part_end;
            }
            if opportunity == BreakOpportunity::Mandatory {
                lines.push(self.trimmed(line));
                line = end..end;
                taken = 0.0;
            }
        }
        lines
    }
}

impl Fonts {
    pub fn flow(&self, spans: &[Span], max_width: f32) -> Vec<Piece> {
        let mut paragraph = Paragraph { fonts: self, spans, text: String::new(), ends: Vec::new() };
        for span in spans {
            paragraph.text += if span.width.is_some() { OBJECT } else { &span.text };
            paragraph.ends.push(paragraph.text.len());
        }
        let mut pieces = Vec::new();
        for (range, line) in paragraph.lines(max_width).into_iter().zip(1..) {
            let mut x = 0.0;
            for (index, words, width) in paragraph.parts(range).filter(|(_, words, _)| !words.is_empty()) {
                let text = if words == OBJECT { String::new() } else { words.into() };
                pieces.push(Piece { span: index as u32 + 1, text, line, x, width });
                x += width;
            }
        }
        pieces
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Flows texts in the monospaced face into lines of so many letters. A star is a picture that is two letters wide.
    fn check(texts: &[&str], columns: f32, expected: &[(u32, u32, &str)]) {
        let fonts = Fonts::default();
        let letter = fonts.width("m", Face::Mono, 10.0);
        let span = |text: &&str| Span {
            text: text.to_string(),
            size: 10.0,
            face: Face::Mono,
            width: (*text == "*").then_some(2.0 * letter),
        };
        let pieces = fonts.flow(&texts.iter().map(span).collect::<Vec<_>>(), (columns + 0.1) * letter);
        let found: Vec<_> = pieces
            .iter()
            .map(|piece| (piece.line, (piece.x / letter).round() as u32, &*piece.text))
            .collect();
        assert_eq!(found, expected);
    }

    #[test]
    fn lines_break_at_spaces_and_line_feeds_and_within_a_word_only_if_they_must() {
        check(&["one two three"], 7.0, &[(1, 0, "one two"), (2, 0, "three")]);
        check(&["a\n\nb"], 7.0, &[(1, 0, "a"), (3, 0, "b")]);
        check(&["abcdefghij k"], 4.0, &[(1, 0, "abcd"), (2, 0, "efgh"), (3, 0, "ij k")]);
        check(&["", ""], 4.0, &[]);
    }

    #[test]
    fn a_word_stays_whole_across_spans_and_pictures_take_their_room() {
        check(
            &["ab cd", "", "ef ", "*", " g"],
            6.0,
            &[(1, 0, "ab"), (2, 0, "cd"), (2, 2, "ef"), (3, 0, ""), (3, 2, " g")],
        );
    }
}
