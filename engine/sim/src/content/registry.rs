//! The typed definitions of one kind, by id.

use exile_data::{Callback, Definition, Id, Shape, SourceLocation, Typed, Value};
use rustc_hash::FxHashMap;
use std::{collections::BTreeMap, sync::Arc};

/// Checked definitions by kind and id, with the kinds and fields that mods declare.
pub type Definitions = BTreeMap<String, BTreeMap<Id, Arc<Definition>>>;

#[derive(Debug)]
pub struct Registry<T> {
    entries: FxHashMap<Id, T>,
    ids: Vec<Id>,
    placeholder: T,
}

impl<T: Typed> Registry<T> {
    pub fn new(definitions: &Definitions, kind: &str) -> Self {
        let values = definitions.get(kind).into_iter().flatten();
        let entries: FxHashMap<Id, T> =
            values.filter_map(|(id, value)| Some((id.clone(), T::from_value(value)?))).collect();
        let mut ids: Vec<Id> = entries.keys().cloned().collect();
        ids.sort();
        let mut value = placeholder_value(&T::shape());
        T::shape().check(&mut value, &|_: &str, name: &str| Ok(name.into()));
        let placeholder = T::from_value(&value).expect("a blank value fits its own shape");
        Self { entries, ids, placeholder }
    }
}

impl<T> Registry<T> {
    /// A missing definition reads as a harmless placeholder, so whatever uses it can wait for its return.
    pub fn get(&self, id: &Id) -> &T {
        self.entries.get(id).unwrap_or(&self.placeholder)
    }

    pub fn contains(&self, id: &Id) -> bool {
        self.entries.contains_key(id)
    }

    pub fn ids(&self) -> &[Id] {
        &self.ids
    }

    /// The definition with the lowest id, or the placeholder if there is none.
    pub(super) fn first(&self) -> &T {
        self.iter().next().map_or(&self.placeholder, |(_, definition)| definition)
    }

    /// All definitions, in order of id.
    pub fn iter(&self) -> impl Iterator<Item = (&Id, &T)> {
        self.ids.iter().map(|id| (id, self.get(id)))
    }
}

/// The smallest value that fits a shape. Its functions are in no VM, and calling them does nothing.
fn placeholder_value(shape: &Shape) -> Value {
    match shape {
        Shape::Record(record) => {
            let required = record.fields.iter().filter(|field| field.is_required());
            Value::record(required.map(|field| (field.name.as_str(), placeholder_value(&field.shape))))
        }
        Shape::Number { min, max, .. } => 1f64.clamp(*min, *max).into(),
        Shape::Text | Shape::Reference(_) => "?".into(),
        Shape::Color => "#ff00ff".into(),
        Shape::Choice(words) => words[0].as_str().into(),
        Shape::Function(..) => Value::Function(
            Callback { slot: u32::MAX, origin: SourceLocation::default(), returns: None }.into(),
        ),
        Shape::List { item, min, .. } => Value::List(vec![placeholder_value(item); *min]),
        _ => exile_data::EMPTY,
    }
}
