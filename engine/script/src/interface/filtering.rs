//! Lets loot filters decide how items on the ground are marked.

use super::Interface;
use crate::vm::{
    OnError, Outcome,
    convert::{TableMode, prefix_path},
};
use exile_data::{Callback, Color, Id, Problem, Typed, Value, record};
use exile_sim::view::{EntityView, LootView, View};
use std::collections::BTreeMap;

record! {
    /// An item on the ground, as a loot filter gets it.
    pub struct GroundItem {
        /// The id of its definition.
        id: Id => of("item"),
        /// The size of its stack.
        count: u32,
        /// Its level.
        level: u32,
        /// What rules have published on it with `show`.
        shown: BTreeMap<String, Value>,
        /// Its label; may be changed.
        name: String,
        /// That of its label and beam; may be changed.
        color: Color,
        /// Whether a beam marks it; may be changed.
        beam: bool,
        /// Set it to leave the item unmarked. It still lies there, and can be taken.
        hidden: bool,
    }
}

impl GroundItem {
    fn new(seen: &EntityView, &LootView { ref item, color, beam, hidden }: &LootView) -> Self {
        let (id, name, shown) = (seen.definition.clone(), seen.name.clone(), (*item.shown).clone());
        Self { id, count: item.count, level: item.level, shown, name, color, beam, hidden }
    }
}

impl Interface {
    /// Applies the loot filters and the player's language to all that a view names.
    pub fn filter_and_translate(&mut self, view: &mut View) {
        self.filtered_items.retain(|id, _| view.find(*id).is_some());
        let filters = self.vm.frame.borrow().loot_filters.clone();
        for seen in &mut view.others {
            if let Some(plain) = seen.loot.as_ref().map(|loot| GroundItem::new(seen, loot)) {
                if self.filtered_items.get(&seen.id).is_none_or(|(known, _)| *known != plain) {
                    let result =
                        filters.iter().fold(plain.clone(), |drop, filter| self.apply_filter(filter, drop));
                    self.filtered_items.insert(seen.id, (plain, result));
                }
                let GroundItem { ref name, color, beam, hidden, .. } = self.filtered_items[&seen.id].1;
                seen.name = name.chars().take(300).collect();
                seen.loot = seen.loot.take().map(|loot| LootView { color, beam, hidden, ..loot });
            }
            seen.name = self.translate(&seen.name);
        }
    }

    fn apply_filter(&self, filter: &Callback, drop: GroundItem) -> GroundItem {
        let attempt = || -> Outcome<Option<GroundItem>> {
            let table = self.vm.write(&drop.to_value(), TableMode::Copy)?;
            self.vm.run_handler(filter, &table, OnError::Disable);
            let mut changed = self.vm.read("drop", &table)?;
            match GroundItem::shape()
                .check(&mut changed, &|_: &str, name: &str| Ok(name.into()))
                .into_iter()
                .next()
            {
                Some(flaw) => Err(prefix_path("drop", flaw).to_string().into()),
                None => Ok(GroundItem::from_value(&changed)),
            }
        };
        let blame = |failure: crate::vm::ScriptError| {
            self.vm.disable(filter.slot, Problem::at(filter.origin.clone(), failure.0))
        };
        attempt().map_err(blame).ok().flatten().unwrap_or(drop)
    }
}
