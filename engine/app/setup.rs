//! From options to a running game.

use crate::{
    arguments::{GlobalOptions, StartOptions},
    built_in,
};
use anyhow::{Result, anyhow};
use exile_assets::AtlasStore;
use exile_data::{Id, Problem};
use exile_host::{Host, InitialState};
use exile_script::{ArtCache, Diagnostics, MANIFEST, ModSet, Rules};
use exile_sim::{GameStart, NewHero};
use exile_storage::{Bundle, DataDir, LoadedMods, ModScan, ModSource, ModSources, files};
use include_dir::{Dir, include_dir};
use std::path::Path;

static BASE_ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");
/// The result of the base game's `art.lua`, among its assets.
pub const PREBUILT_ART: &str = "base.art";
pub const BASE_FOLDER: &str = "scripts";

/// The folder of the browser build, if one lies beside the program.
pub fn web_build() -> Option<std::path::PathBuf> {
    Some(std::env::current_exe().ok()?.with_file_name("web"))
        .filter(|folder| folder.join("index.html").is_file())
}

/// The folder in which an exported game has its mods and its icon.
pub fn bundle_folder() -> Option<std::path::PathBuf> {
    Some(std::env::current_exe().ok()?.with_file_name(Bundle::FOLDER))
}

pub fn prebuilt_art() -> ArtCache {
    BASE_ASSETS
        .get_file(PREBUILT_ART)
        .map(|file| ArtCache::from_prebuilt(file.contents()))
        .unwrap_or_default()
}

pub fn art_cache(data_dir: &DataDir) -> ArtCache {
    const LOADER_HASH: u64 = include!(concat!(env!("OUT_DIR"), "/loader_hash"));
    data_dir.art_cache(prebuilt_art(), LOADER_HASH)
}

pub fn read_bundle() -> Result<Option<Bundle>> {
    bundle_folder().map_or(Ok(None), |folder| Bundle::read(&folder))
}

impl GlobalOptions {
    /// The base game, from the working directory if it is there, and the mods that were named.
    pub fn mod_sources(&self) -> ModSources {
        let folder = Path::new(BASE_FOLDER);
        let base =
            if folder.join(MANIFEST).exists() { ModSource::from_path(folder) } else { built_in::base_game() };
        let bundled = self.bundle.iter().flat_map(|bundle| &bundle.mods);
        ModSources {
            game: self.game.clone().or_else(|| Some(self.bundle.as_ref()?.game.clone())),
            games_from: self.open_data_dir(),
            ..ModSources::new(base, &bundled.chain(&self.mods).cloned().collect::<Vec<_>>())
        }
    }

    /// The data folder. It is `None` on a system with no home folder, unless `--data-dir` names one.
    pub fn open_data_dir(&self) -> Option<DataDir> {
        let name = self.bundle.as_ref().map_or("freeexile", |bundle| &bundle.id);
        let default_dir = || Some(directories::ProjectDirs::from("", "", name)?.data_dir().to_owned());
        self.data_dir.clone().or_else(default_dir).map(DataDir)
    }

    /// Where exported saves go: the player's downloads, or `exports` in a data folder that was named.
    pub fn downloads_dir(&self) -> Option<std::path::PathBuf> {
        let usual = || Some(directories::UserDirs::new()?.download_dir()?.to_owned());
        let in_data_dir = || Some(self.open_data_dir()?.0.join("exports"));
        self.data_dir.is_none().then(usual).flatten().or_else(in_data_dir)
    }

    /// Where atlases are looked for, and where newly baked ones are cached.
    pub fn atlas_store(&self) -> AtlasStore {
        let folder = Path::new(BASE_FOLDER).join(MANIFEST).exists().then(|| AtlasStore::FOLDER.into());
        AtlasStore {
            built_in: Some(&BASE_ASSETS),
            folder,
            cache: self.open_data_dir().map(|data_dir| data_dir.cache_dir()),
            fetch: None,
        }
    }

    pub fn load(&self, scan: &ModScan) -> Result<LoadedMods> {
        let art = self.open_data_dir().as_ref().map_or_else(prebuilt_art, art_cache);
        Ok(scan.load(&ModSet::default(), &art)?)
    }

    pub fn load_rules(&self) -> Result<Rules> {
        Ok(StartOptions::default().load(self)?.rules)
    }
}

/// A name as an id, which may still be too short or too long for one.
pub fn id_for(name: &str) -> String {
    deunicode::deunicode(name)
        .to_lowercase()
        .replace(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-', "_")
}

/// The full id for a name that was typed.
pub fn resolve_id(rules: &Rules, kind: &str, name: &str) -> Result<Id> {
    rules.catalog().resolve(kind, name, "").map_err(|message| anyhow!(message))
}

/// Fails if a script has failed since the last call.
pub fn ensure_no_script_errors(host: &mut Host) -> Result<()> {
    match host.take_diagnostics() {
        Some(diagnostics) => Err(diagnostics.into()),
        None => Ok(()),
    }
}

/// Fails with these problems, if there are any.
pub fn ensure_no_problems(problems: Vec<Problem>, rules: &Rules) -> Result<()> {
    if problems.is_empty() {
        return Ok(());
    }
    Err(Diagnostics { problems, mods: rules.mods().clone() }.into())
}

impl StartOptions {
    fn scenario_file(&self) -> Option<&Path> {
        let path = Path::new(self.scenario.as_ref()?);
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lua")).then_some(path)
    }

    /// Whether a zone, map, scenario or challenge was named.
    pub fn is_given(&self) -> bool {
        self.zone.is_some() || self.map.is_some() || self.scenario.is_some() || self.challenge.is_some()
    }

    pub fn mod_sources(&self, global: &GlobalOptions) -> ModSources {
        ModSources { scenario: self.scenario_file().map(Path::to_owned), ..global.mod_sources() }
    }

    pub fn load(&self, global: &GlobalOptions) -> Result<LoadedMods> {
        global.load(&self.mod_sources(global).scan())
    }

    pub fn start_and_hero(&self, rules: &Rules) -> Result<(GameStart, NewHero)> {
        let start = match (&self.zone, &self.map, &self.scenario) {
            (Some(zone), ..) => GameStart::Zone(resolve_id(rules, "zone", zone)?),
            (_, Some(path), _) => GameStart::Map(Box::new(files::read_map(path, &rules.content)?)),
            _ if self.scenario_file().is_some() => GameStart::Scenario(ModSources::SCENARIO.into()),
            (.., Some(scenario)) => GameStart::Scenario(resolve_id(rules, "scenario", scenario)?),
            _ => self.challenge.clone().map_or(GameStart::Home, GameStart::Challenge),
        };
        Ok((start, NewHero { style: self.style.clone(), ..NewHero::default() }))
    }

    pub fn start(&self, rules: Rules) -> Result<Host> {
        let (start, hero) = self.start_and_hero(&rules)?;
        Host::open(rules, InitialState::new(self.seed.unwrap_or(1), start, hero))
    }

    /// Starts a game with no hero, which waits for guests.
    pub fn start_empty(&self, rules: Rules) -> Result<Host> {
        let seed = self.seed.unwrap_or(1);
        let (start, _) = self.start_and_hero(&rules)?;
        Host::open(rules, InitialState::New { seed, map_seed: seed, start, newcomer: None })
    }
}
