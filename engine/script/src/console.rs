//! Lua that is typed in: for `freeexile eval` and the game's console.

use crate::{
    Mod, Rules,
    api::{self, handles::Handle},
    vm::{Budget, Outcome, ScriptError, Vm, convert::TableMode},
};
use exile_data::{Problem, Typed, Value, ZoneId, suggest};
use exile_sim::Game;
use std::collections::BTreeSet;

/// Who wrote code that was typed in. No mod can have this id.
pub(crate) const CONSOLE: &str = "(console)";

/// Globals that last from line to line, with `hero` as the first hero and `as_mod` to choose whose
/// data the console sees.
fn globals(vm: &Vm) -> Outcome<mlua::Table> {
    let globals =
        vm.cache.get_or_try_insert(&[CONSOLE], || vm.scratch_environment().map(mlua::Value::Table))?;
    let globals = globals.as_table().ok_or("the console's globals are lost")?.clone();
    let hero = vm.game()?.heroes().next();
    let as_mod = vm.create_function(|vm, id: String| {
        let unknown = || format!("no mod `{id}` is loaded{}", suggest(&id, vm.mods.iter().map(Mod::id)));
        vm.console_mod.replace(Some(vm.mods.get(&id).ok_or_else(unknown)?.id().into()));
        Ok(())
    })?;
    globals.raw_set("as_mod", as_mod)?;
    globals.raw_set("hero", vm.write(&hero.to_value(), TableMode::Copy)?)?;
    Ok(globals)
}

fn evaluate(vm: &Vm, code: &str) -> Result<mlua::Value, Problem> {
    let globals = globals(vm).map_err(|failure| Problem::new(failure.0))?;
    let compile = |text: &str| vm.compile(CONSOLE, "code", text, Some(globals.clone()));
    let chunk = compile(&format!("return {code}")).or_else(|_| compile(code))?;
    Ok(vm.with_budget(Budget::GENERATOR, || vm.protected_call(&chunk, ()))?.pop_front().unwrap_or_default())
}

/// Entities and zones become text that says what they are.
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
    if path.is_empty() {
        return globals(vm)
            .iter()
            .chain([&vm.lua.globals()])
            .flat_map(keys)
            .chain(["exile", "print"].map(String::from))
            .collect();
    }
    let value = evaluate(vm, path).unwrap_or_default();
    let handle = Handle::from_lua(&value);
    let section =
        handle.map(Handle::section).or(api::sections().into_iter().find(|section| section.name == path));
    let declared =
        section.into_iter().flat_map(|section| &section.members).map(|member| member.name.to_owned());
    let is_verb = api::definitions::DEFINITION_FUNCTIONS
        .iter()
        .any(|verb| path.strip_prefix("exile.") == Some(verb.name));
    let kinds: Vec<String> = vm.catalog.borrow().kinds.keys().filter(|_| is_verb).cloned().collect();
    declared.chain(kinds).chain(value.as_table().into_iter().flat_map(keys)).collect()
}

impl Rules {
    /// Runs a chunk or an expression as a handler in that zone.
    pub fn eval(&mut self, game: &mut Game, zone: ZoneId, code: &str) -> Result<Value, Problem> {
        let plain = |failure: ScriptError| Problem::new(failure.0);
        let result = self.with_game(game, zone, |vm| {
            Ok(describe_handles(vm, vm.read_large("the result", &evaluate(vm, code)?).map_err(plain)?))
        });
        game.drain_queue(self);
        result
    }

    /// Where the last word of a line begins, and what it could be: a member, or within quotes an id.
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

    /// What scripts have printed since this was last asked, as far as it was kept.
    pub fn take_printed(&mut self) -> Vec<String> {
        self.vm.printed.take().into()
    }
}
