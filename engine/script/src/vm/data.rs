//! Script data: real Lua tables while rules run, plain values in the state between VMs.

use super::{
    Vm,
    convert::{MAX_BYTES, TableMode, prefix_path},
    error::ScriptResult,
};
use crate::mods::CONSOLE;
use exile_data::{EMPTY, Problem, ShapeError, SourceLocation, TableKey, Value, ValuePath};
use exile_sim::{DataHolder, Game};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

impl Vm {
    /// The calling mod's table on a holder.
    pub fn data_table(&self, holder: DataHolder) -> ScriptResult<mlua::Value> {
        let mut owner = self.calling_mod();
        if *owner == *CONSOLE {
            let last = || self.mods.iter().next_back().map(|package| package.id().into());
            owner = self.data.borrow().console_mod.clone().or_else(last).unwrap_or(owner);
        }
        self.data_table_of(holder, owner)
    }

    pub fn data_table_of(&self, holder: DataHolder, owner: Arc<str>) -> ScriptResult<mlua::Value> {
        let game = self.game()?;
        if let Some(table) = self.data.borrow().tables.get(&holder).and_then(|tables| tables.get(&owner)) {
            return Ok(mlua::Value::Table(table.clone()));
        }
        let stored = game.state.data.get(&holder).and_then(|values| values.get(&owner));
        let table = self.write(stored.unwrap_or(&EMPTY), TableMode::Copy)?;
        if let Some(table) = table.as_table() {
            self.data.borrow_mut().tables.entry(holder).or_default().insert(owner, table.clone());
        }
        Ok(table)
    }

    /// Every data table that scripts have used since the tables were last dropped.
    pub fn data_tables(&self) -> Vec<(DataHolder, Arc<str>, mlua::Table)> {
        let mut tables = Vec::new();
        for (holder, by_mod) in &self.data.borrow().tables {
            tables.extend(by_mod.iter().map(|(owner, table)| (*holder, owner.clone(), table.clone())));
        }
        tables.sort_by(|one, other| (one.0, &one.1).cmp(&(other.0, &other.1)));
        tables
    }

    /// What a mod's data has under some keys at this moment. `None` without a game.
    pub fn data_at(&self, holder: DataHolder, owner: &str, keys: &[TableKey]) -> Option<Value> {
        let table = self.data.borrow().tables.get(&holder).and_then(|tables| tables.get(owner)).cloned();
        let Some(table) = table else {
            let game = self.stages.lent_game()?;
            let stored = game.state.data.get(&holder).and_then(|values| values.get(owner));
            return Some(keys.iter().fold(stored.unwrap_or(&EMPTY), Value::child).clone());
        };
        let child = |parent: mlua::Value, key: &TableKey| match (parent, key) {
            (mlua::Value::Table(parent), TableKey::Text(name)) => parent.raw_get(&**name).unwrap_or_default(),
            (mlua::Value::Table(parent), TableKey::Number(index)) => {
                parent.raw_get(index.0).unwrap_or_default()
            }
            _ => mlua::Nil,
        };
        Some(self.read_up_to(MAX_BYTES, &keys.iter().fold(mlua::Value::Table(table), child)).0)
    }

    /// Chooses the mod whose data the console sees.
    pub fn set_console_mod(&self, id: &str) {
        self.data.borrow_mut().console_mod = Some(id.into());
    }

    pub fn drop_data_of(&self, holder: &DataHolder) {
        self.data.borrow_mut().tables.remove(holder);
        if let DataHolder::Zone(zone) = holder {
            self.caches.bound_methods.borrow_mut().retain(|(bound_zone, _), _| *bound_zone != Some(*zone));
        }
    }

    /// Forgets every table, so that the next use reads the state anew.
    pub fn drop_data(&self) {
        self.data.borrow_mut().tables.clear();
    }

    /// Forgets all that belongs to the game so far, before going on from another state.
    pub fn reset_play(&self) {
        self.drop_data();
        self.sandbox.object_ids.reset_playing();
    }

    /// Writes the tables of the wanted holders into the state. What cannot be stored is reported and left out.
    pub fn store_data(&self, game: &mut Game, is_wanted: impl Fn(&DataHolder) -> bool) {
        self.store_data_up_to(None, game, is_wanted);
    }

    /// Like [`Self::store_data`]. Tables of more than `max_bytes` are not written, and are returned.
    pub fn store_data_up_to(
        &self,
        max_bytes: Option<usize>,
        game: &mut Game,
        is_wanted: impl Fn(&DataHolder) -> bool,
    ) -> BTreeSet<(DataHolder, Arc<str>)> {
        let mut skipped = BTreeSet::new();
        let mut tables = Vec::new();
        for (holder, by_mod) in &self.data.borrow().tables {
            if is_wanted(holder) {
                tables.push((*holder, by_mod.clone()));
            }
        }
        tables.sort_by_key(|(holder, _)| *holder);
        let mut bytes_left = BTreeMap::new();
        for (holder, tables) in tables {
            let stored = game.state.data.entry(holder).or_default();
            for (owner, table) in tables {
                let bytes_left: &mut usize = bytes_left.entry(owner.clone()).or_insert(MAX_BYTES);
                let (mut value, mut flaws) =
                    self.read_up_to(max_bytes.unwrap_or(*bytes_left), &mlua::Value::Table(table));
                if max_bytes.is_some() && flaws.iter().any(is_too_large) {
                    skipped.insert((holder, owner));
                    continue;
                }
                *bytes_left = bytes_left.saturating_sub(value.approximate_size());
                for flaw in flaws.iter_mut().filter(|flaw| is_too_large(flaw)) {
                    flaw.message = format!("makes this mod's data larger than {} MiB", MAX_BYTES >> 20);
                }
                let name = if holder == DataHolder::World { "exile.state" } else { "data" };
                self.drop_functions(&mut value, &mut ValuePath(vec![name.into()]));
                for flaw in flaws {
                    self.report_unsaved(mod_origin(&owner), prefix_path(name, flaw));
                }
                // An empty table is not stored, or merely reading `data` would make two equal games differ.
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
        skipped
    }

    fn drop_functions(&self, value: &mut Value, path: &mut ValuePath) {
        let mut visit = |key: TableKey, entry: &mut Value| {
            path.0.push(key);
            self.drop_functions(entry, path);
            path.0.pop();
        };
        match value {
            Value::List(items) => {
                for (position, item) in items.iter_mut().enumerate() {
                    visit(TableKey::index(position), item);
                }
            }
            Value::Map(map) => {
                for (key, entry) in map.iter_mut() {
                    visit(key.clone(), entry);
                }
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

fn is_too_large(flaw: &ShapeError) -> bool {
    flaw.message.starts_with("is larger")
}

fn mod_origin(owner: &Arc<str>) -> SourceLocation {
    SourceLocation { owner: owner.clone(), file: "init.lua".into(), line: 0 }
}
