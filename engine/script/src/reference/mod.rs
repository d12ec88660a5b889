//! The API as editors and people read it, written from the declarations that run it.

mod luals;
mod markdown;
mod surface;

pub use luals::luals;
pub use markdown::markdown;
pub use surface::surface;

use crate::{
    Catalog,
    api::{self, Member},
};
use exile_data::{Record, Shape};
use std::{collections::BTreeMap, sync::Arc};

pub(crate) fn lua_type(shape: &Shape) -> String {
    let grouped = |shape: &Shape| {
        let name = lua_type(shape);
        if name.contains(['|', '(']) { format!("({name})") } else { name }
    };
    match shape {
        Shape::Data | Shape::Anything => "any".into(),
        Shape::Bool => "boolean".into(),
        Shape::Number { whole: true, .. } => "integer".into(),
        Shape::Number { .. } => "number".into(),
        Shape::Text | Shape::Color | Shape::Reference(_) => "string".into(),
        Shape::Choice(words) => words.iter().map(|word| format!("{word:?}")).collect::<Vec<_>>().join("|"),
        Shape::List { item, .. } => format!("{}[]", grouped(item)),
        Shape::Map { key, value } => format!("table<{}, {}>", lua_type(key), lua_type(value)),
        Shape::Record(record) => format!("exile.{}", record.name),
        Shape::Function(signature, _) => signature.clone(),
        Shape::Entity => "exile.Entity".into(),
        Shape::Zone => "exile.Zone".into(),
        Shape::Optional(shape) => format!("{}?", grouped(shape)),
    }
}

/// Whether an argument of this shape can be left out.
pub(crate) fn may_be_omitted(shape: &Shape) -> bool {
    match shape {
        Shape::Record(record) => record.fields.iter().all(|field| !field.is_required()),
        other => matches!(other, Shape::Optional(_) | Shape::Data),
    }
}

/// A kind or event whose name begins with `_` is its mod's own business.
fn is_public(name: &str) -> bool {
    !name.rsplit(':').next().is_some_and(|name| name.starts_with('_'))
}

fn without_option(shape: &Shape) -> &Shape {
    if let Shape::Optional(inner) = shape { inner } else { shape }
}

/// A function's parameters as a script writes them: name, with `?` if it can be left out, and type.
fn parameters(member: &Member) -> impl Iterator<Item = (String, String)> {
    member.parameters.iter().filter(|(name, _)| *name != "this").map(|(name, shape)| {
        (format!("{name}{}", if may_be_omitted(shape) { "?" } else { "" }), lua_type(without_option(shape)))
    })
}

/// Every record that a kind, an event or a function mentions, but not the kinds and events themselves.
fn supporting_records(catalog: &Catalog) -> BTreeMap<String, Arc<Record>> {
    fn collect(shape: &Shape, found: &mut BTreeMap<String, Arc<Record>>) {
        match shape {
            Shape::List { item: inner, .. } | Shape::Map { value: inner, .. } | Shape::Optional(inner) => {
                collect(inner, found)
            }
            Shape::Record(record) => {
                found.insert(record.name.clone(), record.clone());
                record.fields.iter().for_each(|field| collect(&field.shape, found));
            }
            _ => {}
        }
    }
    let mut found = BTreeMap::new();
    let fields = catalog
        .kinds
        .values()
        .chain(events(catalog).map(|(_, record)| record))
        .flat_map(|record| &record.fields);
    let members = api::sections().into_iter().flat_map(|section| &section.members);
    let signatures = members.flat_map(|member| member.parameters.iter().map(|(_, shape)| shape));
    let answers = api::output_shapes();
    for shape in fields.map(|field| &field.shape).chain(signatures).chain(&answers) {
        collect(shape, &mut found);
    }
    found
}

fn events(catalog: &Catalog) -> impl Iterator<Item = (&str, &Arc<Record>)> {
    catalog.events.iter().filter_map(|(name, event)| match &event.shape {
        Shape::Record(record) => Some((&**name, record)),
        _ => None,
    })
}
