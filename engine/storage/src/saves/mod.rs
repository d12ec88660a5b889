//! Saved games on disk: numbered slots, each a folder of numbered saves.

mod backups;
mod game_key;
mod lineage;
mod shared_stash;
mod slot;
mod slots;

pub use backups::{BackupFile, BackupReason};
pub use game_key::GameKey;
pub use lineage::next_lineage;
pub use slot::{SaveSlot, StagedSave, read_whole_save};
pub use slots::SaveSlots;
