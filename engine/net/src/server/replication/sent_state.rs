//! A copy of the state that a guest has been sent reliably. Comparing it with the view gives the updates to send.

use super::sent_tiles::SentTiles;
use crate::wire::{FlatValue, ReliableUpdate};
use exile_data::{EntityId, Typed, Value, ZoneId};
use exile_sim::{
    Item,
    view::{ItemView, View},
};
use rustc_hash::FxHashMap;
use std::{collections::BTreeMap, sync::Arc};

#[derive(Default)]
pub struct SentState {
    tiles: Option<(ZoneId, SentTiles)>,
    /// The shown values of the game, and those of the guest's own hero.
    shown: [BTreeMap<String, Value>; 2],
    /// The items that the hero carries, and the items that it sees on the ground.
    items: FxHashMap<EntityId, ItemView>,
    inventory: Arc<[ItemView]>,
    loot: Vec<ItemView>,
    menu: Value,
}

fn is_same_item(sent: &ItemView, current: &ItemView) -> bool {
    sent.definition == current.definition
&& sent.name == current.name
&& sent.item.count == current.item.count
&& sent.item.level == current.item.level
&& sent.item.place == current.item.place
// Shown values are shared until they change, so the pointers usually decide.
&& (Arc::ptr_eq(&sent.item.shown, &current.item.shown) || sent.item.shown == current.item.shown)
}

fn item_update(view: &ItemView) -> ReliableUpdate {
    let Item { count, level, place, shown, .. } = &view.item;
    ReliableUpdate::Item {
        id: view.id,
        definition: view.definition.clone(),
        name: view.name.clone(),
        count: *count,
        level: *level,
        place: place.as_deref().map(Into::into),
        shown: FlatValue(shown.to_value()),
    }
}

impl SentState {
    /// Appends to `updates` all that has changed. `loot` has the items on the ground that the guest is sent.
    pub fn update(&mut self, view: &View, loot: &[ItemView], updates: &mut Vec<ReliableUpdate>) {
        self.update_zone(view, updates);
        self.update_shown(view, updates);
        self.update_items(view, loot, updates);
        let menu = view.menu.map(Typed::to_value).unwrap_or_default();
        if menu != self.menu {
            updates.push(ReliableUpdate::Menu(FlatValue(menu.clone())));
            self.menu = menu;
        }
    }

    fn update_zone(&mut self, view: &View, updates: &mut Vec<ReliableUpdate>) {
        if self.tiles.as_ref().is_none_or(|(zone, _)| *zone != view.zone) {
            updates.push(ReliableUpdate::Zone {
                id: view.zone,
                definition: view.zone_definition.clone(),
                biome: view.biome.clone(),
                size: view.grid.size(),
            });
            self.tiles = Some((view.zone, SentTiles::new(view)));
        }
        if let Some((_, tiles)) = &mut self.tiles {
            tiles.update(view, updates);
        }
    }

    fn update_shown(&mut self, view: &View, updates: &mut Vec<ReliableUpdate>) {
        for ((sent, current), is_own) in self.shown.iter_mut().zip(view.shown).zip([false, true]) {
            for (key, _) in sent.extract_if(.., |key, _| !current.contains_key(key)) {
                updates.push(ReliableUpdate::Shown { is_own, key, value: FlatValue(Value::Nil) });
            }
            for (key, value) in current {
                if sent.get(key) != Some(value) {
                    sent.insert(key.clone(), value.clone());
                    updates.push(ReliableUpdate::Shown {
                        is_own,
                        key: key.clone(),
                        value: FlatValue(value.clone()),
                    });
                }
            }
        }
    }

    fn update_items(&mut self, view: &View, loot: &[ItemView], updates: &mut Vec<ReliableUpdate>) {
        if Arc::ptr_eq(&self.inventory, &view.inventory) && self.loot == loot {
            return;
        }
        let mut previous = std::mem::take(&mut self.items);
        for current in view.inventory.iter().chain(loot) {
            let sent = match previous.remove(&current.id) {
                Some(sent) if is_same_item(&sent, current) => sent,
                _ => {
                    updates.push(item_update(current));
                    current.clone()
                }
            };
            self.items.insert(current.id, sent);
        }
        updates.extend(previous.into_keys().map(ReliableUpdate::ItemRemoved));
        let ids: Vec<EntityId> = view.inventory.iter().map(|item| item.id).collect();
        if !self.inventory.iter().map(|item| &item.id).eq(&ids) {
            updates.push(ReliableUpdate::Inventory(ids));
        }
        self.inventory = view.inventory.clone();
        self.loot = loot.to_vec();
    }
}
