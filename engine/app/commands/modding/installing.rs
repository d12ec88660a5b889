//! `mod install`, which says first what an install would cost.

use super::checking;
use crate::{arguments::GlobalOptions, commands::packing::ensure_packable, output};
use anyhow::{Context, Result, ensure};
use exile_script::{Mod, ModSet};
use exile_storage::{DataDir, InstalledMod, ModListEntry, ModSource, ModSources, ModStatus};
use serde_json::json;
use std::{
    io::{IsTerminal, stderr, stdin},
    path::Path,
};

pub fn install(common: &GlobalOptions, path: &Path) -> Result<()> {
    let (subject, rules) = checking::load_checked(common, path)?;
    ensure_packable(&subject, &rules)?;
    ensure!(
        subject.id() != exile_data::BASE_MOD,
        "the base game is not installed; it is read from scripts/ in the working directory"
    );
    let shelf = common.open_data_dir().context("there is no home folder; give --data-dir")?;
    let warnings = install_warnings(common, &shelf, &subject)?;
    for warning in &warnings {
        log::warn!("warning: {warning}");
    }
    // A script cannot answer, and goes on. The zip that is replaced is kept, so that can be undone.
    if !warnings.is_empty() && !common.force && stdin().is_terminal() && stderr().is_terminal() {
        ensure!(ask_confirmation()?, "nothing was installed");
    }
    let placed = shelf.install(&ModSource::from_path(path), subject.id())?;
    let mut result = json!({ "id": subject.id(), "file": placed.file.to_string_lossy() });
    if let Some(kept) = placed.replaced {
        result["replaced"] = kept.to_string_lossy().into();
    }
    if common.json {
        result["warnings"] = warnings.into();
    }
    output::report(&result, common.json)
}

fn ask_confirmation() -> Result<bool> {
    eprint!("Install it anyway? [y/N] ");
    let mut answer = String::new();
    stdin().read_line(&mut answer)?;
    Ok(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes"))
}

/// Found by loading the installed mods as they are, and as they would be.
fn install_warnings(common: &GlobalOptions, shelf: &DataDir, subject: &Mod) -> Result<Vec<String>> {
    let id = subject.id();
    let version = &subject.manifest.version;
    let target = shelf.install_target(id)?;
    let before = ModSources { data_dir: Some(shelf.clone()), ..common.library() }.scan();
    let mut warnings = Vec::new();
    if let Some(earlier) = target.existing.filter(|earlier| earlier.is_newer_than(subject)) {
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
    after.installed.push(InstalledMod { path: target.file, parsed: Ok(subject.clone()) });
    after.config.disabled.remove(id);
    let art = shelf.art_cache();
    let listings =
        |survey: &exile_storage::ModScan| survey.load(&ModSet::default(), &art).map(|loaded| loaded.mod_list);
    let was_on: Vec<ModListEntry> = listings(&before).unwrap_or_default();
    let was_on = |id: &str| was_on.iter().any(|it| it.id == id && matches!(it.status, ModStatus::Enabled));
    for listing in listings(&after)? {
        let is_subject = listing.parsed.as_ref() == Some(subject);
        let causes = match &listing.status {
            ModStatus::Broken(trouble) => trouble.problems.first().map(ToString::to_string),
            ModStatus::Replaced(other) if is_subject => Some(format!("{other} loads in its place")),
            _ => None,
        };
        match causes {
            Some(cause) if is_subject => warnings.push(format!("`{id}` {version} would not load: {cause}")),
            Some(cause) if listing.id != id && was_on(&listing.id) => {
                warnings.push(format!("`{}` would no longer load: {cause}", listing.id));
            }
            _ => {}
        }
    }
    Ok(warnings)
}
