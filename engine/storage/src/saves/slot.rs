//! One slot: a folder of numbered saves. Each is written whole under a new name, so the older ones are the backups.

use super::{
    backups::{self, BackupFile, BackupReason},
    next_lineage, unused_path,
};
use crate::files;
use anyhow::{Context, Result, bail};
use exile_sim::{SaveError, SaveFile, SaveSummary};
use std::{
    fs::{self, File, TryLockError},
    io::Write,
    path::{Path, PathBuf},
    sync::Once,
    time::UNIX_EPOCH,
};

/// A slot that this process alone may write, for as long as this lives.
pub struct SaveSlot {
    folder: PathBuf,
    _lock: File,
    /// Done before the first backup is removed.
    restore_times_once: Once,
}

/// A save that is on the disk under a temporary name. It does not count until it is committed.
pub struct StagedSave {
    temporary: PathBuf,
    path: PathBuf,
}

/// What was read from the newest save that is whole.
struct NewestSave<T> {
    value: T,
    /// Those newer than it, each with what is wrong.
    damaged: Vec<(PathBuf, SaveError)>,
}

fn read_newest<T>(folder: &Path, read: fn(SaveFile) -> Result<T, SaveError>) -> Result<NewestSave<T>> {
    let mut damaged = Vec::new();
    for BackupFile { path, .. } in backups::list(folder) {
        match SaveFile::from_bytes(&files::read(&path)?).and_then(read) {
            Ok(it) => return Ok(NewestSave { value: it, damaged }),
            Err(error @ SaveError::Damaged(_)) => damaged.push((path, error)),
            // An older save would throw away what was played in the newer game.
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

fn validate(save: SaveFile) -> Result<SaveFile, SaveError> {
    save.clone().into_state()?;
    Ok(save)
}

impl StagedSave {
    /// It is one rename, and quick enough for the thread that ticks the game.
    pub fn commit(self) -> Result<()> {
        fs::rename(&self.temporary, &self.path)
            .with_context(|| format!("cannot write {}", self.path.display()))
    }
}

impl Drop for StagedSave {
    fn drop(&mut self) {
        // After a commit there is nothing left to remove.
        let _ = fs::remove_file(&self.temporary);
    }
}

impl SaveSlot {
    /// `None` while another process has it.
    pub(super) fn try_lock(folder: PathBuf) -> Result<Option<Self>> {
        // It lies beside the folder, which could not be moved on Windows with an open file in it.
        let path = folder.with_extension("lock");
        let lock = File::create(&path).with_context(|| format!("cannot write {}", path.display()))?;
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Ok(None),
            Err(TryLockError::Error(error)) => bail!("cannot lock {}: {error}", path.display()),
        }
        let is_unfinished = |name: &str| name.starts_with('.') && name.contains(".fxs.");
        for entry in folder.read_dir()?.flatten() {
            if entry.file_name().to_str().is_some_and(is_unfinished) {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(Some(Self { folder, _lock: lock, restore_times_once: Once::new() }))
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Returns the newest save that is whole, and a report of each damaged one that was set aside.
    pub fn read(&self) -> Result<(SaveFile, Vec<String>)> {
        let NewestSave { value: it, damaged } = read_newest(&self.folder, validate)?;
        let set_aside = |(path, error): (PathBuf, SaveError)| {
            let kept = unused_path(path.with_extension("damaged"));
            fs::rename(&path, &kept).with_context(|| format!("cannot move {}", path.display()))?;
            Ok(format!(
                "A save could not be read ({error}), so its backup was loaded. It is kept as {}",
                kept.display()
            ))
        };
        Ok((it, damaged.into_iter().map(set_aside).collect::<Result<_>>()?))
    }

    /// Adds the newest save, and returns once it is on the disk.
    pub fn write(&self, save: &SaveFile) -> Result<()> {
        self.stage(save)?.commit()?;
        self.sync_and_prune()
    }

    pub fn stage(&self, save: &SaveFile) -> Result<StagedSave> {
        let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let bytes = save.clone().with_saved_at(now).to_bytes()?;
        fs::create_dir_all(&self.folder)
            .with_context(|| format!("cannot create {}", self.folder.display()))?;
        let last = backups::list(&self.folder).first().map_or(0, |newest| newest.number);
        let name = backups::file_name(last.checked_add(1).context("the saves have run out of numbers")?, &[]);
        let staged =
            StagedSave { temporary: self.folder.join(format!(".{name}.new")), path: self.folder.join(name) };
        let write = || {
            let mut file = File::create(&staged.temporary)?;
            file.write_all(&bytes)?;
            file.sync_all()
        };
        write().with_context(|| format!("cannot write {}", staged.path.display()))?;
        Ok(staged)
    }

    /// Makes the last commit outlast a power cut, and then removes the backups that are no longer wanted.
    pub fn sync_and_prune(&self) -> Result<()> {
        #[cfg(unix)]
        File::open(&self.folder)
            .and_then(|folder| folder.sync_all())
            .with_context(|| format!("cannot write {}", self.folder.display()))?;
        self.restore_times_once.call_once(|| self.restore_file_times());
        for BackupFile { path, .. } in backups::expired(&backups::list(&self.folder)) {
            fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
        Ok(())
    }

    /// A copied folder has files of one age, of which the spread would keep next to none.
    fn restore_file_times(&self) {
        for backup in backups::list(&self.folder) {
            let Ok(about) = read_file(&backup.path).and_then(|save| Ok(save.summary()?)) else { continue };
            // A file that cannot be dated counts as new, and so is kept no shorter than it would be.
            let file = File::options().write(true).open(&backup.path);
            let _ = file.and_then(|file| file.set_modified(backup.original_time(&about)));
        }
    }

    /// Marks the newest save, if there is one, as the last from before that occasion.
    pub fn mark_newest(&self, occasion: BackupReason) -> Result<()> {
        let Some(mut newest) = backups::list(&self.folder).into_iter().next() else { return Ok(()) };
        if newest.reasons.contains(&occasion) {
            return Ok(());
        }
        newest.reasons.push(occasion);
        let marked = self.folder.join(backups::file_name(newest.number, &newest.reasons));
        fs::rename(&newest.path, marked).with_context(|| format!("cannot rename {}", newest.path.display()))
    }

    /// Makes a copy of an older save the newest. The one that was newest stays as a backup.
    pub fn restore(&self, number: u32) -> Result<()> {
        let backup = backups::list(&self.folder).into_iter().find(|backup| backup.number == number);
        let save =
            validate(read_file(&backup.with_context(|| format!("there is no backup {number}"))?.path)?)?;
        // A host that still holds the hero must not take this one for its past.
        let lineage = next_lineage(save.lineage())?;
        self.mark_newest(BackupReason::Restore)?;
        self.write(&save.with_lineage(lineage))
    }
}
