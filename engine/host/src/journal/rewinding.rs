//! Going to any tick that the journal has, and going on from there in another way.

use super::{JournalEntry, JournalEvent, keyframes::Keyframes, revisions};
use crate::Host;
use anyhow::{Context, Result};
use exile_script::{Diagnostics, Rules};
use exile_sim::{Game, Scripts};
use std::ops::RangeInclusive;

impl Host {
    /// To be called before anything else is done to the game.
    pub fn enable_rewind(&mut self) {
        (self.journal.keeps_entries, self.journal.keyframes) = (true, Some(Keyframes::default()));
        self.add_keyframe();
    }

    pub(crate) fn add_keyframe(&mut self) {
        if let Some(keyframes) = &mut self.journal.keyframes {
            self.rules.flush_data(&mut self.game);
            let outcome = keyframes.add(&self.game.state, self.journal.cursor);
            self.journal.error = self.journal.error.take().or(outcome.err());
        }
    }

    /// The ticks that can be gone to.
    pub fn seek_range(&self) -> RangeInclusive<u64> {
        let first = self.journal.keyframes.as_ref().and_then(|keyframes| keyframes.at_or_before(0));
        first.map_or(self.current_tick(), |first| first.tick)..=self.journal.head.max(self.journal.tape_end)
    }

    /// Whether the next tick takes its commands from the past, and not from [`Self::send`].
    pub fn is_replaying(&self) -> bool {
        self.current_tick() < *self.seek_range().end()
    }

    /// What the snapshots and the journal take.
    pub fn rewind_bytes(&self) -> usize {
        let entries = self.journal.entries.capacity() + self.journal.tape.capacity();
        self.journal.keyframes.as_ref().map_or(0, Keyframes::bytes) + entries * size_of::<JournalEntry>()
    }

    /// The ticks within a span after which scripts were reloaded.
    pub fn reload_ticks(&self, within: RangeInclusive<u64>) -> impl Iterator<Item = u64> {
        let entries = &self.journal.entries;
        let later = entries[entries.partition_point(|entry| entry.0 < *within.start())..].iter();
        later
            .filter(move |it| matches!(it.1, JournalEvent::Reload(_)) && within.contains(&it.0))
            .map(|entry| entry.0)
    }

    /// Shows that tick as it was, under the scripts of its time.
    pub fn seek(&mut self, tick: u64) -> Result<()> {
        self.seek_within(tick, u64::MAX)
    }

    /// The same, but it stops short rather than simulate more than `most_ticks`.
    pub fn seek_within(&mut self, tick: u64, most_ticks: u64) -> Result<()> {
        let (tick, now) =
            (tick.clamp(*self.seek_range().start(), *self.seek_range().end()), self.current_tick());
        let keyframes = self.journal.keyframes.as_ref();
        let keyframe =
            keyframes.and_then(|all| all.at_or_before(tick)).context("this game cannot be rewound")?;
        if tick < now || keyframe.tick > now {
            let (state, cursor) = (keyframe.state()?, keyframe.cursor);
            let between = cursor.min(self.journal.cursor)..cursor.max(self.journal.cursor);
            if revisions(&self.journal.entries[between]).next().is_some() {
                self.rules = self.rules_at(cursor)?;
                self.generation += 1;
            }
            self.rules.reset_script_data();
            self.game = Game::from_state(self.rules.content.clone(), state);
            (self.journal.cursor, self.journal.pulses) = (cursor, Vec::new());
            self.replay_between_ticks();
        }
        for _ in 0..(tick - self.current_tick()).min(most_ticks) {
            self.step();
        }
        self.pending_commands.clear();
        let is_behind = revisions(&self.journal.entries[self.journal.cursor..]).next().is_some();
        self.journal.has_stale_rules = is_behind && self.latest_catalog.is_some();
        self.take_journal_error()
    }

    /// Those in force after that many entries.
    pub(super) fn rules_at(&self, cursor: usize) -> Result<Rules> {
        let (before, after) = self.journal.entries.split_at(cursor);
        let mods = match self.latest_catalog.as_ref().filter(|_| revisions(after).next().is_none()) {
            Some(newest) => newest.mods.clone(),
            None => super::revision::apply(&self.journal.initial_mods, revisions(before))
                .map_err(Diagnostics::from)?,
        };
        self.load_rules(mods)
    }

    /// Takes up the newest scripts here, if the game was rewound to before them.
    pub(crate) fn reload_if_stale(&mut self) {
        if std::mem::take(&mut self.journal.has_stale_rules) {
            match self.fresh_rules() {
                Ok(rules) => drop(self.reload(rules)),
                Err(error) => self.journal.error = Some(error),
            }
        }
    }

    /// Forgets all that came after the present, so that commands are heard again.
    pub fn take_control(&mut self) {
        self.reload_if_stale();
        self.journal.branch(self.game.state.tick);
        (self.journal.tape_end, self.journal.divergence) = (self.game.state.tick, None);
        self.journal.tape.clear();
    }
}
