//! Brings a mod's data forward when a game meets a newer version of that mod.

use crate::{Rules, vm::Allowance};
use exile_data::Callback;
use exile_sim::{Game, Scripts};
use semver::Version;

#[derive(Clone, Debug)]
pub(crate) struct Migration {
    pub owner: String,
    pub version: Version,
    pub run: Callback,
}

impl Rules {
    pub(crate) fn run_migrations(&mut self, game: &mut Game) {
        for found in self.mods().clone().iter() {
            let (id, current) = (found.id(), &found.manifest.version);
            let stored = game.state.mod_versions.get(id).and_then(|version| Version::parse(version).ok());
            let stored = stored.unwrap_or_else(|| current.clone());
            let mut due = self.catalog().migrations.clone();
            due.retain(|it| it.owner == id && stored < it.version && it.version <= *current);
            due.sort_by(|a, b| a.version.cmp(&b.version));

            let done = due.iter().take_while(|migration| self.migrate_once(game, migration)).count();
            let reached = match done.checked_sub(1) {
                _ if done == due.len() => current.max(&stored),
                Some(last) => &due[last].version,
                None => &stored,
            };
            game.state.mod_versions.insert(id.into(), reached.to_string());
        }
    }

    /// If it fails, the data is as it was, and the next reload tries again.
    fn migrate_once(&mut self, game: &mut Game, migration: &Migration) -> bool {
        let Some(zone) = game.zone_ids().first().copied() else { return true };
        self.store(game);
        let outcome =
            self.lend(game, zone, |vm| vm.within(Allowance::GENERATOR, || vm.attempt(&migration.run, ())));
        if let Err(problem) = &outcome {
            self.vm.drop_data();
            self.vm.report(problem.clone());
        }
        outcome.is_ok()
    }

    /// For data from another game, by the version that each mod's is at. Returns the versions that it takes on here,
    /// or why it cannot come: a migration works on a whole game, and so cannot run for one guest.
    pub fn admit_data(&self, versions: &[(String, String)]) -> Result<Vec<(String, String)>, String> {
        let mut taken_on = Vec::new();
        for found in self.mods().iter() {
            let (id, here) = (found.id(), &found.manifest.version);
            let stored = versions.iter().find(|it| it.0 == id).and_then(|it| Version::parse(&it.1).ok());
            let is_due = |stored: &Version| {
                self.catalog()
                    .migrations
                    .iter()
                    .any(|it| it.owner == id && *stored < it.version && it.version <= *here)
            };
            match stored {
                None => taken_on.push((id.into(), here.to_string())),
                Some(stored) if stored > *here => {
                    return Err(format!(
                        "this character was played with `{id}` {stored}, and the host has {here}"
                    ));
                }
                Some(stored) if is_due(&stored) => {
                    return Err(format!(
                        "this character has data of `{id}` {stored}; play it once with {here} first"
                    ));
                }
                Some(_) => {}
            }
        }
        Ok(taken_on)
    }
}
