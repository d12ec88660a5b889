//! The mods that were found, what has failed in them, and the watcher that notices edits.

use super::mod_jobs::ModJob;
use crate::ui::messages::Messages;
use exile_data::Problem;
use exile_script::Manifest;
use exile_storage::{ModListEntry, ModStatus, ModWatcher};
use std::path::Path;

#[derive(Default)]
pub struct ModList {
    pub watcher: Option<ModWatcher>,
    /// Whether the player may switch to another game. An exported game is the only one.
    pub offers_games: bool,
    pub(super) job: Option<ModJob>,
    pub(super) entries: Vec<ModListEntry>,
    /// What has failed in play since the last reload.
    pub(super) runtime_errors: Vec<Problem>,
    /// Why the last reload failed, if it did.
    pub(super) reload_errors: Vec<Problem>,
}

/// What is wrong with one mod, for an editor to show.
#[derive(Clone, Default, PartialEq)]
pub struct ModProblems {
    /// Whether the game runs its latest files.
    pub is_running: bool,
    pub problems: Vec<Problem>,
}

impl ModList {
    /// Takes the list of a new load, and reports each mod that has broken since the one before.
    pub fn set_entries(&mut self, entries: Vec<ModListEntry>, messages: &mut Messages) {
        for entry in &entries {
            let ModStatus::Broken(diagnostics) = &entry.status else { continue };
            let was_broken = self
                .entries
                .iter()
                .any(|old| old.id == entry.id && matches!(old.status, ModStatus::Broken(_)));
            if !was_broken {
                messages
                    .error(&format!("the mod `{}` is left out; F10 shows all mods\n{diagnostics}", entry.id));
            }
        }
        self.entries = entries;
        self.runtime_errors.clear();
        self.reload_errors.clear();
    }

    /// The games that can be chosen, with the one that is played.
    pub(super) fn games(&self) -> Vec<&Manifest> {
        let manifests = self.entries.iter().filter_map(|entry| Some(&entry.parsed.as_ref()?.manifest));
        let mut games: Vec<&Manifest> = manifests.filter(|it| it.is_game() && self.offers_games).collect();
        games.sort_by(|first, second| {
            (first.game, &first.id, &second.version).cmp(&(second.game, &second.id, &first.version))
        });
        games.dedup_by_key(|game| &game.id);
        games
    }

    /// Also gives the id of the mod in that folder, if its manifest can be read.
    pub fn problems_of(&self, folder: &Path) -> (Option<&str>, ModProblems) {
        let is_there = |entry: &&ModListEntry| match &entry.parsed {
            Some(parsed) => Path::new(&*parsed.location) == folder,
            None => folder.ends_with(&entry.id),
        };
        let entry = self.entries.iter().find(is_there);
        let (is_running, problems) = match entry.map(|entry| &entry.status) {
            _ if !self.reload_errors.is_empty() => (false, self.reload_errors.clone()),
            Some(ModStatus::Required | ModStatus::Enabled) => (true, self.runtime_errors.clone()),
            Some(ModStatus::Broken(diagnostics)) => (false, diagnostics.problems.clone()),
            Some(ModStatus::Disabled) => (false, vec![Problem::new("it is switched off on the mod screen")]),
            Some(ModStatus::Replaced(other)) => {
                (false, vec![Problem::new(format!("{other} loads in its place"))])
            }
            Some(ModStatus::OtherGame) => {
                (false, vec![Problem::new("it is not for the game that is played")])
            }
            None => (false, Vec::new()),
        };
        (entry.and_then(|entry| Some(entry.parsed.as_ref()?.id())), ModProblems { is_running, problems })
    }
}
