//! One tick through the journal: at its end the tick is written down, and before that it is repeated.

use super::{JournalEntry, JournalEvent};
use crate::Host;
use anyhow::Result;
use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use exile_sim::TICKS_PER_SECOND;
use std::fmt;

pub(super) const CHECK_INTERVAL: u64 = TICKS_PER_SECOND as u64;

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
        if self.current_tick() < self.journal.head {
            self.replay_tick()
        } else {
            self.run_new_tick()
        }
        if self.journal.keyframes.as_ref().is_some_and(|keyframes| keyframes.is_due(self.game.state.tick)) {
            self.add_keyframe();
        }
    }

    /// Writes down something that is about to be done from outside, between ticks.
    pub(crate) fn journal_input(&mut self, deed: JournalEvent) {
        self.reload_if_stale();
        self.journal.branch(self.game.state.tick);
        self.journal.append(self.game.state.tick, deed);
    }

    fn run_new_tick(&mut self) {
        let now = self.current_tick();
        if now < self.journal.tape_end {
            self.pending_commands.clear();
            while let Some(JournalEntry(_, deed)) = self.journal.tape.pop_front_if(|entry| entry.0 <= now) {
                if let JournalEvent::Command(player, command) = deed {
                    self.pending_commands.push((player, command));
                }
            }
        }
        for (player, command) in &self.pending_commands {
            self.journal.append(now, JournalEvent::Command(*player, command.clone()));
        }
        self.journal.recorder.iter().for_each(|recorder| recorder.set_tick(now + 1));
        self.rules.exchange_cutoffs(Vec::new());
        self.game.tick(&mut self.rules, &self.pending_commands);
        self.pending_commands.clear();
        self.journal.head = now + 1;
        if !self.journal.is_active() {
            return;
        }
        self.rules
            .exchange_cutoffs(Vec::new())
            .into_iter()
            .for_each(|cut| self.journal.append(now, JournalEvent::Cut(cut)));
        self.journal.pulses.push(self.game.checksum());
        if self.current_tick().is_multiple_of(CHECK_INTERVAL) {
            self.append_check();
        }
        let is_between_ticks =
            |entry: &mut JournalEntry| entry.0 == now + 1 && !matches!(entry.1, JournalEvent::Command(..));
        while let Some(JournalEntry(tick, deed)) = self.journal.tape.pop_front_if(is_between_ticks) {
            self.journal.append(tick, deed.clone());
            self.replay_event(&deed);
        }
    }

    pub(super) fn append_check(&mut self) {
        let pulses = STANDARD_NO_PAD.encode(std::mem::take(&mut self.journal.pulses));
        match self.state_hash() {
            Ok(hash) => self.journal.append(self.game.state.tick, JournalEvent::Check(hash, pulses)),
            Err(error) => self.journal.error = Some(error),
        }
        self.journal.with_recorder(|recorder, _| recorder.flush());
    }

    fn replay_tick(&mut self) {
        let (now, mut cuts) = (self.current_tick(), Vec::new());
        self.pending_commands.clear();
        for JournalEntry(_, deed) in
            self.journal.entries[self.journal.cursor..].iter().take_while(|entry| entry.0 <= now)
        {
            self.journal.cursor += 1;
            match deed {
                JournalEvent::Command(player, command) => {
                    self.pending_commands.push((*player, command.clone()))
                }
                JournalEvent::Cut(cut) => cuts.push(*cut),
                _ => {}
            }
        }
        self.rules.exchange_cutoffs(cuts);
        self.game.tick(&mut self.rules, &self.pending_commands);
        self.rules.exchange_cutoffs(Vec::new());
        self.pending_commands.clear();
        self.journal.pulses.push(self.game.checksum());
        self.replay_between_ticks();
    }

    /// Does again what was done between the last tick and the next.
    pub(super) fn replay_between_ticks(&mut self) {
        let now = self.current_tick();
        let is_due = |JournalEntry(tick, deed): &&JournalEntry| {
            *tick == now && !matches!(deed, JournalEvent::Command(..) | JournalEvent::Cut(_))
        };
        while let Some(JournalEntry(_, deed)) =
            self.journal.entries.get(self.journal.cursor).filter(is_due).cloned()
        {
            self.journal.cursor += 1;
            self.replay_event(&deed);
        }
    }

    fn replay_event(&mut self, deed: &JournalEvent) {
        let outcome = match deed {
            // If these fail now, they did then, and the player was told.
            JournalEvent::Console(line) => return drop(self.run_console(line)),
            JournalEvent::Admit(arrival) => return drop(self.game.add_guest(&mut self.rules, arrival)),
            JournalEvent::Away(player, away) => {
                return drop(self.game.set_away(&mut self.rules, *player, *away));
            }
            JournalEvent::Dismiss(player) => return drop(self.game.remove_player(&mut self.rules, *player)),
            JournalEvent::Reload(_) => self.rules_at(self.journal.cursor).map(|rules| self.swap_rules(rules)),
            JournalEvent::Check(hash, pulses) => self.verify_check(*hash, pulses),
            JournalEvent::Command(..) | JournalEvent::Cut(_) | JournalEvent::End { .. } => Ok(()),
        };
        self.journal.error = self.journal.error.take().or(outcome.err());
    }

    fn verify_check(&mut self, hash: u64, pulses: &str) -> Result<()> {
        let (expected, found) = (STANDARD_NO_PAD.decode(pulses)?, std::mem::take(&mut self.journal.pulses));
        if self.journal.divergence.is_some() || self.state_hash()? == hash {
            return Ok(());
        }
        // After a seek, fewer ticks have been run than the check covers.
        let ticks_back = expected.iter().rev().zip(found.iter().rev()).rposition(|(a, b)| a != b);
        let earlier = self.journal.entries[..self.journal.cursor - 1].iter();
        self.journal.divergence = Some(Divergence {
            tick: self.current_tick().saturating_sub(ticks_back.unwrap_or_default() as u64),
            last_equal: earlier
                .rev()
                .find(|entry| matches!(entry.1, JournalEvent::Check(..)))
                .map(|entry| entry.0),
            is_visible: ticks_back.is_some(),
        });
        Ok(())
    }

    /// The first that was met.
    pub fn divergence(&self) -> Option<Divergence> {
        self.journal.divergence
    }

    /// Why the journal could not be written or followed, if that has happened since this was last asked.
    pub fn take_journal_error(&mut self) -> Result<()> {
        self.journal.error.take().map_or(Ok(()), Err)
    }
}
