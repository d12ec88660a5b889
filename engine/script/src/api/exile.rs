//! The members of `exile` and `exile.declare`: events, state, zones, settings and exports.

use super::binding::{Api, DECLARE_EVENT_HINT, RawValue, api};
use crate::{
    catalog::{Catalog, FieldSpec, Migration, RecordSpec},
    map_generation::generate,
    mods::{Setting, SettingSpec},
    vm::{
        Budget, EventHandler, EventTrace, LoadRequest, ScriptResult, TableMode, Vm, make_strict, prefix_path,
    },
};
use exile_data::{Callback, EMPTY, EntityId, Id, Problem, Shape, TableKey, Typed, Value, ZoneId, suggest};
use exile_sim::{DataHolder, TICK};
use glam::Vec2;
use rand::RngExt;
use std::{collections::BTreeMap, sync::LazyLock};

pub static EXILE: LazyLock<Api> = LazyLock::new(|| Api {
    name: "exile",
    doc: "The engine, as every script sees it.",
    is_class: false,
    bindings: api! {
        /// This mod's own data, kept through reloads. Plain values, entities and zones can be in it.
        get state(vm) -> RawValue as "table" {
            vm.data_table(DataHolder::World).map(RawValue)
        }

        /// The zone of the handler that is running, with all members of a `Zone`.
        get world(vm) -> ZoneId as "exile.World" {
            vm.current_zone()
        }

        /// The cast that the running handler follows from, if any. What its user now unleashes, hurts, summons or gives
        /// a pulsing effect is part of it too.
        get cast(vm) -> Option<EntityId> {
            Ok(vm.game()?.running_cast())
        }

        /// The seconds that the game has run.
        get time(vm) -> f64 {
            Ok(vm.game()?.state.tick as f64 * f64::from(TICK))
        }

        /// Adds a handler for an event. Handlers run in the order of their `stage`, if they name one, then of their mods,
        /// then of these calls.
        fn on(vm, event: String, handler: Callback => signature("fun(event: any)"), stage: Option<String>) {
            vm.queue_request("exile.on", LoadRequest::AddHandler { written: event, handler, stage })
        }

        /// Adds a handler for `tick` that runs only that often, which costs far less than asking on every tick.
        fn every(vm, seconds: f32 => range(0, 1e9), handler: Callback => signature("fun(event: exile.TickEvent)")) {
            let period = ((seconds / TICK).round() as u64).max(1);
            let handler = EventHandler { callback: handler, period, stage: None };
            vm.queue_request("exile.every", LoadRequest::AddTickHandler(handler))
        }

        /// Fires an event that this mod declared, once the running handler and those before it are done.
        fn emit(vm, event: String, fields: Value) {
            let (name, fields) = validate_event(vm, &event, fields)?;
            Ok(vm.game()?.emit(vm.current_zone()?, name, fields)?)
        }

        /// Fires such an event later, in this zone. Time stands still in a zone without heroes. With a cast among its
        /// fields, the event is part of that cast.
        fn after(vm, seconds: f32 => range(0, 1e9), event: String, fields: Value) {
            let (name, fields) = validate_event(vm, &event, fields)?;
            Ok(vm.game()?.emit_after(vm.current_zone()?, seconds, name, fields)?)
        }

        /// The functions that are running, innermost first, one to a line.
        fn traceback(vm) -> String {
            Ok(vm.traceback())
        }

        /// Prints each handler of an event, with its mod and what it changes, for the next `times` that the event
        /// fires: once by default, and with 0 no more. With `only`, just those count that have these fields.
        fn trace(vm, event: String, times: Option<u32> => range(0, 1e6), only: Option<BTreeMap<String, Value>>) {
            let event = vm.catalog().resolve_event(&event, &vm.calling_mod())?;
            let trace = EventTrace { times: times.unwrap_or(1), only: only.unwrap_or_default() };
            vm.debugging.traced_events.borrow_mut().insert(event, trace);
            Ok(())
        }

        /// Like `math.random`, from a stream of that name, so that other draws do not shift it.
        fn random(vm, purpose: String, low: Option<f64>, high: Option<f64>) -> f64 {
            if purpose.len() > 64 {
                return Err("the name of a stream is at most 64 bytes".into());
            }
            vm.random(&purpose, low, high)
        }

        /// Like `pairs`, but in order of key: numbers, then text. The order of `pairs` is not promised.
        get sorted_pairs(vm) -> RawValue as "fun(entries: table): fun(): any, any" {
            Ok(RawValue(vm.lua.globals().get::<mlua::Table>("exile")?.raw_get("sorted_pairs")?))
        }

        /// Calls a function with those arguments, and gives true and its results. If it fails, that is reported,
        /// the answer is false, and the caller goes on. One that runs away is not called again.
        get r#try(vm) -> RawValue as "fun(run: function, ...: any): boolean, any" {
            Ok(RawValue(vm.lua.globals().get::<mlua::Table>("exile")?.raw_get("try")?))
        }

        /// One of two texts by a number, which takes the place of their `{1}`. Translations have the forms of their own language.
        fn plural(_vm, count: f64, one: String, other: String) -> String {
            Ok(if count.abs() == 1.0 { one } else { other }.replace("{1}", &count.to_string()))
        }

        /// The distance between two points, in tiles.
        fn distance(_vm, from: Vec2, to: Vec2) -> f32 {
            Ok(from.distance(to))
        }

        /// The middle of a tile, or of the tile that a position is on.
        fn center(_vm, tile: Vec2) -> Vec2 {
            Ok(tile.floor() + 0.5)
        }

        /// Every hero, in the order they joined.
        fn heroes(vm) -> Vec<EntityId> {
            Ok(vm.game()?.heroes().collect())
        }

        /// Every open zone, oldest first.
        fn zones(vm) -> Vec<ZoneId> {
            Ok(vm.game()?.zone_ids())
        }

        /// Generates a new instance of a zone, from a random seed unless one is given. Its `zone_opened`
        /// fires after the running handler. Nil if its generator failed, which is reported.
        fn open_zone(vm, id: Id => of("zone"), seed: Option<u32>) -> Option<ZoneId> {
            let mut game = vm.game()?;
            let seed = seed.unwrap_or_else(|| game.state.rng_stream("zones").random()).into();
            let content = game.content.clone();
            drop(game);
            match vm.with_nested_budget(Budget::GENERATOR, || generate(vm, &content, &id, seed)) {
                Ok(layout) => Ok(Some(vm.game()?.open_zone(id, seed, layout)?)),
                Err(problem) => {
                    vm.report(problem);
                    Ok(None)
                }
            }
        }

        /// Declares a setting for the mod screen, and returns its value. Changing it reloads the scripts.
        fn setting(vm, name: String, spec: SettingSpec) -> Value {
            let origin = vm.caller();
            let mut catalog = vm.editable_catalog("exile.setting", "")?;
            let id = Catalog::new_id(&name, &origin.owner)?;
            if let Some(flaw) = spec.validation_error(&spec.default) {
                return Err(format!("the default of the setting `{name}` {flaw}").into());
            }
            if catalog.settings.iter().any(|setting| setting.id == id) {
                return Err(format!("the setting `{name}` is declared already").into());
            }
            let mut value = vm.mods.settings().get(&id).unwrap_or(&spec.default).clone();
            if let Some(flaw) = spec.validation_error(&value) {
                let message = format!("the stored `{id}` {flaw}, so its default holds");
                catalog.warnings.push(Problem::at(origin, message));
                value = spec.default.clone();
            }
            catalog.settings.push(Setting { id, spec, value: value.clone() });
            Ok(value)
        }

        /// Adds a function that runs once in a game whose data comes from before that version of this mod.
        fn migrate(vm, version: String, run: Callback => signature("fun()")) {
            let unreadable = |_| format!("{version:?} is no version; write one like \"1.2.0\"");
            let owner = vm.calling_mod().to_string();
            let version = version.parse().map_err(unreadable)?;
            vm.editable_catalog("exile.migrate", "")?.migrations.push(Migration { owner, version, callback: run });
            Ok(())
        }

        /// Has all of this mod's functions called again after an error, which then costs only that call. It is for rules
        /// that serve other mods' content. `init.lua` and `interface.lua` each ask for their own.
        fn survive_errors(vm) {
            vm.expect_loading("exile.survive_errors")?;
            vm.survive_errors();
            Ok(())
        }

        /// Offers a table of functions and values to the mods that depend on this one. What `art.lua` and
        /// `interface.lua` export is for their files of the same name.
        fn export(vm, interface: Exported) {
            if vm.is_interface() || vm.is_art() {
                vm.expect_loading("exile.export")?;
            } else {
                vm.expect_editing("exile.export", "")?;
            }
            vm.exports.borrow_mut().insert(vm.calling_mod(), interface.0);
            Ok(())
        }

        /// What a dependency exported, read-only. Nil for an optional dependency that is not loaded. A name that
        /// it or one of its tables of functions lacks is an error; `rawget` asks whether it is there.
        fn import(vm, id: String) -> RawValue {
            let caller = vm.calling_mod();
            let importer = vm.mods.get(&caller);
            if importer.is_some_and(|package| package.manifest.predecessors().all(|other| other != id)) {
                return Err(format!("to import `{id}`, list it under [dependencies] in mod.toml").into());
            }
            let exported = vm.exports.borrow().get(id.as_str()).cloned();
            let exported = exported.or(vm.mods.get(&id).map(|_| EMPTY)).unwrap_or_default();
            let build = || {
                let imported = vm.write(&exported, if vm.is_interface() { TableMode::Library } else { TableMode::Frozen })?;
                reject_unknown_names(vm, &format!("exile.import({id:?})"), &exported, &imported)?;
                Ok(imported)
            };
            vm.caches.values.get_or_try_insert(&["import", &id], build).map(RawValue)
        }
    },
});

pub static DECLARE: LazyLock<Api> = LazyLock::new(|| Api {
    name: "exile.declare",
    doc: "New sorts of things, checked like the engine's own.",
    is_class: false,
    bindings: api! {
        /// Adds a kind, and with it `exile.define.<name>` and the rest. Its name begins with this mod's id and `_`.
        fn kind(vm, name: String, spec: RecordSpec) {
            let mod_id = vm.calling_mod();
            Ok(vm.editable_catalog("exile.declare", "")?.declare_kind(&name, &spec, &mod_id)?)
        }

        /// Adds a field to a kind. Its name begins likewise, and it needs a default, or must be optional.
        fn field(vm, kind: String, name: String, spec: FieldSpec) {
            let mod_id = vm.calling_mod();
            Ok(vm.editable_catalog("exile.declare", "")?.declare_field(&kind, &name, &spec, &mod_id)?)
        }

        /// Adds an event under this mod's id, for `exile.emit`, `exile.after` and `exile.on`.
        fn event(vm, name: String, spec: RecordSpec) {
            let mod_id = vm.calling_mod();
            Ok(vm.editable_catalog("exile.declare", "")?.declare_event(&name, &spec, &mod_id)?)
        }
    },
});

/// The argument of `exile.export`. Unlike plain data, it may hold functions.
struct Exported(Value);

impl Typed for Exported {
    fn shape() -> Shape {
        Shape::Map { key: Box::new(Shape::Text), value: Box::new(Shape::Anything) }
    }

    fn from_value(value: &Value) -> Option<Self> {
        Some(Self(value.clone()))
    }

    fn to_value(&self) -> Value {
        self.0.clone()
    }
}

/// Makes reading a missing name of an import an error. A misspelt function would be nil otherwise, which most
/// fields that hold a function accept.
fn reject_unknown_names(vm: &Vm, path: &str, exported: &Value, imported: &mlua::Value) -> ScriptResult<()> {
    let Value::Map(entries) = exported else { return Ok(()) };
    let Some(table) = imported.as_table() else { return Ok(()) };
    let is_function = |value: &Value| matches!(value, Value::Function(_));
    let mut names = Vec::new();
    for (key, entry) in entries {
        let TableKey::Text(name) = key else { continue };
        if matches!(entry, Value::Map(inner) if inner.values().any(is_function)) {
            reject_unknown_names(vm, &format!("{path}.{name}"), entry, &table.raw_get(&**name)?)?;
        }
        names.push(name.clone());
    }
    // A table with ids for keys already has a metatable, which finds bare names.
    if table.metatable().is_some() {
        return Ok(());
    }
    let path = path.to_owned();
    table.set_readonly(false);
    make_strict(vm, table, move |_, name| {
        Err(format!("`{path}` has no `{name}`{}", suggest(name, names.iter().map(|name| &**name))).into())
    })
}

fn validate_event(vm: &Vm, written: &str, fields: Value) -> ScriptResult<(Id, Value)> {
    let catalog = vm.catalog().clone();
    let mod_id = vm.calling_mod();
    let name =
        catalog.resolve_event(written, &mod_id).map_err(|why| format!("{why}; {DECLARE_EVENT_HINT}"))?;
    if name.owner().is_empty() {
        return Err(
            format!("only the engine fires `{name}`; declare an event with `exile.declare.event`").into()
        );
    }
    // The console is not a mod, and may fire any mod's event.
    if name.owner() != &*mod_id && vm.mods.get(&mod_id).is_some() {
        return Err(format!("only the mod `{}` fires `{name}`", name.owner()).into());
    }
    let mut fields = if fields.is_nil() { EMPTY } else { fields };
    let flaws = catalog.events[&name].shape.check(&mut fields, &|kind: &str, id: &str| vm.resolve(kind, id));
    match flaws.into_iter().next() {
        Some(flaw) => Err(prefix_path(written, flaw).to_string().into()),
        None => Ok((name, fields)),
    }
}
