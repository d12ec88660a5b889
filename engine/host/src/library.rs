//! Which mods a game has, and loading as many of them as can be.

use crate::{
    Shelf, Source, Trouble, files,
    selection::{Failure, Selection, newest},
    shelf::{Choices, Installed},
};
use exile_data::{BASE_MOD, Problem, suggest};
use exile_script::{API_VERSION, ArtCache, Catalog, MANIFEST, Mod, ModSet, Rules, interface::Interface};
use std::path::{Path, PathBuf};

/// The location of a mod that the engine made, and that is in no folder.
pub(crate) const MADE: &str = "(command line)";

pub(crate) fn is_made(found: &Mod) -> bool {
    found.location == MADE
}

/// A mod of these Lua files, which loads after the mods `after`.
pub fn make_mod<'a>(
    id: &str,
    after: impl IntoIterator<Item = &'a str>,
    files: impl IntoIterator<Item = (String, Vec<u8>)>,
) -> Result<Mod, Problem> {
    let after: String = after.into_iter().map(|other| format!("{other} = '*'\n")).collect();
    let manifest = format!(
        "id = '{id}'\nname = '{id}'\nversion = '1.0.0'\napi = {API_VERSION}\n[optional_dependencies]\n{after}"
    );
    Mod::new(MADE, files.into_iter().chain([(MANIFEST.into(), manifest.into())]))
}

#[derive(Clone)]
pub struct Library {
    /// The base game, and the mods that were asked for by path. All of these must load.
    pub named: Vec<Source>,
    pub shelf: Option<Shelf>,
    /// A Lua file that returns the fields of a scenario, which becomes [`Self::SCENARIO`].
    pub scenario: Option<PathBuf>,
}

/// All of a library as it was on disk at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Survey {
    pub named: Vec<Mod>,
    pub installed: Vec<Installed>,
    pub choices: Choices,
    /// Why a named mod or the choices could not be read.
    pub problems: Vec<Problem>,
    /// The entries of `mods.toml` that are ignored.
    pub warnings: Vec<Problem>,
}

#[derive(Clone, Debug)]
pub enum Standing {
    Named,
    On,
    Off,
    /// Another copy of it loads in its place, from there.
    Replaced(String),
    Broken(Trouble),
}

/// One line of the mod screen.
#[derive(Clone, Debug)]
pub struct Listing {
    /// The file's name, if no manifest could be read.
    pub id: String,
    pub found: Option<Mod>,
    pub standing: Standing,
}

/// Mods that have loaded without a problem.
pub struct Loaded {
    pub rules: Rules,
    pub interface: Interface,
    pub listings: Vec<Listing>,
}

fn read_scenario(path: &Path) -> Result<Mod, Problem> {
    let text = files::read(path).map_err(|error| Problem::new(format!("{error:#}")))?;
    let name = path
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .replace(|it: char| !it.is_ascii_alphanumeric(), "_");
    let (owner, id) = Library::SCENARIO.split_once(':').unwrap_or_default();
    let init = format!("exile.define.scenario('{id}', require('file.{name}'))");
    make_mod(owner, [], [("init.lua".into(), init.into()), (format!("file/{name}.lua"), text)])
}

impl Library {
    pub const SCENARIO: &str = "scenario-file:scenario";

    /// A base game and the mods at these paths. One of those that has the base game's id takes its place.
    pub fn new(base: Source, paths: &[PathBuf]) -> Self {
        let mods = paths.iter().map(|path| Source::at(path));
        let is_replaced = mods.clone().any(|source| source.read().is_ok_and(|it| it.id() == BASE_MOD));
        Self {
            named: (!is_replaced).then_some(base).into_iter().chain(mods).collect(),
            shelf: None,
            scenario: None,
        }
    }

    pub fn survey(&self) -> Survey {
        let mut survey =
            Survey { installed: self.shelf.iter().flat_map(Shelf::installed).collect(), ..Survey::default() };
        for reading in self.named.iter().map(Source::read).chain(self.scenario.as_deref().map(read_scenario))
        {
            match reading {
                Ok(found) => survey.named.push(found),
                Err(problem) => survey.problems.push(problem),
            }
        }
        match self.shelf.as_ref().map(Shelf::choices) {
            Some(Err(error)) => survey.problems.push(Problem::new(format!("{error:#}"))),
            Some(Ok(reading)) => (survey.choices, survey.warnings) = reading,
            None => {}
        }
        survey
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = PathBuf> {
        let named = self.named.iter().filter_map(|source| match source {
            Source::Path(path) => Some(path.clone()),
            Source::BuiltIn(_) => None,
        });
        named.chain(self.scenario.clone()).chain(self.shelf.iter().map(Shelf::folder))
    }
}

impl Loaded {
    pub fn new(mods: Vec<Mod>, choices: &Choices, art: &ArtCache) -> Result<Self, Trouble> {
        Self::of(ModSet::new(mods)?.with_settings(choices.settings.all()), art)
    }

    pub fn of(mods: ModSet, art: &ArtCache) -> Result<Self, Trouble> {
        let trouble = |problems| Trouble { problems, mods: mods.clone() };
        let rules = Rules::load(&mods, art).map_err(trouble)?;
        Ok(Self { interface: Interface::load(&rules).map_err(trouble)?, rules, listings: Vec::new() })
    }
}

impl Survey {
    /// Loads the named mods and the installed ones that are on, each in its newest version. An installed mod that fails is left
    /// out and listed as broken, unless it is among `running`: a broken save must not unload it.
    pub fn load(&self, running: &ModSet, art: &ArtCache) -> Result<Loaded, Trouble> {
        let is_running = |installed: &&Installed| {
            running.iter().any(|it| Path::new(&it.location).starts_with(&installed.path))
        };
        let unreadable =
            self.installed.iter().filter(is_running).filter_map(|installed| installed.found.clone().err());
        let problems: Vec<Problem> = self.problems.iter().cloned().chain(unreadable).collect();
        if !problems.is_empty() {
            return Err(problems.into());
        }
        // A mod that is named stands in for its installed copy, as when its author works on it.
        let is_on = |found: &&Mod| {
            !self.choices.disabled.contains(found.id()) && !self.named.iter().any(|it| it.id() == found.id())
        };
        let newest_named = newest(&self.named);
        let is_newest =
            |found: &&Mod| !newest_named.iter().any(|it| it.id() == found.id() && it.is_newer_than(found));
        let selection = Selection {
            named: self.named.iter().filter(is_newest).collect(),
            installed: self.installed.iter().flat_map(|installed| &installed.found).filter(is_on).collect(),
            running,
            load: &|mods| Loaded::new(mods.iter().copied().cloned().collect(), &self.choices, art),
        };
        let (mut loaded, failures) = selection.load()?;
        loaded.listings = self.listings(&failures, loaded.rules.mods());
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
        for id in self.choices.settings.all().keys() {
            let hint = match id.split_once(':') {
                None => "; under `[settings]`, write `\"mod:name\" = value`".into(),
                Some((owner, _)) if catalog.mods.get(owner).is_none() => continue,
                Some(_) if declared().any(|known| known == &**id) => continue,
                Some(_) => suggest(id, declared()),
            };
            problems.push(Problem::new(format!("{}: the setting `{id}` is ignored{hint}", Shelf::CHOICES)));
        }
        problems
    }

    fn listings(&self, failures: &[Failure], loaded: &ModSet) -> Vec<Listing> {
        let listing = |found: &Mod, if_loaded| {
            let own = failures.iter().filter(|(failed, _)| std::ptr::eq(*failed, found));
            let trouble = own.map(|(_, trouble)| trouble.clone()).reduce(Trouble::and);
            let standing = match (trouble, loaded.get(found.id())) {
                (Some(trouble), _) => Standing::Broken(trouble),
                (None, Some(copy)) if copy.location == found.location => if_loaded,
                (None, Some(copy)) => Standing::Replaced(copy.location.clone()),
                (None, None) => Standing::Off,
            };
            Listing { id: found.id().into(), found: Some(found.clone()), standing }
        };
        let installed = self.installed.iter().map(|Installed { path, found }| match found {
            Ok(found) => listing(found, Standing::On),
            Err(problem) => {
                let id = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                Listing { id, found: None, standing: Standing::Broken(vec![problem.clone()].into()) }
            }
        });
        self.named.iter().map(|found| listing(found, Standing::Named)).chain(installed).collect()
    }
}
