//! The tables `exile.define`, `patch`, `patch_all`, `remove`, `get` and `ids`.

use crate::vm::{LoadRequest, ScriptResult, TableMode, Vm, make_strict};
use exile_data::{Id, SourceLocation, Typed, Value};
use mlua::Table;
use std::sync::Arc;

/// A table such as `exile.define`, which has one function for each kind.
pub struct DefinitionFunction {
    pub name: &'static str,
    pub doc: &'static str,
    /// The LuaLS type of its functions, in which `$` stands for the class of the kind.
    pub signature: &'static str,
    run: fn(&Vm, &str, mlua::Value, mlua::Value) -> ScriptResult<mlua::Value>,
}

pub const DEFINITION_FUNCTIONS: [DefinitionFunction; 6] = [
    DefinitionFunction {
        name: "define",
        doc: "Adds a definition under this mod's id, and returns its full id.",
        signature: "fun(name: string, fields: $Fields): string",
        run: define,
    },
    DefinitionFunction {
        name: "patch",
        doc: "Changes a definition once this mod's own are all defined. A table is merged into it, with lists \
              replaced whole. A function changes a copy that has inherited fields and defaults filled in.",
        signature: "fun(id: string, patch: $Fields|fun(definition: $))",
        run: patch,
    },
    DefinitionFunction {
        name: "patch_all",
        doc: "Calls a patch function for every definition of the kind, after the last mod has loaded.",
        signature: "fun(patch: fun(definition: $))",
        run: patch_all,
    },
    DefinitionFunction {
        name: "remove",
        doc: "Removes a definition. Whatever still names it is reported.",
        signature: "fun(id: string)",
        run: remove,
    },
    DefinitionFunction {
        name: "get",
        doc: "A finished definition, read-only and with its `id`. Not while scripts load.",
        signature: "fun(id: string): $",
        run: |vm, kind, id, _| vm.definition(kind, &vm.resolve(kind, &expect_text("id", &id)?)?),
    },
    DefinitionFunction {
        name: "ids",
        doc: "The full ids of a kind, sorted. While scripts load, those defined so far.",
        signature: "fun(): string[]",
        run: |vm, kind, _, _| {
            let ids: Vec<Id> = vm.catalog().ids(kind).cloned().collect();
            vm.write(&ids.to_value(), TableMode::Copy)
        },
    },
];

pub fn create_definition_tables(vm: &Vm) -> ScriptResult<Vec<(&'static str, Table)>> {
    let table_for = |function: &'static DefinitionFunction| {
        let table = vm.lua.create_table()?;
        make_strict(vm, &table, move |vm, kind| {
            vm.caches.values.get_or_try_insert(&["verb", function.name, kind], || {
                vm.catalog().kind(kind)?;
                let kind = kind.to_owned();
                let run = move |vm: &Vm, (first, second)| (function.run)(vm, &kind, first, second);
                Ok(mlua::Value::Function(vm.create_function(run)?))
            })
        })?;
        Ok((function.name, table))
    };
    DEFINITION_FUNCTIONS.iter().map(table_for).collect()
}

fn expect_text(name: &str, value: &mlua::Value) -> ScriptResult<String> {
    let wrong = || format!("the first argument is the {name}, as text, not a {}", value.type_name());
    Ok(value.as_string().ok_or_else(wrong)?.to_string_lossy())
}

fn define(vm: &Vm, kind: &str, name: mlua::Value, fields: mlua::Value) -> ScriptResult<mlua::Value> {
    const MAX_CALLERS: usize = 4;
    let name = expect_text("name", &name)?;
    let fields = vm.read("fields", &fields)?;
    let callers: Arc<[SourceLocation]> = vm.stack_trace().take(MAX_CALLERS).collect();
    let origin = callers.first().cloned().unwrap_or_default();
    let id = vm.editable_catalog("exile.define", kind)?.define(kind, &name, fields, callers)?;
    vm.load_context()
        .requests
        .push((origin, LoadRequest::QualifyNames { kind: kind.into(), id: id.clone() }));
    vm.write(&id.to_value(), TableMode::Copy)
}

fn patch(vm: &Vm, kind: &str, id: mlua::Value, patch: mlua::Value) -> ScriptResult<mlua::Value> {
    let written = expect_text("id", &id)?;
    let patch = vm.read("patch", &patch)?;
    if !matches!(patch, Value::Map(_) | Value::Function(_)) && patch != exile_data::EMPTY {
        return Err(format!("a patch is a table of fields or a function, not {}", patch.describe()).into());
    }
    vm.queue_request("exile.patch", LoadRequest::Patch { kind: kind.into(), written, patch })?;
    Ok(mlua::Nil)
}

fn patch_all(vm: &Vm, kind: &str, patch: mlua::Value, _: mlua::Value) -> ScriptResult<mlua::Value> {
    let patch = vm.register_callback(patch.as_function().ok_or("`patch_all` takes one function")?);
    let origin = vm.caller();
    vm.expect_editing("exile.patch_all", "")?;
    vm.load_context().global_patches.push((origin, kind.into(), patch));
    Ok(mlua::Nil)
}

fn remove(vm: &Vm, kind: &str, id: mlua::Value, _: mlua::Value) -> ScriptResult<mlua::Value> {
    vm.queue_request(
        "exile.remove",
        LoadRequest::Remove { kind: kind.into(), written: expect_text("id", &id)? },
    )?;
    Ok(mlua::Nil)
}
