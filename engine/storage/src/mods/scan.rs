//! The mods that were read from disk, and loading as many of them as possible.

use super::{
    config::ModConfig,
    installing::InstalledMod,
    loaded::{LoadedMods, ModListEntry, ModStatus},
    resolver::{ModResolver, RejectedMod, newest_versions},
};
use crate::data_dir::DataDir;
use exile_data::{Problem, suggest};
use exile_script::{ArtCache, Catalog, Diagnostics, Mod, ModSet};
use std::path::Path;

/// All of a game's mods as they were on disk at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ModScan {
    pub required: Vec<Mod>,
    pub installed: Vec<InstalledMod>,
    /// The other games, and their mods.
    pub idle: Vec<Mod>,
    pub config: ModConfig,
    /// Why a required mod or `mods.toml` could not be read.
    pub problems: Vec<Problem>,
    /// The entries of `mods.toml` that are ignored.
    pub warnings: Vec<Problem>,
}

impl ModScan {
    /// Loads the required mods and the enabled installed ones, each in its newest version. An installed mod that fails is
    /// left out and listed as broken, unless it is among `running`: a bad edit must not unload it.
    pub fn load(&self, running: &ModSet, art: &ArtCache) -> Result<LoadedMods, Diagnostics> {
        let is_running = |installed: &&InstalledMod| {
            running.iter().any(|game_mod| Path::new(&game_mod.location).starts_with(&installed.path))
        };
        let unreadable =
            self.installed.iter().filter(is_running).filter_map(|installed| installed.parsed.clone().err());
        let problems: Vec<Problem> = self.problems.iter().cloned().chain(unreadable).collect();
        if !problems.is_empty() {
            return Err(problems.into());
        }
        // A required mod stands in for its installed copy, as when its author works on it.
        let is_enabled = |game_mod: &&Mod| {
            !self.config.disabled.contains(game_mod.id())
                && !self.required.iter().any(|other| other.id() == game_mod.id())
        };
        let newest_required = newest_versions(&self.required);
        let is_newest = |game_mod: &&Mod| {
            !newest_required.iter().any(|other| other.id() == game_mod.id() && other.is_newer_than(game_mod))
        };
        let resolver = ModResolver {
            required: self.required.iter().filter(is_newest).collect(),
            installed: self
                .installed
                .iter()
                .flat_map(|installed| &installed.parsed)
                .filter(is_enabled)
                .collect(),
            running,
            load: &|mods| LoadedMods::new(mods.iter().copied().cloned().collect(), &self.config, art),
        };
        let (mut loaded, rejected) = resolver.load()?;
        loaded.mod_list = self.mod_list(&rejected, loaded.rules.mods());
        let catalog = loaded.rules.catalog();
        for warning in self.warnings.iter().chain(&self.unknown_settings(&catalog)).chain(&catalog.warnings) {
            log::warn!("warning: {warning}");
        }
        Ok(loaded)
    }

    /// Warnings about stored settings that can belong to no mod. The settings of a mod that is absent wait for its return.
    fn unknown_settings(&self, catalog: &Catalog) -> Vec<Problem> {
        let declared = || catalog.settings.iter().map(|setting| &*setting.id);
        let mut problems = Vec::new();
        for id in self.config.settings.to_map().keys() {
            let hint = match id.split_once(':') {
                None => "; under `[settings]`, write `\"mod:name\" = value`".into(),
                Some((owner, _)) if catalog.mods.get(owner).is_none() => continue,
                Some(_) if declared().any(|known| known == &**id) => continue,
                Some(_) => suggest(id, declared()),
            };
            problems.push(Problem::new(format!(
                "{}: the setting `{id}` is ignored{hint}",
                DataDir::MOD_CONFIG_FILE
            )));
        }
        problems
    }

    fn mod_list(&self, rejected: &[RejectedMod], loaded: &ModSet) -> Vec<ModListEntry> {
        let list_entry = |game_mod: &Mod, if_loaded| {
            let rejections = rejected.iter().filter(|(other, _)| std::ptr::eq(*other, game_mod));
            let diagnostics =
                rejections.map(|(_, diagnostics)| diagnostics.clone()).reduce(Diagnostics::merge);
            let status = match (diagnostics, loaded.get(game_mod.id())) {
                (Some(diagnostics), _) => ModStatus::Broken(diagnostics),
                (None, Some(copy)) if copy.location == game_mod.location => if_loaded,
                (None, Some(copy)) => ModStatus::Replaced(copy.location.clone()),
                (None, None) => ModStatus::Disabled,
            };
            ModListEntry { id: game_mod.id().into(), parsed: Some(game_mod.clone()), status }
        };
        let installed = self.installed.iter().map(|InstalledMod { path, parsed: game_mod }| match game_mod {
            Ok(game_mod) => list_entry(game_mod, ModStatus::Enabled),
            Err(problem) => {
                let id = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                ModListEntry { id, parsed: None, status: ModStatus::Broken(vec![problem.clone()].into()) }
            }
        });
        self.required
            .iter()
            .map(|game_mod| list_entry(game_mod, ModStatus::Required))
            .chain(installed)
            .chain(self.idle.iter().map(|game_mod| ModListEntry {
                id: game_mod.id().into(),
                parsed: Some(game_mod.clone()),
                status: ModStatus::OtherGame,
            }))
            .collect()
    }
}
