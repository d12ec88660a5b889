//! Saved games on disk: a folder of numbered slots.

mod backups;
mod game_key;
mod lineage;
mod slot;

pub use backups::{BackupFile, BackupReason};
pub use game_key::GameKey;
pub use lineage::next_lineage;
pub use slot::{SaveSlot, StagedSave};

use crate::DataDir;
use anyhow::{Context, Result};
use exile_sim::SaveSummary;
use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
};

#[derive(Clone)]
pub struct SaveSlots(PathBuf);

impl DataDir {
    /// The players' characters, each with its world.
    pub fn saves(&self) -> SaveSlots {
        SaveSlots(self.0.join("saves"))
    }

    /// The worlds of `serve`, which have no character. Of servers that run at once, each has its own, from 1.
    pub fn server_saves(&self, server: u32) -> SaveSlots {
        let first = self.0.join("worlds");
        SaveSlots(if server == 1 { first } else { first.join(format!("server-{server}")) })
    }
}

/// The first of `name`, `name-2` and so on that is free.
fn unused_path(path: PathBuf) -> PathBuf {
    let others = (2..).map(|number| PathBuf::from(format!("{}-{number}", path.display())));
    [path.clone()].into_iter().chain(others).find(|path| !path.exists()).unwrap_or(path.clone())
}

impl SaveSlots {
    /// Each slot's number and folder.
    fn slot_folders(&self) -> impl Iterator<Item = (u32, PathBuf)> {
        let entries = self.0.read_dir().into_iter().flatten().flatten();
        entries.filter_map(|entry| Some((entry.file_name().to_str()?.parse().ok()?, entry.path())))
    }

    fn slot_folder(&self, number: u32) -> Result<PathBuf> {
        let found = self.slot_folders().find(|(own, _)| *own == number);
        Ok(found.with_context(|| format!("there is no slot {number}"))?.1)
    }

    /// Each slot's number and what is in it, the one that was saved last first.
    pub fn list(&self) -> Vec<(u32, Result<SaveSummary>)> {
        let saved_at = |folder: &Path| Some(backups::list(folder).first()?.saved_at);
        let mut slots: Vec<_> = self
            .slot_folders()
            .filter_map(|(number, folder)| Some((saved_at(&folder)?, number, folder)))
            .collect();
        slots.sort_by_key(|(time, number, _)| Reverse((*time, *number)));
        slots.into_iter().map(|(_, number, folder)| (number, slot::describe_newest(&folder))).collect()
    }

    /// All saves of a slot and what is in each, the newest first.
    pub fn backups(&self, number: u32) -> Result<Vec<(BackupFile, Result<SaveSummary>)>> {
        let describe = |mut backup: BackupFile| {
            let about = slot::read_file(&backup.path).and_then(|save| Ok(save.summary()?));
            if let Ok(about) = &about {
                backup.saved_at = backup.original_time(about);
            }
            (backup, about)
        };
        Ok(backups::list(&self.slot_folder(number)?).into_iter().map(describe).collect())
    }

    pub fn create(&self) -> Result<SaveSlot> {
        let create = || {
            fs::create_dir_all(&self.0)?;
            let mut number = self.slot_folders().map(|(number, _)| number).max().unwrap_or(0);
            loop {
                number = number.checked_add(1).context("the slots have run out of numbers")?;
                match fs::create_dir(self.0.join(number.to_string())) {
                    // Another running copy has just taken it.
                    Err(error) if error.kind() == std::io::ErrorKind::AlreadyExists => {}
                    made => return made.map_err(Into::into).and_then(|()| self.open(number)),
                }
            }
        };
        create().with_context(|| format!("cannot begin a saved game in {}", self.0.display()))
    }

    pub fn open(&self, number: u32) -> Result<SaveSlot> {
        self.try_open(number)?.context("it is being played in another window")
    }

    /// `None` while another process has it open.
    pub fn try_open(&self, number: u32) -> Result<Option<SaveSlot>> {
        SaveSlot::try_lock(self.slot_folder(number)?)
    }

    /// Moves a slot to `deleted/`, from where a player can move it back.
    pub fn move_to_trash(&self, number: u32) -> Result<()> {
        let slot = self.open(number)?;
        let bin = self.0.join("deleted");
        fs::create_dir_all(&bin)?;
        Ok(fs::rename(slot.folder(), unused_path(bin.join(number.to_string())))?)
    }
}
