//! Runs the entry files that add to a catalog.

use crate::{
    api::install_exile_api,
    catalog::Catalog,
    mods::Mod,
    vm::{Budget, Role, ScriptError, Vm},
};
use exile_data::Problem;
use std::rc::Rc;

/// Runs one file of each of these mods, in order, in a fresh VM.
pub fn run_entries<'a>(
    catalog: Catalog,
    role: Role,
    mods: impl Iterator<Item = &'a Mod>,
    entry: &str,
) -> Result<Vm, Vec<Problem>> {
    let vm = Vm::new(catalog.mods.clone(), Rc::new(catalog), role, install_exile_api)
        .map_err(ScriptError::into_problems)?;
    let apply_requests = || vm.with_budget(Budget::LOADING, || vm.apply_requests());
    vm.run_entries(mods, entry, apply_requests)?;
    Ok(vm)
}
