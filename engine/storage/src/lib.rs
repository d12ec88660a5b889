//! The data folder and the mods on disk: saves, settings, installed mods, caches and the watcher.

pub mod cache;
mod data_dir;
pub mod files;
mod mod_files;
mod mods;
mod preferences;
mod saves;
pub mod seals;
mod toml_file;

pub use data_dir::DataDir;
pub use mod_files::{MAX_MOD_BYTES, ModFiles, ModPackage, ModSource, REQUESTS_FOLDER};
pub use mods::{
    Bundle, GENERATED_LOCATION, InstalledMod, LoadedMods, ModChange, ModConfig, ModListEntry, ModScan,
    ModSources, ModStatus, ModWatcher, StagedZip, generate_mod, is_generated,
};
pub use preferences::{Preferences, Quality};
pub use saves::{
    BackupFile, BackupReason, GameKey, SaveSlot, SaveSlots, StagedSave, next_lineage, read_whole_save,
};
pub use toml_file::StoredValues;
