//! Which mods can load together, and in what order.

use super::{contents::Mod, version_ranges::is_in_range};
use exile_data::{BASE_MOD, Problem, suggest};
use std::collections::{BTreeMap, BTreeSet};

type ById<'a> = BTreeMap<&'a str, &'a Mod>;

/// Why the manifest of one mod keeps it from loading with the others.
#[derive(Clone, Debug)]
pub struct DependencyError<'a> {
    pub dependent: &'a Mod,
    pub kind: DependencyErrorKind<'a>,
    pub message: String,
}

#[derive(Clone, Copy, Debug)]
pub enum DependencyErrorKind<'a> {
    /// A dependency, by its id, is not there.
    Missing(&'a str),
    /// The mod needs another version of this one, or conflicts with it. Leaving out either resolves that.
    Conflict(&'a Mod),
    Cycle,
}

impl DependencyError<'_> {
    /// The tail of the message, if a missing dependency looks like a typo of one of these ids.
    pub fn hint<'a>(&self, ids: impl Iterator<Item = &'a str>) -> String {
        let DependencyErrorKind::Missing(wanted) = self.kind else { return String::new() };
        let others: Vec<&str> = ids.filter(|id| *id != self.dependent.id()).collect();
        let hint = if others.contains(&wanted) { String::new() } else { suggest(wanted, others) };
        if hint.contains("did you mean") { hint } else { String::new() }
    }
}

/// Why these mods cannot load together. Their ids must be unique. A cycle is looked for only when nothing else is
/// wrong.
pub fn dependency_errors<'a>(mods: &[&'a Mod]) -> Vec<DependencyError<'a>> {
    let all: ById = mods.iter().map(|package| (package.id(), *package)).collect();
    let unmet: Vec<DependencyError> =
        all.values().flat_map(|package| unmet_dependencies(package, &all)).collect();
    if unmet.is_empty() { load_order(all).err().into_iter().collect() } else { unmet }
}

pub fn sort_by_load_order(mut mods: Vec<Mod>) -> Result<Vec<Mod>, Vec<Problem>> {
    let mut all = ById::new();
    let mut problems = Vec::new();
    for package in &mods {
        let twin = all.insert(package.id(), package);
        if let Some(twin) = twin {
            let first = &twin.location;
            let second = &package.location;
            problems.push(Problem::new(format!(
                "two mods have the id `{}`: {first} and {second}; keep one",
                twin.id()
            )));
        }
    }
    for error in all.values().flat_map(|package| unmet_dependencies(package, &all)) {
        let hint = error.hint(all.keys().copied());
        problems.push(Problem::new(error.message + &hint));
    }
    if !problems.is_empty() {
        return Err(problems);
    }
    let order = load_order(all).map_err(|cycle| vec![Problem::new(cycle.message)])?;
    let index_by_id: BTreeMap<String, usize> = order.into_iter().map(String::from).zip(0..).collect();
    mods.sort_by_cached_key(|package| index_by_id[package.id()]);
    Ok(mods)
}

fn load_order<'a>(mut waiting: ById<'a>) -> Result<Vec<&'a str>, DependencyError<'a>> {
    let mut sorted = Vec::new();
    while !waiting.is_empty() {
        let is_ready =
            |package: &&&Mod| package.manifest.predecessors().all(|other| !waiting.contains_key(other));
        let next = waiting.get(BASE_MOD).into_iter().chain(waiting.values()).find(is_ready);
        let id = next.ok_or_else(|| find_cycle(&waiting))?.id();
        waiting.remove(id);
        sorted.push(id);
    }
    Ok(sorted)
}

fn unmet_dependencies<'a>(package: &'a Mod, all: &ById<'a>) -> Vec<DependencyError<'a>> {
    let id = package.id();
    let manifest = &package.manifest;
    let mut unmet = Vec::new();
    let mut add = |kind, message| unmet.push(DependencyError { dependent: package, kind, message });
    for (name, wanted) in manifest.dependencies.iter().chain(&manifest.optional_dependencies) {
        match all.get(name.as_str()) {
            Some(other) if !is_in_range(&other.manifest.version, wanted) => {
                let version = &other.manifest.version;
                add(
                    DependencyErrorKind::Conflict(other),
                    format!("mod `{id}` needs `{name}` {wanted}, and the one here is {version}"),
                );
            }
            None if manifest.dependencies.contains_key(name) => {
                add(
                    DependencyErrorKind::Missing(name),
                    format!("mod `{id}` needs `{name}`, which is not loaded"),
                );
            }
            _ => {}
        }
    }
    for (name, range) in &manifest.conflicts {
        if let Some(other) =
            all.get(name.as_str()).filter(|other| is_in_range(&other.manifest.version, range))
        {
            let version = &other.manifest.version;
            let message = format!("mod `{id}` says that it conflicts with `{name}` {version}; leave one out");
            add(DependencyErrorKind::Conflict(other), message);
        }
    }
    unmet
}

/// Every remaining mod waits for another, so following their dependencies must lead into a cycle.
fn find_cycle<'a>(waiting: &ById<'a>) -> DependencyError<'a> {
    let next = |id: &&'a str| waiting[*id].manifest.predecessors().find(|other| waiting.contains_key(*other));
    let mut seen = BTreeSet::new();
    let mut trail = std::iter::successors(waiting.keys().next().copied(), next);
    let mut start = "";
    for id in trail.by_ref() {
        if seen.contains(id) {
            start = id;
            break;
        }
        seen.insert(id);
    }
    let between: Vec<&str> = trail.take_while(|id| *id != start).collect();
    let ring = [&[start][..], &between, &[start]].concat();
    // Blame an optional dependency if there is one, since leaving that out costs the fewest other mods.
    let optional = ring.windows(2).find(|pair| !waiting[pair[0]].manifest.dependencies.contains_key(pair[1]));
    DependencyError {
        dependent: waiting[optional.map_or(start, |pair| pair[1])],
        kind: DependencyErrorKind::Cycle,
        message: format!("mods depend on each other in a circle: {}", ring.join(" -> ")),
    }
}
