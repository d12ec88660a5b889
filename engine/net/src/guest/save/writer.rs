//! Writes a visiting hero into its own save, in the background.

use crate::{protocol::seconds_to_ticks, wire::SaveIdentity};
use anyhow::{Result, anyhow};
use exile_os::threads::{self, Task};
use exile_sim::{Character, SaveFile};
use exile_storage::{BackupReason, SaveSlot, next_lineage};
use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

/// How long to wait before retrying a failed write.
const RETRY_TICKS: u32 = seconds_to_ticks(5);

/// The new save, if the character could be put into one, and the result of writing it.
type WriteResult = (Option<SaveFile>, Result<()>);

pub struct CharacterWriter {
    pub identity: SaveIdentity,
    /// The save from before this connection. Each character is put into this one, so that the world stays as it was.
    base_save: Arc<SaveFile>,
    slot: Option<Arc<SaveSlot>>,
    /// The base save with the last committed character that could be put into it.
    pub latest_save: Arc<SaveFile>,
    /// A committed character that is not on the disk yet.
    pub unwritten: Option<Character>,
    writing: Option<(Character, Task<WriteResult>)>,
    /// Whether the save from before the visit has been marked as a backup.
    has_backup: Arc<AtomicBool>,
    pub failure: Option<String>,
    /// The ticks until the next attempt after a failure.
    retry_in: u32,
}

fn write_with_backup(slot: &SaveSlot, save: &SaveFile, has_backup: &AtomicBool) -> Result<()> {
    if !has_backup.load(Ordering::Relaxed) {
        slot.mark_newest(BackupReason::Visit)?;
        has_backup.store(true, Ordering::Relaxed);
    }
    slot.write(save)
}

impl CharacterWriter {
    pub fn new(save: SaveFile, slot: Option<Arc<SaveSlot>>) -> Result<Self> {
        let parent_revision = save.lineage().map(|lineage| lineage.revision);
        let lineage = next_lineage(save.lineage())?;
        Ok(Self {
            identity: SaveIdentity { lineage, parent_revision },
            base_save: Arc::new(save.clone().with_lineage(lineage)),
            slot,
            latest_save: Arc::new(save),
            unwritten: None,
            writing: None,
            has_backup: Arc::default(),
            failure: None,
            retry_in: 0,
        })
    }

    /// Makes the latest save the base. If the hero is migrated for this connection, its world must later see the hero as
    /// it is now.
    pub fn rebase(&mut self) {
        self.base_save = Arc::new(SaveFile::clone(&self.latest_save).with_lineage(self.identity.lineage));
    }

    pub fn write_if_due(&mut self) {
        self.retry_in = self.retry_in.saturating_sub(1);
        if self.writing.as_ref().is_none_or(|(_, task)| task.is_finished()) {
            self.finish_writing();
            if self.retry_in == 0 {
                self.begin_writing();
            }
        }
    }

    pub fn write_now(&mut self) -> Result<()> {
        self.finish_writing();
        self.begin_writing();
        self.finish_writing();
        match &self.failure {
            Some(failure) => Err(anyhow!("your progress could not be saved: {failure}")),
            None => Ok(()),
        }
    }

    fn begin_writing(&mut self) {
        let Some(character) = self.unwritten.take() else { return };
        let work = {
            let character = character.clone();
            let base_save = self.base_save.clone();
            let slot = self.slot.clone();
            let has_backup = self.has_backup.clone();
            move || match base_save.with_character(&character) {
                Ok(save) => {
                    let written = slot.map_or(Ok(()), |slot| write_with_backup(&slot, &save, &has_backup));
                    (Some(save), written)
                }
                Err(error) => (None, Err(anyhow!("the host sent a hero that cannot be kept: {error}"))),
            }
        };
        match threads::spawn("saving", work) {
            Ok(task) => self.writing = Some((character, task)),
            Err(error) => self.record_failure(character, &error.into()),
        }
    }

    fn finish_writing(&mut self) {
        let Some((character, task)) = self.writing.take() else { return };
        let (save, written) = task.join().unwrap_or_else(|_| (None, Err(anyhow!("saving broke off"))));
        if let Some(save) = save {
            self.latest_save = Arc::new(save);
        }
        match written {
            Ok(()) => self.failure = None,
            Err(error) => self.record_failure(character, &error),
        }
    }

    fn record_failure(&mut self, character: Character, error: &anyhow::Error) {
        self.unwritten.get_or_insert(character);
        self.failure = Some(format!("{error:#}"));
        self.retry_in = RETRY_TICKS;
    }
}
