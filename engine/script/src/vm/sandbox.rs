//! What scripts may reach: Lua's pure libraries and the engine's tables, all read-only.

use super::{Context, Outcome, Stage, Vm, calls::error_message, identities::ObjectIds};
use crate::ModSet;
use mlua::{Function, Lua, LuaOptions, StdLib, Table, Variadic, VmState};
use rand::RngExt;
use std::rc::Rc;

/// Garbage counts too, so about a third of this can be held.
pub const MAX_MEMORY: usize = 384 << 20;
const MAX_PRINTED_LINES: usize = 200;
const MAX_PRINTED_CHARS: usize = 4000;

/// Lua 5.1 without what reaches outside, reads addresses or keeps state that cannot be saved.
const ALLOWED_GLOBALS: &str = "_G _VERSION assert bit32 error getmetatable ipairs math next pairs pcall \
    rawequal rawget rawset select setmetatable string table tonumber tostring type unpack utf8 xpcall";

impl Vm {
    /// `install` adds the engine's globals before all are frozen.
    pub fn new(mods: ModSet, install: impl FnOnce(&Self, &Table) -> Outcome<()>) -> Outcome<Self> {
        let libraries = StdLib::MATH | StdLib::STRING | StdLib::TABLE | StdLib::UTF8 | StdLib::BIT;
        let vm = Self {
            lua: Lua::new_with(libraries, LuaOptions::new())?,
            context: Rc::new(Context { mods, ..Context::default() }),
        };
        let (lua, globals) = (&vm.lua, vm.lua.globals());
        lua.set_app_data(vm.context.clone());
        lua.set_compiler(super::bytecode::compiler());
        for name in globals
            .pairs::<String, mlua::Value>()
            .map(|pair| Ok(pair?.0))
            .collect::<mlua::Result<Vec<_>>>()?
        {
            if !ALLOWED_GLOBALS.split(' ').any(|kept| kept == name) {
                globals.raw_remove(name)?;
            }
        }
        let _ = vm.object_ids.set(ObjectIds::new(lua)?);
        super::weak_tables::disable(lua)?;
        let _ = vm.protector.set((globals.get("xpcall")?, vm.create_error_handler()?));
        let _ = vm.idle.set(lua.create_function(|_, ()| Ok(()))?);
        let math: Table = globals.get("math")?;
        // Luau's own. Libraries that key a table by every value of `math` fail on it.
        math.raw_remove("nan")?;
        math.set("random", vm.create_function(|vm, (low, high)| vm.random("", low, high))?)?;
        math.set(
            "randomseed",
            vm.create_function(|_, ()| Outcome::<()>::Err("the game seeds `math.random` itself".into()))?,
        )?;
        globals.set("require", vm.create_function(Self::require)?)?;
        install(&vm, &globals)?;
        let helpers = (
            vm.create_function(print)?,
            vm.create_function(Self::describe_object)?,
            vm.create_function(plain_error)?,
        );
        lua.load(include_str!("prelude.lua")).set_name("=prelude").call::<()>(helpers)?;
        let _ = vm.environment.set(vm.strict_environment(&globals)?);
        lua.sandbox(true)?;

        let context = Rc::downgrade(&vm.context);
        lua.set_interrupt(move |_| match context.upgrade().map(|context| context.watchdog.step()) {
            Some(Err(message)) => Err(mlua::Error::RuntimeError(message)),
            _ => Ok(VmState::Continue),
        });
        lua.set_memory_limit(MAX_MEMORY)?;
        Ok(vm)
    }

    /// `math.random`, from the stream that belongs to what is running.
    pub fn random(&self, purpose: &str, low: Option<f64>, high: Option<f64>) -> Outcome<f64> {
        let unit: f64 = match self.stage.get() {
            Stage::Loading => return Err("there are no random numbers while scripts load".into()),
            Stage::Generating => self.canvas()?.rng.random(),
            Stage::Drawing => self.frame.borrow_mut().rng.random(),
            Stage::Playing(_) => {
                let stream = format!("{}:{purpose}", self.calling_mod());
                let state = &mut self.game()?.state;
                state.check_rng_stream_limit(&stream)?;
                state.rng_stream(&stream).random()
            }
        };
        let (low, high) = match (low, high) {
            (None, _) => return Ok(unit),
            (Some(high), None) => (1.0, high.floor()),
            (Some(low), Some(high)) => (low.floor(), high.floor()),
        };
        if low <= high && (high - low).is_finite() {
            Ok(low + (unit * (high - low + 1.0)).floor())
        } else {
            Err(format!("there is no whole number from {low} to {high} to pick").into())
        }
    }
}

/// An error of the engine's as text, which is what Lua's own are.
fn plain_error(vm: &Vm, error: mlua::Value) -> Outcome<mlua::Value> {
    let mlua::Value::Error(error) = error else { return Ok(error) };
    Ok(mlua::Value::String(vm.lua.create_string(error_message(&error))?))
}

fn print(vm: &Vm, words: Variadic<mlua::LuaString>) -> Outcome<()> {
    let words: Vec<String> =
        words.iter().map(|word| word.to_string_lossy().chars().take(MAX_PRINTED_CHARS).collect()).collect();
    let line: String =
        words.join("\t").chars().filter(|letter| !letter.is_control() || "\t\n".contains(*letter)).collect();
    let line = format!("[{}] {line}", vm.calling_mod());
    log::info!("{line}");
    let mut printed = vm.printed.borrow_mut();
    if printed.len() == MAX_PRINTED_LINES {
        printed.pop_front();
    }
    printed.push_back(line);
    Ok(())
}

/// Makes a table read-only, with `missing` to answer for the names that it lacks.
pub fn make_strict(
    vm: &Vm,
    table: &Table,
    missing: impl Fn(&Vm, &str) -> Outcome<mlua::Value> + 'static,
) -> Outcome<()> {
    let index: Function =
        vm.create_function(move |vm, (_, name): (mlua::Value, mlua::Value)| match name {
            mlua::Value::String(name) => missing(vm, &name.to_str()?),
            _ => Ok(mlua::Nil),
        })?;
    let rules = vm.lua.create_table_from([("__index", index)])?;
    rules.set("__metatable", false)?;
    table.set_metatable(Some(rules))?;
    table.set_readonly(true);
    Ok(())
}
