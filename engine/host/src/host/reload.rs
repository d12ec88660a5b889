//! Hot reload: swapping the rules between ticks.

use super::state::Host;
use crate::{
    journal::{JournalEvent, SourceDiff},
    reload_changes::ReloadChanges,
};
use anyhow::Result;
use exile_script::{Catalog, Diagnostics, ModSet, NewerData, Rules};
use exile_sim::Scripts;
use std::rc::Rc;

impl Host {
    /// Continues the game under other rules, and journals how their sources differ.
    pub fn reload(&mut self, rules: Rules) -> ReloadChanges {
        self.rules.flush_data(&mut self.game);
        let changes = ReloadChanges::between(&self.rules, &rules, &self.game);
        let now = self.current_tick();
        self.journal.branch(now);
        let old_mods = self.rules.catalog().used_mods();
        let new_mods = rules.catalog().used_mods();
        let diff = SourceDiff::between(&old_mods, &new_mods, &mut self.journal.edited_files);
        self.journal.append(now, JournalEvent::Reload(diff));
        self.latest_catalog = Some(rules.catalog());
        self.journal.has_stale_rules = false;
        self.publish_history();
        self.swap_rules(rules);
        self.add_keyframe();
        changes
    }

    pub(super) fn swap_rules(&mut self, mut rules: Rules) {
        self.rules.flush_data(&mut self.game);
        rules.inherit_problems(&mut self.rules);
        self.rules = rules;
        self.generation += 1;
        let content = self.rules.content.clone();
        self.game.reload(&mut self.rules, content);
    }

    /// Reloads the latest scripts at this tick, if the game was rewound to before them.
    pub(super) fn reload_if_stale(&mut self) {
        if !self.journal.has_stale_rules {
            return;
        }
        self.journal.has_stale_rules = false;
        match self.fresh_rules() {
            Ok(rules) => {
                self.reload(rules);
            }
            Err(error) => self.journal.error = Some(error),
        }
    }

    /// The catalog of the scripts as they were last edited. A rewound game may run under older ones.
    pub fn latest_catalog(&self) -> Rc<Catalog> {
        self.latest_catalog.clone().unwrap_or_else(|| self.rules.catalog())
    }

    /// The latest rules in a fresh VM, for another game.
    pub fn fresh_rules(&self) -> Result<Rules> {
        self.load_rules(self.latest_catalog().mods.clone())
    }

    pub(super) fn load_rules(&self, mods: ModSet) -> Result<Rules> {
        Ok(Rules::load(&mods, &self.rules.art).map_err(|problems| Diagnostics { problems, mods })?)
    }

    /// The game's data that these mods are too old for, unless the game already runs under those very versions.
    pub fn newer_data(&self, mods: &ModSet) -> Vec<NewerData> {
        mods.newer_data(&mods.data_versions_in(&self.game), &self.rules.mods().versions())
    }
}
