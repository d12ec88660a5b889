//! From options to a running game.

use crate::arguments::{Common, Place};
use anyhow::{Result, anyhow};
use exile_data::Id;
use exile_host::{Host, Library, Loaded, Source, files};
use exile_script::{MANIFEST, Rules};
use exile_sim::Start;
use include_dir::{Dir, include_dir};
use std::path::Path;

static BASE_GAME: Dir = include_dir!("$CARGO_MANIFEST_DIR/scripts");
const BASE_FOLDER: &str = "scripts";

impl Common {
    /// The base game, from the working directory if it is there, and the mods that were named.
    pub fn library(&self) -> Library {
        let folder = Path::new(BASE_FOLDER);
        let base =
            if folder.join(MANIFEST).exists() { Source::at(folder) } else { Source::BuiltIn(&BASE_GAME) };
        Library([base].into_iter().chain(self.mods.iter().map(|path| Source::at(path))).collect())
    }

    pub fn rules(&self) -> Result<Rules> {
        Ok(Loaded::read(&self.library())?.rules)
    }
}

/// The full id for a name that was typed.
pub fn resolve(rules: &Rules, kind: &str, written: &str) -> Result<Id> {
    rules.catalog().resolve(kind, written, "").map_err(|message| anyhow!(message))
}

impl Place {
    pub fn start(&self, rules: Rules) -> Result<Host> {
        let start = match (&self.zone, &self.map) {
            (Some(zone), _) => Start::Zone(resolve(&rules, "zone", zone)?),
            (_, Some(path)) => Start::Map(Box::new(files::read_map(path, &rules.content.tile_set)?)),
            _ => Start::Home,
        };
        Host::start(rules, self.seed.unwrap_or(1), start)
    }
}
