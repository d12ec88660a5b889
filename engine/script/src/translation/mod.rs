//! Turns what players read into their language. It works on finished texts, so rules, saves and other mods need know
//! nothing of it.

mod plural_rule;
mod po_file;
mod template;
mod translator;

pub use plural_rule::PluralRule;
pub use po_file::merge_po_file;
pub use translator::Translator;
