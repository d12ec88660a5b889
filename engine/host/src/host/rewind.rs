//! Seeking to any tick in the journal, and playing on differently from there.

use super::state::Host;
use crate::journal::{JournalEntry, JournalEvent, Keyframe, Keyframes, has_reload};
use anyhow::{Context, Result};
use exile_script::Rules;
use exile_sim::{Game, Scripts};
use std::ops::RangeInclusive;

impl Host {
    /// Starts keeping the journal and keyframes. Call it before anything else is done to the game.
    pub fn enable_rewind(&mut self) {
        self.journal.keeps_entries = true;
        self.journal.keyframes = Some(Keyframes::default());
        self.add_keyframe();
    }

    pub(super) fn add_keyframe(&mut self) {
        let Some(keyframes) = &mut self.journal.keyframes else { return };
        self.rules.flush_data(&mut self.game);
        if let Err(error) = keyframes.add(&self.game.state, self.journal.cursor) {
            self.journal.keep_first_error(error);
        }
    }

    /// The ticks that [`Self::seek`] can reach.
    pub fn seek_range(&self) -> RangeInclusive<u64> {
        let first = self.journal.keyframes.as_ref().and_then(|keyframes| keyframes.at_or_before(0));
        first.map_or(self.current_tick(), |first| first.tick)..=self.journal.head.max(self.journal.tape_end)
    }

    /// Whether the next tick takes its commands from the past, and not from [`Self::queue_command`].
    pub fn is_replaying(&self) -> bool {
        self.current_tick() < *self.seek_range().end()
    }

    /// The memory that the keyframes and the journal use.
    pub fn rewind_bytes(&self) -> usize {
        let entries = self.journal.entries.capacity() + self.journal.tape.capacity();
        self.journal.keyframes.as_ref().map_or(0, Keyframes::bytes) + entries * size_of::<JournalEntry>()
    }

    /// The ticks in a range after which scripts were reloaded.
    pub fn reload_ticks(&self, range: RangeInclusive<u64>) -> impl Iterator<Item = u64> {
        let entries = &self.journal.entries;
        let first = entries.partition_point(|entry| entry.tick() < *range.start());
        let reloads =
            entries[first..].iter().filter(|entry| matches!(entry.event(), JournalEvent::Reload(_)));
        reloads.map(JournalEntry::tick).filter(move |tick| range.contains(tick))
    }

    /// The ticks in a range in which a script failed, each with the error.
    pub fn error_ticks(&self, range: RangeInclusive<u64>) -> impl Iterator<Item = (u64, &str)> {
        self.journal.error_marks.range(range).map(|(tick, error)| (*tick, error.as_str()))
    }

    /// Restores a tick as it was, under the scripts of its time.
    pub fn seek(&mut self, tick: u64) -> Result<()> {
        self.seek_within(tick, u64::MAX)
    }

    /// Like [`Self::seek`], but it stops short rather than simulate more than `max_ticks`.
    pub fn seek_within(&mut self, tick: u64, max_ticks: u64) -> Result<()> {
        let range = self.seek_range();
        let tick = tick.clamp(*range.start(), *range.end());
        let now = self.current_tick();
        if tick < now || self.keyframe_for(tick)?.tick > now {
            self.restore_keyframe(tick)?;
        }
        for _ in 0..(tick - self.current_tick()).min(max_ticks) {
            self.step();
        }
        self.pending_commands.clear();
        let has_later_reload = has_reload(&self.journal.entries[self.journal.cursor..]);
        self.journal.has_stale_rules = has_later_reload && self.latest_catalog.is_some();
        self.take_journal_error()
    }

    fn keyframe_for(&self, tick: u64) -> Result<&Keyframe> {
        let keyframe = self.journal.keyframes.as_ref().and_then(|keyframes| keyframes.at_or_before(tick));
        keyframe.context("this game cannot be rewound")
    }

    /// Restores the last keyframe that is not after a tick.
    pub(super) fn restore_keyframe(&mut self, tick: u64) -> Result<()> {
        let keyframe = self.keyframe_for(tick)?;
        let state = keyframe.state()?;
        self.use_rules_at(keyframe.cursor)?;
        self.rules.reset_script_data();
        self.game = Game::from_state(self.rules.content.clone(), state);
        self.journal.checksums = Vec::new();
        self.replay_between_ticks();
        Ok(())
    }

    /// Moves the journal's cursor, and takes the rules that were in force there.
    pub(super) fn use_rules_at(&mut self, cursor: usize) -> Result<()> {
        let skipped = cursor.min(self.journal.cursor)..cursor.max(self.journal.cursor);
        if has_reload(&self.journal.entries[skipped]) {
            self.rules = self.rules_at(cursor)?;
            self.generation += 1;
        }
        self.journal.cursor = cursor;
        Ok(())
    }

    /// Loads the rules that were in force after that many journal entries.
    pub(super) fn rules_at(&self, cursor: usize) -> Result<Rules> {
        match &self.latest_catalog {
            Some(latest) if !has_reload(&self.journal.entries[cursor..]) => {
                self.load_rules(latest.mods.clone())
            }
            _ => self.journal.load_rules_at(cursor, &self.rules.art),
        }
    }

    /// Discards everything after the current tick, so that queued commands count again.
    pub fn take_control(&mut self) {
        self.reload_if_stale();
        self.journal.branch(self.game.state.tick);
        self.journal.tape_end = self.game.state.tick;
        self.journal.divergence = None;
        self.journal.tape.clear();
    }
}
