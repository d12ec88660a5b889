//! Lua that is typed in: for `freeexile eval` and the game's console.

use crate::{
    api::DEFINITION_FUNCTIONS,
    mods::{CONSOLE, Mod},
    reference::sections,
    rules::Rules,
    vm::{Budget, Handle, ScriptError, ScriptResult, TableMode, Vm},
};
use exile_data::{Problem, Typed, Value, ZoneId, suggest};
use exile_sim::Game;
use std::collections::BTreeSet;

/// The console's globals, which last from line to line. `hero` is the first hero, and `as_mod` chooses whose data
/// the console sees.
fn globals(vm: &Vm) -> ScriptResult<mlua::Table> {
    let globals = vm
        .caches
        .values
        .get_or_try_insert(&[CONSOLE], || vm.scratch_environment().map(mlua::Value::Table))?;
    let globals = globals.as_table().ok_or("the console's globals are lost")?.clone();
    let hero = vm.game()?.heroes().next();
    let as_mod = vm.create_function(|vm, id: String| {
        let unknown = || format!("no mod `{id}` is loaded{}", suggest(&id, vm.mods.iter().map(Mod::id)));
        vm.set_console_mod(vm.mods.get(&id).ok_or_else(unknown)?.id());
        Ok(())
    })?;
    globals.raw_set("as_mod", as_mod)?;
    globals.raw_set("hero", vm.write(&hero.to_value(), TableMode::Copy)?)?;
    Ok(globals)
}

fn evaluate(vm: &Vm, code: &str) -> Result<mlua::Value, Problem> {
    let globals = globals(vm).map_err(|error| Problem::new(error.0))?;
    let compile = |text: &str| vm.compile(CONSOLE, "code", text, Some(globals.clone()));
    let chunk = compile(&format!("return {code}")).or_else(|_| compile(code))?;
    Ok(vm.with_budget(Budget::GENERATOR, || vm.protected_call(&chunk, ()))?.pop_front().unwrap_or_default())
}

/// Replaces entities and zones by text that describes them.
fn describe_handles(vm: &Vm, value: Value) -> Value {
    match value {
        Value::Entity(id) => Handle::Entity(id).describe(vm).as_str().into(),
        Value::Zone(id) => Handle::Zone(id).describe(vm).as_str().into(),
        Value::List(items) => Value::List(items.into_iter().map(|item| describe_handles(vm, item)).collect()),
        Value::Map(map) => {
            Value::Map(map.into_iter().map(|(key, entry)| (key, describe_handles(vm, entry))).collect())
        }
        plain => plain,
    }
}

/// The names that can follow a path such as `exile.world`; with an empty one, the globals.
fn member_names(vm: &Vm, path: &str) -> BTreeSet<String> {
    let keys = |table: &mlua::Table| {
        table
            .pairs::<mlua::LuaString, mlua::Value>()
            .flatten()
            .map(|(key, _)| key.to_string_lossy())
            .collect::<Vec<_>>()
    };
    let mut names = BTreeSet::new();
    if path.is_empty() {
        if let Ok(globals) = globals(vm) {
            names.extend(keys(&globals));
        }
        names.extend(keys(&vm.lua.globals()));
        names.extend(["exile", "print"].map(String::from));
        return names;
    }
    let value = evaluate(vm, path).unwrap_or_default();
    let section = match Handle::from_lua(&value) {
        Some(handle) => Some(handle.api().section()),
        None => sections().into_iter().find(|section| section.name == path),
    };
    if let Some(section) = section {
        names.extend(section.members.iter().map(|member| member.name.to_owned()));
    }
    if DEFINITION_FUNCTIONS.iter().any(|function| path.strip_prefix("exile.") == Some(function.name)) {
        names.extend(vm.catalog().kinds.keys().cloned());
    }
    if let Some(table) = value.as_table() {
        names.extend(keys(table));
    }
    names
}

impl Rules {
    /// Runs a chunk or an expression as a handler in that zone.
    pub fn eval(&mut self, game: &mut Game, zone: ZoneId, code: &str) -> Result<Value, Problem> {
        let plain = |error: ScriptError| Problem::new(error.0);
        let result = self.with_game(game, zone, |vm| {
            Ok(describe_handles(vm, vm.read_large("the result", &evaluate(vm, code)?).map_err(plain)?))
        });
        game.drain_queue(self);
        result
    }

    /// Returns where the last word of a line begins, and its completions: members, or ids within quotes.
    pub fn completions(&mut self, game: &mut Game, zone: ZoneId, line: &str) -> (usize, Vec<String>) {
        let is_quoted = line.matches(['"', '\'']).count() % 2 == 1;
        let is_in_name =
            |letter: char| letter.is_ascii_alphanumeric() || letter == '_' || is_quoted && letter == ':';
        let before = line.trim_end_matches(is_in_name);
        let typed = &line[before.len()..];
        let names: BTreeSet<String> = if is_quoted {
            let catalog = self.catalog();
            let ids = catalog.definitions.values().flat_map(|definitions| definitions.keys());
            ids.flat_map(|id| [id.to_string(), id.name().to_owned()]).collect()
        } else {
            // Only plain names are looked up, so completing never calls anything.
            let owner = before.strip_suffix(['.', ':']).unwrap_or_default();
            let path = &owner[owner.trim_end_matches(|letter| is_in_name(letter) || letter == '.').len()..];
            if path.is_empty() && !owner.is_empty() {
                BTreeSet::new()
            } else {
                self.with_game(game, zone, |vm| member_names(vm, path))
            }
        };
        (before.len(), names.into_iter().filter(|name| name.starts_with(typed)).collect())
    }

    /// The lines that scripts have printed since the last call, as far as they were kept.
    pub fn take_printed(&mut self) -> Vec<String> {
        self.vm.take_printed()
    }
}
