//! The result of loading mods.

use super::config::ModConfig;
use exile_script::{ArtCache, Diagnostics, Mod, ModSet, Rules, interface::Interface};

#[derive(Clone, Debug)]
pub enum ModStatus {
    /// The game, what it needs, or a mod that was given by its path.
    Required,
    Enabled,
    Disabled,
    /// Another copy of the mod is loaded instead, from this location.
    Replaced(String),
    /// It is another game than the one that is played, or a mod for one.
    OtherGame,
    Broken(Diagnostics),
}

/// One line of the mod screen.
#[derive(Clone, Debug)]
pub struct ModListEntry {
    /// The mod's id, or its file's name if no manifest could be read.
    pub id: String,
    pub parsed: Option<Mod>,
    pub status: ModStatus,
}

/// Mods that have loaded without a problem.
pub struct LoadedMods {
    pub rules: Rules,
    pub interface: Interface,
    pub mod_list: Vec<ModListEntry>,
}

impl LoadedMods {
    pub fn new(mods: Vec<Mod>, config: &ModConfig, art: &ArtCache) -> Result<Self, Diagnostics> {
        Self::from_set(ModSet::new(mods)?.with_settings(config.settings.to_map()), art)
    }

    pub fn from_set(mods: ModSet, art: &ArtCache) -> Result<Self, Diagnostics> {
        let to_diagnostics = |problems| Diagnostics { problems, mods: mods.clone() };
        let rules = Rules::load(&mods, art).map_err(to_diagnostics)?;
        let interface = Interface::load(&rules).map_err(to_diagnostics)?;
        Ok(Self { rules, interface, mod_list: Vec::new() })
    }
}
