//! Going to any tick that the journal has, and going on from there in another way.

use super::{Deed, Entry, keyframes::Keyframes, revisions};
use crate::{Host, Trouble};
use anyhow::{Context, Result};
use exile_script::Rules;
use exile_sim::{Game, Scripts};
use std::ops::RangeInclusive;

impl Host {
    /// To be called before anything else is done to the game.
    pub fn allow_rewinding(&mut self) {
        (self.journal.is_kept, self.journal.keyframes) = (true, Some(Keyframes::default()));
        self.keep_keyframe();
    }

    pub(crate) fn keep_keyframe(&mut self) {
        if let Some(keyframes) = &mut self.journal.keyframes {
            self.rules.store(&mut self.game);
            let outcome = keyframes.add(&self.game.state, self.journal.cursor);
            self.journal.failure = self.journal.failure.take().or(outcome.err());
        }
    }

    /// The ticks that can be gone to.
    pub fn span(&self) -> RangeInclusive<u64> {
        let first = self.journal.keyframes.as_ref().and_then(|keyframes| keyframes.before(0));
        first.map_or(self.now(), |first| first.tick)..=self.journal.head.max(self.journal.tape_end)
    }

    /// Whether the next tick takes its commands from the past, and not from [`Self::send`].
    pub fn is_repeating(&self) -> bool {
        self.now() < *self.span().end()
    }

    /// What the snapshots and the journal take.
    pub fn rewind_bytes(&self) -> usize {
        let entries = self.journal.entries.capacity() + self.journal.tape.capacity();
        self.journal.keyframes.as_ref().map_or(0, Keyframes::bytes) + entries * size_of::<Entry>()
    }

    /// The ticks within a span after which scripts were reloaded.
    pub fn reloads(&self, within: RangeInclusive<u64>) -> impl Iterator<Item = u64> {
        let entries = &self.journal.entries;
        let later = entries[entries.partition_point(|entry| entry.0 < *within.start())..].iter();
        later.filter(move |it| matches!(it.1, Deed::Reload(_)) && within.contains(&it.0)).map(|entry| entry.0)
    }

    /// Shows that tick as it was, under the scripts of its time.
    pub fn seek(&mut self, tick: u64) -> Result<()> {
        self.seek_within(tick, u64::MAX)
    }

    /// The same, but it stops short rather than simulate more than `most_ticks`.
    pub fn seek_within(&mut self, tick: u64, most_ticks: u64) -> Result<()> {
        let (tick, now) = (tick.clamp(*self.span().start(), *self.span().end()), self.now());
        let keyframes = self.journal.keyframes.as_ref();
        let keyframe = keyframes.and_then(|all| all.before(tick)).context("this game cannot be rewound")?;
        if tick < now || keyframe.tick > now {
            let (state, cursor) = (keyframe.state()?, keyframe.cursor);
            let between = cursor.min(self.journal.cursor)..cursor.max(self.journal.cursor);
            if revisions(&self.journal.entries[between]).next().is_some() {
                self.rules = self.rules_at(cursor)?;
                self.generation += 1;
            }
            self.rules.forget_data();
            self.game = Game::resume(self.rules.content.clone(), state);
            (self.journal.cursor, self.journal.pulses) = (cursor, Vec::new());
            self.repeat_until_next_tick();
        }
        for _ in 0..(tick - self.now()).min(most_ticks) {
            self.step();
        }
        self.commands.clear();
        let is_behind = revisions(&self.journal.entries[self.journal.cursor..]).next().is_some();
        self.journal.is_outdated = is_behind && self.newest.is_some();
        self.check_journal()
    }

    /// Those in force after that many entries.
    pub(super) fn rules_at(&self, cursor: usize) -> Result<Rules> {
        let (before, after) = self.journal.entries.split_at(cursor);
        let mods = match self.newest.as_ref().filter(|_| revisions(after).next().is_none()) {
            Some(newest) => newest.mods.clone(),
            None => {
                super::revision::apply(&self.journal.first_mods, revisions(before)).map_err(Trouble::from)?
            }
        };
        self.load(mods)
    }

    /// Takes up the newest scripts here, if the game was rewound to before them.
    pub(crate) fn catch_up(&mut self) {
        if std::mem::take(&mut self.journal.is_outdated) {
            match self.fresh_rules() {
                Ok(rules) => drop(self.reload(rules)),
                Err(error) => self.journal.failure = Some(error),
            }
        }
    }

    /// Forgets all that came after the present, so that commands are heard again.
    pub fn take_control(&mut self) {
        self.catch_up();
        self.journal.branch(self.game.state.tick);
        (self.journal.tape_end, self.journal.divergence) = (self.game.state.tick, None);
        self.journal.tape.clear();
    }
}
