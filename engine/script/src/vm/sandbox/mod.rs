//! What scripts may reach: Lua's pure libraries and the engine's tables, all read-only.

mod bytecode;
mod globals;
mod maths;
mod modules;
mod weak_tables;

pub use bytecode::{compile_ahead, compiler, without_shebang};

use super::{
    Vm, VmState,
    describe::Detail,
    error::{ScriptResult, error_message},
    memory::MAX_MEMORY,
    stage::Role,
    state::Sandbox,
};
use crate::{catalog::Catalog, mods::ModSet};
use mlua::{Lua, LuaOptions, StdLib, Table, Variadic, VmState as InterruptAction};
use std::rc::Rc;

const MAX_PRINTED_LINES: usize = 200;

/// Lua 5.1 without what reaches outside, reads addresses or keeps state that cannot be saved.
const ALLOWED_GLOBALS: &str = "_G _VERSION assert bit32 error getmetatable ipairs math next pairs pcall \
    rawequal rawget rawset select setmetatable string table tonumber tostring type unpack utf8 xpcall";

impl Vm {
    /// Creates a sandboxed VM, ready to load. `install` adds the engine's globals before all are frozen.
    pub fn new(
        mods: ModSet,
        catalog: Rc<Catalog>,
        role: Role,
        install: impl FnOnce(&Self, &Table) -> ScriptResult<()>,
    ) -> ScriptResult<Self> {
        let libraries = StdLib::MATH | StdLib::STRING | StdLib::TABLE | StdLib::UTF8 | StdLib::BIT;
        let lua = Lua::new_with(libraries, LuaOptions::new())?;
        lua.set_compiler(compiler());
        let globals = lua.globals();
        remove_unsafe_globals(&globals)?;
        let sandbox = Sandbox::new(&lua)?;
        weak_tables::disable(&lua)?;

        let vm = Self { lua, state: Rc::new(VmState::new(mods, catalog, role, sandbox)) };
        let lua = &vm.lua;
        lua.set_app_data(vm.state.clone());
        let _ = vm.sandbox.error_handler.set(vm.create_error_handler()?);
        let math: Table = globals.get("math")?;
        // `math.nan` is Luau's own. Libraries that key a table by every value of `math` fail on it.
        math.raw_remove("nan")?;
        math.set("random", vm.create_function(|vm, (low, high)| vm.random("", low, high))?)?;
        math.set(
            "randomseed",
            vm.create_function(|_, ()| {
                ScriptResult::<()>::Err("the game seeds `math.random` itself".into())
            })?,
        )?;
        globals.set("require", vm.create_function(Self::require)?)?;
        install(&vm, &globals)?;
        globals.set("print", vm.create_function(print)?)?;
        let helpers = (vm.create_function(describe_object)?, vm.create_function(plain_error)?);
        lua.load(include_str!("prelude.lua")).set_name("=prelude").call::<()>(helpers)?;
        let _ = vm.sandbox.environment.set(vm.strict_environment(&globals)?);
        lua.sandbox(true)?;

        let state = Rc::downgrade(&vm.state);
        lua.set_interrupt(move |_| match state.upgrade().map(|state| state.watchdog.step()) {
            Some(Err(message)) => Err(mlua::Error::RuntimeError(message)),
            _ => Ok(InterruptAction::Continue),
        });
        lua.set_memory_limit(MAX_MEMORY)?;
        Ok(vm)
    }

    /// Writes a mod's line to the log and the console.
    pub fn print(&self, owner: &str, text: &str) {
        let text: String =
            text.chars().filter(|letter| !letter.is_control() || "\t\n".contains(*letter)).collect();
        let line = format!("[{owner}] {text}");
        if self.debugging.tracer.as_ref().is_none_or(|tracer| tracer.print(&line, &self.caller())) {
            log::info!(target: crate::PRINT_LOG_TARGET, "{line}");
        }
        let mut printed = self.sandbox.printed.borrow_mut();
        if printed.len() == MAX_PRINTED_LINES {
            printed.pop_front();
        }
        printed.push_back(line);
    }
}

fn remove_unsafe_globals(globals: &Table) -> mlua::Result<()> {
    let names = globals.pairs::<String, mlua::Value>().map(|pair| Ok(pair?.0));
    for name in names.collect::<mlua::Result<Vec<_>>>()? {
        if !ALLOWED_GLOBALS.split(' ').any(|allowed| allowed == name) {
            globals.raw_remove(name)?;
        }
    }
    Ok(())
}

/// What `tostring` gives for a table or function. `None` for a table that has a `__tostring`.
fn describe_object(vm: &Vm, value: mlua::Value) -> ScriptResult<Option<String>> {
    if let Some(metatable) = value.as_table().and_then(Table::metatable)
        && !metatable.raw_get::<mlua::Value>("__tostring")?.is_nil()
    {
        return Ok(None);
    }
    // A debugger's expression must not use up a number.
    if vm.debugging.is_looking.get() {
        return Ok(Some(value.type_name().into()));
    }
    let id = vm.sandbox.object_ids.id_of(&value, &vm.stages)?;
    Ok(Some(format!("{}: {id}", value.type_name())))
}

/// Turns an error of the engine's into text, as Lua's own errors are.
fn plain_error(vm: &Vm, error: mlua::Value) -> ScriptResult<mlua::Value> {
    let mlua::Value::Error(error) = error else { return Ok(error) };
    Ok(mlua::Value::String(vm.lua.create_string(error_message(&error))?))
}

fn print(vm: &Vm, values: Variadic<mlua::Value>) -> ScriptResult<()> {
    let words = values.iter().map(|value| vm.describe(value, Detail::PRINTED));
    vm.print(&vm.calling_mod(), &words.collect::<ScriptResult<Vec<_>>>()?.join("\t"));
    Ok(())
}
