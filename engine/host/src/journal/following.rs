//! One tick through the journal: at its end the tick is written down, and before that it is repeated.

use super::{Deed, Entry};
use crate::Host;
use anyhow::Result;
use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use exile_sim::TICKS_PER_SECOND;
use std::fmt;

pub(super) const TICKS_BETWEEN_CHECKS: u64 = TICKS_PER_SECOND as u64;

/// Where a repetition went otherwise than what it repeats.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Divergence {
    /// The first tick that is known to differ.
    pub tick: u64,
    /// The last at which all of the state was the same, if any.
    pub last_equal: Option<u64>,
    /// Whether bodies or life differ. If not, only a hash does, and hashes are a second apart.
    pub is_visible: bool,
}

impl fmt::Display for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what =
            if self.is_visible { "a position or a life" } else { "something unseen, such as script data" };
        write!(f, "it first differs at tick {}, in {what}", self.tick)?;
        self.last_equal
            .map_or(Ok(()), |tick| write!(f, "; the last hash that is equal is that of tick {tick}"))
    }
}

impl Host {
    pub(crate) fn step(&mut self) {
        if self.now() < self.journal.head {
            self.repeat_tick()
        } else {
            self.run_new_tick()
        }
        if self.journal.keyframes.as_ref().is_some_and(|keyframes| keyframes.is_due(self.game.state.tick)) {
            self.keep_keyframe();
        }
    }

    /// Writes down something that is about to be done from outside, between ticks.
    pub(crate) fn intervene(&mut self, deed: Deed) {
        self.catch_up();
        self.journal.branch(self.game.state.tick);
        self.journal.note(self.game.state.tick, deed);
    }

    fn run_new_tick(&mut self) {
        let now = self.now();
        if now < self.journal.tape_end {
            self.commands.clear();
            while let Some(Entry(_, deed)) = self.journal.tape.pop_front_if(|entry| entry.0 <= now) {
                if let Deed::Command(player, command) = deed {
                    self.commands.push((player, command));
                }
            }
        }
        for (player, command) in &self.commands {
            self.journal.note(now, Deed::Command(*player, command.clone()));
        }
        self.journal.recorder.iter().for_each(|recorder| recorder.reach(now + 1));
        self.rules.exchange_cuts(Vec::new());
        self.game.tick(&mut self.rules, &self.commands);
        self.commands.clear();
        self.journal.head = now + 1;
        if !self.journal.is_wanted() {
            return;
        }
        self.rules
            .exchange_cuts(Vec::new())
            .into_iter()
            .for_each(|cut| self.journal.note(now, Deed::Cut(cut)));
        self.journal.pulses.push(self.game.pulse());
        if self.now().is_multiple_of(TICKS_BETWEEN_CHECKS) {
            self.note_check();
        }
        let is_between_ticks =
            |entry: &mut Entry| entry.0 == now + 1 && !matches!(entry.1, Deed::Command(..));
        while let Some(Entry(tick, deed)) = self.journal.tape.pop_front_if(is_between_ticks) {
            self.journal.note(tick, deed.clone());
            self.redo(&deed);
        }
    }

    pub(super) fn note_check(&mut self) {
        let pulses = STANDARD_NO_PAD.encode(std::mem::take(&mut self.journal.pulses));
        match self.hash() {
            Ok(hash) => self.journal.note(self.game.state.tick, Deed::Check(hash, pulses)),
            Err(error) => self.journal.failure = Some(error),
        }
        self.journal.tell_recorder(|recorder, _| recorder.flush());
    }

    fn repeat_tick(&mut self) {
        let (now, mut cuts) = (self.now(), Vec::new());
        self.commands.clear();
        for Entry(_, deed) in
            self.journal.entries[self.journal.cursor..].iter().take_while(|entry| entry.0 <= now)
        {
            self.journal.cursor += 1;
            match deed {
                Deed::Command(player, command) => self.commands.push((*player, command.clone())),
                Deed::Cut(cut) => cuts.push(*cut),
                _ => {}
            }
        }
        self.rules.exchange_cuts(cuts);
        self.game.tick(&mut self.rules, &self.commands);
        self.rules.exchange_cuts(Vec::new());
        self.commands.clear();
        self.journal.pulses.push(self.game.pulse());
        self.repeat_until_next_tick();
    }

    /// Does again what was done between the last tick and the next.
    pub(super) fn repeat_until_next_tick(&mut self) {
        let now = self.now();
        let is_due =
            |Entry(tick, deed): &&Entry| *tick == now && !matches!(deed, Deed::Command(..) | Deed::Cut(_));
        while let Some(Entry(_, deed)) = self.journal.entries.get(self.journal.cursor).filter(is_due).cloned()
        {
            self.journal.cursor += 1;
            self.redo(&deed);
        }
    }

    fn redo(&mut self, deed: &Deed) {
        let outcome = match deed {
            // If these fail now, they did then, and the player was told.
            Deed::Console(line) => return drop(self.run_console(line)),
            Deed::Admit(arrival) => return drop(self.game.admit(&mut self.rules, arrival)),
            Deed::Away(player, away) => return drop(self.game.set_away(&mut self.rules, *player, *away)),
            Deed::Dismiss(player) => return drop(self.game.dismiss(&mut self.rules, *player)),
            Deed::Reload(_) => self.rules_at(self.journal.cursor).map(|rules| self.adopt(rules)),
            Deed::Check(hash, pulses) => self.compare(*hash, pulses),
            Deed::Command(..) | Deed::Cut(_) | Deed::End { .. } => Ok(()),
        };
        self.journal.failure = self.journal.failure.take().or(outcome.err());
    }

    fn compare(&mut self, hash: u64, pulses: &str) -> Result<()> {
        let (expected, found) = (STANDARD_NO_PAD.decode(pulses)?, std::mem::take(&mut self.journal.pulses));
        if self.journal.divergence.is_some() || self.hash()? == hash {
            return Ok(());
        }
        // After a seek, fewer ticks have been run than the check covers.
        let ticks_back = expected.iter().rev().zip(found.iter().rev()).rposition(|(a, b)| a != b);
        let earlier = self.journal.entries[..self.journal.cursor - 1].iter();
        self.journal.divergence = Some(Divergence {
            tick: self.now().saturating_sub(ticks_back.unwrap_or_default() as u64),
            last_equal: earlier.rev().find(|entry| matches!(entry.1, Deed::Check(..))).map(|entry| entry.0),
            is_visible: ticks_back.is_some(),
        });
        Ok(())
    }

    /// The first that was met.
    pub fn divergence(&self) -> Option<Divergence> {
        self.journal.divergence
    }

    /// Why the journal could not be written or followed, if that has happened since this was last asked.
    pub fn check_journal(&mut self) -> Result<()> {
        self.journal.failure.take().map_or(Ok(()), Err)
    }
}
