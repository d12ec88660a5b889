//! Decides which of the available mods load together. A broken mod is left out along with the mods that need it,
//! at the cost of about one more load.

use super::loaded::LoadedMods;
use exile_data::Problem;
use exile_script::{DependencyError, DependencyErrorKind, Diagnostics, Mod, ModSet, dependency_errors};
use std::{
    collections::{BTreeMap, BTreeSet},
    ptr,
};

/// A mod that is left out, and why.
pub type RejectedMod<'a> = (&'a Mod, Diagnostics);

pub struct ModResolver<'a> {
    /// The mods that must load.
    pub required: Vec<&'a Mod>,
    /// The mods that load if they can. Several may have one id.
    pub installed: Vec<&'a Mod>,
    /// The mods of the game that is running, if one is.
    pub running: &'a ModSet,
    pub load: &'a dyn Fn(&[&Mod]) -> Result<LoadedMods, Diagnostics>,
}

/// The newest mod for each id. Among equal versions the first wins.
pub fn newest_versions<'a>(mods: impl IntoIterator<Item = &'a Mod>) -> Vec<&'a Mod> {
    let mut by_id = BTreeMap::<&str, &Mod>::new();
    for game_mod in mods {
        let best = by_id.entry(game_mod.id()).or_insert(game_mod);
        if game_mod.is_newer_than(best) {
            *best = game_mod;
        }
    }
    by_id.into_values().collect()
}

fn is_rejected(game_mod: &Mod, rejected: &[RejectedMod]) -> bool {
    rejected.iter().any(|(other, _)| ptr::eq(*other, game_mod))
}

impl<'a> ModResolver<'a> {
    /// Fails if a required mod fails, or a running mod that has been edited: a bad edit must not unload it.
    pub fn load(&self) -> Result<(LoadedMods, Vec<RejectedMod<'a>>), Diagnostics> {
        let mut broken = Vec::new();
        loop {
            let (chosen, mut rejected) = self.select_compatible(&broken)?;
            self.ensure_none_edited(&rejected)?;
            match self.load_with(&chosen) {
                Ok(loaded) => {
                    rejected.append(&mut broken);
                    return Ok((loaded, rejected));
                }
                Err(diagnostics) => broken.extend(self.find_culprits(&chosen, diagnostics)?),
            }
            self.ensure_none_edited(&broken)?;
        }
    }

    fn load_with(&self, chosen: &[&Mod]) -> Result<LoadedMods, Diagnostics> {
        (self.load)(&[&self.required[..], chosen].concat())
    }

    fn ensure_none_edited(&self, rejected: &[RejectedMod]) -> Result<(), Diagnostics> {
        let was_edited = |game_mod: &Mod| {
            self.running
                .get(game_mod.id())
                .is_some_and(|old| old.location == game_mod.location && old != game_mod)
        };
        match rejected.iter().find(|(game_mod, _)| was_edited(game_mod)) {
            Some((_, diagnostics)) => Err(diagnostics.clone()),
            None => Ok(()),
        }
    }

    /// Splits the installed mods into those whose manifests agree and the rejected rest. No script runs for this.
    fn select_compatible(
        &self,
        broken: &[RejectedMod<'a>],
    ) -> Result<(Vec<&'a Mod>, Vec<RejectedMod<'a>>), Diagnostics> {
        let mut candidates = self.installed.clone();
        candidates.retain(|game_mod| !is_rejected(game_mod, broken));
        let mut rejected = Vec::new();
        loop {
            let chosen = newest_versions(candidates.iter().copied());
            let mut errors = dependency_errors(&[&self.required[..], &chosen].concat());
            let is_missing = |error: &DependencyError| matches!(error.kind, DependencyErrorKind::Missing(_));
            if errors.iter().any(is_missing) {
                errors.retain(is_missing);
            } else {
                let Some(last) = errors.pop() else { return Ok((chosen, rejected)) };
                // Resolving one conflict may resolve others, so only one is handled in each round.
                errors = vec![last];
            }
            let needed = self.required_closure(&chosen);
            for error in errors {
                let Some(dropped) = self.mod_to_drop(&error, &needed) else {
                    return Err(self.explain_required_failure(
                        &chosen,
                        &error,
                        &[broken, &rejected].concat(),
                    ));
                };
                candidates.retain(|game_mod| !ptr::eq(*game_mod, dropped));
                let hint =
                    error.hint(self.required.iter().chain(&self.installed).map(|game_mod| game_mod.id()));
                rejected.push((dropped, vec![Problem::new(error.message + &hint)].into()));
            }
        }
    }

    /// The ids of the required mods, and of all mods that they depend on.
    fn required_closure(&self, chosen: &[&'a Mod]) -> BTreeSet<&'a str> {
        let mut needed = BTreeSet::new();
        let mut stack = self.required.clone();
        while let Some(game_mod) = stack.pop() {
            let is_new = needed.insert(game_mod.id());
            if is_new {
                stack.extend(
                    chosen.iter().filter(|other| game_mod.manifest.dependencies.contains_key(other.id())),
                );
            }
        }
        needed
    }

    /// The mod whose manifest objects is dropped, unless the game needs it more than the other mod.
    /// Returns `None` if that would drop a required mod.
    fn mod_to_drop(&self, error: &DependencyError<'a>, needed: &BTreeSet<&str>) -> Option<&'a Mod> {
        let is_required = |game_mod: &Mod| self.required.iter().any(|required| ptr::eq(*required, game_mod));
        let priority = |game_mod: &Mod| (is_required(game_mod), needed.contains(game_mod.id()));
        let is_running = |game_mod: &Mod| self.running.get(game_mod.id()) == Some(game_mod);
        let dropped = match error.kind {
            DependencyErrorKind::Conflict(other) if priority(other) != priority(error.dependent) => {
                if priority(other) < priority(error.dependent) {
                    other
                } else {
                    error.dependent
                }
            }
            DependencyErrorKind::Conflict(other)
                if is_running(error.dependent) && self.running.get(other.id()).is_none() =>
            {
                other
            }
            _ => error.dependent,
        };
        (!is_required(dropped)).then_some(dropped)
    }

    /// The error for a required mod. If its dependency was rejected, the error is the reason for that.
    fn explain_required_failure(
        &self,
        chosen: &[&Mod],
        error: &DependencyError,
        rejected: &[RejectedMod],
    ) -> Diagnostics {
        let is_cause =
            |game_mod: &Mod| matches!(error.kind, DependencyErrorKind::Missing(id) if id == game_mod.id());
        if let Some((_, diagnostics)) = rejected.iter().find(|(game_mod, _)| is_cause(game_mod)) {
            return diagnostics.clone();
        }
        let all = self.required.iter().chain(chosen).map(|game_mod| Mod::clone(game_mod));
        ModSet::new(all.collect()).err().unwrap_or_else(|| vec![Problem::new(&error.message)]).into()
    }

    /// The installed mods that made a load fail: at least one. It is an error if the required mods fail by themselves.
    fn find_culprits(
        &self,
        chosen: &[&'a Mod],
        diagnostics: Diagnostics,
    ) -> Result<Vec<RejectedMod<'a>>, Diagnostics> {
        let blame = |game_mod: &&'a Mod| {
            let own = diagnostics.problems.iter().filter(|problem| problem.blames(game_mod.id()));
            let problems: Vec<Problem> = own.cloned().collect();
            (!problems.is_empty())
                .then(|| (*game_mod, Diagnostics { problems, mods: diagnostics.mods.clone() }))
        };
        let blamed: Vec<RejectedMod> = chosen.iter().filter_map(blame).collect();
        if blamed.is_empty() { Ok(vec![self.bisect(chosen, diagnostics)?]) } else { Ok(blamed) }
    }

    /// Finds the mod with which a problem first appears, for a problem that blames no installed mod.
    fn bisect(&self, chosen: &[&'a Mod], diagnostics: Diagnostics) -> Result<RejectedMod<'a>, Diagnostics> {
        let needed = self.required_closure(chosen);
        let in_order = diagnostics
            .mods
            .iter()
            .filter_map(|loaded| chosen.iter().find(|game_mod| game_mod.id() == loaded.id()));
        let (fixed, suspects): (Vec<&Mod>, Vec<&Mod>) =
            in_order.partition(|game_mod| needed.contains(game_mod.id()));
        let works_with = |count: usize| match self.load_with(&[&fixed[..], &suspects[..count]].concat()) {
            Ok(_) => true,
            Err(other) => diagnostics.problems.first().is_some_and(|first| !other.problems.contains(first)),
        };
        if suspects.is_empty() || !works_with(0) {
            return Err(diagnostics);
        }
        let counts: Vec<usize> = (1..suspects.len()).collect();
        let culprit = suspects[counts.partition_point(|count| works_with(*count))];
        Ok((culprit, diagnostics))
    }
}
