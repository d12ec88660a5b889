//! `mod install`, which says first what an install would cost.

use super::checking;
use crate::{arguments::Common, commands::packing::expect_complete, output};
use anyhow::{Context, Result, ensure};
use exile_host::{Installed, Library, Listing, Shelf, Source, Standing};
use exile_script::{Mod, ModSet};
use serde_json::json;
use std::{
    io::{IsTerminal, stderr, stdin},
    path::Path,
};

pub fn install(common: &Common, path: &Path) -> Result<()> {
    let (subject, rules) = checking::checked(common, path)?;
    expect_complete(&subject, &rules)?;
    ensure!(
        subject.id() != exile_data::BASE_MOD,
        "the base game is not installed; it is read from scripts/ in the working directory"
    );
    let shelf = common.shelf().context("there is no home folder; give --data-dir")?;
    let warnings = consequences(common, &shelf, &subject)?;
    for warning in &warnings {
        log::warn!("warning: {warning}");
    }
    // A script cannot answer, and goes on. The zip that is replaced is kept, so that can be undone.
    if !warnings.is_empty() && !common.force && stdin().is_terminal() && stderr().is_terminal() {
        ensure!(is_confirmed()?, "nothing was installed");
    }
    let placed = shelf.install(&Source::at(path), subject.id())?;
    let mut result = json!({ "id": subject.id(), "file": placed.file.to_string_lossy() });
    if let Some(kept) = placed.replaced {
        result["replaced"] = kept.to_string_lossy().into();
    }
    if common.json {
        result["warnings"] = warnings.into();
    }
    output::report(&result, common.json)
}

fn is_confirmed() -> Result<bool> {
    eprint!("Install it anyway? [y/N] ");
    let mut answer = String::new();
    stdin().read_line(&mut answer)?;
    Ok(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes"))
}

/// Found by loading the installed mods as they are, and as they would be.
fn consequences(common: &Common, shelf: &Shelf, subject: &Mod) -> Result<Vec<String>> {
    let id = subject.id();
    let version = &subject.manifest.version;
    let target = shelf.place_for(id)?;
    let before = Library { shelf: Some(shelf.clone()), ..common.library() }.survey();
    let mut warnings = Vec::new();
    if let Some(earlier) = target.earlier.filter(|earlier| earlier.is_newer_than(subject)) {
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
    after.installed.push(Installed { path: target.file, found: Ok(subject.clone()) });
    after.choices.disabled.remove(id);
    let art = shelf.art_cache();
    let listings =
        |survey: &exile_host::Survey| survey.load(&ModSet::default(), &art).map(|loaded| loaded.listings);
    let was_on: Vec<Listing> = listings(&before).unwrap_or_default();
    let was_on = |id: &str| was_on.iter().any(|it| it.id == id && matches!(it.standing, Standing::On));
    for listing in listings(&after)? {
        let is_subject = listing.found.as_ref() == Some(subject);
        let causes = match &listing.standing {
            Standing::Broken(trouble) => trouble.problems.first().map(ToString::to_string),
            Standing::Replaced(other) if is_subject => Some(format!("{other} loads in its place")),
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
