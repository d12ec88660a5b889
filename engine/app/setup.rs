//! From options to a running game.

use crate::{
    arguments::{Common, Place},
    built_in,
};
use anyhow::{Result, anyhow};
use exile_assets::Store;
use exile_data::Id;
use exile_host::{Host, Library, Loaded, Opening, Shelf, Source, Survey, files};
use exile_script::{MANIFEST, ModSet, Rules};
use exile_sim::{Newcomer, Start};
use include_dir::{Dir, include_dir};
use std::path::Path;

static BASE_ATLASES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");
pub const BASE_FOLDER: &str = "scripts";

impl Common {
    /// The base game, from the working directory if it is there, and the mods that were named.
    pub fn library(&self) -> Library {
        let folder = Path::new(BASE_FOLDER);
        let base = if folder.join(MANIFEST).exists() { Source::at(folder) } else { built_in::base_game() };
        Library::new(base, &self.mods)
    }

    /// `None` on a system with no home folder.
    pub fn shelf(&self) -> Option<Shelf> {
        let usual = || Some(directories::ProjectDirs::from("", "", "freeexile")?.data_dir().to_owned());
        self.data_dir.clone().or_else(usual).map(Shelf)
    }

    /// Where atlases are looked for, and where those baked on the way are kept.
    pub fn store(&self) -> Store {
        let folder = Path::new(BASE_FOLDER).join(MANIFEST).exists().then(|| Store::FOLDER.into());
        Store { built_in: Some(&BASE_ATLASES), folder, cache: self.shelf().map(|shelf| shelf.cache()) }
    }

    pub fn load(&self, survey: &Survey) -> Result<Loaded> {
        let art = self.shelf().map(|shelf| shelf.art_cache()).unwrap_or_default();
        Ok(survey.load(&ModSet::default(), &art)?)
    }

    pub fn rules(&self) -> Result<Rules> {
        Ok(Place::default().load(self)?.rules)
    }
}

/// The full id for a name that was typed.
pub fn resolve(rules: &Rules, kind: &str, written: &str) -> Result<Id> {
    rules.catalog().resolve(kind, written, "").map_err(|message| anyhow!(message))
}

impl Place {
    fn scenario_file(&self) -> Option<&Path> {
        let path = Path::new(self.scenario.as_ref()?);
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lua")).then_some(path)
    }

    pub fn is_given(&self) -> bool {
        self.zone.is_some() || self.map.is_some() || self.scenario.is_some()
    }

    pub fn library(&self, common: &Common) -> Library {
        Library { scenario: self.scenario_file().map(Path::to_owned), ..common.library() }
    }

    pub fn load(&self, common: &Common) -> Result<Loaded> {
        common.load(&self.library(common).survey())
    }

    pub fn beginning(&self, rules: &Rules) -> Result<(Start, Newcomer)> {
        let start = match (&self.zone, &self.map, &self.scenario) {
            (Some(zone), ..) => Start::Zone(resolve(rules, "zone", zone)?),
            (_, Some(path), _) => Start::Map(Box::new(files::read_map(path, &rules.content)?)),
            _ if self.scenario_file().is_some() => Start::Scenario(Library::SCENARIO.into()),
            (.., Some(scenario)) => Start::Scenario(resolve(rules, "scenario", scenario)?),
            _ => Start::Home,
        };
        Ok((start, Newcomer { name: None, style: self.style.clone() }))
    }

    pub fn start(&self, rules: Rules) -> Result<Host> {
        let (start, newcomer) = self.beginning(&rules)?;
        Host::open(rules, Opening::new(self.seed.unwrap_or(1), start, newcomer))
    }

    /// A game that waits for guests.
    pub fn start_empty(&self, rules: Rules) -> Result<Host> {
        let (seed, (start, _)) = (self.seed.unwrap_or(1), self.beginning(&rules)?);
        Host::open(rules, Opening::New { seed, map_seed: seed, start, newcomer: None })
    }
}
