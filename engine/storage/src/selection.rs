//! Which of the mods at hand load together. A broken one is left out with those that need it, at the cost of
//! about one more load.

use crate::LoadedMods;
use exile_data::Problem;
use exile_script::{DependencyError, DependencyErrorKind, Diagnostics, Mod, ModSet, dependency_errors};
use std::{
    collections::{BTreeMap, BTreeSet},
    ptr,
};

/// A mod that is left out, and why.
pub(crate) type RejectedMod<'a> = (&'a Mod, Diagnostics);

pub(crate) struct ModResolver<'a> {
    /// These must load.
    pub required: Vec<&'a Mod>,
    /// These load if they can. Several may have one id.
    pub installed: Vec<&'a Mod>,
    /// The mods of the game that is running, if one is.
    pub running: &'a ModSet,
    pub load: &'a dyn Fn(&[&Mod]) -> Result<LoadedMods, Diagnostics>,
}

/// Of several with one id the newest, and of equals the first.
pub(crate) fn newest_versions<'a>(mods: impl IntoIterator<Item = &'a Mod>) -> Vec<&'a Mod> {
    let mut by_id = BTreeMap::<&str, &Mod>::new();
    for found in mods {
        let best = by_id.entry(found.id()).or_insert(found);
        if found.is_newer_than(best) {
            *best = found;
        }
    }
    by_id.into_values().collect()
}

fn is_rejected(found: &Mod, failures: &[RejectedMod]) -> bool {
    failures.iter().any(|(failed, _)| ptr::eq(*failed, found))
}

impl<'a> ModResolver<'a> {
    /// Fails if a named mod does, or a running one that has been edited: a broken save must not unload it.
    pub fn load(&self) -> Result<(LoadedMods, Vec<RejectedMod<'a>>), Diagnostics> {
        let mut broken = Vec::new();
        loop {
            let (chosen, mut failures) = self.select_compatible(&broken)?;
            self.ensure_none_edited(&failures)?;
            match self.load_with(&chosen) {
                Ok(loaded) => {
                    failures.append(&mut broken);
                    return Ok((loaded, failures));
                }
                Err(trouble) => broken.extend(self.find_culprits(&chosen, trouble)?),
            }
            self.ensure_none_edited(&broken)?;
        }
    }

    fn load_with(&self, chosen: &[&Mod]) -> Result<LoadedMods, Diagnostics> {
        (self.load)(&[&self.required[..], chosen].concat())
    }

    fn ensure_none_edited(&self, failures: &[RejectedMod]) -> Result<(), Diagnostics> {
        let was_edited = |found: &Mod| {
            self.running.get(found.id()).is_some_and(|old| old.location == found.location && old != found)
        };
        match failures.iter().find(|(found, _)| was_edited(found)) {
            Some((_, trouble)) => Err(trouble.clone()),
            None => Ok(()),
        }
    }

    /// The installed mods whose manifests agree, and those that do not fit in. No script runs for this.
    fn select_compatible(
        &self,
        broken: &[RejectedMod<'a>],
    ) -> Result<(Vec<&'a Mod>, Vec<RejectedMod<'a>>), Diagnostics> {
        let mut pool = self.installed.clone();
        pool.retain(|found| !is_rejected(found, broken));
        let mut failures = Vec::new();
        loop {
            let chosen = newest_versions(pool.iter().copied());
            let mut misfits = dependency_errors(&[&self.required[..], &chosen].concat());
            let lacks = |misfit: &DependencyError| matches!(misfit.kind, DependencyErrorKind::Missing(_));
            if misfits.iter().any(lacks) {
                misfits.retain(lacks);
            } else if let Some(last) = misfits.pop() {
                // Settling one clash may settle others.
                misfits = vec![last];
            } else {
                return Ok((chosen, failures));
            }
            let needed = self.required_closure(&chosen);
            for misfit in misfits {
                let Some(loser) = self.mod_to_drop(&misfit, &needed) else {
                    return Err(self.explain_required_failure(
                        &chosen,
                        &misfit,
                        &[broken, &failures].concat(),
                    ));
                };
                pool.retain(|found| !ptr::eq(*found, loser));
                let hint = misfit.hint(self.required.iter().chain(&self.installed).map(|found| found.id()));
                failures.push((loser, vec![Problem::new(misfit.message + &hint)].into()));
            }
        }
    }

    /// The ids of the named mods, and of all that those need.
    fn required_closure(&self, chosen: &[&'a Mod]) -> BTreeSet<&'a str> {
        let mut needed = BTreeSet::new();
        let mut waiting = self.required.clone();
        while let Some(found) = waiting.pop() {
            if needed.insert(found.id()) {
                waiting.extend(
                    chosen.iter().filter(|other| found.manifest.dependencies.contains_key(other.id())),
                );
            }
        }
        needed
    }

    /// The mod whose manifest objects gives way, unless the game has more need of it than of the other.
    fn mod_to_drop(&self, misfit: &DependencyError<'a>, needed: &BTreeSet<&str>) -> Option<&'a Mod> {
        let is_named = |found: &Mod| self.required.iter().any(|named| ptr::eq(*named, found));
        let claim = |found: &Mod| (is_named(found), needed.contains(found.id()));
        let is_running = |found: &Mod| self.running.get(found.id()) == Some(found);
        let loser = match misfit.kind {
            DependencyErrorKind::Conflict(other) if claim(other) != claim(misfit.dependent) => {
                if claim(other) < claim(misfit.dependent) { other } else { misfit.dependent }
            }
            DependencyErrorKind::Conflict(other)
                if is_running(misfit.dependent) && self.running.get(other.id()).is_none() =>
            {
                other
            }
            _ => misfit.dependent,
        };
        (!is_named(loser)).then_some(loser)
    }

    /// With why the dependency is left out, if that is the cause.
    fn explain_required_failure(
        &self,
        chosen: &[&Mod],
        misfit: &DependencyError,
        failures: &[RejectedMod],
    ) -> Diagnostics {
        let is_cause =
            |found: &Mod| matches!(misfit.kind, DependencyErrorKind::Missing(id) if id == found.id());
        if let Some((_, trouble)) = failures.iter().find(|(found, _)| is_cause(found)) {
            return trouble.clone();
        }
        let all = self.required.iter().chain(chosen).map(|found| Mod::clone(found));
        ModSet::new(all.collect()).err().unwrap_or_else(|| vec![Problem::new(&misfit.message)]).into()
    }

    /// The installed mods that a failed load was down to: at least one, or else the named mods fail by themselves.
    fn find_culprits(
        &self,
        chosen: &[&'a Mod],
        trouble: Diagnostics,
    ) -> Result<Vec<RejectedMod<'a>>, Diagnostics> {
        let share_of = |found: &&'a Mod| {
            let own = trouble.problems.iter().filter(|problem| problem.blames(found.id()));
            let problems: Vec<Problem> = own.cloned().collect();
            (!problems.is_empty()).then(|| (*found, Diagnostics { problems, mods: trouble.mods.clone() }))
        };
        let blamed: Vec<RejectedMod> = chosen.iter().filter_map(share_of).collect();
        if blamed.is_empty() { Ok(vec![self.bisect(chosen, trouble)?]) } else { Ok(blamed) }
    }

    /// For a problem that names no installed mod: finds the one with which it first appears.
    fn bisect(&self, chosen: &[&'a Mod], trouble: Diagnostics) -> Result<RejectedMod<'a>, Diagnostics> {
        let needed = self.required_closure(chosen);
        let in_order = trouble.mods.iter().filter_map(|it| chosen.iter().find(|found| found.id() == it.id()));
        let (fixed, suspects): (Vec<&Mod>, Vec<&Mod>) =
            in_order.partition(|found| needed.contains(found.id()));
        let is_sound_with = |count: usize| match self.load_with(&[&fixed[..], &suspects[..count]].concat()) {
            Ok(_) => true,
            Err(found) => trouble.problems.first().is_some_and(|first| !found.problems.contains(first)),
        };
        if suspects.is_empty() || !is_sound_with(0) {
            return Err(trouble);
        }
        let counts: Vec<usize> = (1..suspects.len()).collect();
        let culprit = suspects[counts.partition_point(|count| is_sound_with(*count))];
        Ok((culprit, trouble))
    }
}
