//! The Lua tables of the hero's items. Only those that have changed are built again, since a stash holds thousands.

use super::summary::Possession;
use crate::vm::{ScriptResult, TableMode, Vm};
use exile_data::{EntityId, Typed};
use exile_sim::view::{ItemView, View};
use rustc_hash::FxHashMap;
use std::sync::Arc;

#[derive(Default)]
pub struct ItemTables {
    items: Arc<[ItemView]>,
    list: Option<mlua::Table>,
}

/// Shown values are shared until they change, so the pointers usually decide.
fn is_same(one: &ItemView, other: &ItemView) -> bool {
    one.id == other.id
        && one.definition == other.definition
        && one.name == other.name
        && one.item.count == other.item.count
        && one.item.level == other.item.level
        && one.item.place == other.item.place
        && (Arc::ptr_eq(&one.item.shown, &other.item.shown) || one.item.shown == other.item.shown)
}

impl ItemTables {
    /// The list of a view's items. It stays the same table until one of them changes.
    pub fn list(&mut self, vm: &Vm, view: &View) -> ScriptResult<mlua::Table> {
        let before = std::mem::replace(&mut self.items, view.inventory.clone());
        let items = &self.items;
        let is_unchanged = Arc::ptr_eq(&before, items)
            || before.len() == items.len() && before.iter().zip(&**items).all(|(a, b)| is_same(a, b));
        let list = match self.list.take() {
            Some(list) if is_unchanged => list,
            old_list => {
                let places: FxHashMap<EntityId, usize> = before.iter().map(|it| it.id).zip(0..).collect();
                let list = vm.lua.create_table_with_capacity(items.len(), 0)?;
                for item in &**items {
                    let place = places.get(&item.id).filter(|place| is_same(&before[**place], item));
                    list.raw_push(match old_list.as_ref().zip(place) {
                        Some((old_list, place)) => old_list.raw_get(place + 1)?,
                        None => vm.write(&Possession::new(item, view).to_value(), TableMode::Frozen)?,
                    })?;
                }
                list.set_readonly(true);
                list
            }
        };
        Ok(self.list.insert(list).clone())
    }
}
