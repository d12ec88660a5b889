//! Turns what players read into their language. It works on finished texts, so rules, saves and other
//! mods need know nothing of it.

use exile_sim::content::Language;
use rustc_hash::FxHashMap;
use std::cell::RefCell;

/// How deep templates may nest within placeholders.
const MAX_NESTING: u32 = 4;
const MAX_CACHED: usize = 8192;
const MAX_RESULT_BYTES: usize = 8192;

/// A text with placeholders such as `{1}`.
struct Template {
    prefix: String,
    /// Each placeholder's digit, and the text that follows it.
    placeholders: Vec<(char, String)>,
}

impl Template {
    fn new(text: &str) -> Self {
        let mut parts = text.split('{');
        let mut template = Self { prefix: parts.next().unwrap_or_default().into(), placeholders: Vec::new() };
        for part in parts {
            match part.as_bytes() {
                [digit @ b'1'..=b'9', b'}', ..] => {
                    template.placeholders.push((char::from(*digit), part[2..].into()))
                }
                _ => template
                    .placeholders
                    .last_mut()
                    .map_or(&mut template.prefix, |(_, after)| after)
                    .extend(["{", part]),
            }
        }
        template
    }

    /// The text in each placeholder, if `text` matches the template.
    fn capture<'a>(&self, text: &'a str) -> Option<Vec<(char, &'a str)>> {
        let mut rest = text.strip_prefix(&self.prefix)?;
        let mut words = Vec::new();
        for (index, (digit, after)) in self.placeholders.iter().enumerate() {
            let is_last = index + 1 == self.placeholders.len();
            let (word, left) =
                if is_last { (rest.strip_suffix(after)?, "") } else { rest.split_once(after)? };
            if word.is_empty() {
                return None;
            }
            words.push((*digit, word));
            rest = left;
        }
        Some(words)
    }
}

#[derive(Default)]
pub struct Translator {
    exact: FxHashMap<String, String>,
    /// Pairs of source and translation. The source with the most fixed text comes first.
    templates: Vec<(Template, Template)>,
    logs_missing: bool,
    cache: RefCell<FxHashMap<String, String>>,
}

impl Translator {
    pub fn new(language: &Language) -> Self {
        let mut texts: Vec<_> = language.texts.iter().collect();
        texts.sort_by_key(|(text, _)| {
            std::cmp::Reverse(text.len() - 3 * Template::new(text).placeholders.len())
        });
        let templates =
            texts.into_iter().map(|(text, translation)| (Template::new(text), Template::new(translation)));
        Self {
            exact: language.texts.clone().into_iter().collect(),
            templates: templates.filter(|(source, _)| !source.placeholders.is_empty()).collect(),
            logs_missing: language.logs_missing,
            cache: RefCell::default(),
        }
    }

    pub fn translate(&self, text: &str) -> String {
        if self.exact.is_empty() && !self.logs_missing {
            return text.into();
        }
        if let Some(cached) = self.cache.borrow().get(text) {
            return cached.clone();
        }
        let translation = self.translate_uncached(text, MAX_NESTING);
        let mut cache = self.cache.borrow_mut();
        if cache.len() >= MAX_CACHED {
            cache.clear();
        }
        cache.insert(text.into(), translation.clone());
        translation
    }

    fn translate_uncached(&self, text: &str, depth: u32) -> String {
        let by_template = |(source, target): &(Template, Template)| {
            let words = source.capture(text)?;
            let mut translation = target.prefix.clone();
            for (digit, after) in &target.placeholders {
                if translation.len() >= MAX_RESULT_BYTES {
                    return None;
                }
                let (_, word) = words.iter().find(|(captured, _)| captured == digit)?;
                translation.extend([&*self.translate_uncached(word, depth - 1), after]);
            }
            Some(translation)
        };
        let has_words = text.contains(char::is_alphabetic);
        let templates = || self.templates.iter().filter(|_| depth > 0 && has_words).find_map(by_template);
        self.exact.get(text).cloned().or_else(templates).unwrap_or_else(|| {
            if self.logs_missing && has_words {
                log::info!("untranslated: {text:?}");
            }
            text.into()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn placeholders_are_filled_translated_and_reordered() {
        let texts = [
            ("Sword", "Меч"),
            ("Keen {1}", "{1} (острый)"),
            ("Slay {1}", "Убейте: {1}"),
            ("Slay the {1}", "Сразите: {1}"),
            ("{1} of {2} {left}", "{2}: {1}"),
            ("{1}!", "{1}{1}{2}"),
        ];
        let texts = texts.into_iter().map(|(text, translation)| (text.into(), translation.into())).collect();
        let translator = Translator::new(&Language { name: String::new(), texts, logs_missing: false });
        for (text, expected) in [
            ("Slay Keen Sword", "Убейте: Меч (острый)"),
            ("Slay the hound", "Сразите: hound"),
            ("3 of 9 {left}", "9: 3"),
            ("Keen ", "Keen "),
            ("Stop!", "Stop!"),
            ("Slay {1} %s", "Убейте: {1} %s"),
        ] {
            assert_eq!(translator.translate(text), expected);
        }
    }
}
