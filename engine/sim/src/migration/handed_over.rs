//! Items whose script data is at another version than their holder's.
//!
//! That happens when an item changes hands while a mod is missing, since nothing can migrate its data then. The
//! version is noted beside the mod's data on the item, so it is saved and travels like that data.

use crate::{DataHolder, Game, Item, MigrationScope, SimError, entity::Row};
use exile_data::{EntityId, Value, ZoneId};
use std::sync::Arc;

/// No mod's id has it.
const VERSION_KEY_SUFFIX: char = '@';

fn version_key(owner: &str) -> Arc<str> {
    format!("{owner}{VERSION_KEY_SUFFIX}").into()
}

/// An item that is out of the game for the length of a migration.
pub struct DetachedItem {
    zone: ZoneId,
    row: Row,
    /// Its carrier, and its place in that one's inventory.
    inventory_slot: Option<(EntityId, usize)>,
}

impl Game {
    /// The piece that an item is part of.
    pub fn scope_of(&self, item: EntityId) -> Result<MigrationScope, SimError> {
        let carrier = self.get::<Item>(item)?.carrier;
        Ok(carrier.and_then(|hero| self.player_of(hero)).map_or(MigrationScope::World, MigrationScope::Hero))
    }

    /// To be called before an item goes to that hero, or with `None` to the ground.
    pub(crate) fn record_item_versions(
        &mut self,
        item: EntityId,
        hero: Option<EntityId>,
    ) -> Result<(), SimError> {
        let from = self.scope_of(item)?;
        let to =
            hero.and_then(|hero| self.player_of(hero)).map_or(MigrationScope::World, MigrationScope::Hero);
        let Some(data) = self.state.data.get(&DataHolder::Entity(item)) else { return Ok(()) };
        let is_missing = |owner: &str| {
            !owner.ends_with(VERSION_KEY_SUFFIX) && self.content.writers.iter().all(|it| it != owner)
        };
        let unnoted =
            data.keys().filter(|owner| is_missing(owner) && !data.contains_key(&version_key(owner)));
        let differing: Vec<(Arc<str>, String)> = unnoted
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

    /// For each mod, the items whose data has a version of its own, with that version.
    pub fn item_versions(&self) -> Vec<(String, EntityId, String)> {
        let mut found = Vec::new();
        for (holder, data) in &self.state.data {
            for (key, value) in data {
                if let (DataHolder::Entity(item), Some(owner), Value::Text(version)) =
                    (holder, key.strip_suffix(VERSION_KEY_SUFFIX), value)
                {
                    found.push((owner.into(), *item, version.to_string()));
                }
            }
        }
        found
    }

    /// With `None`, the item's data is at its holder's version again.
    pub fn set_item_version(&mut self, item: EntityId, owner: &str, version: Option<&str>) {
        let Some(data) = self.state.data.get_mut(&DataHolder::Entity(item)) else { return };
        match version {
            Some(version) => data.insert(version_key(owner), version.into()),
            None => data.remove(&version_key(owner)),
        };
    }

    /// Hides an item from a migration that its data has had already.
    pub fn detach_item(&mut self, item: EntityId) -> Result<DetachedItem, SimError> {
        let zone = self.zone_of(item)?;
        let carrier = self.get::<Item>(item)?.carrier;
        let mut carried = None;
        if let Some(hero) = carrier {
            let inventory = &mut self.player_mut(hero)?.inventory;
            carried = inventory.iter().position(|other| *other == item).map(|place| (hero, place));
            inventory.retain(|other| *other != item);
        }
        Ok(DetachedItem { zone, row: self.extract_entity(item)?, inventory_slot: carried })
    }

    /// Items go back in the reverse of the order in which they were set aside.
    pub fn reattach_item(
        &mut self,
        DetachedItem { zone, row, inventory_slot: carried }: DetachedItem,
    ) -> Result<(), SimError> {
        let Some((hero, place)) = carried else { return self.insert_entity(zone, row).map(drop) };
        let item = self.insert_entity(self.zone_of(hero)?, row)?;
        let inventory = &mut self.player_mut(hero)?.inventory;
        inventory.insert(place.min(inventory.len()), item);
        Ok(())
    }

    /// Takes one mod's data on an item from a copy of this game.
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
