//! The state outside a game: the player's options, keys and saves, and the interface's actions on them.

use exile_data::{EMPTY, Id, Typed, Value, choice, record};
use exile_sim::{Command, NewHero};
use std::collections::BTreeMap;

record! {
    /// How a player wants the game to look and sound.
    pub struct Options {
        /// The renderer's quality.
        quality: String = "high" => among("low medium high"),
        /// Whether the window fills the screen.
        fullscreen: bool = false,
        /// In percent. The interface grows no further than leaves it room.
        interface_scale: u8 = 100 => range(50, 200),
        /// Whether visuals shake the screen.
        shake: bool = true,
        /// Whether gamepads are heard.
        gamepad: bool = true,
        /// Whether keys and buttons aim skills at the pointer from where the hero stands, and never at the nearest enemy.
        pointer_aim: bool = false,
        /// The id of a `language`; nil for the texts as they were written.
        language: Option<String>,
        /// In percent.
        volume: u8 = 80 => range(0, 100),
        /// In percent.
        effects_volume: u8 = 100 => range(0, 100),
        /// In percent.
        ambience_volume: u8 = 100 => range(0, 100),
        /// In percent.
        music_volume: u8 = 100 => range(0, 100),
    }

    /// One slot of saves.
    pub struct SavedGame {
        /// Its number.
        slot: u32,
        /// The hero's own name.
        name: Option<String>,
        /// For how long it has been played.
        seconds: f64,
        /// The name of the zone that the hero is in, if its definition is loaded.
        zone: Option<String>,
        /// What rules had shown to the hero.
        shown: BTreeMap<String, Value>,
        /// The mods that it was saved with, and that are not loaded. What is theirs waits for their return.
        missing_mods: Vec<String>,
        /// The mods that are loaded, and that it was saved without.
        added_mods: Vec<String>,
        /// The mods that it was saved with, and that are loaded in another version.
        changed_mods: Vec<String>,
        /// Why it cannot be loaded.
        problem: Option<String>,
        /// Its earlier saves, the latest first, once `ui.list_backups` has asked for them.
        backups: Vec<Backup> = EMPTY,
    }

    /// An earlier save of a slot.
    pub struct Backup {
        /// Its number.
        number: u32,
        /// How many seconds ago it was saved.
        age: f64,
        /// For how long the game had been played by then.
        seconds: f64,
        /// The name of the zone that the hero was in, if its definition is loaded.
        zone: Option<String>,
        /// What rules had shown to the hero.
        shown: BTreeMap<String, Value>,
        /// What it was the last save before: any of "visit", "migration", "mods" and "restore".
        before: Vec<String>,
        /// Why it cannot be restored.
        problem: Option<String>,
    }
}

choice! {
    /// A player's part in a game with others.
    pub enum Coop {
        Host = "host",
        Guest = "guest",
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::from_defaults().expect("every option has a default")
    }
}

impl Options {
    /// A copy with one option changed, or why the value does not fit.
    pub fn with(&self, name: &str, value: &Value) -> Result<Self, String> {
        let mut all = self.to_value();
        if let Value::Map(fields) = &mut all {
            fields.insert(name.into(), value.clone());
            fields.retain(|_, value| !value.is_nil());
        }
        let flaws = Self::shape().check(&mut all, &|_: &str, name: &str| Ok(name.into()));
        let changed = Self::from_value(&all).filter(|_| flaws.is_empty());
        changed.ok_or_else(|| flaws.first().map(ToString::to_string).unwrap_or_default())
    }
}

#[derive(Clone, Default)]
pub struct ShellState {
    pub options: Options,
    /// The keys that are bound to each input.
    pub keys: BTreeMap<Id, Vec<String>>,
    pub remembered: BTreeMap<Id, Value>,
    pub saves: Vec<SavedGame>,
    pub coop: Option<Coop>,
    pub has_other_games: bool,
}

/// What the interface asks for.
pub enum UiAction {
    Send(Command),
    /// Uses the skill in a slot, at a point of the interface or else where the client aims it.
    UseSkill(usize, Option<glam::Vec2>),
    Press(Id),
    NewGame(NewHero),
    NewChallenge(String, NewHero),
    LoadGame(u32),
    DeleteGame(u32),
    ExportGame(u32),
    ListBackups(u32),
    RestoreGame {
        slot: u32,
        backup: u32,
    },
    LeaveGame,
    Quit,
    OpenMods,
    OpenGames,
    /// Offers to switch to the mods that the save in a slot was played with.
    UseModsOf(u32),
    OpenHosting,
    OpenJoining,
    SetOption(String, Value),
    Bind(Id, Option<Vec<String>>),
    Remember(Id, Value),
}
