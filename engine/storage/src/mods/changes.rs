//! Changes to the installed mods, which happen wholly or not at all. A change only moves files between `mods/` and
//! `replaced-mods/`, so it loses nothing and can be undone. It is written down first, and finished after a crash.

use crate::{data_dir::DataDir, files, toml_file::StoredValues};
use anyhow::{Context, Result, bail, ensure};
use exile_os::files::{self as os, WriteMode};
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeMap,
    io::ErrorKind,
    path::{Path, PathBuf},
    time::Duration,
};

const PENDING_FILE: &str = "mod-change-pending.toml";
const LAST_FILE: &str = "mod-change.toml";
const LOCK_FILE: &str = ".mod-change.lock";
/// A change takes a few renames, so the lock is soon free.
const LOCK_TRIES: u32 = 200;
const LOCK_PAUSE: Duration = Duration::from_millis(10);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ModChange {
    /// What it does, in words.
    pub summary: Vec<String>,
    /// From where to where, in order. No path that is moved to is taken by then.
    moves: Vec<(PathBuf, PathBuf)>,
    /// Files that only an undo needs, and that the next change deletes.
    spare: Vec<PathBuf>,
    /// Whether each of these mods is switched on.
    pub switches: BTreeMap<String, bool>,
    /// Replaces the mods' settings.
    pub settings: Option<StoredValues>,
}

/// A change with the one that undoes it. Its paths are within the data folder.
#[derive(Serialize, Deserialize)]
struct Journal {
    change: ModChange,
    undo: Option<ModChange>,
}

/// A zip in `replaced-mods/` that is about to be installed. Dropping it deletes it, unless it has moved.
pub struct StagedZip(pub PathBuf);

impl Drop for StagedZip {
    fn drop(&mut self) {
        let _ = os::remove_file(&self.0);
    }
}

impl ModChange {
    fn is_free(&self, path: &Path) -> bool {
        let last_move = self.moves.iter().rfind(|(from, to)| from == path || to == path);
        last_move.map_or_else(|| !os::exists(path) && os::read_link(path).is_err(), |(from, _)| from == path)
    }

    fn free_path(&self, folder: &Path, stem: &str, extension: &str) -> PathBuf {
        let mut path = folder.join(format!("{stem}{extension}"));
        let mut number = 1;
        while !self.is_free(&path) {
            number += 1;
            path = folder.join(format!("{stem}-{number}{extension}"));
        }
        path
    }

    /// Moves an installed zip or folder out of the way, and returns where to.
    pub fn shelve(&mut self, data_dir: &DataDir, path: &Path, name: &str, is_spare: bool) -> PathBuf {
        let shelved =
            self.free_path(&data_dir.replaced_mods_dir(), name, if os::is_dir(path) { "" } else { ".zip" });
        self.moves.push((path.into(), shelved.clone()));
        if is_spare {
            self.spare.push(shelved.clone());
        }
        shelved
    }

    /// Moves a zip or folder of `replaced-mods/` into `mods/`, and returns where to. A zip keeps the name of
    /// the shelved zip that it is `in_place_of`.
    pub fn install(
        &mut self,
        data_dir: &DataDir,
        path: &Path,
        id: &str,
        in_place_of: Option<&Path>,
    ) -> PathBuf {
        let extension = if os::is_dir(path) { "" } else { ".zip" };
        let target =
            match in_place_of.filter(|old| self.is_free(old) && !os::is_dir(old) && !os::is_dir(path)) {
                Some(old) => old.into(),
                None => self.free_path(&data_dir.mods_dir(), id, extension),
            };
        self.moves.push((path.into(), target.clone()));
        self.switches.insert(id.into(), true);
        target
    }
}

impl DataDir {
    /// The name is no shelved mod's, so that a change never moves one to it.
    pub fn stage_zip(&self, name: &str, bytes: &[u8]) -> Result<StagedZip> {
        let path =
            self.replaced_mods_dir().join(format!("{name}-{:08x}.zip", exile_os::random_u64()? as u32));
        files::write_creating_dirs(&path, bytes)?;
        Ok(StagedZip(path))
    }

    pub fn change_mods(&self, mut change: ModChange) -> Result<()> {
        let _lock = self.lock_mods()?;
        self.finish_pending()?;
        let paths = change.moves.iter_mut().flat_map(|(from, to)| [from, to]).chain(&mut change.spare);
        for path in paths {
            *path = path.strip_prefix(&self.0)?.to_owned();
        }
        let (config, _) = self.read_mod_config()?;
        let undo = ModChange {
            summary: change.summary.clone(),
            moves: change.moves.iter().rev().cloned().map(|(from, to)| (to, from)).collect(),
            spare: Vec::new(),
            switches: change.switches.keys().map(|id| (id.clone(), !config.disabled.contains(id))).collect(),
            settings: change.settings.as_ref().map(|_| config.settings),
        };
        let spare = self.read_journal(LAST_FILE).map(|last| last.change.spare).unwrap_or_default();
        self.run(&Journal { change, undo: Some(undo) })?;
        for path in spare {
            let _ = os::remove_file(&self.0.join(path));
        }
        Ok(())
    }

    /// What the last change did, unless it has been undone.
    pub fn last_mod_change(&self) -> Option<Vec<String>> {
        Some(self.read_journal(LAST_FILE).ok()?.undo?.summary)
    }

    /// Returns what the undone change had done.
    pub fn undo_mod_change(&self) -> Result<Vec<String>> {
        let _lock = self.lock_mods()?;
        self.finish_pending()?;
        let undo = self.read_journal(LAST_FILE).ok().and_then(|last| last.undo);
        let journal = Journal { change: undo.context("there is no change to the mods to undo")?, undo: None };
        self.run(&journal)?;
        Ok(journal.change.summary)
    }

    /// Waits for a change that another program is making, or finishes one that a crash has cut short.
    pub(super) fn settle_mods(&self) {
        if os::exists(&self.0.join(PENDING_FILE))
            && let Err(error) = self.lock_mods().and_then(|_lock| self.finish_pending())
        {
            log::warn!("warning: a change to the mods is not finished: {error:#}");
        }
    }

    fn lock_mods(&self) -> Result<os::File> {
        files::create_dir_all(&self.0)?;
        let path = self.0.join(LOCK_FILE);
        let mut file = os::open_for_writing(&path, WriteMode::ExistingOrNew)
            .with_context(|| format!("cannot write {}", path.display()))?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(os::TryLockError::WouldBlock) => exile_os::time::sleep(LOCK_PAUSE),
                locked => return Ok(locked.map(|()| file)?),
            }
        }
        bail!("another program is changing the mods")
    }

    fn read_journal(&self, name: &str) -> Result<Journal> {
        let path = self.0.join(name);
        toml::from_str(&files::read_text(&path)?).with_context(|| format!("cannot read {}", path.display()))
    }

    fn finish_pending(&self) -> Result<()> {
        if os::exists(&self.0.join(PENDING_FILE)) {
            self.carry_out(&self.read_journal(PENDING_FILE)?.change)?;
        }
        Ok(())
    }

    fn run(&self, journal: &Journal) -> Result<()> {
        let mut is_there = BTreeMap::new();
        for (from, to) in &journal.change.moves {
            for (path, must_be_there) in [(from, true), (to, false)] {
                let path = self.0.join(path);
                let was_there =
                    is_there.insert(path.clone(), !must_be_there).unwrap_or_else(|| os::exists(&path));
                ensure!(was_there == must_be_there, "{} has changed meanwhile", path.display());
            }
        }
        self.create_mods_dir()?;
        files::write(&self.0.join(PENDING_FILE), toml::to_string(journal)?.as_bytes())?;
        self.carry_out(&journal.change)
    }

    /// Does what is left of the pending change, or on a failure takes all of it back.
    fn carry_out(&self, change: &ModChange) -> Result<()> {
        let pending = self.0.join(PENDING_FILE);
        let mut done = 0;
        let mut forwards = || {
            for (from, to) in &change.moves {
                // A move whose target is there was made before a crash.
                if !os::exists(&self.0.join(to)) {
                    self.move_within(from, to)?;
                }
                done += 1;
            }
            self.edit_mod_config(|config| {
                config.disabled.retain(|id| !change.switches.contains_key(id));
                config
                    .disabled
                    .extend(change.switches.iter().filter(|(_, is_on)| !**is_on).map(|(id, _)| id.clone()));
                if let Some(settings) = &change.settings {
                    config.settings = settings.clone();
                }
            })
        };
        if let Err(error) = forwards() {
            for (from, to) in change.moves[..done].iter().rev() {
                self.move_within(to, from)?;
            }
            os::remove_file(&pending)?;
            return Err(error);
        }
        Ok(os::rename(&pending, &self.0.join(LAST_FILE))?)
    }

    fn move_within(&self, from: &Path, to: &Path) -> Result<()> {
        let from = self.0.join(from);
        let to = self.0.join(to);
        files::create_dir_all(to.parent().unwrap_or(&to))?;
        let moved = match os::rename(&from, &to) {
            // `mods/` may be a link to another disk.
            Err(error) if error.kind() == ErrorKind::CrossesDevices => os::read(&from)
                .and_then(|bytes| os::write_atomically(&to, &bytes, os::Access::Inherited))
                .and_then(|()| os::remove_file(&from)),
            renamed => renamed,
        };
        moved.with_context(|| format!("cannot move {} to {}", from.display(), to.display()))
    }
}
