//! Follows references from one definition to others.

use super::Catalog;
use exile_data::{Id, Shape, TableKey, Value};
use std::collections::{BTreeSet, VecDeque};

impl Catalog {
    /// The models that a zone's definition leads to without passing through another zone, the nearest first. Scripts
    /// may still spawn others.
    pub fn models_of_zone(&self, zone: &Id) -> Vec<Id> {
        let mut seen = BTreeSet::new();
        let mut waiting = VecDeque::from([("zone", zone.clone())]);
        let mut models = Vec::new();
        while let Some((kind, id)) = waiting.pop_front() {
            let Some(definition) = self.definitions.get(kind).and_then(|all| all.get(&id)) else { continue };
            if kind == "model" {
                models.push(id);
            } else if let Some(record) = self.kinds.get(kind).filter(|_| !definition.is_packed()) {
                for field in &record.fields {
                    visit_references(&field.shape, definition.get(&field.name), &mut |kind, id| {
                        if kind != "zone" && seen.insert((kind, id.clone())) {
                            waiting.push_back((kind, id));
                        }
                    });
                }
            }
        }
        models
    }
}

fn visit_references<'a>(shape: &'a Shape, value: &Value, visit: &mut impl FnMut(&'a str, Id)) {
    match (shape, value) {
        (Shape::Reference(kind), Value::Text(id)) => visit(kind, Id::from(&**id)),
        (Shape::Optional(inner), _) => visit_references(inner, value, visit),
        (Shape::List { item, .. }, Value::List(items)) => {
            for value in items {
                visit_references(item, value, visit);
            }
        }
        (Shape::Map { key: key_shape, value: shape }, Value::Map(entries)) => {
            for (key, value) in entries.iter() {
                visit_references(key_shape, &TableKey::to_value(key), visit);
                visit_references(shape, value, visit);
            }
        }
        (Shape::Record(record), Value::Map(_)) => {
            for field in &record.fields {
                visit_references(&field.shape, value.get(&field.name), visit);
            }
        }
        _ => {}
    }
}
