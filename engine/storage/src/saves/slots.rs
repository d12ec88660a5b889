//! A folder of numbered save slots.

use super::{
    backups::{self, BackupFile},
    slot::{self, SaveSlot, unused_path},
};
use crate::{data_dir::DataDir, files};
use anyhow::{Context, Result};
use exile_os::files as os;
use exile_sim::SaveSummary;
use std::{
    cmp::Reverse,
    io::ErrorKind,
    path::{Path, PathBuf},
};

const TRASH: &str = "deleted";

#[derive(Clone)]
pub struct SaveSlots(PathBuf);

impl DataDir {
    /// The slots of the player's characters. Each holds a character and its world.
    pub fn saves(&self) -> SaveSlots {
        SaveSlots(self.saves_dir())
    }

    /// The slots of `serve`, whose worlds have no character. Servers that run at once have their own, numbered from 1.
    pub fn server_saves(&self, server: u32) -> SaveSlots {
        let first = self.server_saves_dir();
        SaveSlots(if server == 1 { first } else { first.join(format!("server-{server}")) })
    }
}

impl SaveSlots {
    /// Each slot's number and folder.
    fn slot_folders(&self) -> impl Iterator<Item = (u32, PathBuf)> {
        let entries = os::read_dir(&self.0).unwrap_or_default();
        entries.into_iter().filter_map(|entry| Some((entry.name()?.parse().ok()?, entry.path)))
    }

    /// The folders of all slots, deleted ones too.
    pub(super) fn all_folders(&self) -> Vec<PathBuf> {
        let deleted =
            os::read_dir(&self.0.join(TRASH)).unwrap_or_default().into_iter().map(|entry| entry.path);
        let mut folders: Vec<_> = self.slot_folders().map(|(_, folder)| folder).chain(deleted).collect();
        folders.sort();
        folders
    }

    fn slot_folder(&self, number: u32) -> Result<PathBuf> {
        let slot = self.slot_folders().find(|(other, _)| *other == number);
        let (_, folder) = slot.with_context(|| format!("there is no slot {number}"))?;
        Ok(folder)
    }

    /// Each slot's number and summary, the most recently saved first.
    pub fn list(&self) -> Vec<(u32, Result<SaveSummary>)> {
        let saved_at = |folder: &Path| Some(backups::list(folder).first()?.saved_at);
        let mut slots: Vec<_> = self
            .slot_folders()
            .filter_map(|(number, folder)| Some((saved_at(&folder)?, number, folder)))
            .collect();
        slots.sort_by_key(|(time, number, _)| Reverse((*time, *number)));
        slots.into_iter().map(|(_, number, folder)| (number, slot::describe_newest(&folder))).collect()
    }

    /// Copies the newest whole save of a slot, which may be in play, to a new file in a folder. Returns its path.
    pub fn export(&self, number: u32, folder: &Path) -> Result<PathBuf> {
        let save = slot::read_newest_whole(&self.slot_folder(number)?)?;
        let path = files::unused_file(folder, &save.summary()?.name.unwrap_or_default(), "fxs");
        files::write_creating_dirs(&path, &save.to_bytes()?)?;
        Ok(path)
    }

    /// All saves of a slot with their summaries, the newest first.
    pub fn backups(&self, number: u32) -> Result<Vec<(BackupFile, Result<SaveSummary>)>> {
        let describe = |mut backup: BackupFile| {
            let summary = slot::read_file(&backup.path).and_then(|save| Ok(save.summary()?));
            if let Ok(summary) = &summary {
                backup.saved_at = backup.original_time(summary);
            }
            (backup, summary)
        };
        Ok(backups::list(&self.slot_folder(number)?).into_iter().map(describe).collect())
    }

    /// Creates and locks a slot with the next number.
    pub fn create(&self) -> Result<SaveSlot> {
        let slot = self.create_folder().and_then(|number| self.open(number));
        slot.with_context(|| format!("cannot begin a saved game in {}", self.0.display()))
    }

    fn create_folder(&self) -> Result<u32> {
        os::create_dir_all(&self.0)?;
        let mut number = self.slot_folders().map(|(number, _)| number).max().unwrap_or(0);
        loop {
            number = number.checked_add(1).context("the slots have run out of numbers")?;
            match os::create_dir(&self.0.join(number.to_string())) {
                Ok(()) => return Ok(number),
                // Another process has just taken this number.
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                Err(error) => return Err(error.into()),
            }
        }
    }

    pub fn open(&self, number: u32) -> Result<SaveSlot> {
        self.try_open(number)?.context("it is being played in another window")
    }

    /// Returns `None` while another process has the slot open.
    pub fn try_open(&self, number: u32) -> Result<Option<SaveSlot>> {
        SaveSlot::try_lock(self.slot_folder(number)?)
    }

    /// Moves a slot to `deleted/`, from where a player can move it back.
    pub fn move_to_trash(&self, number: u32) -> Result<()> {
        let slot = self.open(number)?;
        let trash = self.0.join(TRASH);
        os::create_dir_all(&trash)?;
        Ok(os::rename(slot.folder(), &unused_path(trash.join(number.to_string())))?)
    }
}
