//! Runs mods' entry files, and builds the catalog from what they define.

mod art_cache;
mod entries;
mod patch_all;
mod requests;

pub use art_cache::{ArtCache, ArtStore};

use crate::{
    mods::{ModSet, RULES_ENTRY, missing_entry_warning},
    vm::{Role, ScriptError, Vm},
};
use entries::run_entries;
use exile_data::Problem;
use exile_sim::Content;

/// Runs every mod's `init.lua` and validates the definitions. On failure, returns every problem.
pub fn load_rules(mods: &ModSet, art: &ArtCache) -> Result<(Vm, Content), Vec<Problem>> {
    let vm = run_entries(art.catalog(mods)?, Role::Rules, mods.iter(), RULES_ENTRY)?;
    vm.run_global_patches().map_err(ScriptError::into_problems)?;
    vm.catalog_mut().warnings.extend(mods.iter().filter_map(missing_entry_warning));
    let finished = vm.catalog_mut().finish();
    let problems = vm.take_problems();
    match finished {
        Ok(content) if problems.is_empty() => Ok((vm, content)),
        finished => Err([problems, finished.err().unwrap_or_default()].concat()),
    }
}
