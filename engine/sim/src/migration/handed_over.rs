//! Items whose script data is at another version than their holder's.
//!
//! That happens when an item changes hands while a mod is missing, since nothing can migrate its data then. The
//! version is noted beside the mod's data on the item, so it is saved and travels like that data.

use crate::{Game, Holder, Item, Piece, Refusal, entity::Row};
use exile_data::{EntityId, Value, ZoneId};
use std::sync::Arc;

/// No mod's id has it.
const MARK: char = '@';

fn note_key(owner: &str) -> Arc<str> {
    format!("{owner}{MARK}").into()
}

/// An item that is out of the game for the length of a migration.
pub struct SetAside {
    zone: ZoneId,
    row: Row,
    /// Its carrier, and its place in that one's inventory.
    carried: Option<(EntityId, usize)>,
}

impl Game {
    /// The piece that an item is part of.
    pub fn piece_of(&self, item: EntityId) -> Result<Piece, Refusal> {
        let carrier = self.get::<Item>(item)?.carrier;
        Ok(carrier.and_then(|hero| self.player_of(hero)).map_or(Piece::World, Piece::Hero))
    }

    /// To be called before an item goes to that hero, or with `None` to the ground.
    pub(crate) fn note_handover(&mut self, item: EntityId, hero: Option<EntityId>) -> Result<(), Refusal> {
        let from = self.piece_of(item)?;
        let to = hero.and_then(|hero| self.player_of(hero)).map_or(Piece::World, Piece::Hero);
        let Some(data) = self.state.data.get(&Holder::Entity(item)) else { return Ok(()) };
        let is_missing =
            |owner: &str| !owner.ends_with(MARK) && self.content.writers.iter().all(|it| it != owner);
        let unnoted = data.keys().filter(|owner| is_missing(owner) && !data.contains_key(&note_key(owner)));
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
                if let (Holder::Entity(item), Some(owner), Value::Text(version)) =
                    (holder, key.strip_suffix(MARK), value)
                {
                    found.push((owner.into(), *item, version.to_string()));
                }
            }
        }
        found
    }

    /// With `None`, the item's data is at its holder's version again.
    pub fn set_item_version(&mut self, item: EntityId, owner: &str, version: Option<&str>) {
        let Some(data) = self.state.data.get_mut(&Holder::Entity(item)) else { return };
        match version {
            Some(version) => data.insert(note_key(owner), version.into()),
            None => data.remove(&note_key(owner)),
        };
    }

    /// Hides an item from a migration that its data has had already.
    pub fn set_aside(&mut self, item: EntityId) -> Result<SetAside, Refusal> {
        let zone = self.zone_of(item)?;
        let carrier = self.get::<Item>(item)?.carrier;
        let mut carried = None;
        if let Some(hero) = carrier {
            let inventory = &mut self.player_mut(hero)?.inventory;
            carried = inventory.iter().position(|other| *other == item).map(|place| (hero, place));
            inventory.retain(|other| *other != item);
        }
        Ok(SetAside { zone, row: self.lift(item)?, carried })
    }

    /// Items go back in the reverse of the order in which they were set aside.
    pub fn put_back(&mut self, SetAside { zone, row, carried }: SetAside) -> Result<(), Refusal> {
        let Some((hero, place)) = carried else { return self.add(zone, row).map(drop) };
        let item = self.add(self.zone_of(hero)?, row)?;
        let inventory = &mut self.player_mut(hero)?.inventory;
        inventory.insert(place.min(inventory.len()), item);
        Ok(())
    }

    /// Takes one mod's data on an item from a copy of this game.
    pub fn take_item_data_from(&mut self, other: &Game, item: EntityId, owner: &str) {
        let holder = Holder::Entity(item);
        let value = other.state.data.get(&holder).and_then(|data| data.get(owner));
        let data = self.state.data.entry(holder).or_default();
        match value {
            Some(value) => data.insert(owner.into(), value.clone()),
            None => data.remove(owner),
        };
    }
}
