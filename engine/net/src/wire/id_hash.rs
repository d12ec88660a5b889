//! The ids of definitions, shortened to four bytes for the wire.

use exile_data::Id;
use exile_sim::Content;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// The hash of a definition's id. Unlike an index into a list, it stays valid while only one side has reloaded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct IdHash([u8; 4]);

impl IdHash {
    pub fn new(id: &str) -> Self {
        Self((xxhash_rust::xxh3::xxh3_64(id.as_bytes()) as u32).to_le_bytes())
    }
}

/// Maps hashes back to the ids of the loaded definitions.
pub struct IdTable(FxHashMap<IdHash, Id>);

impl IdTable {
    pub fn new(content: &Content) -> Self {
        let Content { heroes, monsters, props, items, skills, effects, visuals, .. } = content;
        let lists = [
            heroes.ids(),
            monsters.ids(),
            props.ids(),
            items.ids(),
            skills.ids(),
            effects.ids(),
            visuals.ids(),
        ];
        Self(lists.into_iter().flatten().map(|id| (IdHash::new(id), id.clone())).collect())
    }

    /// An unknown hash gives the empty id, which behaves like a removed definition.
    pub fn get(&self, hash: IdHash) -> Id {
        self.0.get(&hash).cloned().unwrap_or_default()
    }
}
