//! `mod install` of a folder or a zip, which first warns of what the install would break.

use super::{checking, packing::ensure_packable};
use crate::{arguments::GlobalOptions, output};
use anyhow::{Context, Result, ensure};
use exile_script::{Mod, ModSet};
use exile_storage::{DataDir, InstalledMod, ModListEntry, ModSource, ModSources, ModStatus};
use serde_json::json;
use std::path::Path;

pub fn install(global: &GlobalOptions, path: &Path, is_agreed: bool) -> Result<()> {
    let (new_mod, rules) = checking::load_checked(global, path)?;
    ensure_packable(&new_mod, &rules)?;
    ensure!(
        new_mod.id() != exile_data::BASE_MOD,
        "the base game is not installed; it is read from scripts/ in the working directory"
    );
    let data_dir = global.open_data_dir().context("there is no home folder; give --data-dir")?;
    let warnings = install_warnings(global, &data_dir, &new_mod, rules.mods().game_id())?;
    for warning in &warnings {
        log::warn!("warning: {warning}");
    }
    // A shell script cannot answer, so it is not asked. The replaced zip is kept, so the install can be undone.
    if !warnings.is_empty() && !global.force && !is_agreed && output::can_ask() {
        ensure!(output::ask("Install it anyway?")?, "nothing was installed");
    }
    let installation = data_dir.install(&ModSource::from_path(path), new_mod.id())?;
    let mut result = json!({ "id": new_mod.id(), "file": installation.file.to_string_lossy() });
    if let Some(backup) = installation.replaced {
        result["replaced"] = backup.to_string_lossy().into();
    }
    if global.json {
        result["warnings"] = warnings.into();
    }
    output::report(&result, global.json)
}

/// What the install would break. It is found by loading the installed mods as they are, and as they would be.
fn install_warnings(
    global: &GlobalOptions,
    data_dir: &DataDir,
    new_mod: &Mod,
    game: &str,
) -> Result<Vec<String>> {
    let id = new_mod.id();
    let version = &new_mod.manifest.version;
    let target = data_dir.install_target(id)?;
    let before = ModSources { data_dir: Some(data_dir.clone()), ..global.mod_sources() }.scan_all_games();
    let mut warnings = Vec::new();
    if let Some(earlier) = target.existing.filter(|earlier| earlier.is_newer_than(new_mod)) {
        let earlier = &earlier.manifest.version;
        warnings.push(format!(
            "`{id}` would go back from {earlier} to {version}, which may not read what {earlier} saved"
        ));
    }
    let mut after = before.clone();
    after.installed.retain(|installed| installed.path != target.file);
    if after.installed.is_empty() {
        return Ok(warnings);
    }
    after.installed.push(InstalledMod { path: target.file, parsed: Ok(new_mod.clone()) });
    after.config.disabled.remove(id);
    let art = crate::setup::art_cache(data_dir);
    let mod_list = |mut scan: exile_storage::ModScan| {
        scan.choose_game(Some(game));
        scan.load(&ModSet::default(), &art).map(|loaded| loaded.mod_list)
    };
    let list_before: Vec<ModListEntry> = mod_list(before).unwrap_or_default();
    let was_enabled = |id: &str| {
        list_before.iter().any(|entry| entry.id == id && matches!(entry.status, ModStatus::Enabled))
    };
    // The game itself may be missing, or be what breaks.
    let list_after = match mod_list(after) {
        Ok(list) => list,
        Err(diagnostics) => {
            warnings.extend(
                diagnostics
                    .problems
                    .first()
                    .map(|cause| format!("the game `{game}` would not load: {cause}")),
            );
            Vec::new()
        }
    };
    for entry in list_after {
        let is_new_mod = entry.parsed.as_ref() == Some(new_mod);
        let cause = match &entry.status {
            ModStatus::Broken(diagnostics) => diagnostics.problems.first().map(ToString::to_string),
            ModStatus::Replaced(other) if is_new_mod => Some(format!("{other} loads in its place")),
            _ => None,
        };
        match cause {
            Some(cause) if is_new_mod => warnings.push(format!("`{id}` {version} would not load: {cause}")),
            Some(cause) if entry.id != id && was_enabled(&entry.id) => {
                warnings.push(format!("`{}` would no longer load: {cause}", entry.id));
            }
            _ => {}
        }
    }
    Ok(warnings)
}
