//! `mods.toml`, which has the installed mods that are disabled, mods' settings, and the player's indexes.

use crate::{
    data_dir::DataDir,
    files,
    toml_file::{self, StoredValues},
};
use anyhow::Result;
use exile_data::{Problem, suggest};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ModConfig {
    #[serde(default)]
    pub disabled: BTreeSet<String>,
    #[serde(default)]
    pub settings: StoredValues,
    /// The addresses of the indexes that the player has added.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub indexes: Vec<String>,
    /// Keys that a later version of the game may have added.
    #[serde(flatten)]
    unknown: toml::Table,
}

impl DataDir {
    /// Also returns a warning for each entry that had to be ignored.
    pub fn read_mod_config(&self) -> Result<(ModConfig, Vec<Problem>)> {
        let path = self.mod_config_path();
        let (config, mut ignored): (ModConfig, _) = toml_file::read(&path)?;
        for key in config.unknown.keys() {
            let hint = suggest(key, ["disabled", "settings", "indexes"]);
            ignored.push(Problem::new(format!(
                "{}: `{key}` is ignored, as it is no known key{hint}",
                path.display()
            )));
        }
        Ok((config, ignored))
    }

    /// Everything else in the file stays as it was typed.
    pub fn edit_mod_config(&self, edit: impl FnOnce(&mut ModConfig)) -> Result<()> {
        self.create_mods_dir()?;
        toml_file::edit(&self.mod_config_path(), edit)
    }

    pub fn create_mods_dir(&self) -> Result<()> {
        files::create_dir_all(&self.mods_dir())
    }
}
