//! Installing and updating: the newest versions that fit each other, and all mods that work now.

use crate::{
    inventory::Inventory,
    listing::Listing,
    plan::{Install, Origin, Plan},
    solver::{self, Choices, Problem},
};
use anyhow::{Result, bail, ensure};
use exile_data::suggest;
use exile_script::{Manifest, is_in_range};
use semver::VersionReq;
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

const MAX_LISTED_VERSIONS: usize = 6;

fn offered_versions(listing: &Listing, id: &str) -> String {
    let offers = listing.offers(id).iter().take(MAX_LISTED_VERSIONS);
    offers.map(|offer| offer.release.manifest.version.to_string()).collect::<Vec<_>>().join(", ")
}

/// A mod that is `asked` for takes newer versions before the installed one. A `range` is for those alone, and lets
/// any mod go back.
fn choices<'a>(
    inventory: &'a Inventory,
    listing: &'a Listing,
    id: &str,
    is_asked: bool,
    range: Option<&VersionReq>,
) -> Choices<'a> {
    let only = |manifest: &'a Manifest, state: &str| Choices {
        manifests: vec![manifest],
        note: format!("`{id}` {} {state}", manifest.version),
    };
    let installed = match (inventory.provided.get(id), inventory.newest(id)) {
        (Some(provided), _) => return only(provided, "comes with the game"),
        (_, Some(copy)) if copy.is_folder => {
            return only(&copy.manifest, "is installed as a folder, which stays as it is");
        }
        (_, Some(copy)) if listing.offers(id).is_empty() => {
            return only(&copy.manifest, "is installed, and in no index");
        }
        (_, copy) => copy.map(|copy| &copy.manifest),
    };
    let is_allowed = |offered: &&Manifest| {
        installed.is_none_or(|old| {
            if range.is_some() { offered.version != old.version } else { offered.version > old.version }
        })
    };
    let offered = listing.offers(id).iter().map(|offer| &offer.release.manifest).filter(is_allowed);
    let mut manifests: Vec<&Manifest> = offered.chain(installed).collect();
    manifests.retain(|manifest| {
        range.filter(|_| is_asked).is_none_or(|range| is_in_range(&manifest.version, range))
    });
    let takes_pre_releases = installed.is_some_and(|old| !old.version.pre.is_empty());
    manifests.sort_by_key(|&manifest| {
        let stays = !is_asked && installed == Some(manifest);
        Reverse((stays, takes_pre_releases || manifest.version.pre.is_empty(), &manifest.version))
    });
    let offered = offered_versions(listing, id);
    let note = match installed {
        Some(old) => format!("`{id}` {} is installed; the index has {offered}", old.version),
        None => format!("the index has `{id}` {offered}"),
    };
    Choices { manifests, note }
}

/// `None` if the most wanted version of a mod has been chosen.
fn why_held_back(wanted: &Manifest, chosen: &BTreeMap<&str, &Manifest>) -> Option<String> {
    let Manifest { id, version, .. } = wanted;
    let kept = &chosen.get(&**id).filter(|kept| kept.version != *version)?.version;
    let holder = chosen.values().find_map(|other| {
        let range = other.dependencies.get(id).filter(|range| !is_in_range(version, range))?;
        Some(format!("`{}` {} needs {range}", other.id, other.version))
    });
    let cause = holder
        .unwrap_or_else(|| format!("it does not fit the other mods; asking for `{id}@{version}` says why"));
    Some(format!("`{id}` is held at {kept}, and not {version}, as {cause}"))
}

fn plan(
    inventory: &Inventory,
    listing: &Listing,
    asked: &[&str],
    range: Option<&VersionReq>,
) -> Result<Plan> {
    let mut problem = Problem::default();
    problem.asked = asked.into();
    problem.kept = inventory.working().into_iter().map(|manifest| &*manifest.id).collect();
    let local = inventory.provided.keys().chain(inventory.installed.keys()).map(String::as_str);
    for id in listing.ids().chain(local).collect::<BTreeSet<_>>() {
        problem.choices.insert(id, choices(inventory, listing, id, asked.contains(&id), range));
    }
    let mut plan = Plan::default();
    let chosen = solver::solve(&problem)?;
    plan.notes.extend(asked.iter().filter_map(|id| why_held_back(problem.manifest(id, 1)?, &chosen)));
    for (&id, &manifest) in &chosen {
        let offer = listing.offers(id).iter().find(|offer| std::ptr::eq(&offer.release.manifest, manifest));
        let replaces = inventory.newest(id).cloned();
        if let Some(old) =
            replaces.as_ref().map(|old| &old.manifest.version).filter(|old| **old > manifest.version)
            && offer.is_some()
        {
            let new = &manifest.version;
            plan.warnings.push(format!(
                "`{id}` would go back from {old} to {new}, which may not read what {old} saved"
            ));
            // The newest copy is the one that loads.
            let others = inventory.installed[id].iter().skip(1).filter(|copy| copy.manifest.version > *new);
            plan.removals.extend(others.cloned());
        }
        match offer {
            Some(offer) => {
                plan.installs.push(Install { origin: Origin::Index(offer.clone()), contents: None, replaces })
            }
            None if replaces.is_some() && !inventory.is_on(id) => plan.switches.push((id.into(), true)),
            None => {}
        }
    }
    Ok(plan)
}

pub fn plan_install(
    inventory: &Inventory,
    listing: &Listing,
    id: &str,
    range: Option<&VersionReq>,
) -> Result<Plan> {
    ensure!(
        !inventory.provided.contains_key(id),
        "`{id}` comes with the game or from --mod, and is not installed"
    );
    ensure!(!listing.offers(id).is_empty(), "no index has the mod `{id}`{}", suggest(id, listing.ids()));
    if let Some(copy) = inventory.newest(id).filter(|copy| copy.is_folder) {
        bail!("`{id}` is installed as the folder {}; move that away first", copy.path.display());
    }
    if let Some(range) = range.filter(|_| choices(inventory, listing, id, true, range).manifests.is_empty()) {
        bail!("no version of `{id}` fits {range}; the index has {}", offered_versions(listing, id));
    }
    plan(inventory, listing, &[id], range)
}

pub fn plan_update(inventory: &Inventory, listing: &Listing, ids: &[String]) -> Result<Plan> {
    for id in ids {
        let hint = suggest(id, inventory.installed.keys().map(String::as_str));
        ensure!(inventory.installed.contains_key(id), "`{id}` is not installed{hint}");
    }
    let working = inventory.working().into_iter().map(|manifest| &*manifest.id);
    let asked: Vec<&str> =
        if ids.is_empty() { working.collect() } else { ids.iter().map(String::as_str).collect() };
    plan(inventory, listing, &asked, None)
}
