//! Saves a running game when that is due, without holding up a tick for the disk.

use crate::{Host, InitialState, ReloadChanges};
use anyhow::{Result, anyhow};
use exile_data::ZoneId;
use exile_script::Rules;
use exile_sim::{SaveFile, TICKS_PER_SECOND};
use exile_storage::{BackupReason, SaveSlot, StagedSave};
use std::{sync::Arc, thread::JoinHandle};

const INTERVAL: u64 = 60 * TICKS_PER_SECOND as u64;
const INTERVAL_AFTER_FAILURE: u64 = 5 * TICKS_PER_SECOND as u64;

/// Each hero's zone, and whether it lives. A change is saved at once.
type HeroStatuses = Vec<(Option<ZoneId>, bool)>;

pub struct Autosave {
    slot: Arc<SaveSlot>,
    /// The tick of the last save that was begun, and how things stood then.
    last_save: Option<(u64, HeroStatuses)>,
    /// It gives a save that waits for [`Self::commit`], if it was asked to.
    write_task: Option<JoinHandle<Result<Option<StagedSave>>>>,
    /// What the newest save on the disk must be kept for, before another is written.
    backup_reasons: Vec<BackupReason>,
    last_error: Option<String>,
}

fn hero_statuses(host: &Host) -> HeroStatuses {
    let game = host.game();
    game.heroes().map(|hero| (game.zone_of(hero).ok(), game.is_alive(hero))).collect()
}

impl Autosave {
    pub fn new(slot: impl Into<Arc<SaveSlot>>) -> Self {
        Self {
            slot: slot.into(),
            last_save: None,
            write_task: None,
            backup_reasons: Vec::new(),
            last_error: None,
        }
    }

    /// Opens a save of that slot under these rules, and keeps the slot's newest if they change its mods or its data.
    pub fn resume(slot: Arc<SaveSlot>, save: &SaveFile, rules: Rules) -> Result<(Host, Self)> {
        let about = save.summary()?;
        let occasions = backup_reasons(&rules, &about.mods, &about.data_versions);
        let host = Host::open(rules, InitialState::Saved(save.to_bytes()?))?;
        let mut autosave = Self::new(slot);
        autosave.backup_reasons = occasions;
        Ok((host, autosave))
    }

    /// Like [`Host::reload`]. If the rules change the game's mods or migrate its data, it is saved and kept first.
    pub fn reload(&mut self, host: &mut Host, rules: Rules) -> ReloadChanges {
        let data_versions = rules.mods().data_versions_in(host.game());
        let occasions = backup_reasons(&rules, &host.rules().mods().versions(), &data_versions);
        if !occasions.is_empty() {
            // If it fails, `failure` says so, and the save before it is kept instead.
            let _ = self.save_now(host);
            self.backup_reasons.extend(occasions);
            self.last_save = None;
        }
        host.reload(rules)
    }

    pub fn slot(&self) -> Arc<SaveSlot> {
        self.slot.clone()
    }

    /// Why the game is not on the disk as it should be. It lasts until a save succeeds.
    pub fn last_error(&self) -> Option<&str> {
        self.last_error.as_deref()
    }

    /// Whether the disk has yet to finish the last save.
    pub fn is_busy(&self) -> bool {
        self.write_task.as_ref().is_some_and(|writing| !writing.is_finished())
    }

    /// Begins a save if one is due. An error may be that of the one before; the next is tried all the same.
    pub fn update(&mut self, host: &mut Host) -> Result<()> {
        if self.is_busy() {
            return Ok(());
        }
        self.wait()?;
        let interval = if self.last_error.is_some() { INTERVAL_AFTER_FAILURE } else { INTERVAL };
        let is_current =
            |(tick, then): &(u64, _)| host.current_tick() < tick + interval && *then == hero_statuses(host);
        if self.last_save.as_ref().is_some_and(is_current) { Ok(()) } else { self.begin_save(host, true) }
    }

    /// Returns once the game as it is now is on the disk.
    pub fn save_now(&mut self, host: &mut Host) -> Result<()> {
        self.begin_save(host, true)?;
        self.wait()
    }

    /// Begins a save that does not count until [`Self::commit`], so that it can count together with guests' saves.
    pub fn stage(&mut self, host: &mut Host) -> Result<()> {
        self.begin_save(host, false)
    }

    /// It waits for the disk only while that [is busy](Self::is_busy).
    pub fn commit(&mut self) -> Result<()> {
        let Some(staged) = self.join()? else { return Ok(()) };
        let slot = self.slot.clone();
        let tidying = staged.commit().and_then(|()| spawn(move || slot.sync_and_prune().map(|()| None)));
        self.write_task = Some(self.record_error(tidying)?);
        self.last_error = None;
        Ok(())
    }

    /// Returns once the save that is under way, if any, has ended. One that is only staged is dropped.
    pub fn wait(&mut self) -> Result<()> {
        self.join().map(drop)
    }

    fn begin_save(&mut self, host: &mut Host, must_commit: bool) -> Result<()> {
        // Whether the one before failed no longer matters.
        let _ = self.wait();
        self.last_save = Some((host.current_tick(), hero_statuses(host)));
        let slot = self.slot.clone();
        let writing =
            self.mark_backups().and_then(|()| host.to_save_file()).and_then(|save| {
                spawn(move || {
                    if must_commit { slot.write(&save).map(|()| None) } else { slot.stage(&save).map(Some) }
                })
            });
        self.write_task = Some(self.record_error(writing)?);
        Ok(())
    }

    fn mark_backups(&mut self) -> Result<()> {
        for occasion in &self.backup_reasons {
            self.slot.mark_newest(*occasion)?;
        }
        self.backup_reasons.clear();
        Ok(())
    }

    fn join(&mut self) -> Result<Option<StagedSave>> {
        let Some(writing) = self.write_task.take() else { return Ok(None) };
        let staged =
            self.record_error(writing.join().unwrap_or_else(|_| Err(anyhow!("saving broke off"))))?;
        if staged.is_none() {
            self.last_error = None;
        }
        Ok(staged)
    }

    fn record_error<T>(&mut self, outcome: Result<T>) -> Result<T> {
        if let Err(error) = &outcome {
            self.last_error = Some(format!("{error:#}"));
        }
        outcome
    }
}

/// The slot's lock must outlast the write, and the process must not end before it.
impl Drop for Autosave {
    fn drop(&mut self) {
        let _ = self.wait();
    }
}

fn spawn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<JoinHandle<T>> {
    Ok(std::thread::Builder::new().name("saving".into()).spawn(work)?)
}

/// What these rules are to a game that was played with those mods, and whose data is at those versions.
fn backup_reasons(
    rules: &Rules,
    mods: &[(String, String)],
    data_versions: &[(String, String)],
) -> Vec<BackupReason> {
    let now = rules.mods().versions();
    let has_other_mods = now.len() != mods.len() || now.iter().any(|it| !mods.contains(it));
    let migrates = !rules.catalog().due_migrations(data_versions).is_empty();
    match (migrates, has_other_mods) {
        (true, _) => vec![BackupReason::Migration],
        (false, true) => vec![BackupReason::Mods],
        (false, false) => Vec::new(),
    }
}

/// Logs when saving begins to fail, and when it works again.
#[derive(Default)]
pub struct SaveFailureLog(Option<String>);

impl SaveFailureLog {
    pub fn cause(&self) -> Option<&str> {
        self.0.as_deref()
    }

    pub fn update(&mut self, failure: Option<&str>) {
        if failure == self.0.as_deref() {
            return;
        }
        match failure {
            Some(cause) => log::error!("error: the game could not be saved: {cause}"),
            None => log::info!("the game is saved again"),
        }
        self.0 = failure.map(String::from);
    }
}
