//! Which mods a game has: finding, installing, configuring, loading and watching them.

mod config;
mod generated;
mod installing;
mod loaded;
mod resolver;
mod scan;
mod sources;
mod watcher;

pub use config::ModConfig;
pub use generated::{GENERATED_LOCATION, generate_mod, is_generated};
pub use installing::InstalledMod;
pub use loaded::{LoadedMods, ModListEntry, ModStatus};
pub use scan::ModScan;
pub use sources::ModSources;
pub use watcher::ModWatcher;
