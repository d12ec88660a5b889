//! From options to a running game.

use crate::{
    arguments::{GlobalOptions, StartOptions},
    built_in,
};
use anyhow::{Result, anyhow};
use exile_assets::AtlasStore;
use exile_data::Id;
use exile_host::{Host, InitialState};
use exile_script::{MANIFEST, ModSet, Rules};
use exile_sim::{GameStart, NewHero};
use exile_storage::{DataDir, LoadedMods, ModScan, ModSource, ModSources, files};
use include_dir::{Dir, include_dir};
use std::path::Path;

static BASE_ATLASES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");
pub const BASE_FOLDER: &str = "scripts";

impl GlobalOptions {
    /// The base game, from the working directory if it is there, and the mods that were named.
    pub fn library(&self) -> ModSources {
        let folder = Path::new(BASE_FOLDER);
        let base =
            if folder.join(MANIFEST).exists() { ModSource::from_path(folder) } else { built_in::base_game() };
        ModSources::new(base, &self.mods)
    }

    /// `None` on a system with no home folder.
    pub fn open_data_dir(&self) -> Option<DataDir> {
        let usual = || Some(directories::ProjectDirs::from("", "", "freeexile")?.data_dir().to_owned());
        self.data_dir.clone().or_else(usual).map(DataDir)
    }

    /// Where atlases are looked for, and where those baked on the way are kept.
    pub fn atlas_store(&self) -> AtlasStore {
        let folder = Path::new(BASE_FOLDER).join(MANIFEST).exists().then(|| AtlasStore::FOLDER.into());
        AtlasStore {
            built_in: Some(&BASE_ATLASES),
            folder,
            cache: self.open_data_dir().map(|shelf| shelf.cache_dir()),
        }
    }

    pub fn load(&self, survey: &ModScan) -> Result<LoadedMods> {
        let art = self.open_data_dir().map(|shelf| shelf.art_cache()).unwrap_or_default();
        Ok(survey.load(&ModSet::default(), &art)?)
    }

    pub fn load_rules(&self) -> Result<Rules> {
        Ok(StartOptions::default().load(self)?.rules)
    }
}

/// The full id for a name that was typed.
pub fn resolve_id(rules: &Rules, kind: &str, written: &str) -> Result<Id> {
    rules.catalog().resolve(kind, written, "").map_err(|message| anyhow!(message))
}

impl StartOptions {
    fn scenario_file(&self) -> Option<&Path> {
        let path = Path::new(self.scenario.as_ref()?);
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lua")).then_some(path)
    }

    pub fn is_given(&self) -> bool {
        self.zone.is_some() || self.map.is_some() || self.scenario.is_some()
    }

    pub fn library(&self, common: &GlobalOptions) -> ModSources {
        ModSources { scenario: self.scenario_file().map(Path::to_owned), ..common.library() }
    }

    pub fn load(&self, common: &GlobalOptions) -> Result<LoadedMods> {
        common.load(&self.library(common).scan())
    }

    pub fn start_and_hero(&self, rules: &Rules) -> Result<(GameStart, NewHero)> {
        let start = match (&self.zone, &self.map, &self.scenario) {
            (Some(zone), ..) => GameStart::Zone(resolve_id(rules, "zone", zone)?),
            (_, Some(path), _) => GameStart::Map(Box::new(files::read_map(path, &rules.content)?)),
            _ if self.scenario_file().is_some() => GameStart::Scenario(ModSources::SCENARIO.into()),
            (.., Some(scenario)) => GameStart::Scenario(resolve_id(rules, "scenario", scenario)?),
            _ => GameStart::Home,
        };
        Ok((start, NewHero { name: None, style: self.style.clone() }))
    }

    pub fn start(&self, rules: Rules) -> Result<Host> {
        let (start, newcomer) = self.start_and_hero(&rules)?;
        Host::open(rules, InitialState::new(self.seed.unwrap_or(1), start, newcomer))
    }

    /// A game that waits for guests.
    pub fn start_empty(&self, rules: Rules) -> Result<Host> {
        let (seed, (start, _)) = (self.seed.unwrap_or(1), self.start_and_hero(&rules)?);
        Host::open(rules, InitialState::New { seed, map_seed: seed, start, newcomer: None })
    }
}
