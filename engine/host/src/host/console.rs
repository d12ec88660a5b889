//! The Lua console, and reading script data.

use super::state::Host;
use crate::journal::JournalEvent;
use anyhow::Result;
use exile_data::{EntityId, Value};
use exile_script::Diagnostics;
use exile_sim::{DataHolder, PlayerId, SimError};
use std::sync::Arc;

impl Host {
    /// Runs Lua as a handler in the first player's zone.
    pub fn eval(&mut self, code: &str) -> Result<Value> {
        self.journal_input(JournalEvent::Console(code.into()));
        self.run_console(code)
    }

    /// Like [`Self::eval`], without a journal entry.
    pub(super) fn run_console(&mut self, code: &str) -> Result<Value> {
        let occupied = self.game.heroes().flat_map(|hero| self.game.zone_of(hero));
        let zone = occupied.chain(self.game.zone_ids()).next().ok_or(SimError::ZoneClosed)?;
        let mods = self.rules.mods().clone();
        let result = self.rules.eval(&mut self.game, zone, code);
        Ok(result.map_err(|problem| Diagnostics { problems: vec![problem], mods })?)
    }

    /// See [`exile_script::Rules::completions`].
    pub fn completions(&mut self, line: &str) -> (usize, Vec<String>) {
        let zone = self.view(PlayerId(0)).map(|view| view.zone).unwrap_or_default();
        self.rules.completions(&mut self.game, zone, line)
    }

    /// Brings [`Self::script_data`] up to date for an entity.
    pub fn refresh_script_data(&mut self, entity: EntityId) {
        self.rules.store_only(&mut self.game, [DataHolder::Entity(entity)].into_iter());
    }

    /// Each mod's data on an entity, as of the last snapshot or refresh.
    pub fn script_data(&self, entity: EntityId) -> impl Iterator<Item = (&Arc<str>, &Value)> {
        self.game.state.data.get(&DataHolder::Entity(entity)).into_iter().flatten()
    }
}
