//! Items whose script data is at another version than their holder's.
//!
//! That happens when an item changes hands while a mod is missing, or goes from one save to another. The
//! version is recorded beside the mod's data on the item, so it is saved and travels like that data.

use super::MigrationScope;
use crate::{
    components::{EntityRow, Item},
    error::SimError,
    game::Game,
    state::DataHolder,
};
use exile_data::{EntityId, Value, ZoneId};
use std::sync::Arc;

/// A version's key is the mod's id and this character, which no mod's id has.
pub(crate) const VERSION_KEY_SUFFIX: char = '@';

pub(crate) fn version_key(owner: &str) -> Arc<str> {
    format!("{owner}{VERSION_KEY_SUFFIX}").into()
}

/// An item that is out of the game for the length of a migration.
pub struct DetachedItem {
    zone: ZoneId,
    row: EntityRow,
    /// The item's carrier, and its index in the carrier's inventory.
    inventory_slot: Option<(EntityId, usize)>,
}

impl Game {
    /// Records the versions of an item's data that its new holder does not share. Call this before the item goes
    /// to `hero`, or with `None` to the ground.
    pub(crate) fn record_item_versions(
        &mut self,
        item: EntityId,
        hero: Option<EntityId>,
    ) -> Result<(), SimError> {
        let from = self.scope_of(item)?;
        let to =
            hero.and_then(|hero| self.player_of(hero)).map_or(MigrationScope::World, MigrationScope::Hero);
        let Some(data) = self.state.data.get(&DataHolder::Entity(item)) else { return Ok(()) };
        let is_missing = |owner: &str| !owner.ends_with(VERSION_KEY_SUFFIX) && !self.content.is_loaded(owner);
        let unrecorded =
            data.keys().filter(|owner| is_missing(owner) && !data.contains_key(&version_key(owner)));
        let differing: Vec<(Arc<str>, String)> = unrecorded
            .filter_map(|owner| {
                let version = self.data_version(from, owner)?;
                (Some(version) != self.data_version(to, owner)).then(|| (owner.clone(), version.into()))
            })
            .collect();
        for (owner, version) in differing {
            self.set_item_version(item, &owner, Some(&version));
        }
        Ok(())
    }

    /// The mod, the item and the version, for all item data that has a version of its own.
    pub fn item_versions(&self) -> Vec<(String, EntityId, String)> {
        let mut versions = Vec::new();
        for (holder, data) in &self.state.data {
            for (key, value) in data {
                if let (DataHolder::Entity(item), Some(owner), Value::Text(version)) =
                    (holder, key.strip_suffix(VERSION_KEY_SUFFIX), value)
                {
                    versions.push((owner.into(), *item, version.to_string()));
                }
            }
        }
        versions
    }

    /// Sets the version of a mod's data on an item. With `None`, the data is at its holder's version again.
    pub fn set_item_version(&mut self, item: EntityId, owner: &str, version: Option<&str>) {
        let Some(data) = self.state.data.get_mut(&DataHolder::Entity(item)) else { return };
        match version {
            Some(version) => data.insert(version_key(owner), version.into()),
            None => data.remove(&version_key(owner)),
        };
    }

    /// Takes an item out of the game, to hide it from a migration that its data has had already.
    pub fn detach_item(&mut self, item: EntityId) -> Result<DetachedItem, SimError> {
        let zone = self.zone_of(item)?;
        let carrier = self.get::<Item>(item)?.carrier;
        let mut inventory_slot = None;
        if let Some(hero) = carrier {
            let inventory = &mut self.player_mut(hero)?.inventory;
            inventory_slot = inventory.iter().position(|other| *other == item).map(|index| (hero, index));
            inventory.retain(|other| *other != item);
        }
        Ok(DetachedItem { zone, row: self.extract_entity(item)?, inventory_slot })
    }

    /// Puts a detached item back. Items must go back in the reverse of the order in which they were detached.
    pub fn reattach_item(
        &mut self,
        DetachedItem { zone, row, inventory_slot }: DetachedItem,
    ) -> Result<(), SimError> {
        let Some((hero, index)) = inventory_slot else {
            self.insert_entity(zone, row)?;
            return Ok(());
        };
        let item = self.insert_entity(self.zone_of(hero)?, row)?;
        let inventory = &mut self.player_mut(hero)?.inventory;
        inventory.insert(index.min(inventory.len()), item);
        Ok(())
    }

    /// Copies one mod's data on an item from a copy of this game.
    pub fn copy_item_data_from(&mut self, other: &Game, item: EntityId, owner: &str) {
        let holder = DataHolder::Entity(item);
        let value = other.state.data.get(&holder).and_then(|data| data.get(owner));
        let data = self.state.data.entry(holder).or_default();
        match value {
            Some(value) => data.insert(owner.into(), value.clone()),
            None => data.remove(owner),
        };
    }
}
