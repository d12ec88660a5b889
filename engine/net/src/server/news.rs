//! What a guest has been told reliably, and so what there is to tell.

use super::ground::SentTiles;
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
    shown: [BTreeMap<String, Value>; 2],
    /// Those that it carries, and those that it sees on the ground.
    items: FxHashMap<EntityId, ItemView>,
    inventory: Vec<EntityId>,
    menu: Value,
}

/// An item's shown values are shared until they change, which spares comparing them.
fn is_same_item(a: &ItemView, b: &ItemView) -> bool {
    let [(a_plain, a), (b_plain, b)] = [a, b]
        .map(|it| ((&it.definition, &it.name, it.item.count, it.item.level, &it.item.place), &it.item.shown));
    a_plain == b_plain && (Arc::ptr_eq(a, b) || a == b)
}

impl SentState {
    pub fn update(&mut self, view: &View, loot: Vec<ItemView>, news: &mut Vec<ReliableUpdate>) {
        self.tiles.take_if(|(zone, _)| *zone != view.zone);
        let (_, ground) = self.tiles.get_or_insert_with(|| {
            let (definition, biome) = (view.zone_definition.clone(), view.biome.clone());
            news.push(ReliableUpdate::Zone { id: view.zone, definition, biome, size: view.grid.size() });
            (view.zone, SentTiles::new(view))
        });
        ground.update(view, news);
        self.update_shown(view, news);
        self.update_items(view, &loot, news);
        let menu = view.menu.map(Typed::to_value).unwrap_or_default();
        if menu != self.menu {
            news.push(ReliableUpdate::Menu(FlatValue(menu.clone())));
            self.menu = menu;
        }
    }

    fn update_shown(&mut self, view: &View, news: &mut Vec<ReliableUpdate>) {
        for ((told, now), is_own) in self.shown.iter_mut().zip(view.shown).zip([false, true]) {
            let gone = told.extract_if(.., |key, _| !now.contains_key(key));
            news.extend(gone.map(|(key, _)| ReliableUpdate::Shown {
                is_own,
                key,
                value: FlatValue(Value::Nil),
            }));
            for (key, value) in now {
                if told.get(key) != Some(value) {
                    told.insert(key.clone(), value.clone());
                    news.push(ReliableUpdate::Shown {
                        is_own,
                        key: key.clone(),
                        value: FlatValue(value.clone()),
                    });
                }
            }
        }
    }

    fn update_items(&mut self, view: &View, loot: &[ItemView], news: &mut Vec<ReliableUpdate>) {
        let mut before = std::mem::take(&mut self.items);
        for now in view.inventory.iter().chain(loot) {
            let known =
                before.remove(&now.id).filter(|known| is_same_item(known, now)).unwrap_or_else(|| {
                    let ItemView { id, definition, name, item: Item { count, level, place, shown, .. } } =
                        now.clone();
                    let (place, shown) = (place.as_deref().map(Into::into), FlatValue(shown.to_value()));
                    news.push(ReliableUpdate::Item { id, definition, name, count, level, place, shown });
                    now.clone()
                });
            self.items.insert(now.id, known);
        }
        news.extend(before.into_keys().map(ReliableUpdate::ItemRemoved));
        if !view.inventory.iter().map(|it| &it.id).eq(&self.inventory) {
            self.inventory = view.inventory.iter().map(|it| it.id).collect();
            news.push(ReliableUpdate::Inventory(self.inventory.clone()));
        }
    }
}
