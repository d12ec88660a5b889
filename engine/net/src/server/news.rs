//! What a guest has been told reliably, and so what there is to tell.

use super::ground::Ground;
use crate::wire::{Flat, News};
use exile_data::{EntityId, Typed, Value, ZoneId};
use exile_sim::{
    Item,
    view::{Carried, View},
};
use rustc_hash::FxHashMap;
use std::{collections::BTreeMap, sync::Arc};

#[derive(Default)]
pub struct Told {
    ground: Option<(ZoneId, Ground)>,
    shown: [BTreeMap<String, Value>; 2],
    /// Those that it carries, and those that it sees on the ground.
    items: FxHashMap<EntityId, Carried>,
    inventory: Vec<EntityId>,
    menu: Value,
}

/// An item's shown values are shared until they change, which spares comparing them.
fn is_same(a: &Carried, b: &Carried) -> bool {
    let [(a_plain, a), (b_plain, b)] = [a, b]
        .map(|it| ((&it.definition, &it.name, it.item.count, it.item.level, &it.item.place), &it.item.shown));
    a_plain == b_plain && (Arc::ptr_eq(a, b) || a == b)
}

impl Told {
    pub fn update(&mut self, view: &View, loot: Vec<Carried>, news: &mut Vec<News>) {
        self.ground.take_if(|(zone, _)| *zone != view.zone);
        let (_, ground) = self.ground.get_or_insert_with(|| {
            let (definition, biome) = (view.zone_definition.clone(), view.biome.clone());
            news.push(News::Zone { id: view.zone, definition, biome, size: view.grid.size() });
            (view.zone, Ground::new(view))
        });
        ground.update(view, news);
        self.update_shown(view, news);
        self.update_items(view, &loot, news);
        let menu = view.menu.map(Typed::to_value).unwrap_or_default();
        if menu != self.menu {
            news.push(News::Menu(Flat(menu.clone())));
            self.menu = menu;
        }
    }

    fn update_shown(&mut self, view: &View, news: &mut Vec<News>) {
        for ((told, now), is_own) in self.shown.iter_mut().zip(view.shown).zip([false, true]) {
            let gone = told.extract_if(.., |key, _| !now.contains_key(key));
            news.extend(gone.map(|(key, _)| News::Shown { is_own, key, value: Flat(Value::Nil) }));
            for (key, value) in now {
                if told.get(key) != Some(value) {
                    told.insert(key.clone(), value.clone());
                    news.push(News::Shown { is_own, key: key.clone(), value: Flat(value.clone()) });
                }
            }
        }
    }

    fn update_items(&mut self, view: &View, loot: &[Carried], news: &mut Vec<News>) {
        let mut before = std::mem::take(&mut self.items);
        for now in view.inventory.iter().chain(loot) {
            let known = before.remove(&now.id).filter(|known| is_same(known, now)).unwrap_or_else(|| {
                let Carried { id, definition, name, item: Item { count, level, place, shown, .. } } =
                    now.clone();
                let (place, shown) = (place.as_deref().map(Into::into), Flat(shown.to_value()));
                news.push(News::Item { id, definition, name, count, level, place, shown });
                now.clone()
            });
            self.items.insert(now.id, known);
        }
        news.extend(before.into_keys().map(News::ItemGone));
        if !view.inventory.iter().map(|it| &it.id).eq(&self.inventory) {
            self.inventory = view.inventory.iter().map(|it| it.id).collect();
            news.push(News::Inventory(self.inventory.clone()));
        }
    }
}
