//! One slot: a folder of numbered saves. Each is written whole under a new name, so the older ones are the backups.

use super::{
    backups::{self, BackupFile, BackupReason},
    lineage::next_lineage,
};
use crate::files;
use anyhow::{Context, Result, bail};
use exile_os::{
    files::{self as os, Access, File, StagedFile, TryLockError, WriteMode},
    time::system_time,
};
use exile_sim::{SaveError, SaveFile, SaveSummary};
use std::{
    path::{Path, PathBuf},
    sync::Once,
    time::UNIX_EPOCH,
};

/// A locked slot: until it is dropped, no other process may write to it.
pub struct SaveSlot {
    folder: PathBuf,
    _lock: File,
    /// File times are restored once, before the first backup is removed.
    restore_times_once: Once,
}

/// A save that is on the disk under a temporary name. It does not count until it is committed.
pub struct StagedSave(StagedFile);

/// What was read from the newest save that is whole.
struct NewestSave<T> {
    value: T,
    /// The newer saves that are damaged, with their errors.
    damaged: Vec<(PathBuf, SaveError)>,
}

fn read_newest<T>(folder: &Path, read: fn(SaveFile) -> Result<T, SaveError>) -> Result<NewestSave<T>> {
    let mut damaged = Vec::new();
    for BackupFile { path, .. } in backups::list(folder) {
        match SaveFile::from_bytes(&files::read(&path)?).and_then(read) {
            Ok(value) => return Ok(NewestSave { value, damaged }),
            Err(error @ SaveError::Damaged(_)) => damaged.push((path, error)),
            // Falling back to an older save would throw away what was played in a newer version of the game.
            Err(error) => return Err(error.into()),
        }
    }
    match damaged.first() {
        Some((_, error)) => bail!("{error}, and no backup is whole"),
        None => bail!("it holds no save"),
    }
}

pub(super) fn describe_newest(folder: &Path) -> Result<SaveSummary> {
    Ok(read_newest(folder, |save| save.summary())?.value)
}

pub(super) fn read_file(path: &Path) -> Result<SaveFile> {
    Ok(SaveFile::from_bytes(&files::read(path)?)?)
}

/// Reads a save, and checks all of it.
pub fn read_whole_save(path: &Path) -> Result<SaveFile> {
    Ok(validate(read_file(path)?)?)
}

pub(super) fn read_newest_whole(folder: &Path) -> Result<SaveFile> {
    Ok(read_newest(folder, validate)?.value)
}

fn validate(save: SaveFile) -> Result<SaveFile, SaveError> {
    save.clone().into_state()?;
    Ok(save)
}

/// The first of `name`, `name-2` and so on that does not exist.
pub(super) fn unused_path(first: PathBuf) -> PathBuf {
    let mut path = first.clone();
    let mut number = 1;
    while os::exists(&path) {
        number += 1;
        path = format!("{}-{number}", first.display()).into();
    }
    path
}

impl StagedSave {
    /// This is one rename, which is quick enough for the thread that ticks the game.
    pub fn commit(self) -> Result<()> {
        let path = self.0.target().to_owned();
        self.0.commit().with_context(|| format!("cannot write {}", path.display()))
    }
}

impl SaveSlot {
    /// Returns `None` while another process has the slot. It also removes the staged saves that a crash left behind.
    pub(super) fn try_lock(folder: PathBuf) -> Result<Option<Self>> {
        // The lock file lies beside the folder, because Windows cannot move a folder with an open file in it.
        let path = folder.with_extension("lock");
        let mut lock = os::open_for_writing(&path, WriteMode::ExistingOrNew)
            .with_context(|| format!("cannot write {}", path.display()))?;
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Ok(None),
            Err(TryLockError::Error(error)) => bail!("cannot lock {}: {error}", path.display()),
        }
        let is_unfinished = |name: &str| name.starts_with('.') && name.contains(".fxs.");
        for entry in os::read_dir(&folder)? {
            if entry.name().is_some_and(is_unfinished) {
                os::remove_file(&entry.path)?;
            }
        }
        Ok(Some(Self { folder, _lock: lock, restore_times_once: Once::new() }))
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Returns the newest save that is whole, and a report of each damaged one that was set aside.
    pub fn read(&self) -> Result<(SaveFile, Vec<String>)> {
        let NewestSave { value: save, damaged } = read_newest(&self.folder, validate)?;
        let set_aside = |(path, error): (PathBuf, SaveError)| {
            let new_path = unused_path(path.with_extension("damaged"));
            os::rename(&path, &new_path).with_context(|| format!("cannot move {}", path.display()))?;
            Ok(format!(
                "A save could not be read ({error}), so its backup was loaded. It is kept as {}",
                new_path.display()
            ))
        };
        Ok((save, damaged.into_iter().map(set_aside).collect::<Result<_>>()?))
    }

    /// Adds the newest save, and returns once it is on the disk.
    pub fn write(&self, save: &SaveFile) -> Result<()> {
        self.stage(save)?.commit()?;
        self.sync_and_prune()
    }

    /// Writes the next save under a temporary name. After its commit, call [`Self::sync_and_prune`].
    pub fn stage(&self, save: &SaveFile) -> Result<StagedSave> {
        let now = system_time().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        let bytes = save.clone().with_saved_at(now).to_bytes()?;
        files::create_dir_all(&self.folder)?;
        let last = backups::list(&self.folder).first().map_or(0, |newest| newest.number);
        let name = backups::file_name(last.checked_add(1).context("the saves have run out of numbers")?, &[]);
        let path = self.folder.join(name);
        let staged = StagedFile::write(&path, &bytes, Access::Inherited);
        Ok(StagedSave(staged.with_context(|| format!("cannot write {}", path.display()))?))
    }

    /// Makes the last commit outlast a power cut, and then removes the backups that are no longer wanted.
    pub fn sync_and_prune(&self) -> Result<()> {
        os::sync_dir(&self.folder).with_context(|| format!("cannot write {}", self.folder.display()))?;
        self.restore_times_once.call_once(|| self.restore_file_times());
        for BackupFile { path, .. } in backups::expired(&backups::list(&self.folder)) {
            os::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
        Ok(())
    }

    /// Dates each file by the time in its save. The files of a copied folder all have one age, so pruning would remove most.
    fn restore_file_times(&self) {
        for backup in backups::list(&self.folder) {
            let Ok(summary) = read_file(&backup.path).and_then(|save| Ok(save.summary()?)) else { continue };
            // A file that cannot be dated counts as new, and so is kept at least as long as it should be.
            let _ = os::set_modified(&backup.path, backup.original_time(&summary));
        }
    }

    /// Marks the newest save, if there is one, as a backup for that reason.
    pub fn mark_newest(&self, reason: BackupReason) -> Result<()> {
        let Some(mut newest) = backups::list(&self.folder).into_iter().next() else { return Ok(()) };
        if newest.reasons.contains(&reason) {
            return Ok(());
        }
        newest.reasons.push(reason);
        let marked = self.folder.join(backups::file_name(newest.number, &newest.reasons));
        os::rename(&newest.path, &marked).with_context(|| format!("cannot rename {}", newest.path.display()))
    }

    pub fn read_backup(&self, number: u32) -> Result<SaveFile> {
        let backup = backups::list(&self.folder).into_iter().find(|backup| backup.number == number);
        read_whole_save(&backup.with_context(|| format!("there is no backup {number}"))?.path)
    }

    /// Makes an older save the newest. The save that was newest stays as a backup.
    pub fn restore(&self, save: SaveFile) -> Result<()> {
        // The revision is new, so that a host that still holds the hero does not take this save for the hero's past.
        let lineage = next_lineage(save.lineage())?;
        self.mark_newest(BackupReason::Restore)?;
        self.write(&save.with_lineage(lineage))
    }
}
