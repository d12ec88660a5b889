//! The layout of the data folder.

use std::path::PathBuf;

/// The folder of a player's saves, settings, installed mods and caches. Each of those subjects adds its own methods.
#[derive(Clone)]
pub struct DataDir(pub PathBuf);

impl DataDir {
    pub(crate) const MOD_CONFIG_FILE: &str = "mods.toml";

    pub fn mods_dir(&self) -> PathBuf {
        self.0.join("mods")
    }

    /// Everything in this folder is made again when it is missing.
    pub fn cache_dir(&self) -> PathBuf {
        self.0.join("cache")
    }

    pub fn replays_dir(&self) -> PathBuf {
        self.0.join("replays")
    }

    pub fn profiles_dir(&self) -> PathBuf {
        self.0.join("profiles")
    }

    /// The folder for mods that have been replaced or removed.
    pub(crate) fn replaced_mods_dir(&self) -> PathBuf {
        self.0.join("replaced-mods")
    }

    pub(crate) fn saves_dir(&self) -> PathBuf {
        self.0.join("saves")
    }

    pub(crate) fn server_saves_dir(&self) -> PathBuf {
        self.0.join("worlds")
    }

    pub(crate) fn mod_config_path(&self) -> PathBuf {
        self.0.join(Self::MOD_CONFIG_FILE)
    }

    pub(crate) fn preferences_path(&self) -> PathBuf {
        self.0.join("settings.toml")
    }
}
