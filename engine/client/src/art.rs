//! The models and patterns that scripts define, ready to be painted.

use exile_data::{Id, Typed, Value};
use exile_paint::{Model, Pattern};
use exile_script::Catalog;
use rustc_hash::FxHashMap;
use std::sync::Arc;

type Source = (Id, Arc<Value>);

#[derive(Default)]
pub struct Art {
    models: FxHashMap<Id, Arc<Model>>,
    patterns: FxHashMap<Id, Pattern>,
    missing_model: Arc<Model>,
    plain: Pattern,
    /// The definitions that these were read from.
    sources: Vec<Source>,
    /// Grows when a model or pattern changes, and all that was painted is out of date.
    pub edition: u32,
}

fn read<T: Typed, Kept: From<T>>(catalog: &Catalog, kind: &str) -> FxHashMap<Id, Kept> {
    let values = catalog.definitions.get(kind).into_iter().flatten();
    values.filter_map(|(id, value)| Some((id.clone(), T::from_value(value)?.into()))).collect()
}

impl Art {
    pub fn update(&mut self, catalog: &Catalog) {
        let definitions =
            ["model", "pattern"].into_iter().filter_map(|kind| catalog.definitions.get(kind)).flatten();
        let sources: Vec<_> = definitions.map(|(id, value)| (id.clone(), value.clone())).collect();
        let is_same = |(old, new): (&Source, &Source)| {
            old.0 == new.0 && (Arc::ptr_eq(&old.1, &new.1) || old.1 == new.1)
        };
        let has_changed =
            sources.len() != self.sources.len() || !self.sources.iter().zip(&sources).all(is_same);
        self.sources = sources;
        if has_changed {
            (self.models, self.patterns) =
                (read::<Model, _>(catalog, "model"), read::<Pattern, _>(catalog, "pattern"));
            self.edition += 1;
        }
    }

    pub fn model(&self, id: &Id) -> &Arc<Model> {
        self.models.get(id).unwrap_or(&self.missing_model)
    }

    pub fn pattern(&self, id: Option<&Id>) -> &Pattern {
        id.and_then(|id| self.patterns.get(id)).unwrap_or(&self.plain)
    }
}
