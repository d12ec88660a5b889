//! Gathers what players read in a mod, as a gettext template.

mod from_definitions;
mod from_lua;
mod message;

use crate::{catalog::Catalog, mods::Mod};
use ferrocat_po::{Header, MsgStr, PoFile, PoItem, SerializeOptions, parse_po, stringify_po};
pub use message::Message;
use std::collections::BTreeSet;

/// The header by which a template is known as this program's.
const GENERATOR_HEADER: (&str, &str) = ("X-Generator", "freeexile mod extract");

/// The texts of a mod's definitions and scripts, each once, in the order of their files and lines.
pub fn extract(catalog: &Catalog, package: &Mod) -> Vec<Message> {
    let mut messages = from_definitions::find(catalog, package.id());
    // The manual's text for a field may reach its declaration through a function, where it looks like any prose.
    let docs: BTreeSet<&str> =
        catalog.kinds.values().flat_map(|kind| &kind.fields).map(|field| field.doc.as_str()).collect();
    messages.extend(from_lua::find(package).into_iter().filter(|message| !docs.contains(&*message.text)));
    message::merge(messages)
}

/// The text of a `.pot` file.
pub fn to_template(package: &Mod, messages: &[Message]) -> String {
    let project = format!("{} {}", package.id(), package.manifest.version);
    let headers = [
        ("Project-Id-Version", project.as_str()),
        ("MIME-Version", "1.0"),
        ("Content-Type", "text/plain; charset=UTF-8"),
        ("Content-Transfer-Encoding", "8bit"),
        ("Plural-Forms", "nplurals=INTEGER; plural=EXPRESSION;"),
        GENERATOR_HEADER,
    ];
    let entry = |message: &Message| {
        let mut entry = PoItem::new(2);
        entry.msgid = message.text.clone();
        entry.msgctxt = message.context.clone();
        entry.msgid_plural = message.plural.clone();
        if message.plural.is_some() {
            entry.msgstr = MsgStr::plural(vec![String::new(); 2]);
        }
        entry.references.push(format!("{}:{}", message.origin.file, message.origin.line));
        if let Some(note) = &message.note {
            entry.extracted_comments.push(note.clone());
        }
        entry
    };
    let file = PoFile {
        headers: headers.map(|(key, value)| Header { key: key.into(), value: value.into() }).into(),
        items: messages.iter().map(entry).collect(),
        ..PoFile::default()
    };
    stringify_po(&file, &SerializeOptions::default())
}

/// Whether a text is a template of this program's in which nobody has translated or noted anything.
pub fn is_blank_template(text: &str) -> bool {
    let is_blank =
        |entry: &PoItem| entry.comments.is_empty() && entry.msgstr.iter().all(|form| form.is_empty());
    parse_po(text).is_ok_and(|file| {
        file.headers.iter().any(|header| (&*header.key, &*header.value) == GENERATOR_HEADER)
            && file.items.iter().all(is_blank)
    })
}
