//! The interface through which the simulation calls the rules.

use crate::{game::Game, state::DataHolder};
use exile_data::{Callback, Id, Problem, Value, ZoneId};
use exile_map::MapLayout;

/// The rules, as the simulation sees them. The implementor reports a rule that fails.
pub trait Scripts {
    /// Generates the map of a zone.
    fn generate(&mut self, game: &mut Game, zone: &Id, seed: u64) -> Result<MapLayout, Problem>;

    /// Calls a function of a definition.
    fn call(&mut self, game: &mut Game, zone: ZoneId, function: &Callback, arguments: &[Value]);

    /// Whether an event has any handler.
    fn listens_to(&self, event: &str) -> bool;

    /// Runs an event's handlers in order. For a hook, returns the event as they left it.
    fn emit(&mut self, game: &mut Game, zone: ZoneId, name: &str, event: Value) -> Value;

    /// Whether the chains of jobs in this drain of the queue have taken too long.
    fn is_overtime(&self) -> bool;

    /// Reports that the chains of jobs have ended. If they ran away, their remaining jobs have been dropped.
    fn end_chains(&mut self, game: &mut Game, ran_away: bool);

    /// Records each mod's version in the state, and migrates data from older versions.
    fn migrate(&mut self, game: &mut Game);

    /// Drops the script data of holders that no longer exist.
    fn drop_data(&mut self, holders: &[DataHolder]);

    /// Writes the script data to [`crate::GameState::data`].
    fn flush_data(&mut self, game: &mut Game);

    /// Like [`Self::flush_data`], for the given holders only.
    fn flush_data_of(&mut self, game: &mut Game, holders: &[DataHolder]);
}
