//! `settings.toml`: how a player wants the game to look, sound and be controlled.

mod bindings;

use crate::{
    data_dir::DataDir,
    toml_file::{self, StoredValues},
};
use anyhow::Result;
use bindings::KeyBindings;
use exile_data::{Id, suggest};
use exile_script::interface::{Options, ShellState, UiAction};
use serde::{Deserialize, Serialize, de};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    Low,
    Medium,
    #[default]
    High,
}

/// The contents of `settings.toml`. Volumes and the scale are percentages.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub quality: Quality,
    pub fullscreen: bool,
    #[serde(deserialize_with = "percent")]
    pub interface_scale: u8,
    pub shake: bool,
    pub gamepad: bool,
    pub pointer_aim: bool,
    pub language: Option<String>,
    #[serde(deserialize_with = "percent")]
    pub volume: u8,
    #[serde(deserialize_with = "percent")]
    pub effects_volume: u8,
    #[serde(deserialize_with = "percent")]
    pub ambience_volume: u8,
    #[serde(deserialize_with = "percent")]
    pub music_volume: u8,
    /// Whether `keys` names keys by their physical position. Release 1.0 named them by the letters that they type.
    pub keys_by_place: bool,
    keys: KeyBindings,
    /// The values that mods' interfaces have asked to remember.
    remembered: StoredValues,
    /// Misspelt settings, and settings of a later version of the game.
    #[serde(flatten)]
    unknown: toml::Table,
    /// A warning for each entry that was ignored when the file was read.
    #[serde(skip)]
    pub warnings: Vec<String>,
}

fn percent<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    match toml::Value::deserialize(deserializer)? {
        toml::Value::Integer(number) => Ok(number.clamp(0, u8::MAX.into()) as u8),
        toml::Value::Float(number) if !number.is_nan() => Ok(number.round() as u8),
        other => Err(de::Error::custom(format!("expected a number, found {other}"))),
    }
}

impl Quality {
    pub const ALL: [Self; 3] = [Self::Low, Self::Medium, Self::High];

    pub fn name(self) -> &'static str {
        ["low", "medium", "high"][self as usize]
    }

    fn from_options(options: &Options) -> Self {
        Self::ALL.into_iter().find(|quality| quality.name() == options.quality).unwrap_or_default()
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self::from_options(Options::default())
    }
}

impl Preferences {
    fn from_options(options: Options) -> Self {
        Self {
            quality: Quality::from_options(&options),
            fullscreen: options.fullscreen,
            interface_scale: options.interface_scale,
            shake: options.shake,
            gamepad: options.gamepad,
            pointer_aim: options.pointer_aim,
            language: options.language,
            volume: options.volume,
            effects_volume: options.effects_volume,
            ambience_volume: options.ambience_volume,
            music_volume: options.music_volume,
            keys_by_place: false,
            keys: KeyBindings::default(),
            remembered: StoredValues::default(),
            unknown: toml::Table::new(),
            warnings: Vec::new(),
        }
    }

    /// The options, each clamped to its range.
    pub fn options(&self) -> Options {
        Options {
            quality: self.quality.name().into(),
            fullscreen: self.fullscreen,
            interface_scale: self.interface_scale.clamp(50, 200),
            shake: self.shake,
            gamepad: self.gamepad,
            pointer_aim: self.pointer_aim,
            language: self.language.clone(),
            volume: self.volume.min(100),
            effects_volume: self.effects_volume.min(100),
            ambience_volume: self.ambience_volume.min(100),
            music_volume: self.music_volume.min(100),
        }
    }

    /// The preferences as the interface's state, with no saves listed.
    pub fn to_shell_state(&self) -> ShellState {
        ShellState {
            options: self.options(),
            keys: self.keys.to_map(),
            remembered: self.remembered.to_map(),
            ..ShellState::default()
        }
    }

    /// An action that is not about preferences changes nothing.
    pub fn apply(&mut self, action: &UiAction) {
        match action {
            UiAction::SetOption(name, value) => {
                if let Ok(options) = self.options().with(name, value) {
                    let Self { keys_by_place, keys, remembered, unknown, .. } = std::mem::take(self);
                    *self = Self { keys_by_place, keys, remembered, unknown, ..Self::from_options(options) };
                }
            }
            UiAction::Bind(input, keys) => {
                self.keys.set(input, keys.clone());
                self.keys_by_place = true;
            }
            UiAction::Remember(name, value) => self.remembered.set(name, value),
            _ => {}
        }
    }

    /// Converts keys that were bound by their letter to physical positions, and returns whether any changed. `defaults`
    /// has each input's default keys, and `physical_key` finds the key that types a given letter.
    pub fn convert_keys_to_physical(
        &mut self,
        defaults: &BTreeMap<Id, Vec<String>>,
        physical_key: impl Fn(&str) -> Option<String>,
    ) -> bool {
        let has_changed = !self.keys_by_place && self.keys.convert_to_physical(defaults, physical_key);
        self.keys_by_place = true;
        has_changed
    }

    /// Warnings about misspelt settings and unknown keys. A setting that resembles none may belong to a later version.
    fn find_mistakes(&self) -> Result<Vec<String>> {
        let known = toml::Table::try_from(Self { language: Some(String::new()), ..Self::default() })?;
        let misspelt = self.unknown.keys().filter_map(|name| {
            let hint = suggest(name, known.keys().map(String::as_str));
            hint.contains("did you mean").then(|| format!("`{name}` is ignored{hint}"))
        });
        let invalid_keys = self.keys.invalid_keys().map(|(input, key)| {
            format!("a value of `keys.{input}` is ignored: no input can have the key {key}")
        });
        Ok(misspelt.chain(invalid_keys).collect())
    }
}

impl DataDir {
    /// A bad setting is left out and named among the `warnings`.
    pub fn read_preferences(&self) -> Result<Preferences> {
        let path = self.preferences_path();
        let (mut preferences, problems) = toml_file::read::<Preferences>(&path)?;
        let mistakes =
            preferences.find_mistakes()?.into_iter().map(|mistake| format!("{}: {mistake}", path.display()));
        preferences.warnings = problems.iter().map(ToString::to_string).chain(mistakes).collect();
        Ok(preferences)
    }

    /// Everything else in the file stays as it was typed.
    pub fn edit_preferences(&self, edit: impl FnOnce(&mut Preferences)) -> Result<()> {
        toml_file::edit(&self.preferences_path(), edit)
    }
}
