//! Traces each value of a definition to the line or the literal that it comes from.

use super::{Catalog, FieldChange};
use crate::syntax::{Literal, find_all, is_same};
use exile_data::{Id, Shape, SourceLocation, TableKey, Value, ValuePath};
use std::{cmp::Reverse, collections::BTreeMap};

/// The limit on traced values for one definition. Models have thousands.
const MAX_VALUES: usize = 400;
const MAX_CANDIDATES: usize = 4;

/// A leaf value of a definition.
#[derive(Clone, Debug)]
pub struct TracedValue {
    pub path: ValuePath,
    pub value: Value,
    pub shape: Shape,
    pub doc: String,
    /// Where the value was given. For a default, where the definition begins.
    pub origin: SourceLocation,
    pub is_default: bool,
    /// The literals that the value may come from, the likeliest first, as a location and an index into the file's
    /// literals. Only changing one tells for sure.
    pub literals: Vec<(SourceLocation, usize)>,
}

type LiteralCache = BTreeMap<(String, String), Vec<Literal>>;

fn child_shape<'a>(shape: &'a Shape, key: &TableKey) -> (&'a Shape, Option<&'a str>) {
    match shape {
        Shape::Optional(shape) => child_shape(shape, key),
        Shape::List { item: shape, .. } | Shape::Map { value: shape, .. } => (shape, None),
        Shape::Record(record) => record
            .field(&key.to_string())
            .map_or((&Shape::Data, None), |field| (&field.shape, Some(&field.doc))),
        _ => (&Shape::Data, None),
    }
}

fn collect_values(
    value: &Value,
    shape: &Shape,
    doc: &str,
    path: &mut ValuePath,
    into: &mut Vec<TracedValue>,
) {
    let keys: Vec<TableKey> = match (value, shape) {
        _ if into.len() >= MAX_VALUES => return,
        (_, Shape::Optional(shape)) => return collect_values(value, shape, doc, path, into),
        (Value::Map(_), Shape::Record(record)) => {
            record.fields.iter().map(|field| field.name.as_str().into()).collect()
        }
        (Value::Map(map), _) => map.keys().cloned().collect(),
        (Value::List(items), _) => (0..items.len()).map(TableKey::index).collect(),
        (Value::Nil, _) => return,
        _ => {
            into.push(TracedValue {
                path: path.clone(),
                value: value.clone(),
                shape: shape.clone(),
                doc: doc.into(),
                origin: SourceLocation::default(),
                is_default: true,
                literals: Vec::new(),
            });
            return;
        }
    };
    for key in keys {
        let entry = value.child(&key);
        let (shape, own_doc) = child_shape(shape, &key);
        path.0.push(key);
        collect_values(entry, shape, own_doc.unwrap_or(doc), path, into);
        path.0.pop();
    }
}

/// A key without its mod's prefix, which is how scripts usually write ids.
fn bare_name(key: &TableKey) -> String {
    key.to_string().rsplit(':').next().unwrap_or_default().to_owned()
}

impl Catalog {
    pub fn value_at(&self, kind: &str, id: &Id, path: &ValuePath) -> Option<&Value> {
        Some(path.0.iter().fold(&***self.definitions.get(kind)?.get(id)?, Value::child))
    }

    pub fn trace(&self, kind: &str, id: &Id) -> Vec<TracedValue> {
        let mut values = Vec::new();
        let mut cache = LiteralCache::new();
        let history = self.history(kind, id);
        if let Some(definition) = self.value_at(kind, id, &ValuePath::default())
            && let Ok(shape) = self.kind(kind)
        {
            collect_values(definition, &shape, "", &mut ValuePath::default(), &mut values);
        }
        let beginning =
            self.draft(kind, id).and_then(|draft| draft.callers.first().cloned()).unwrap_or_default();
        for traced in &mut values {
            let change = history.iter().rfind(|change| traced.path.0.starts_with(&change.path.0));
            let given = change.map(|change| {
                (change, traced.path.0[change.path.0.len()..].iter().fold(&change.value, Value::child))
            });
            let Some((change, written)) = given.filter(|(_, written)| !written.is_nil()) else {
                traced.origin = beginning.clone();
                continue;
            };
            traced.literals = self.literals_for(id, &traced.path, written, change, &mut cache);
            traced.origin = traced.literals.first().map_or(&change.origin, |(origin, _)| origin).clone();
            traced.is_default = false;
        }
        values
    }

    /// The literals that a value may come from. A candidate has the same value, and is in a call that led to the
    /// change, or under the field's name in the file of such a call.
    fn literals_for(
        &self,
        id: &Id,
        path: &ValuePath,
        written: &Value,
        change: &FieldChange,
        cache: &mut LiteralCache,
    ) -> Vec<(SourceLocation, usize)> {
        let mut ranks = BTreeMap::new();
        for call in [&change.origin].into_iter().chain(&*change.callers) {
            let text = self.mods.text_at(call).unwrap_or_default();
            let all = cache.entry((call.owner.to_string(), call.file.to_string()));
            let all = all.or_insert_with(|| find_all(text));
            let mentions_id = |literal: &&Literal| {
                literal.value == id.name().into()
                    || literal.keys.iter().any(|key| bare_name(key) == id.name())
            };
            let mentions: Vec<u32> = all.iter().filter(mentions_id).map(|literal| literal.line).collect();
            for (index, literal) in
                all.iter().enumerate().filter(|(_, literal)| is_same(&literal.value, written))
            {
                let pairs = literal.keys.iter().rev().zip(path.0.iter().rev());
                let shared = pairs.take_while(|(a, b)| bare_name(a) == bare_name(b)).count();
                let is_in_call = literal.line == call.line || literal.enclosing_lines.contains(&call.line);
                let is_misnamed = shared == 0 && matches!(literal.keys.last(), Some(TableKey::Text(_)));
                if !is_misnamed && (is_in_call || shared > 0) {
                    let after = mentions.iter().filter_map(|line| literal.line.checked_sub(*line)).min();
                    let rank = (Reverse(shared), !is_in_call, after.unwrap_or(u32::MAX));
                    let best = ranks
                        .entry((SourceLocation { line: literal.line, ..call.clone() }, index))
                        .or_insert(rank);
                    *best = rank.min(*best);
                }
            }
        }
        let mut ranked: Vec<_> = ranks.into_iter().collect();
        ranked.sort_by_key(|(_, rank)| *rank);
        ranked.into_iter().take(MAX_CANDIDATES).map(|(literal, _)| literal).collect()
    }
}
