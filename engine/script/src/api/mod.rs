//! The `exile` table, and the members of entities, zones and the canvas.

mod arguments;
mod binding;
mod canvas;
mod creature;
mod definitions;
mod entity;
mod exile;
mod handles;
mod inventory;
mod stats;
mod types;
mod zone;

pub use binding::{Api, ApiSection, Binding, Member, ReturnValue, create_table};
pub(crate) use binding::{api, return_type};
pub use canvas::CANVAS;
pub use definitions::DEFINITION_FUNCTIONS;
pub use entity::ENTITY;
pub use exile::{DECLARE, EXILE};
pub(crate) use types::{lua_type, may_be_omitted};
pub use zone::{FoundPath, ZONE};

use crate::vm::{ScriptResult, Vm};
use definitions::create_definition_tables;
use handles::install_handle_metatable;
use mlua::{Function, Table};
use std::rc::Rc;

/// Adds `exile` to the globals.
pub fn install_exile_api(vm: &Vm, globals: &Table) -> ScriptResult<()> {
    install_handle_metatable(vm)?;
    let mut extra = create_definition_tables(vm)?;
    extra.push(("declare", binding::create_table(vm, &exile::DECLARE, Rc::new(()), Vec::new())?));
    let exile = binding::create_table(vm, &exile::EXILE, Rc::new(()), extra)?;
    exile.set_readonly(false);
    exile.raw_set(
        "sorted_pairs",
        vm.lua.load(include_str!("sorted_pairs.lua")).set_name("=prelude").eval::<Function>()?,
    )?;
    exile.raw_set("try", vm.create_function(Vm::try_call)?)?;
    Ok(globals.set("exile", exile)?)
}
