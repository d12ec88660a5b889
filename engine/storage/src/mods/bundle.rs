//! What `freeexile export` puts beside a copy of the program, so that it plays that game.

use crate::files;
use anyhow::{Context, Result, ensure};
use exile_data::is_valid_name;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

#[derive(Serialize, Deserialize)]
pub struct Bundle {
    /// The name of its data folder.
    pub id: String,
    /// The id of the mod that is the game.
    pub game: String,
    /// The zips, within the bundle's folder.
    pub mods: Vec<PathBuf>,
}

impl Bundle {
    pub const FOLDER: &str = "game";
    pub const FILE: &str = "bundle.toml";
    pub const ICON: &str = "icon.png";

    /// `None` if the folder holds no bundle. The paths of its mods are joined to the folder's.
    pub fn read(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join(Self::FILE);
        if !exile_os::files::exists(&path) {
            return Ok(None);
        }
        let bundle: Self = toml::from_str(&files::read_text(&path)?)
            .with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(
            is_valid_name(&bundle.id),
            "{}: its id must be 1 to 64 of a-z, 0-9, `_` and `-`",
            path.display()
        );
        Ok(Some(Self { mods: bundle.mods.iter().map(|name| folder.join(name)).collect(), ..bundle }))
    }

    pub fn to_text(&self) -> Result<String> {
        Ok(toml::to_string(self)?)
    }
}
