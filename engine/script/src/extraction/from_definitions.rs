//! The texts in a mod's definitions, also those that its scripts compute.

use super::message::{Message, is_prose};
use crate::catalog::{ART_KINDS, Catalog};
use exile_data::{Shape, Value, ValuePath};

pub fn find(catalog: &Catalog, mod_id: &str) -> Vec<Message> {
    let mut messages = Vec::new();
    let is_read = |kind: &&String| {
        !ART_KINDS.contains(&kind.as_str()) && !["language", "font"].contains(&kind.as_str())
    };
    for (kind, record) in catalog.kinds.iter().filter(|(kind, _)| is_read(kind)) {
        for (id, definition) in catalog.definitions[kind].iter().filter(|(id, _)| id.owner() == mod_id) {
            for field in &record.fields {
                let mut texts = Vec::new();
                collect_texts(&field.shape, definition.get(&field.name), &mut texts);
                texts.retain(|text| {
                    is_prose(text) || field.name == "name" && text.contains(char::is_alphabetic)
                });
                for text in texts {
                    let path = ValuePath(vec![field.name.as_str().into()]);
                    messages.push(Message {
                        text: text.into(),
                        note: Some(format!("The {} of the {kind} {id}", field.name)),
                        origin: catalog.origin_of_field(kind, id, &path).unwrap_or_default(),
                        ..Message::default()
                    });
                }
            }
        }
    }
    messages
}

fn collect_texts<'a>(shape: &Shape, value: &'a Value, texts: &mut Vec<&'a str>) {
    match (shape, value) {
        (Shape::Text, Value::Text(text)) => texts.push(text),
        (Shape::Optional(inner), _) => collect_texts(inner, value, texts),
        (Shape::List { item, .. }, Value::List(items)) => {
            for value in items {
                collect_texts(item, value, texts);
            }
        }
        (Shape::Map { value: entry, .. }, Value::Map(entries)) => {
            for value in entries.values() {
                collect_texts(entry, value, texts);
            }
        }
        (Shape::Record(record), _) => {
            for field in &record.fields {
                collect_texts(&field.shape, value.get(&field.name), texts);
            }
        }
        _ => {}
    }
}
