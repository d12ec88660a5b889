//! Recording a game to a replay file, and opening a recording as a game.

use super::state::Host;
use crate::journal::{CHECK_INTERVAL, JournalEntry, Recorder, Recording};
use anyhow::{Context, Result, ensure};
use exile_script::{ArtCache, Diagnostics, Mod, Rules};

impl Host {
    /// Call it before anything else is done to the game.
    pub fn start_recording(&mut self, recorder: Recorder) -> Result<()> {
        if self.rules.mods().iter().count() > 1 {
            self.journal.used_mods = self.rules.catalog().used_mods();
        }
        self.journal.attach_recorder(recorder)?;
        if !self.is_replaying() {
            self.append_check();
        }
        self.take_journal_error()
    }

    pub fn stop_recording(&mut self) -> Result<()> {
        if self.journal.recorder.is_some() && self.current_tick() == self.journal.head {
            self.append_check();
        }
        self.journal.with_recorder(|recorder, _| recorder.finish());
        self.journal.recorder = None;
        self.take_journal_error()
    }
}

impl Recording {
    /// Returns the game at its first tick, and a sentence for each way in which the available mods and this build
    /// differ from those that it was recorded with.
    pub fn open(
        self,
        available: Vec<Mod>,
        art: &ArtCache,
        is_rewindable: bool,
    ) -> Result<(Host, Vec<String>)> {
        let mods = self.initial_mods(available)?;
        let differences = self.differences(&mods);
        let rules = Rules::load(&mods, art).map_err(|problems| Diagnostics { problems, mods })?;
        let mut host = Host::open(rules, self.header.opening).context("the replay cannot begin")?;
        let now = host.current_tick();
        let first_tick = self.entries.first().map(JournalEntry::tick).or(self.last_tick);
        ensure!(
            first_tick.is_none_or(|first| first.checked_sub(now).is_some_and(|gap| gap <= CHECK_INTERVAL)),
            "the replay is damaged: it does not begin with its game"
        );
        host.journal.load_entries(self.entries, self.last_tick.unwrap_or(now));
        if is_rewindable {
            host.enable_rewind();
        }
        host.publish_history();
        host.replay_between_ticks();
        Ok((host, differences))
    }
}
