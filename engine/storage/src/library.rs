//! Which mods a game has, and loading as many of them as can be.

use crate::{
    DataDir, ModSource, files,
    selection::{ModResolver, RejectedMod, newest_versions},
    shelf::{InstalledMod, ModConfig},
};
use exile_data::{BASE_MOD, Problem, suggest};
use exile_script::{
    API_VERSION, ArtCache, Catalog, Diagnostics, MANIFEST, Mod, ModSet, Rules, interface::Interface,
};
use std::path::{Path, PathBuf};

/// The location of a mod that the engine made, and that is in no folder.
pub const GENERATED_LOCATION: &str = "(command line)";

pub fn is_generated(found: &Mod) -> bool {
    found.location == GENERATED_LOCATION
}

/// A mod of these Lua files, which loads after the mods `after`.
pub fn generate_mod<'a>(
    id: &str,
    after: impl IntoIterator<Item = &'a str>,
    files: impl IntoIterator<Item = (String, Vec<u8>)>,
) -> Result<Mod, Problem> {
    let after: String = after.into_iter().map(|other| format!("{other} = '*'\n")).collect();
    let manifest = format!(
        "id = '{id}'\nname = '{id}'\nversion = '1.0.0'\napi = {API_VERSION}\n[optional_dependencies]\n{after}"
    );
    Mod::new(GENERATED_LOCATION, files.into_iter().chain([(MANIFEST.into(), manifest.into())]))
}

#[derive(Clone)]
pub struct ModSources {
    /// The base game, and the mods that were asked for by path. All of these must load.
    pub required: Vec<ModSource>,
    pub data_dir: Option<DataDir>,
    /// A Lua file that returns the fields of a scenario, which becomes [`Self::SCENARIO`].
    pub scenario: Option<PathBuf>,
}

/// All of a library as it was on disk at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ModScan {
    pub required: Vec<Mod>,
    pub installed: Vec<InstalledMod>,
    pub config: ModConfig,
    /// Why a named mod or the choices could not be read.
    pub problems: Vec<Problem>,
    /// The entries of `mods.toml` that are ignored.
    pub warnings: Vec<Problem>,
}

#[derive(Clone, Debug)]
pub enum ModStatus {
    Required,
    Enabled,
    Disabled,
    /// Another copy of it loads in its place, from there.
    Replaced(String),
    Broken(Diagnostics),
}

/// One line of the mod screen.
#[derive(Clone, Debug)]
pub struct ModListEntry {
    /// The file's name, if no manifest could be read.
    pub id: String,
    pub parsed: Option<Mod>,
    pub status: ModStatus,
}

/// Mods that have loaded without a problem.
pub struct LoadedMods {
    pub rules: Rules,
    pub interface: Interface,
    pub mod_list: Vec<ModListEntry>,
}

fn read_scenario(path: &Path) -> Result<Mod, Problem> {
    let text = files::read(path).map_err(|error| Problem::new(format!("{error:#}")))?;
    let name = path
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .replace(|it: char| !it.is_ascii_alphanumeric(), "_");
    let (owner, id) = ModSources::SCENARIO.split_once(':').unwrap_or_default();
    let init = format!("exile.define.scenario('{id}', require('file.{name}'))");
    generate_mod(owner, [], [("init.lua".into(), init.into()), (format!("file/{name}.lua"), text)])
}

impl ModSources {
    pub const SCENARIO: &str = "scenario-file:scenario";

    /// A base game and the mods at these paths. One of those that has the base game's id takes its place.
    pub fn new(base: ModSource, paths: &[PathBuf]) -> Self {
        let mods = paths.iter().map(|path| ModSource::from_path(path));
        let is_replaced = mods.clone().any(|source| source.read().is_ok_and(|it| it.id() == BASE_MOD));
        Self {
            required: (!is_replaced).then_some(base).into_iter().chain(mods).collect(),
            data_dir: None,
            scenario: None,
        }
    }

    pub fn scan(&self) -> ModScan {
        let mut survey = ModScan {
            installed: self.data_dir.iter().flat_map(DataDir::installed_mods).collect(),
            ..ModScan::default()
        };
        for reading in
            self.required.iter().map(ModSource::read).chain(self.scenario.as_deref().map(read_scenario))
        {
            match reading {
                Ok(found) => survey.required.push(found),
                Err(problem) => survey.problems.push(problem),
            }
        }
        match self.data_dir.as_ref().map(DataDir::read_mod_config) {
            Some(Err(error)) => survey.problems.push(Problem::new(format!("{error:#}"))),
            Some(Ok(reading)) => (survey.config, survey.warnings) = reading,
            None => {}
        }
        survey
    }

    pub(crate) fn watched_paths(&self) -> impl Iterator<Item = PathBuf> {
        let named = self.required.iter().filter_map(|source| match source {
            ModSource::Path(path) => Some(path.clone()),
            ModSource::BuiltIn(_) => None,
        });
        named.chain(self.scenario.clone()).chain(self.data_dir.iter().map(DataDir::mods_dir))
    }
}

impl LoadedMods {
    pub fn new(mods: Vec<Mod>, choices: &ModConfig, art: &ArtCache) -> Result<Self, Diagnostics> {
        Self::from_set(ModSet::new(mods)?.with_settings(choices.settings.to_map()), art)
    }

    pub fn from_set(mods: ModSet, art: &ArtCache) -> Result<Self, Diagnostics> {
        let trouble = |problems| Diagnostics { problems, mods: mods.clone() };
        let rules = Rules::load(&mods, art).map_err(trouble)?;
        Ok(Self { interface: Interface::load(&rules).map_err(trouble)?, rules, mod_list: Vec::new() })
    }
}

impl ModScan {
    /// Loads the named mods and the installed ones that are on, each in its newest version. An installed mod that fails is left
    /// out and listed as broken, unless it is among `running`: a broken save must not unload it.
    pub fn load(&self, running: &ModSet, art: &ArtCache) -> Result<LoadedMods, Diagnostics> {
        let is_running = |installed: &&InstalledMod| {
            running.iter().any(|it| Path::new(&it.location).starts_with(&installed.path))
        };
        let unreadable =
            self.installed.iter().filter(is_running).filter_map(|installed| installed.parsed.clone().err());
        let problems: Vec<Problem> = self.problems.iter().cloned().chain(unreadable).collect();
        if !problems.is_empty() {
            return Err(problems.into());
        }
        // A mod that is named stands in for its installed copy, as when its author works on it.
        let is_on = |found: &&Mod| {
            !self.config.disabled.contains(found.id())
                && !self.required.iter().any(|it| it.id() == found.id())
        };
        let newest_named = newest_versions(&self.required);
        let is_newest =
            |found: &&Mod| !newest_named.iter().any(|it| it.id() == found.id() && it.is_newer_than(found));
        let selection = ModResolver {
            required: self.required.iter().filter(is_newest).collect(),
            installed: self.installed.iter().flat_map(|installed| &installed.parsed).filter(is_on).collect(),
            running,
            load: &|mods| LoadedMods::new(mods.iter().copied().cloned().collect(), &self.config, art),
        };
        let (mut loaded, failures) = selection.load()?;
        loaded.mod_list = self.mod_list(&failures, loaded.rules.mods());
        let catalog = loaded.rules.catalog();
        for warning in self.warnings.iter().chain(&self.unknown_settings(&catalog)).chain(&catalog.warnings) {
            log::warn!("warning: {warning}");
        }
        Ok(loaded)
    }

    /// The stored settings that can be nobody's. Those of a mod that is away wait for it.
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

    fn mod_list(&self, failures: &[RejectedMod], loaded: &ModSet) -> Vec<ModListEntry> {
        let listing = |found: &Mod, if_loaded| {
            let own = failures.iter().filter(|(failed, _)| std::ptr::eq(*failed, found));
            let trouble = own.map(|(_, trouble)| trouble.clone()).reduce(Diagnostics::merge);
            let standing = match (trouble, loaded.get(found.id())) {
                (Some(trouble), _) => ModStatus::Broken(trouble),
                (None, Some(copy)) if copy.location == found.location => if_loaded,
                (None, Some(copy)) => ModStatus::Replaced(copy.location.clone()),
                (None, None) => ModStatus::Disabled,
            };
            ModListEntry { id: found.id().into(), parsed: Some(found.clone()), status: standing }
        };
        let installed = self.installed.iter().map(|InstalledMod { path, parsed: found }| match found {
            Ok(found) => listing(found, ModStatus::Enabled),
            Err(problem) => {
                let id = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                ModListEntry { id, parsed: None, status: ModStatus::Broken(vec![problem.clone()].into()) }
            }
        });
        self.required.iter().map(|found| listing(found, ModStatus::Required)).chain(installed).collect()
    }
}
