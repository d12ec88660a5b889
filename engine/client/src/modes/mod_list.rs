//! The mods that were found, what has failed in them, and the watcher that notices edits.

use crate::ui::messages::Messages;
use exile_data::Problem;
use exile_storage::{ModListEntry, ModStatus, ModWatcher};

#[derive(Default)]
pub struct ModList {
    pub watcher: Option<ModWatcher>,
    pub(super) entries: Vec<ModListEntry>,
    /// What has failed in play since the last reload.
    pub(super) runtime_errors: Vec<Problem>,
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
    }
}
