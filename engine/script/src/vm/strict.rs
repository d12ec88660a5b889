//! Read-only tables that answer for the names they lack.

use super::{Vm, error::ScriptResult};
use mlua::{Function, Table};

/// Makes a table read-only. `missing` is called for the names that it lacks.
pub fn make_strict(
    vm: &Vm,
    table: &Table,
    missing: impl Fn(&Vm, &str) -> ScriptResult<mlua::Value> + 'static,
) -> ScriptResult<()> {
    let index: Function =
        vm.create_function(move |vm, (_, name): (mlua::Value, mlua::Value)| match name {
            mlua::Value::String(name) => missing(vm, &name.to_str()?),
            _ => Ok(mlua::Nil),
        })?;
    let metatable = vm.lua.create_table_from([("__index", index)])?;
    metatable.set("__metatable", false)?;
    table.set_metatable(Some(metatable))?;
    table.set_readonly(true);
    Ok(())
}
