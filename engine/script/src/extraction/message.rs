//! One text for translators.

use exile_data::SourceLocation;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub text: String,
    pub plural: Option<String>,
    pub context: Option<String>,
    /// What it is the text of, if it is a definition's.
    pub note: Option<String>,
    pub origin: SourceLocation,
}

/// Whether a text is words for people, as opposed to an id, a path, a colour or a pattern.
pub fn is_prose(text: &str) -> bool {
    let has_word = text
        .split(|letter: char| !letter.is_alphabetic())
        .any(|word| word.chars().count() > 1 && word.chars().skip(1).any(|letter| !letter.is_uppercase()));
    let is_phrase = text.starts_with(|letter: char| letter.is_alphabetic() && !letter.is_lowercase())
        || text.contains(' ');
    has_word && is_phrase && !text.contains('_')
}

/// Joins equal messages. The first gives its note and its line.
pub fn merge(messages: Vec<Message>) -> Vec<Message> {
    let mut by_text = BTreeMap::<_, Message>::new();
    for message in messages {
        let plural = message.plural.clone();
        let kept = by_text.entry((message.context.clone(), message.text.clone())).or_insert(message);
        kept.plural = kept.plural.take().or(plural);
    }
    let mut merged: Vec<Message> = by_text.into_values().collect();
    merged.sort_by(|a, b| a.origin.cmp(&b.origin));
    merged
}
