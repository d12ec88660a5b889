//! `settings.toml`: how a player wants the game to look and sound.

use crate::{Shelf, files};
use anyhow::Result;
use serde::{Deserialize, Serialize};

const FILE: &str = "settings.toml";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    Low,
    Medium,
    #[default]
    High,
}

/// Volumes are percentages.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub quality: Quality,
    pub volume: u8,
    pub effects_volume: u8,
    pub ambience_volume: u8,
    pub music_volume: u8,
    /// What a later version of the game may have added.
    #[serde(flatten)]
    rest: toml::Table,
}

impl Quality {
    pub const ALL: [Self; 3] = [Self::Low, Self::Medium, Self::High];

    pub fn word(self) -> &'static str {
        ["low", "medium", "high"][self as usize]
    }
}

impl Default for Preferences {
    fn default() -> Self {
        let (quality, rest) = Default::default();
        Self { quality, volume: 80, effects_volume: 100, ambience_volume: 100, music_volume: 100, rest }
    }
}

impl Shelf {
    pub fn preferences(&self) -> Result<Preferences> {
        files::read_toml(&self.0.join(FILE))
    }

    /// A file that cannot be read is left as it is.
    pub fn change_preferences(&self, change: impl FnOnce(&mut Preferences)) -> Result<()> {
        let mut preferences = self.preferences()?;
        change(&mut preferences);
        files::write_within(&self.0.join(FILE), toml::to_string(&preferences)?.as_bytes())
    }
}
