//! The models and patterns that scripts define, ready to be painted.

use exile_data::{Id, Typed};
use exile_paint::{Model, Pattern};
use exile_script::Catalog;
use rustc_hash::FxHashMap;
use std::sync::Arc;

#[derive(Default)]
pub struct Art {
    models: FxHashMap<Id, Arc<Model>>,
    patterns: FxHashMap<Id, Pattern>,
    missing_model: Arc<Model>,
    plain: Pattern,
    /// Grows when a model or pattern changes, and all that was painted is out of date.
    pub edition: u32,
}

fn read<T: Typed, Kept: From<T>>(catalog: &Catalog, kind: &str) -> FxHashMap<Id, Kept> {
    let values = catalog.definitions.get(kind).into_iter().flatten();
    values.filter_map(|(id, value)| Some((id.clone(), T::from_value(value)?.into()))).collect()
}

impl Art {
    pub fn update(&mut self, catalog: &Catalog) {
        let (models, patterns) = (read::<Model, _>(catalog, "model"), read::<Pattern, _>(catalog, "pattern"));
        if models != self.models || patterns != self.patterns {
            (self.models, self.patterns) = (models, patterns);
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
