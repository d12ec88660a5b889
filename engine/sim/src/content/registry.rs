//! The typed definitions of one kind, by id.

use exile_data::{Callback, Definition, Id, Shape, SourceLocation, Typed, Value};
use rustc_hash::FxHashMap;
use std::{collections::BTreeMap, sync::Arc};

/// Checked definitions by kind and id, with the kinds and fields that mods declare.
pub type Definitions = BTreeMap<String, BTreeMap<Id, Arc<Definition>>>;

#[derive(Debug)]
pub struct Registry<T> {
    /// Both lists are in order of id.
    entries: Vec<T>,
    ids: Vec<Id>,
    indexes: FxHashMap<Id, usize>,
    placeholder: T,
}

impl<T: Typed> Registry<T> {
    pub fn new(definitions: &Definitions, kind: &str) -> Self {
        let values = definitions.get(kind).into_iter().flatten();
        let (ids, entries): (Vec<Id>, Vec<T>) =
            values.filter_map(|(id, value)| Some((id.clone(), T::from_value(value)?))).unzip();
        let indexes = ids.iter().cloned().zip(0..).collect();
        let mut value = placeholder_value(&T::shape());
        T::shape().check(&mut value, &|_: &str, name: &str| Ok(name.into()));
        let placeholder = T::from_value(&value).expect("a blank value fits its own shape");
        Self { entries, ids, indexes, placeholder }
    }
}

impl<T> Registry<T> {
    /// A missing definition reads as a harmless placeholder, so whatever uses it can wait for its return.
    pub fn get(&self, id: &Id) -> &T {
        self.index_of(id).map_or(&self.placeholder, |index| &self.entries[index])
    }

    /// A definition's place among the ids. It holds only for this registry, so nothing stores it.
    #[inline]
    pub(crate) fn index_of(&self, id: &Id) -> Option<usize> {
        self.indexes.get(id).copied()
    }

    #[inline]
    pub(crate) fn at(&self, index: usize) -> &T {
        self.entries.get(index).unwrap_or(&self.placeholder)
    }

    pub fn contains(&self, id: &Id) -> bool {
        self.indexes.contains_key(id)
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
        self.ids.iter().zip(&self.entries)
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
        Shape::Text | Shape::Reference(_) | Shape::Name(_) => "?".into(),
        Shape::Color => "#ff00ff".into(),
        Shape::Choice(words) => words[0].as_str().into(),
        Shape::Function(..) => Value::Function(
            Callback { slot: u32::MAX, origin: SourceLocation::default(), returns: None }.into(),
        ),
        Shape::List { item, min, .. } => Value::List(vec![placeholder_value(item); *min]),
        _ => exile_data::EMPTY,
    }
}
