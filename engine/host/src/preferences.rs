//! `settings.toml`: how a player wants the game to look, sound and be steered.

use crate::{Shelf, files, shelf::Values};
use anyhow::Result;
use exile_script::interface::{Act, Options, Shell};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const FILE: &str = "settings.toml";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    Low,
    Medium,
    #[default]
    High,
}

/// Volumes and the scale are percentages.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub quality: Quality,
    pub fullscreen: bool,
    #[serde(deserialize_with = "percent")]
    pub interface_scale: u8,
    pub shake: bool,
    pub language: Option<String>,
    #[serde(deserialize_with = "percent")]
    pub volume: u8,
    #[serde(deserialize_with = "percent")]
    pub effects_volume: u8,
    #[serde(deserialize_with = "percent")]
    pub ambience_volume: u8,
    #[serde(deserialize_with = "percent")]
    pub music_volume: u8,
    /// The keys of each input that has been rebound, by its id.
    keys: BTreeMap<String, Vec<String>>,
    /// What mods' interfaces remember.
    remembered: Values,
    /// What a later version of the game may have added.
    #[serde(flatten)]
    rest: toml::Table,
}

fn percent<'de, D: serde::Deserializer<'de>>(typed: D) -> Result<u8, D::Error> {
    Ok(f64::deserialize(typed)?.round() as u8)
}

impl Quality {
    pub const ALL: [Self; 3] = [Self::Low, Self::Medium, Self::High];

    pub fn word(self) -> &'static str {
        ["low", "medium", "high"][self as usize]
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self::with(Options::default(), Default::default())
    }
}

impl Preferences {
    fn with(
        options: Options,
        (keys, remembered, rest): (BTreeMap<String, Vec<String>>, Values, toml::Table),
    ) -> Self {
        Self {
            quality: Quality::ALL.into_iter().find(|it| it.word() == options.quality).unwrap_or_default(),
            fullscreen: options.fullscreen,
            interface_scale: options.interface_scale,
            shake: options.shake,
            language: options.language,
            volume: options.volume,
            effects_volume: options.effects_volume,
            ambience_volume: options.ambience_volume,
            music_volume: options.music_volume,
            keys,
            remembered,
            rest,
        }
    }

    /// What was typed beyond an option's range counts as its end.
    pub fn options(&self) -> Options {
        Options {
            quality: self.quality.word().into(),
            fullscreen: self.fullscreen,
            interface_scale: self.interface_scale.clamp(50, 200),
            shake: self.shake,
            language: self.language.clone(),
            volume: self.volume.min(100),
            effects_volume: self.effects_volume.min(100),
            ambience_volume: self.ambience_volume.min(100),
            music_volume: self.music_volume.min(100),
        }
    }

    /// As the interface knows them, without saves.
    pub fn shell(&self) -> Shell {
        let lowered = |keys: &Vec<String>| keys.iter().map(|key| key.trim().to_lowercase()).collect();
        Shell {
            options: self.options(),
            keys: self.keys.iter().map(|(input, keys)| (input.as_str().into(), lowered(keys))).collect(),
            remembered: self.remembered.all(),
            saves: Vec::new(),
            coop: None,
        }
    }

    /// Any act that is not about preferences changes nothing.
    pub fn apply(&mut self, act: &Act) {
        match act {
            Act::SetOption(name, value) => {
                if let Ok(options) = self.options().with(name, value) {
                    *self =
                        Self::with(options, (self.keys.clone(), self.remembered.clone(), self.rest.clone()));
                }
            }
            Act::Bind(input, Some(keys)) => drop(self.keys.insert(input.to_string(), keys.clone())),
            Act::Bind(input, None) => drop(self.keys.remove(&**input)),
            Act::Remember(name, value) => self.remembered.set(name, value),
            _ => {}
        }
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
