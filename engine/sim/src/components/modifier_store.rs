//! All the modifiers that apply to a creature. It is derived from its definition, effects and bonuses, and never stored.

use crate::content::{Modifier, ModifierSet};
use exile_data::Id;
use std::sync::Arc;

pub(crate) enum ModifierOrigin {
    Definition,
    Effect(Id),
    /// A bonus's name, and the list that its set was built from.
    Bonus(Id, Arc<[Modifier]>),
}

pub(crate) struct ModifierSource {
    pub origin: ModifierOrigin,
    pub set: Arc<ModifierSet>,
    pub stacks: f32,
}

#[derive(Default)]
pub(crate) struct ModifierStore {
    pub sources: Vec<ModifierSource>,
    /// The conditions that the creature's `Stats` depend on, and how often each counted for them.
    pub watched: Vec<(Id, f32)>,
}

impl ModifierStore {
    /// The set that was built from this very list.
    pub fn set_of(&self, modifiers: &Arc<[Modifier]>) -> Option<&Arc<ModifierSet>> {
        let is_same = |source: &&ModifierSource| matches!(&source.origin, ModifierOrigin::Bonus(_, list) if Arc::ptr_eq(list, modifiers));
        self.sources.iter().find(is_same).map(|source| &source.set)
    }
}
