//! The mods that load together, and the settings that a player gave them.

use super::{contents::Mod, order::sort_by_load_order};
use exile_data::{BASE_MOD, Id, Problem, SourceLocation, Value};
use rustc_hash::FxHashMap;
use std::{collections::BTreeMap, sync::Arc};

/// Mods in the order that they load: each after those it depends on, and otherwise by id.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ModSet {
    mods: Arc<[Mod]>,
    index_by_id: Arc<FxHashMap<String, usize>>,
    game_index: Option<usize>,
    settings: Arc<BTreeMap<Id, Value>>,
}

impl ModSet {
    pub fn new(mods: Vec<Mod>) -> Result<Self, Vec<Problem>> {
        let mods = sort_by_load_order(mods)?;
        let index_by_id = mods.iter().map(|package| package.id().to_owned()).zip(0..).collect();
        let game_index = mods.iter().rposition(|package| package.manifest.is_game());
        Ok(Self {
            mods: mods.into(),
            index_by_id: Arc::new(index_by_id),
            game_index,
            settings: Arc::default(),
        })
    }

    /// The same mods, with the values that a player gave their settings.
    pub fn with_settings(self, settings: BTreeMap<Id, Value>) -> Self {
        Self { settings: Arc::new(settings), ..self }
    }

    pub fn settings(&self) -> &BTreeMap<Id, Value> {
        &self.settings
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Mod> {
        self.mods.iter()
    }

    pub fn get(&self, id: &str) -> Option<&Mod> {
        self.index_by_id.get(id).map(|index| &self.mods[*index])
    }

    /// The id of the game that they make. A game that builds on another loads after it.
    pub fn game_id(&self) -> &str {
        self.game_index.map_or(BASE_MOD, |index| self.mods[index].id())
    }

    /// The full ids that `name` may mean when a mod writes it, best first: its own, its game's, and the base game's.
    pub(crate) fn candidates(&self, name: &str, mod_id: &str) -> Vec<Id> {
        let mut ids: Vec<Id> = Id::candidates(name, mod_id).collect();
        if !name.contains(':') && ![mod_id, BASE_MOD].contains(&self.game_id()) {
            ids.insert(1, Id::new(self.game_id(), name));
        }
        ids
    }

    pub fn text_at(&self, origin: &SourceLocation) -> Option<&str> {
        Some(&self.get(&origin.owner)?.file(&origin.file)?.text)
    }

    /// Whether `later` depends on `earlier`, directly or through other mods. Optional dependencies count.
    pub fn depends_on(&self, later: &str, earlier: &str) -> bool {
        let mut reached = std::collections::BTreeSet::from([later, BASE_MOD]);
        for package in self.iter().rev() {
            if reached.contains(package.id()) {
                reached.extend(package.manifest.predecessors());
            }
        }
        reached.contains(earlier)
    }
}
