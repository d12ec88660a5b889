//! A text with holes such as `{1}`.

use std::collections::BTreeSet;

/// A text has at most this many ways to fill a template that are tried.
const MAX_CAPTURES: usize = 32;
const MAX_CAPTURE_STEPS: usize = 1000;

/// Each hole's digit, with the words in it.
pub type Capture<'a> = Vec<(char, &'a str)>;

pub struct Template {
    pub prefix: String,
    /// Each hole's digit, and the text that follows it.
    pub holes: Vec<(char, String)>,
}

impl Template {
    pub fn new(text: &str) -> Self {
        let mut parts = text.split('{');
        let mut template = Self { prefix: parts.next().unwrap_or_default().into(), holes: Vec::new() };
        for part in parts {
            match part.as_bytes() {
                [digit @ b'1'..=b'9', b'}', ..] => {
                    template.holes.push((char::from(*digit), part[2..].into()))
                }
                _ => template
                    .holes
                    .last_mut()
                    .map_or(&mut template.prefix, |(_, after)| after)
                    .extend(["{", part]),
            }
        }
        template
    }

    pub fn digits(&self) -> BTreeSet<char> {
        self.holes.iter().map(|(digit, _)| *digit).collect()
    }

    /// All that is not a hole.
    pub fn fixed_text(&self) -> impl Iterator<Item = char> {
        self.prefix.chars().chain(self.holes.iter().flat_map(|(_, after)| after.chars()))
    }

    /// The ways in which a text fills the holes. Earlier holes are shortest in the first.
    pub fn captures<'a>(&self, text: &'a str) -> Vec<Capture<'a>> {
        let mut found = Vec::new();
        let suffix = self.holes.last().map_or("", |(_, after)| after);
        if let Some(inner) = text.strip_prefix(&self.prefix).and_then(|rest| rest.strip_suffix(suffix)) {
            self.capture_rest(inner, &mut Vec::new(), &mut found, &mut 0);
        }
        found
    }

    fn capture_rest<'a>(
        &self,
        rest: &'a str,
        words: &mut Capture<'a>,
        found: &mut Vec<Capture<'a>>,
        steps: &mut usize,
    ) {
        let Some((digit, after)) = self.holes.get(words.len()).filter(|_| !rest.is_empty()) else { return };
        if words.len() + 1 == self.holes.len() {
            found.push([&words[..], &[(*digit, rest)]].concat());
            return;
        }
        for (end, _) in rest.match_indices(after.as_str()).filter(|(end, _)| *end > 0) {
            *steps += 1;
            if found.len() >= MAX_CAPTURES || *steps > MAX_CAPTURE_STEPS {
                return;
            }
            words.push((*digit, &rest[..end]));
            self.capture_rest(&rest[end + after.len()..], words, found, steps);
            words.pop();
        }
    }
}
