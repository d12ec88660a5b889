//! Runs one tick. At the journal's head the tick is new and is journalled; before the head it is replayed.

use super::state::Host;
use crate::journal::{CHECK_INTERVAL, Divergence, JournalEntry, JournalEvent};
use anyhow::Result;
use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};

impl Host {
    /// Runs the next tick under the latest scripts.
    pub fn tick(&mut self) {
        self.reload_if_stale();
        self.step();
    }

    /// Runs the next tick under the scripts that the game has, even if they are stale.
    pub(super) fn step(&mut self) {
        if self.current_tick() < self.journal.head {
            self.replay_tick()
        } else {
            self.run_new_tick()
        }
        let now = self.current_tick();
        let Some(keyframes) = self.journal.keyframes.as_ref().filter(|_| !self.journal.is_copy) else {
            return;
        };
        if keyframes.is_due(now) {
            self.add_keyframe();
        }
        if let Some(problem) = self.rules.take_latest_problem() {
            self.journal.mark_error(now, &problem);
        }
    }

    /// Journals an input from outside that is about to be applied between ticks.
    pub(super) fn journal_input(&mut self, event: JournalEvent) {
        self.reload_if_stale();
        self.journal.branch(self.game.state.tick);
        self.journal.append(self.game.state.tick, event);
        self.publish_history();
    }

    fn run_new_tick(&mut self) {
        let now = self.current_tick();
        if now < self.journal.tape_end {
            self.pending_commands.clear();
            while let Some(JournalEntry(_, event)) =
                self.journal.tape.pop_front_if(|entry| entry.tick() <= now)
            {
                if let JournalEvent::Command(player, command) = event {
                    self.pending_commands.push((player, command));
                }
            }
        }
        for (player, command) in &self.pending_commands {
            self.journal.append(now, JournalEvent::Command(*player, command.clone()));
        }
        if let Some(recorder) = &self.journal.recorder {
            recorder.set_tick(now + 1);
        }
        self.rules.exchange_cutoffs(Vec::new());
        self.begin_segment(now + 1);
        self.game.tick(&mut self.rules, &self.pending_commands);
        self.pending_commands.clear();
        self.journal.head = now + 1;
        if !self.journal.is_active() {
            return;
        }
        for cutoff in self.rules.exchange_cutoffs(Vec::new()) {
            self.journal.append(now, JournalEvent::Cut(cutoff));
        }
        self.journal.checksums.push(self.game.checksum());
        if self.current_tick().is_multiple_of(CHECK_INTERVAL) {
            self.append_check();
        }
        let is_between_ticks = |entry: &mut JournalEntry| {
            entry.tick() == now + 1 && !matches!(entry.event(), JournalEvent::Command(..))
        };
        while let Some(JournalEntry(tick, event)) = self.journal.tape.pop_front_if(is_between_ticks) {
            self.journal.append(tick, event.clone());
            self.publish_history();
            self.replay_event(&event);
        }
    }

    /// Reading a mod's large data can take many frames' time, so only one check a minute covers it.
    fn check_hash(&mut self) -> Result<u64> {
        if self.current_tick().is_multiple_of(60 * CHECK_INTERVAL) {
            return self.state_hash();
        }
        Ok(self.rules.quick_hash(&mut self.game)?)
    }

    /// Journals the state's hash, and flushes the recording.
    pub(super) fn append_check(&mut self) {
        let checksums = STANDARD_NO_PAD.encode(std::mem::take(&mut self.journal.checksums));
        match self.check_hash() {
            Ok(hash) => self.journal.append(self.game.state.tick, JournalEvent::Check(hash, checksums)),
            Err(error) => self.journal.error = Some(error),
        }
        self.journal.with_recorder(|recorder, _| recorder.flush());
    }

    fn replay_tick(&mut self) {
        let now = self.current_tick();
        let mut cutoffs = Vec::new();
        self.pending_commands.clear();
        let upcoming = &self.journal.entries[self.journal.cursor..];
        for entry in upcoming.iter().take_while(|entry| entry.tick() <= now) {
            self.journal.cursor += 1;
            match entry.event() {
                JournalEvent::Command(player, command) => {
                    self.pending_commands.push((*player, command.clone()))
                }
                JournalEvent::Cut(cutoff) => cutoffs.push(*cutoff),
                _ => {}
            }
        }
        self.rules.exchange_cutoffs(cutoffs);
        self.begin_segment(now + 1);
        self.game.tick(&mut self.rules, &self.pending_commands);
        self.rules.exchange_cutoffs(Vec::new());
        self.pending_commands.clear();
        self.journal.checksums.push(self.game.checksum());
        self.replay_between_ticks();
    }

    /// Replays the events that came between the last tick and the next.
    pub(super) fn replay_between_ticks(&mut self) {
        let now = self.current_tick();
        let is_due = |entry: &&JournalEntry| {
            entry.tick() == now && !matches!(entry.event(), JournalEvent::Command(..) | JournalEvent::Cut(_))
        };
        while let Some(entry) = self.journal.entries.get(self.journal.cursor).filter(is_due).cloned() {
            self.journal.cursor += 1;
            self.replay_event(entry.event());
        }
    }

    fn replay_event(&mut self, event: &JournalEvent) {
        match event {
            // An input that fails now failed the first time too, and the player was told then.
            JournalEvent::Console(line) => _ = self.run_console(line),
            JournalEvent::Admit(hero) => _ = self.game.add_guest(&mut self.rules, hero),
            JournalEvent::Away(player, away) => _ = self.game.set_away(&mut self.rules, *player, *away),
            JournalEvent::Dismiss(player) => _ = self.game.remove_player(&mut self.rules, *player),
            JournalEvent::Reload(_) => match self.rules_at(self.journal.cursor) {
                Ok(rules) => self.swap_rules(rules),
                Err(error) => self.journal.keep_first_error(error),
            },
            JournalEvent::Check(hash, checksums) => {
                if let Err(error) = self.verify_check(*hash, checksums) {
                    self.journal.keep_first_error(error);
                }
            }
            JournalEvent::Command(..) | JournalEvent::Cut(_) | JournalEvent::End { .. } => {}
        }
    }

    fn verify_check(&mut self, hash: u64, checksums: &str) -> Result<()> {
        let expected = STANDARD_NO_PAD.decode(checksums)?;
        let actual = std::mem::take(&mut self.journal.checksums);
        if self.journal.divergence.is_some() || self.check_hash()? == hash {
            return Ok(());
        }
        // After a seek, fewer ticks have run than the check covers, so the lists are compared from their ends.
        let ticks_back = expected.iter().rev().zip(actual.iter().rev()).rposition(|(a, b)| a != b);
        let earlier = &self.journal.entries[..self.journal.cursor - 1];
        let last_check = earlier.iter().rfind(|entry| matches!(entry.event(), JournalEvent::Check(..)));
        self.journal.divergence = Some(Divergence {
            tick: self.current_tick().saturating_sub(ticks_back.unwrap_or_default() as u64),
            last_equal: last_check.map(JournalEntry::tick),
            is_visible: ticks_back.is_some(),
        });
        Ok(())
    }

    /// The first point at which replaying went differently from the original game.
    pub fn divergence(&self) -> Option<Divergence> {
        self.journal.divergence
    }

    /// Fails if the journal could not be written or replayed since the last call.
    pub fn take_journal_error(&mut self) -> Result<()> {
        self.journal.error.take().map_or(Ok(()), Err)
    }
}
