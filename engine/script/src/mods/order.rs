//! Which mods can load together, and in what order.

use super::Mod;
use exile_data::{BASE_MOD, Problem, suggest};
use std::collections::{BTreeMap, BTreeSet};

type ById = BTreeMap<String, Mod>;

pub fn sort(mods: Vec<Mod>) -> Result<Vec<Mod>, Vec<Problem>> {
    let (mut waiting, mut problems) = (ById::new(), Vec::new());
    for found in mods {
        let location = found.location.clone();
        if let Some(twin) = waiting.insert(found.id().into(), found) {
            let message =
                format!("two mods have the id `{}`: {} and {location}; keep one", twin.id(), twin.location);
            problems.push(Problem::new(message));
        }
    }
    problems.extend(waiting.values().flat_map(|found| unmet_needs(found, &waiting)).map(Problem::new));
    if !problems.is_empty() {
        return Err(problems);
    }
    let mut sorted = Vec::new();
    while !waiting.is_empty() {
        let is_ready = |found: &&Mod| found.manifest.predecessors().all(|other| !waiting.contains_key(other));
        let next = waiting.get(BASE_MOD).into_iter().chain(waiting.values()).find(is_ready);
        let id = next.ok_or_else(|| vec![Problem::new(cycle(&waiting))])?.id().to_owned();
        sorted.extend(waiting.remove(&id));
    }
    Ok(sorted)
}

fn unmet_needs(found: &Mod, all: &ById) -> Vec<String> {
    let (id, manifest) = (found.id(), &found.manifest);
    let version_of = |other: &String| all.get(other).map(|other| &other.manifest.version);
    let mut unmet = Vec::new();
    for (other, wanted) in manifest.dependencies.iter().chain(&manifest.optional_dependencies) {
        match version_of(other) {
            Some(version) if !wanted.matches(version) && *wanted != semver::VersionReq::STAR => {
                unmet.push(format!("mod `{id}` needs `{other}` {wanted}, and the one here is {version}"));
            }
            None if manifest.dependencies.contains_key(other) => {
                let hint = suggest(other, all.keys().map(String::as_str).filter(|known| *known != id));
                let hint = if hint.contains("did you mean") { hint.as_str() } else { "" };
                unmet.push(format!("mod `{id}` needs `{other}`, which is not loaded{hint}"));
            }
            _ => {}
        }
    }
    for (other, versions) in &manifest.conflicts {
        if let Some(version) = version_of(other).filter(|version| versions.matches(version)) {
            unmet.push(format!("mod `{id}` says that it conflicts with `{other}` {version}; leave one out"));
        }
    }
    unmet
}

/// Every mod that is left waits for another, so following them must come round.
fn cycle(waiting: &ById) -> String {
    let next = |id: &&str| waiting[*id].manifest.predecessors().find(|other| waiting.contains_key(*other));
    let mut seen = BTreeSet::new();
    let mut trail = std::iter::successors(waiting.keys().next().map(String::as_str), next);
    let start = trail.find(|id| !seen.insert(*id)).unwrap_or_default();
    let ring: Vec<&str> = trail.take_while(|id| *id != start).collect();
    format!(
        "mods depend on each other in a circle: {}",
        [&[start][..], &ring, &[start]].concat().join(" -> ")
    )
}
