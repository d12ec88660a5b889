//! Gathers the declarations of the whole API: its tables, records and events.

use crate::{
    api::{ApiSection, CANVAS, DECLARE, ENTITY, EXILE, FoundPath, Member, ZONE, lua_type, may_be_omitted},
    catalog::Catalog,
    interface::{Finger, GroundItem, Options, SavedGame, Summary, UI},
    testing::TEST,
};
use exile_data::{Record, Shape, Typed};
use std::{collections::BTreeMap, sync::Arc};

/// Every table and class of the API, in the order of the reference.
pub(crate) fn sections() -> [ApiSection; 7] {
    [
        EXILE.section(),
        DECLARE.section(),
        ZONE.section(),
        ENTITY.section(),
        CANVAS.section(),
        UI.section(),
        TEST.section(),
    ]
}

/// The records that scripts are given but never pass in.
pub fn output_shapes() -> [Shape; 8] {
    [
        FoundPath::shape(),
        Summary::shape(),
        GroundItem::shape(),
        Options::shape(),
        SavedGame::shape(),
        Finger::shape(),
        exile_sim::Contribution::shape(),
        exile_text::Piece::shape(),
    ]
}

/// A kind or event whose name begins with `_` is private to its mod.
pub fn is_public(name: &str) -> bool {
    !name.rsplit(':').next().is_some_and(|name| name.starts_with('_'))
}

pub fn without_option(shape: &Shape) -> &Shape {
    if let Shape::Optional(inner) = shape { inner } else { shape }
}

/// A function's parameters as a script writes them: name, with `?` if it can be left out, and type.
pub fn parameters(member: &Member) -> impl Iterator<Item = (String, String)> {
    member.parameters.iter().filter(|(name, _)| *name != "this").map(|(name, shape)| {
        (format!("{name}{}", if may_be_omitted(shape) { "?" } else { "" }), lua_type(without_option(shape)))
    })
}

/// Every record that a kind, an event or a function mentions, but not the kinds and events themselves.
pub fn supporting_records(catalog: &Catalog) -> BTreeMap<String, Arc<Record>> {
    fn collect(shape: &Shape, records: &mut BTreeMap<String, Arc<Record>>) {
        match shape {
            Shape::List { item: inner, .. } | Shape::Map { value: inner, .. } | Shape::Optional(inner) => {
                collect(inner, records)
            }
            Shape::Record(record) => {
                records.insert(record.name.clone(), record.clone());
                for field in &record.fields {
                    collect(&field.shape, records);
                }
            }
            _ => {}
        }
    }
    let mut records = BTreeMap::new();
    let fields = catalog
        .kinds
        .values()
        .chain(events(catalog).map(|(_, record)| record))
        .flat_map(|record| &record.fields);
    let members = sections().into_iter().flat_map(|section| section.members);
    let signatures = members.flat_map(|member| member.parameters.iter().map(|(_, shape)| shape));
    let outputs = output_shapes();
    for shape in fields.map(|field| &field.shape).chain(signatures).chain(&outputs) {
        collect(shape, &mut records);
    }
    records
}

pub fn events(catalog: &Catalog) -> impl Iterator<Item = (&str, &Arc<Record>)> {
    catalog.events.iter().filter_map(|(name, event)| match &event.shape {
        Shape::Record(record) => Some((&**name, record)),
        _ => None,
    })
}
