//! Script data: real Lua tables while rules run, plain values in the state between VMs.

use super::{
    Outcome, Vm,
    convert::{Form, MOST_BYTES, within},
};
use exile_data::{EMPTY, Flaw, Key, Origin, Path, Problem, Value};
use exile_sim::{Game, Holder};
use std::sync::Arc;

impl Vm {
    /// The calling mod's table on a holder.
    pub fn data_of(&self, holder: Holder) -> Outcome<mlua::Value> {
        let (game, mut owner) = (self.game()?, self.writer());
        if *owner == *crate::console::CONSOLE {
            let last = || self.mods.iter().next_back().map(|found| found.id().into());
            owner = self.console_mod.borrow().clone().or_else(last).unwrap_or(owner);
        }
        if let Some(table) = self.data.borrow().get(&holder).and_then(|tables| tables.get(&owner)) {
            return Ok(mlua::Value::Table(table.clone()));
        }
        let stored = game.state.data.get(&holder).and_then(|values| values.get(&owner));
        let table = self.write(stored.unwrap_or(&EMPTY), Form::Copy)?;
        self.data
            .borrow_mut()
            .entry(holder)
            .or_default()
            .extend(table.as_table().map(|table| (owner, table.clone())));
        Ok(table)
    }

    pub fn forget(&self, holder: &Holder) {
        self.data.borrow_mut().remove(holder);
        if let Holder::Zone(zone) = holder {
            self.bound_methods.borrow_mut().retain(|(of, _), _| *of != Some(*zone));
        }
    }

    /// Forgets every table, so that the next use reads the state anew.
    pub fn drop_data(&self) {
        self.data.borrow_mut().clear();
    }

    /// Writes the tables of the wanted holders into the state. What cannot be stored is reported and left out.
    pub fn store(&self, game: &mut Game, is_wanted: impl Fn(&Holder) -> bool) {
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
                let room: &mut usize = room.entry(owner.clone()).or_insert(MOST_BYTES);
                let (mut value, mut flaws) = self.read_up_to(*room, &mlua::Value::Table(table));
                *room = room.saturating_sub(value.weight());
                for flaw in flaws.iter_mut().filter(|flaw| flaw.message.starts_with("is larger")) {
                    flaw.message = format!("makes this mod's data larger than {} MiB", MOST_BYTES >> 20);
                }
                let name = if holder == Holder::World { "exile.state" } else { "data" };
                self.drop_functions(&mut value, &mut Path(vec![name.into()]));
                for flaw in flaws {
                    self.report_unsaved(whole_mod(&owner), within(name, flaw));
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

    fn drop_functions(&self, value: &mut Value, path: &mut Path) {
        let mut visit = |key: Key, entry: &mut Value| {
            path.0.push(key);
            self.drop_functions(entry, path);
            path.0.pop();
        };
        match value {
            Value::List(items) => {
                items.iter_mut().enumerate().for_each(|(position, item)| visit(Key::index(position), item))
            }
            Value::Map(map) => {
                map.iter_mut().for_each(|(key, entry)| visit(key.clone(), entry));
                map.retain(|_, entry| !entry.is_nil());
            }
            Value::Function(callback) => {
                let message = "is a function; keep its name or the numbers it needs instead".into();
                self.report_unsaved(callback.origin.clone(), Flaw { path: path.clone(), message });
                *value = Value::Nil;
            }
            _ => {}
        }
    }

    fn report_unsaved(&self, origin: Origin, flaw: Flaw) {
        self.report(Problem::at(origin, format!("this cannot be saved: {flaw}")));
    }
}

fn whole_mod(owner: &Arc<str>) -> Origin {
    Origin { owner: owner.clone(), file: "init.lua".into(), line: 0 }
}
