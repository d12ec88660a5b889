//! Where a game's mods come from.

use super::{generated::generate_mod, scan::ModScan};
use crate::{data_dir::DataDir, files, mod_files::ModSource};
use exile_data::{BASE_MOD, Problem};
use exile_script::Mod;
use std::path::{Path, PathBuf};

#[derive(Clone, Default)]
pub struct ModSources {
    /// The base game, and the mods that were given by their paths. All of these must load.
    pub required: Vec<ModSource>,
    pub data_dir: Option<DataDir>,
    /// A Lua file that returns the fields of a scenario, which becomes [`Self::SCENARIO`].
    pub scenario: Option<PathBuf>,
    /// The id of the game to play. Without one, the required mods decide.
    pub game: Option<String>,
    /// Where that game and what it needs are looked for if there is no `data_dir`. No other mod is taken from there.
    pub games_from: Option<DataDir>,
}

impl ModSources {
    pub const SCENARIO: &str = "scenario-file:scenario";

    /// A base game and the mods at these paths. A mod with the base game's id replaces the base game.
    pub fn new(base: ModSource, paths: &[PathBuf]) -> Self {
        let mut required: Vec<ModSource> = paths.iter().map(|path| ModSource::from_path(path)).collect();
        let is_base = |source: &ModSource| source.read().is_ok_and(|game_mod| game_mod.id() == BASE_MOD);
        if !required.iter().any(is_base) {
            required.insert(0, base);
        }
        Self { required, ..Self::default() }
    }

    /// Reads the game's mods and `mods.toml`. No script runs.
    pub fn scan(&self) -> ModScan {
        let mut scan = self.scan_all_games();
        if scan.problems.is_empty() {
            scan.choose_game(self.game.as_deref());
        }
        if self.data_dir.is_none() {
            scan.installed.clear();
        }
        scan
    }

    /// A scan on which [`ModScan::choose_game`] is still to be called.
    pub fn scan_all_games(&self) -> ModScan {
        let data_dir = self.data_dir.as_ref().or(self.games_from.as_ref().filter(|_| self.game.is_some()));
        let installed = data_dir.map(DataDir::installed_mods).unwrap_or_default();
        let mut scan = ModScan { installed, ..ModScan::default() };
        let mut results: Vec<_> = self.required.iter().map(ModSource::read).collect();
        if let Some(path) = &self.scenario {
            results.push(read_scenario(path));
        }
        for result in results {
            match result {
                Ok(game_mod) => scan.required.push(game_mod),
                Err(problem) => scan.problems.push(problem),
            }
        }
        match self.data_dir.as_ref().map(DataDir::read_mod_config) {
            Some(Ok((config, warnings))) => {
                scan.config = config;
                scan.warnings = warnings;
            }
            Some(Err(error)) => scan.problems.push(Problem::new(format!("{error:#}"))),
            None => {}
        }
        scan
    }

    pub(super) fn watched_paths(&self) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for source in &self.required {
            if let ModSource::Path(path) = source {
                paths.push(path.clone());
            }
        }
        if let Some(path) = &self.scenario {
            paths.push(path.clone());
        }
        if let Some(data_dir) = &self.data_dir {
            paths.push(data_dir.mods_dir());
        }
        paths
    }
}

/// Wraps a scenario file in a generated mod.
fn read_scenario(path: &Path) -> Result<Mod, Problem> {
    let text = files::read(path).map_err(|error| Problem::new(format!("{error:#}")))?;
    let name = path
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
    let (owner, id) = ModSources::SCENARIO.split_once(':').unwrap_or_default();
    let init = format!("exile.define.scenario('{id}', require('file.{name}'))");
    generate_mod(owner, [], [("init.lua".into(), init.into()), (format!("file/{name}.lua"), text)])
}
