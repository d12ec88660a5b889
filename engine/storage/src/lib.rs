//! The data folder and the mods on disk: saves, settings, installed mods, caches and the watcher.

mod archives;
pub mod cache;
pub mod files;
mod folders;
mod kept_art;
mod library;
mod listing;
mod media;
mod preferences;
mod saves;
pub mod seals;
mod selection;
mod shelf;
mod toml_file;
mod watcher;
mod withheld;

pub use folders::{ModFiles, ModPackage, ModSource, REQUESTS_FOLDER};
pub use library::{
    GENERATED_LOCATION, LoadedMods, ModListEntry, ModScan, ModSources, ModStatus, generate_mod, is_generated,
};
pub use preferences::{Preferences, Quality};
pub use saves::{BackupFile, BackupReason, GameKey, SaveSlot, SaveSlots, StagedSave, next_lineage};
pub use shelf::{DataDir, InstalledMod, ModConfig};
pub use watcher::ModWatcher;
