//! Saves a running game at intervals, in the background, so that no tick waits for the disk.

use crate::{host::Host, initial_state::InitialState, reload_changes::ReloadChanges};
use anyhow::{Result, anyhow};
use exile_data::ZoneId;
use exile_os::threads::{self, Task};
use exile_script::Rules;
use exile_sim::{SaveFile, TICKS_PER_SECOND};
use exile_storage::{BackupReason, SaveSlot, StagedSave};
use std::sync::Arc;

const INTERVAL: u64 = 60 * TICKS_PER_SECOND as u64;
const INTERVAL_AFTER_FAILURE: u64 = 5 * TICKS_PER_SECOND as u64;

/// The zone of each hero, and whether the hero is alive. Any change to this is saved at once.
type HeroStatuses = Vec<(Option<ZoneId>, bool)>;

type WriteTask = Task<Result<Option<StagedSave>>>;

pub struct Autosave {
    slot: Arc<SaveSlot>,
    /// The tick of the last save that was begun, and the heroes' statuses then.
    last_save: Option<(u64, HeroStatuses)>,
    /// The write that is under way. After [`Self::stage`] it returns the save that waits for [`Self::commit`].
    write_task: Option<WriteTask>,
    /// The reasons to mark the newest save on the disk with, before another is written.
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

    /// Opens a save from the slot. If the rules change its mods or migrate its data, the slot's newest save is kept as a backup.
    pub fn resume(slot: Arc<SaveSlot>, save: &SaveFile, rules: Rules) -> Result<(Host, Self)> {
        let summary = save.summary()?;
        let reasons = backup_reasons(&rules, &summary.mods, &summary.data_versions);
        let host = Host::open(rules, InitialState::Saved(save.to_bytes()?))?;
        let mut autosave = Self::new(slot);
        autosave.backup_reasons = reasons;
        Ok((host, autosave))
    }

    /// Like [`Host::reload`]. If the rules change the game's mods or migrate its data, the game is first saved as a backup.
    pub fn reload(&mut self, host: &mut Host, rules: Rules) -> ReloadChanges {
        let data_versions = rules.mods().data_versions_in(host.game());
        let reasons = backup_reasons(&rules, &host.rules().mods().versions(), &data_versions);
        if !reasons.is_empty() {
            // If this fails, `last_error` says so, and the previous save becomes the backup.
            let _ = self.save_now(host);
            self.backup_reasons.extend(reasons);
            self.last_save = None;
        }
        host.reload(rules)
    }

    pub fn slot(&self) -> Arc<SaveSlot> {
        self.slot.clone()
    }

    /// Why the last save failed. The error stays until a save succeeds.
    pub fn last_error(&self) -> Option<&str> {
        self.last_error.as_deref()
    }

    /// Whether the disk has yet to finish the last save.
    pub fn is_busy(&self) -> bool {
        self.write_task.as_ref().is_some_and(|task| !task.is_finished())
    }

    /// Begins a save if one is due. An error may come from the previous save; the next is still tried.
    pub fn update(&mut self, host: &mut Host) -> Result<()> {
        if self.is_busy() {
            return Ok(());
        }
        self.wait()?;
        let interval = if self.last_error.is_some() { INTERVAL_AFTER_FAILURE } else { INTERVAL };
        let is_current = |(tick, statuses): &(u64, _)| {
            host.current_tick() < tick + interval && *statuses == hero_statuses(host)
        };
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

    /// Makes the staged save count. This waits for the disk only while that [is busy](Self::is_busy).
    pub fn commit(&mut self) -> Result<()> {
        let Some(staged) = self.join()? else { return Ok(()) };
        let slot = self.slot.clone();
        let task = staged.commit().and_then(|()| spawn(move || slot.sync_and_prune().map(|()| None)));
        self.write_task = Some(self.record_error(task)?);
        self.last_error = None;
        Ok(())
    }

    /// Returns once the save that is under way, if any, has ended. A save that is only staged is discarded.
    pub fn wait(&mut self) -> Result<()> {
        self.join()?;
        Ok(())
    }

    fn begin_save(&mut self, host: &mut Host, must_commit: bool) -> Result<()> {
        // Whether the previous save failed no longer matters.
        let _ = self.wait();
        self.last_save = Some((host.current_tick(), hero_statuses(host)));
        let task = self.spawn_write(host, must_commit);
        self.write_task = Some(self.record_error(task)?);
        Ok(())
    }

    fn spawn_write(&mut self, host: &mut Host, must_commit: bool) -> Result<WriteTask> {
        self.mark_backups()?;
        let save = host.to_save_file()?;
        let slot = self.slot.clone();
        spawn(
            move || if must_commit { slot.write(&save).map(|()| None) } else { slot.stage(&save).map(Some) },
        )
    }

    fn mark_backups(&mut self) -> Result<()> {
        for reason in &self.backup_reasons {
            self.slot.mark_newest(*reason)?;
        }
        self.backup_reasons.clear();
        Ok(())
    }

    fn join(&mut self) -> Result<Option<StagedSave>> {
        let Some(task) = self.write_task.take() else { return Ok(None) };
        let staged = self.record_error(task.join().unwrap_or_else(|_| Err(anyhow!("saving broke off"))))?;
        if staged.is_none() {
            self.last_error = None;
        }
        Ok(staged)
    }

    fn record_error<T>(&mut self, result: Result<T>) -> Result<T> {
        if let Err(error) = &result {
            self.last_error = Some(format!("{error:#}"));
        }
        result
    }
}

/// The slot's lock must outlast the write, and the process must not end before it.
impl Drop for Autosave {
    fn drop(&mut self) {
        let _ = self.wait();
    }
}

fn spawn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<Task<T>> {
    Ok(threads::spawn("saving", work)?)
}

/// Why a game with those mods and data versions needs a backup before it runs under these rules.
fn backup_reasons(
    rules: &Rules,
    mods: &[(String, String)],
    data_versions: &[(String, String)],
) -> Vec<BackupReason> {
    let new_mods = rules.mods().versions();
    let has_other_mods =
        new_mods.len() != mods.len() || new_mods.iter().any(|version| !mods.contains(version));
    let migrates = !rules.catalog().due_migrations(data_versions).is_empty();
    if migrates {
        vec![BackupReason::Migration]
    } else if has_other_mods {
        vec![BackupReason::Mods]
    } else {
        Vec::new()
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
