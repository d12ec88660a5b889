//! Which of the mods at hand load together. A broken one is left out with those that need it, at the cost of
//! about one more load.

use crate::{Loaded, Trouble};
use exile_data::Problem;
use exile_script::{Cause, Misfit, Mod, ModSet, misfits};
use std::{
    collections::{BTreeMap, BTreeSet},
    ptr,
};

/// A mod that is left out, and why.
pub(crate) type Failure<'a> = (&'a Mod, Trouble);

pub(crate) struct Selection<'a> {
    /// These must load.
    pub named: Vec<&'a Mod>,
    /// These load if they can. Several may have one id.
    pub installed: Vec<&'a Mod>,
    /// The mods of the game that is running, if one is.
    pub running: &'a ModSet,
    pub load: &'a dyn Fn(&[&Mod]) -> Result<Loaded, Trouble>,
}

/// Of several with one id the newest, and of equals the first.
pub(crate) fn newest<'a>(mods: impl IntoIterator<Item = &'a Mod>) -> Vec<&'a Mod> {
    let mut by_id = BTreeMap::<&str, &Mod>::new();
    for found in mods {
        let best = by_id.entry(found.id()).or_insert(found);
        if found.is_newer_than(best) {
            *best = found;
        }
    }
    by_id.into_values().collect()
}

fn is_among(found: &Mod, failures: &[Failure]) -> bool {
    failures.iter().any(|(failed, _)| ptr::eq(*failed, found))
}

impl<'a> Selection<'a> {
    /// Fails if a named mod does, or a running one that has been edited: a broken save must not unload it.
    pub fn load(&self) -> Result<(Loaded, Vec<Failure<'a>>), Trouble> {
        let mut broken = Vec::new();
        loop {
            let (chosen, mut failures) = self.choose(&broken)?;
            self.expect_no_edited(&failures)?;
            match self.load_with(&chosen) {
                Ok(loaded) => {
                    failures.append(&mut broken);
                    return Ok((loaded, failures));
                }
                Err(trouble) => broken.extend(self.culprits(&chosen, trouble)?),
            }
            self.expect_no_edited(&broken)?;
        }
    }

    fn load_with(&self, chosen: &[&Mod]) -> Result<Loaded, Trouble> {
        (self.load)(&[&self.named[..], chosen].concat())
    }

    fn expect_no_edited(&self, failures: &[Failure]) -> Result<(), Trouble> {
        let was_edited = |found: &Mod| {
            self.running.get(found.id()).is_some_and(|old| old.location == found.location && old != found)
        };
        match failures.iter().find(|(found, _)| was_edited(found)) {
            Some((_, trouble)) => Err(trouble.clone()),
            None => Ok(()),
        }
    }

    /// The installed mods whose manifests agree, and those that do not fit in. No script runs for this.
    fn choose(&self, broken: &[Failure<'a>]) -> Result<(Vec<&'a Mod>, Vec<Failure<'a>>), Trouble> {
        let mut pool = self.installed.clone();
        pool.retain(|found| !is_among(found, broken));
        let mut failures = Vec::new();
        loop {
            let chosen = newest(pool.iter().copied());
            let mut misfits = misfits(&[&self.named[..], &chosen].concat());
            let lacks = |misfit: &Misfit| matches!(misfit.cause, Cause::Missing(_));
            if misfits.iter().any(lacks) {
                misfits.retain(lacks);
            } else if let Some(last) = misfits.pop() {
                // Settling one clash may settle others.
                misfits = vec![last];
            } else {
                return Ok((chosen, failures));
            }
            let needed = self.needed_among(&chosen);
            for misfit in misfits {
                let Some(loser) = self.loser(&misfit, &needed) else {
                    return Err(self.why_named_fail(&chosen, &misfit, &[broken, &failures].concat()));
                };
                pool.retain(|found| !ptr::eq(*found, loser));
                let hint = misfit.hint(self.named.iter().chain(&self.installed).map(|found| found.id()));
                failures.push((loser, vec![Problem::new(misfit.message + &hint)].into()));
            }
        }
    }

    /// The ids of the named mods, and of all that those need.
    fn needed_among(&self, chosen: &[&'a Mod]) -> BTreeSet<&'a str> {
        let mut needed = BTreeSet::new();
        let mut waiting = self.named.clone();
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
    fn loser(&self, misfit: &Misfit<'a>, needed: &BTreeSet<&str>) -> Option<&'a Mod> {
        let is_named = |found: &Mod| self.named.iter().any(|named| ptr::eq(*named, found));
        let claim = |found: &Mod| (is_named(found), needed.contains(found.id()));
        let is_running = |found: &Mod| self.running.get(found.id()) == Some(found);
        let loser =
            match misfit.cause {
                Cause::Clash(other) if claim(other) != claim(misfit.of) => {
                    if claim(other) < claim(misfit.of) { other } else { misfit.of }
                }
                Cause::Clash(other) if is_running(misfit.of) && self.running.get(other.id()).is_none() => {
                    other
                }
                _ => misfit.of,
            };
        (!is_named(loser)).then_some(loser)
    }

    /// With why the dependency is left out, if that is the cause.
    fn why_named_fail(&self, chosen: &[&Mod], misfit: &Misfit, failures: &[Failure]) -> Trouble {
        let is_cause = |found: &Mod| matches!(misfit.cause, Cause::Missing(id) if id == found.id());
        if let Some((_, trouble)) = failures.iter().find(|(found, _)| is_cause(found)) {
            return trouble.clone();
        }
        let all = self.named.iter().chain(chosen).map(|found| Mod::clone(found));
        ModSet::new(all.collect()).err().unwrap_or_else(|| vec![Problem::new(&misfit.message)]).into()
    }

    /// The installed mods that a failed load was down to: at least one, or else the named mods fail by themselves.
    fn culprits(&self, chosen: &[&'a Mod], trouble: Trouble) -> Result<Vec<Failure<'a>>, Trouble> {
        let share_of = |found: &&'a Mod| {
            let own = trouble.problems.iter().filter(|problem| problem.blames(found.id()));
            let problems: Vec<Problem> = own.cloned().collect();
            (!problems.is_empty()).then(|| (*found, Trouble { problems, mods: trouble.mods.clone() }))
        };
        let blamed: Vec<Failure> = chosen.iter().filter_map(share_of).collect();
        if blamed.is_empty() { Ok(vec![self.bisect(chosen, trouble)?]) } else { Ok(blamed) }
    }

    /// For a problem that names no installed mod: finds the one with which it first appears.
    fn bisect(&self, chosen: &[&'a Mod], trouble: Trouble) -> Result<Failure<'a>, Trouble> {
        let needed = self.needed_among(chosen);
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
