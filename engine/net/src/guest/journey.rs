//! Writing a visiting hero into its own save.

use crate::wire::SaveIdentity;
use anyhow::{Result, anyhow};
use exile_sim::{Character, SaveFile};
use exile_storage::{BackupReason, SaveSlot, next_lineage};
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::JoinHandle,
};

/// The ticks after which a save that failed is tried again.
const RETRY_TICKS: u32 = crate::seconds_to_ticks(5);

/// The save, if the character fitted into one, and whether the disk took it.
type WriteResult = (Option<SaveFile>, Result<()>);

/// A saved hero on its visit.
pub struct CharacterWriter {
    pub identity: SaveIdentity,
    /// The save that it set out from. Each character is put into this one, so that the world stays as it was.
    base_save: Arc<SaveFile>,
    slot: Option<Arc<SaveSlot>>,
    /// That save with the last character that counts and could be put into it.
    pub latest_save: Arc<SaveFile>,
    /// A character that counts, and is not on the disk yet.
    pub unwritten: Option<Character>,
    writing: Option<(Character, JoinHandle<WriteResult>)>,
    /// Whether the save from before the visit has been marked as that.
    has_backup: Arc<AtomicBool>,
    pub failure: Option<String>,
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
        let parent = save.lineage().map(|lineage| lineage.revision);
        let lineage = next_lineage(save.lineage())?;
        Ok(Self {
            identity: SaveIdentity { lineage, parent_revision: parent },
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

    /// If the hero is migrated for this connection, its world must later see it as it is now.
    pub fn rebase(&mut self) {
        self.base_save = Arc::new(SaveFile::clone(&self.latest_save).with_lineage(self.identity.lineage));
    }

    pub fn write_if_due(&mut self) {
        self.retry_in = self.retry_in.saturating_sub(1);
        if self.writing.as_ref().is_none_or(|(_, thread)| thread.is_finished()) {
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
        self.failure
            .as_ref()
            .map_or(Ok(()), |failure| Err(anyhow!("your progress could not be saved: {failure}")))
    }

    fn begin_writing(&mut self) {
        let Some(character) = self.unwritten.take() else { return };
        let work = {
            let character = character.clone();
            let origin = self.base_save.clone();
            let slot = self.slot.clone();
            let has_backup = self.has_backup.clone();
            move || match origin.with_character(&character) {
                Ok(save) => {
                    let written = slot.map_or(Ok(()), |slot| write_with_backup(&slot, &save, &has_backup));
                    (Some(save), written)
                }
                Err(error) => (None, Err(anyhow!("the host sent a hero that cannot be kept: {error}"))),
            }
        };
        match std::thread::Builder::new().name("saving".into()).spawn(work) {
            Ok(thread) => self.writing = Some((character, thread)),
            Err(error) => self.record_failure(character, &error.into()),
        }
    }

    fn finish_writing(&mut self) {
        let Some((character, thread)) = self.writing.take() else { return };
        let (save, written) = thread.join().unwrap_or_else(|_| (None, Err(anyhow!("saving broke off"))));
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
