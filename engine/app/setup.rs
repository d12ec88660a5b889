//! From options to a running game.

use crate::arguments::{Common, Place};
use anyhow::{Result, anyhow};
use exile_assets::Store;
use exile_data::{BASE_MOD, Id};
use exile_host::{Host, Library, Loaded, Opening, Shelf, Source, Survey, files, make_mod};
use exile_map::{Grid, Layout};
use exile_script::{MANIFEST, ModSet, Rules};
use exile_sim::{Newcomer, Start};
use glam::UVec2;
use include_dir::{Dir, include_dir};
use std::path::Path;

static BASE_GAME: Dir = include_dir!("$CARGO_MANIFEST_DIR/scripts");
static BASE_ATLASES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");
pub const BASE_FOLDER: &str = "scripts";

pub fn built_in_base() -> Source {
    Source::BuiltIn(&BASE_GAME)
}

impl Common {
    /// The base game, from the working directory if it is there, and the mods that were named. A named one
    /// with the base game's id takes its place.
    pub fn library(&self) -> Library {
        let folder = Path::new(BASE_FOLDER);
        let base = if folder.join(MANIFEST).exists() { Source::at(folder) } else { built_in_base() };
        let is_replaced =
            self.mods.iter().any(|path| Source::at(path).read().is_ok_and(|it| it.id() == BASE_MOD));
        Library {
            named: (!is_replaced)
                .then_some(base)
                .into_iter()
                .chain(self.mods.iter().map(|path| Source::at(path)))
                .collect(),
            shelf: None,
            scenario: None,
        }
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

/// The rules of the benchmarks' arena, and where it is.
pub fn fight(common: &Common, monsters: u32, tiles: Option<UVec2>) -> Result<(Loaded, Place)> {
    let mut survey = common.library().survey();
    let UVec2 { x, y } = tiles.unwrap_or_default();
    for (name, value) in [("fight:monsters", monsters), ("fight:width", x), ("fight:height", y)] {
        survey.choices.settings.set(&name.into(), &f64::from(value).into());
    }
    survey.named.push(make_mod("fight", [], [("init.lua".into(), include_str!("stages/fight.lua").into())])?);
    let place = Place { zone: Some("fight:arena".into()), ..Place::default() };
    Ok((common.load(&survey)?, place))
}

/// The place that was asked for, or else the largest zone.
pub fn somewhere_to_fight(common: &Common, mut place: Place) -> Result<(Rules, Place)> {
    let rules = place.load(common)?.rules;
    if !place.is_given() {
        place.zone = largest_zone(&rules);
    }
    Ok((rules, place))
}

fn largest_zone(rules: &Rules) -> Option<String> {
    rules.content.zones.iter().max_by_key(|(_, plan)| plan.width * plan.height).map(|(id, _)| id.to_string())
}

/// A game on an empty map of that size, made by repeating a zone's: the largest, unless one is named.
pub fn tiled_zone(rules: Rules, zone: Option<&str>, size: UVec2) -> Result<Host> {
    let (tiles, largest) = (&rules.content.tile_set, largest_zone(&rules));
    let zone = resolve(&rules, "zone", zone.or(largest.as_deref()).unwrap_or_default())?;
    let sample = rules.layout(&zone, 1)?;
    let mut grid = Grid::new(size.as_ivec2(), &tiles.outside, tiles)?;
    for tile in grid.bounds().tiles() {
        grid.set(tile, sample.grid.id(tile % sample.grid.size()), tiles)?;
    }
    let spawn = sample.spawn.min(grid.size() - 1);
    let layout = Layout { spawn, ..Layout::bare(grid, sample.biome) };
    Host::start(rules, 1, Start::Map(Box::new(layout)))
}
