//! Moves the items in a game's shared places from one hero's save to another's.

use super::{
    SaveError, SaveFile,
    error::damaged,
    records::{self, Sort, Token},
};
use crate::migration::version_key;
use std::collections::BTreeMap;

/// Items on their way between two saves.
#[derive(Clone, Default)]
pub struct SharedItems {
    items: Vec<records::Entity>,
    /// The version of each mod's data on the hero who held them.
    data_versions: records::Versions,
}

fn is_shared(item: &records::Entity, places: &[String]) -> bool {
    matches!(&item.sort, Sort::Item { place: Some(place), .. } if places.contains(place))
}

/// Whether two items differ in nothing but their numbers and where they lie.
fn is_alike(a: &records::Entity, b: &records::Entity) -> bool {
    let size = |item: &records::Entity| match item.sort {
        Sort::Item { count, level, .. } => Some((count, level)),
        _ => None,
    };
    a.definition == b.definition && a.name == b.name && size(a) == size(b) && a.data == b.data
}

impl SharedItems {
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// Leaves out one item for each of `others` that is just like it.
    pub fn without(mut self, others: &Self) -> Self {
        for other in &others.items {
            if let Some(index) = self.items.iter().position(|item| is_alike(item, other)) {
                self.items.remove(index);
            }
        }
        self
    }
}

impl SaveFile {
    /// Takes the items in those places out of the save.
    pub fn take_shared_items(&mut self, places: &[String]) -> SharedItems {
        let Some(character) = &mut self.0.character else { return SharedItems::default() };
        let items = character.items.extract_if(.., |item| is_shared(item, places)).collect();
        SharedItems { items, data_versions: character.data_versions.clone() }
    }

    /// Gives the hero those items. What they refer to in their old world is gone here, and their data keeps its
    /// versions, so that each migration runs on it once.
    pub fn add_shared_items(&mut self, shared: SharedItems) -> Result<(), SaveError> {
        let records::Save { character, world, .. } = &mut self.0;
        let character = character.as_mut().ok_or_else(|| damaged("it has no hero"))?;
        let mut new_ids = BTreeMap::new();
        for item in &shared.items {
            world.last_entity =
                world.last_entity.checked_add(1).ok_or_else(|| damaged("it has run out of numbers"))?;
            new_ids.insert(item.id, world.last_entity);
        }
        let mut differing = shared.data_versions;
        differing.retain(|version| !character.data_versions.contains(version));
        for mut item in shared.items {
            item.id = new_ids[&item.id];
            let Sort::Item { shown, .. } = &mut item.sort else { continue };
            for token in item.data.iter_mut().chain(shown).flat_map(|(_, data)| data) {
                match token {
                    Token::Entity(id) => *id = new_ids.get(id).copied().unwrap_or(0),
                    Token::Zone(id) => *id = 0,
                    _ => {}
                }
            }
            for (owner, version) in &differing {
                let key = version_key(owner);
                if item.data.iter().all(|(other, _)| **other != *key) {
                    item.data.push((key.to_string(), vec![Token::Text(version.clone())]));
                }
            }
            character.items.push(item);
        }
        Ok(())
    }
}
