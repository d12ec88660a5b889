//! Making a recording of a game, and a game of a recording.

use super::{
    Recorder, Recording, SourceDiff, file::RecordedMod, following::CHECK_INTERVAL, revision, revisions,
};
use crate::Host;
use anyhow::{Context, Result, ensure};
use exile_script::{ArtCache, Diagnostics, Mod, ModSet, Rules};
use exile_storage::GENERATED_LOCATION;

impl Host {
    /// To be called before anything else is done to the game.
    pub fn start_recording(&mut self, recorder: Recorder) -> Result<()> {
        recorder.begin(&self.journal)?;
        self.journal.recorder = Some(recorder);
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
    /// The game at its beginning, and in words how the mods at hand differ from those that it was recorded with.
    pub fn open(self, at_hand: Vec<Mod>, is_rewindable: bool) -> Result<(Host, Vec<String>)> {
        let (mods, differences) = self.initial_mods(at_hand)?;
        let rules =
            Rules::load(&mods, &ArtCache::default()).map_err(|problems| Diagnostics { problems, mods })?;
        let mut host = Host::open(rules, self.header.opening).context("the replay cannot begin")?;
        let (now, first) =
            (host.current_tick(), self.entries.first().map(|entry| entry.0).or(self.last_tick));
        ensure!(
            first.is_none_or(|first| first.checked_sub(now).is_some_and(|gap| gap <= CHECK_INTERVAL)),
            "the replay is damaged: it does not begin with its game"
        );
        host.journal.edited_files = revisions(&self.entries).flat_map(SourceDiff::files).collect();
        (host.journal.entries, host.journal.keeps_entries) = (self.entries, true);
        host.journal.head = self.last_tick.unwrap_or(now);
        if is_rewindable {
            host.enable_rewind();
        }
        host.replay_between_ticks();
        Ok((host, differences))
    }

    fn initial_mods(&self, mut mods: Vec<Mod>) -> Result<(ModSet, Vec<String>)> {
        let mut missing = Vec::new();
        for RecordedMod { id, version, carried, .. } in &self.header.mods {
            match carried {
                _ if mods.iter().any(|found| found.id() == id) => {}
                Some(files) => mods.push(Mod::new(
                    GENERATED_LOCATION,
                    files.iter().cloned().map(|(path, text)| (path, text.into())),
                )?),
                None => missing.push(format!("`{id}` {version}")),
            }
        }
        ensure!(
            missing.is_empty(),
            "the replay needs the mod {}; load it with --mod",
            missing.join(" and the mod ")
        );
        let mods = revision::revert(mods, revisions(&self.entries))
            .and_then(ModSet::new)
            .map_err(Diagnostics::from)?;
        let difference = |found: &Mod| {
            let (id, now) = (found.id(), RecordedMod::new(found));
            match self.header.mods.iter().find(|then| then.id == id) {
                None => Some(format!("it was recorded without the mod `{id}`")),
                Some(then) if then.version != now.version => {
                    Some(format!("it was recorded with `{id}` {}, and this is {}", then.version, now.version))
                }
                Some(then) => {
                    (then.sources != now.sources).then(|| format!("the mod `{id}` has changed since"))
                }
            }
        };
        let (then, now) = (&self.header.version, env!("CARGO_PKG_VERSION"));
        let build = (then != now).then(|| format!("it was recorded by FreeExile {then}, and this is {now}"));
        let differences = mods.iter().filter_map(difference).chain(build).collect();
        Ok((mods.with_settings(self.header.settings.clone()), differences))
    }
}
