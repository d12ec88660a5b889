//! Which mods a game has: finding, installing, configuring, loading and watching them.

mod bundle;
mod changes;
mod config;
mod games;
mod generated;
mod installing;
mod loaded;
mod resolver;
mod scan;
mod sources;
mod watcher;

pub use bundle::Bundle;
pub use changes::{ModChange, StagedZip};
pub use config::ModConfig;
pub use generated::{GENERATED_LOCATION, generate_mod, is_generated};
pub use installing::InstalledMod;
pub use loaded::{LoadedMods, ModListEntry, ModStatus};
pub use scan::ModScan;
pub use sources::ModSources;
pub use watcher::ModWatcher;
