//! Script data: real Lua tables while rules run, plain values in the state between VMs.

use super::{
    Outcome, Vm,
    convert::{MAX_BYTES, TableMode, prefix_path},
};
use exile_data::{EMPTY, Problem, ShapeError, SourceLocation, TableKey, Value, ValuePath};
use exile_sim::{DataHolder, Game};
use std::sync::Arc;

impl Vm {
    /// The calling mod's table on a holder.
    pub fn data_table(&self, holder: DataHolder) -> Outcome<mlua::Value> {
        let (game, mut owner) = (self.game()?, self.calling_mod());
        if *owner == *crate::console::CONSOLE {
            let last = || self.mods.iter().next_back().map(|found| found.id().into());
            owner = self.console_mod.borrow().clone().or_else(last).unwrap_or(owner);
        }
        if let Some(table) = self.data.borrow().get(&holder).and_then(|tables| tables.get(&owner)) {
            return Ok(mlua::Value::Table(table.clone()));
        }
        let stored = game.state.data.get(&holder).and_then(|values| values.get(&owner));
        let table = self.write(stored.unwrap_or(&EMPTY), TableMode::Copy)?;
        self.data
            .borrow_mut()
            .entry(holder)
            .or_default()
            .extend(table.as_table().map(|table| (owner, table.clone())));
        Ok(table)
    }

    pub fn drop_data_of(&self, holder: &DataHolder) {
        self.data.borrow_mut().remove(holder);
        if let DataHolder::Zone(zone) = holder {
            self.bound_methods.borrow_mut().retain(|(of, _), _| *of != Some(*zone));
        }
    }

    /// Forgets every table, so that the next use reads the state anew.
    pub fn drop_data(&self) {
        self.data.borrow_mut().clear();
    }

    /// Writes the tables of the wanted holders into the state. What cannot be stored is reported and left out.
    pub fn store_data(&self, game: &mut Game, is_wanted: impl Fn(&DataHolder) -> bool) {
        let mut tables: Vec<_> = self
            .data
            .borrow()
            .iter()
            .filter(|it| is_wanted(it.0))
            .map(|(holder, it)| (*holder, it.clone()))
            .collect();
        tables.sort_by_key(|(holder, _)| *holder);
        let mut room = std::collections::BTreeMap::new();
        for (holder, tables) in tables {
            let stored = game.state.data.entry(holder).or_default();
            for (owner, table) in tables {
                let room: &mut usize = room.entry(owner.clone()).or_insert(MAX_BYTES);
                let (mut value, mut flaws) = self.read_up_to(*room, &mlua::Value::Table(table));
                *room = room.saturating_sub(value.approximate_size());
                for flaw in flaws.iter_mut().filter(|flaw| flaw.message.starts_with("is larger")) {
                    flaw.message = format!("makes this mod's data larger than {} MiB", MAX_BYTES >> 20);
                }
                let name = if holder == DataHolder::World { "exile.state" } else { "data" };
                self.drop_functions(&mut value, &mut ValuePath(vec![name.into()]));
                for flaw in flaws {
                    self.report_unsaved(mod_origin(&owner), prefix_path(name, flaw));
                }
                // A table that was only looked at must not tell two equal games apart.
                if value == EMPTY || value == Value::Map(Default::default()) {
                    stored.remove(&owner);
                } else {
                    stored.insert(owner, value);
                }
            }
            if stored.is_empty() {
                game.state.data.remove(&holder);
            }
        }
    }

    fn drop_functions(&self, value: &mut Value, path: &mut ValuePath) {
        let mut visit = |key: TableKey, entry: &mut Value| {
            path.0.push(key);
            self.drop_functions(entry, path);
            path.0.pop();
        };
        match value {
            Value::List(items) => items
                .iter_mut()
                .enumerate()
                .for_each(|(position, item)| visit(TableKey::index(position), item)),
            Value::Map(map) => {
                map.iter_mut().for_each(|(key, entry)| visit(key.clone(), entry));
                map.retain(|_, entry| !entry.is_nil());
            }
            Value::Function(callback) => {
                let message = "is a function; keep its name or the numbers it needs instead".into();
                self.report_unsaved(callback.origin.clone(), ShapeError { path: path.clone(), message });
                *value = Value::Nil;
            }
            _ => {}
        }
    }

    fn report_unsaved(&self, origin: SourceLocation, flaw: ShapeError) {
        self.report(Problem::at(origin, format!("this cannot be saved: {flaw}")));
    }
}

fn mod_origin(owner: &Arc<str>) -> SourceLocation {
    SourceLocation { owner: owner.clone(), file: "init.lua".into(), line: 0 }
}
