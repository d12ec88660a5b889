//! The `.fxr` file: gzip of a [`FormatLine`], a [`ReplayHeader`] and then the journal's entries, each a line of JSON.
//! The names of the fields here are part of the format.
//!
//! The file is flushed every second and read as far as it goes, so a crash or a full disk leaves a file that plays.

use crate::initial_state::InitialState;
use exile_data::{BASE_MOD, Id, Value};
use exile_script::{Mod, ModSet};
use exile_storage::is_generated;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use xxhash_rust::xxh3::Xxh3;

pub const FORMAT_VERSION: u32 = 1;
pub const ENGINE_VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Serialize, Deserialize)]
pub struct FormatLine {
    pub freeexile_replay: u32,
}

#[derive(Serialize, Deserialize)]
pub struct ReplayHeader {
    /// The version of the engine that recorded the game.
    pub version: String,
    pub opening: InitialState,
    pub mods: Vec<RecordedMod>,
    pub settings: BTreeMap<Id, Value>,
}

#[derive(Serialize, Deserialize)]
pub struct RecordedMod {
    pub id: String,
    pub version: String,
    /// A hash of the paths and texts of the mod's files.
    pub sources: u64,
    /// The files of a generated mod, which exist nowhere else.
    pub carried: Option<Vec<(String, String)>>,
    /// The scripts and maps that any other mod but the base game used, so that its author can see what a player saw.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scripts: Option<Vec<(String, String)>>,
}

fn texts_of(game_mod: &Mod) -> Vec<(String, String)> {
    game_mod.files().map(|file| (file.path.to_string(), file.text.clone())).collect()
}

impl ReplayHeader {
    /// `used` has the mods with only the files that they use.
    pub fn new(initial_state: InitialState, mods: &ModSet, used: &ModSet) -> Self {
        let record = |game_mod: &Mod| {
            let used =
                used.get(game_mod.id()).filter(|_| game_mod.id() != BASE_MOD && !is_generated(game_mod));
            RecordedMod { scripts: used.map(texts_of), ..RecordedMod::new(game_mod) }
        };
        Self {
            version: ENGINE_VERSION.into(),
            opening: initial_state,
            mods: mods.iter().map(record).collect(),
            settings: mods.settings().clone(),
        }
    }
}

impl RecordedMod {
    pub fn has_scripts_of(&self, game_mod: &Mod) -> bool {
        self.scripts.as_ref().is_some_and(|scripts| *scripts == texts_of(game_mod))
    }

    pub fn new(game_mod: &Mod) -> Self {
        let mut hasher = Xxh3::new();
        for file in game_mod.files() {
            for part in [&*file.path, "\0", &file.text, "\0"] {
                hasher.update(part.as_bytes());
            }
        }
        Self {
            id: game_mod.id().into(),
            version: game_mod.manifest.version.to_string(),
            sources: hasher.digest(),
            carried: is_generated(game_mod).then(|| texts_of(game_mod)),
            scripts: None,
        }
    }
}
