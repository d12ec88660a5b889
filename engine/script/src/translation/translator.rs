//! Looks a finished text up in a language: whole, or as a template whose holes are translated in turn.

use super::{
    plural_rule::PluralRule,
    template::{Capture, Template},
};
use exile_sim::content::Language;
use rustc_hash::FxHashMap;
use std::{cell::RefCell, cmp::Reverse, collections::BTreeSet};

/// How deep templates may nest within holes.
const MAX_NESTING: u32 = 6;
/// How many parts of one text are tried as templates. The rest are only looked up whole.
const MAX_PARTS: usize = 200;
const MAX_CACHED: usize = 8192;
const MAX_RESULT_BYTES: usize = 8192;

/// A source text with holes, and its translation. A plural has one for each form.
struct Entry {
    source: Template,
    forms: Vec<Template>,
}

/// The translations of one context.
#[derive(Default)]
struct Table {
    exact: FxHashMap<String, String>,
    /// The source with the most fixed text comes first.
    entries: Vec<Entry>,
    cache: RefCell<FxHashMap<String, String>>,
}

impl Table {
    fn add(&mut self, source: &str, forms: &[String], form_for_one: usize) {
        let template = Template::new(source);
        if let Some(form) = forms.get(form_for_one).or(forms.first()) {
            let form = if template.holes.is_empty() && forms.len() > 1 {
                form.replace("{1}", "1")
            } else {
                form.clone()
            };
            self.exact.insert(source.into(), form);
        }
        if !template.holes.is_empty() {
            self.entries.push(Entry {
                source: template,
                forms: forms.iter().map(|form| Template::new(form)).collect(),
            });
        }
    }
}

#[derive(Clone)]
struct Translation {
    text: String,
    /// The parts that stayed as they were.
    missing: Vec<String>,
}

#[derive(Default)]
pub struct Translator {
    /// By context. The empty one has the texts without a context.
    tables: FxHashMap<String, Table>,
    plural_rule: Option<PluralRule>,
    logs_missing: bool,
    missing: RefCell<BTreeSet<String>>,
}

impl Translator {
    pub fn new(language: &Language) -> Self {
        let plural_rule = PluralRule::parse(&language.plural_rule);
        let mut tables = FxHashMap::<String, Table>::default();
        let contexts = language.contexts.iter().map(|(context, texts)| (context.as_str(), texts));
        for (context, texts) in contexts.chain([("", &language.texts)]) {
            let table = tables.entry(context.into()).or_default();
            for (source, translation) in texts {
                table.add(source, std::slice::from_ref(translation), 0);
            }
        }
        // A later file's plural comes first, and so wins.
        for plural in language.plurals.iter().rev() {
            let table = tables.entry(plural.context.clone().unwrap_or_default()).or_default();
            for source in [&plural.one, &plural.other] {
                table.add(source, &plural.forms, plural_rule.as_ref().map_or(0, |rule| rule.form(1)));
            }
        }
        for table in tables.values_mut() {
            table.entries.sort_by_cached_key(|entry| Reverse(entry.source.fixed_text().count()));
        }
        Self { tables, plural_rule, logs_missing: language.logs_missing, missing: RefCell::default() }
    }

    /// A text that its context lacks is looked up without one.
    pub fn translate(&self, text: &str, context: Option<&str>) -> String {
        let Some(general) = self.tables.get("") else { return text.into() };
        let table = context.and_then(|context| self.tables.get(context)).unwrap_or(general);
        if let Some(cached) = table.cache.borrow().get(text) {
            return cached.clone();
        }
        let mut search = Search { translator: self, general, parts: FxHashMap::default(), tried: 0 };
        let found =
            search.in_table(table, text, MAX_NESTING).unwrap_or_else(|| search.part(text, MAX_NESTING));
        for part in found.missing {
            let mut missing = self.missing.borrow_mut();
            if missing.len() < MAX_CACHED && missing.insert(part.clone()) && self.logs_missing {
                log::info!("untranslated: {part:?}");
            }
        }
        let mut cache = table.cache.borrow_mut();
        if cache.len() >= MAX_CACHED {
            cache.clear();
        }
        cache.insert(text.into(), found.text.clone());
        found.text
    }

    /// The texts that have been asked for and have no translation.
    pub fn missing(&self) -> BTreeSet<String> {
        self.missing.borrow().clone()
    }
}

/// The translation of one text.
struct Search<'a> {
    translator: &'a Translator,
    general: &'a Table,
    parts: FxHashMap<&'a str, Translation>,
    tried: usize,
}

impl<'a> Search<'a> {
    fn part(&mut self, text: &'a str, depth: u32) -> Translation {
        if let Some(known) = self.parts.get(text) {
            return known.clone();
        }
        let found = self.in_table(self.general, text, depth).unwrap_or_else(|| Translation {
            text: text.into(),
            missing: if has_words(text) { vec![text.into()] } else { Vec::new() },
        });
        self.parts.insert(text, found.clone());
        found
    }

    /// The first template whose holes can all be translated, or else the first that fits.
    fn in_table(&mut self, table: &Table, text: &'a str, depth: u32) -> Option<Translation> {
        if let Some(exact) = table.exact.get(text) {
            return Some(Translation { text: exact.clone(), missing: Vec::new() });
        }
        self.tried += 1;
        if depth == 0 || self.tried > MAX_PARTS || !text.contains(char::is_alphabetic) {
            return None;
        }
        let mut partial = None;
        for entry in &table.entries {
            for capture in entry.source.captures(text) {
                // Holes with only spaces between them fit any sentence, and would translate single words of it.
                let may_be_partial = partial.is_none() && !entry.source.fixed_text().all(char::is_whitespace);
                match self.fill(entry, &capture, may_be_partial, depth) {
                    Some(found) if found.missing.is_empty() => return Some(found),
                    found => partial = partial.or(found),
                }
            }
        }
        partial
    }

    fn fill(
        &mut self,
        entry: &Entry,
        capture: &Capture<'a>,
        may_be_partial: bool,
        depth: u32,
    ) -> Option<Translation> {
        let mut words = Vec::new();
        for &(digit, word) in capture {
            let word = self.part(word, depth - 1);
            if !may_be_partial && !word.missing.is_empty() {
                return None;
            }
            words.push((digit, word));
        }
        let form = self.form_of(entry, capture)?;
        let mut text = form.prefix.clone();
        for (digit, after) in &form.holes {
            let (_, word) = words.iter().find(|(captured, _)| captured == digit)?;
            if text.len() >= MAX_RESULT_BYTES {
                return None;
            }
            text.extend([&word.text, after].map(String::as_str));
        }
        Some(Translation { text, missing: words.into_iter().flat_map(|(_, word)| word.missing).collect() })
    }

    fn form_of<'e>(&self, entry: &'e Entry, capture: &Capture) -> Option<&'e Template> {
        let Some(rule) = self.translator.plural_rule.as_ref().filter(|_| entry.forms.len() > 1) else {
            return entry.forms.first();
        };
        let (_, word) = capture.iter().find(|(digit, _)| *digit == '1')?;
        let number: f64 = word.replace(',', "").parse().ok()?;
        // Gettext's rules know whole numbers alone. A fraction takes the form of two.
        let whole = if number.fract() == 0.0 { number.abs() as u64 } else { 2 };
        entry.forms.get(rule.form(whole)).or(entry.forms.last())
    }
}

/// A single letter, such as that of a key or a tier, is no word.
fn has_words(text: &str) -> bool {
    text.split(|letter: char| !letter.is_alphabetic()).any(|word| word.chars().count() > 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn translator(texts: &[(&str, &str)]) -> Translator {
        let texts =
            texts.iter().map(|(text, translation)| (text.to_string(), translation.to_string())).collect();
        Translator::new(&Language { texts, ..Language::named("Test") })
    }

    #[test]
    fn holes_are_filled_translated_and_reordered() {
        let translator = translator(&[
            ("Sword", "Меч"),
            ("Keen {1}", "{1} (острый)"),
            ("Slay {1}", "Убейте: {1}"),
            ("Slay the {1}", "Сразите: {1}"),
            ("{1} of {2} {left}", "{2}: {1}"),
            ("{1}!", "{1}{1}{2}"),
        ]);
        for (text, expected) in [
            ("Slay Keen Sword", "Убейте: Меч (острый)"),
            ("Slay the hound", "Сразите: hound"),
            ("3 of 9 {left}", "9: 3"),
            ("Keen ", "Keen "),
            ("Stop!", "Stop!"),
            ("Slay {1} %s", "Убейте: {1} %s"),
        ] {
            assert_eq!(translator.translate(text, None), expected);
        }
    }

    #[test]
    fn a_split_that_translates_wholly_wins_and_no_sentence_is_translated_by_halves() {
        let translator = translator(&[
            ("Aura of Fury", "A"),
            ("Bone Hound", "B"),
            ("The Heart", "H"),
            ("Slay {1}", "S({1})"),
            ("Slay The {1}", "T({1})"),
            ("{1} {2}", "{2}+{1}"),
        ]);
        for (text, expected) in [
            ("Aura of Fury Bone Hound", "B+A"),
            ("Slay The Heart", "S(H)"),
            ("Bone Hound bites", "Bone Hound bites"),
        ] {
            assert_eq!(translator.translate(text, None), expected);
        }
        assert_eq!(translator.missing(), ["Bone Hound bites".to_owned()].into());
    }

    #[test]
    fn templates_that_fit_in_countless_ways_end() {
        let translator = translator(&[("{1} {2} {3} {4} {5} {6} {7} {8}x{9}", "{1}"), ("{1} {2}", "{1}{2}")]);
        let text = "ab ".repeat(600);
        assert_eq!(translator.translate(&text, None), text);
    }
}
