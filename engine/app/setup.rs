//! From options to a running game.

use crate::arguments::{Common, Place};
use anyhow::{Result, anyhow};
use exile_assets::Store;
use exile_data::Id;
use exile_host::{Host, Library, Loaded, Shelf, Source, files};
use exile_map::{Grid, Layout};
use exile_script::{ArtCache, MANIFEST, ModSet, Rules};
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
    /// The base game, from the working directory if it is there, and the mods that were named.
    pub fn library(&self) -> Library {
        let folder = Path::new(BASE_FOLDER);
        let base = if folder.join(MANIFEST).exists() { Source::at(folder) } else { built_in_base() };
        Library {
            named: [base].into_iter().chain(self.mods.iter().map(|path| Source::at(path))).collect(),
            shelf: None,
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
        Store {
            built_in: Some(&BASE_ATLASES),
            folder,
            cache: self.shelf().map(|shelf| shelf.0.join("cache")),
        }
    }

    pub fn load(&self) -> Result<Loaded> {
        Ok(self.library().survey().load(&ModSet::default(), &ArtCache::default())?)
    }

    pub fn rules(&self) -> Result<Rules> {
        Ok(self.load()?.rules)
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
        Host::start_as(
            rules,
            self.seed.unwrap_or(1),
            start,
            Newcomer { name: None, style: self.style.clone() },
        )
    }
}

/// A game on an empty map of that size, made by repeating a zone's: the largest, unless one is named.
pub fn tiled_zone(rules: Rules, zone: Option<&str>, size: UVec2) -> Result<Host> {
    let (content, tiles) = (rules.content.clone(), &rules.content.tile_set);
    let largest = content.zones.iter().max_by_key(|(_, plan)| plan.width * plan.height).map(|(id, _)| &**id);
    let zone = resolve(&rules, "zone", zone.or(largest).unwrap_or_default())?;
    let sample = rules.layout(&zone, 1)?;
    let mut grid = Grid::new(size.as_ivec2(), &tiles.outside, tiles)?;
    for tile in grid.bounds().tiles() {
        grid.set(tile, sample.grid.id(tile % sample.grid.size()), tiles)?;
    }
    let spawn = sample.spawn.min(grid.size() - 1);
    let layout = Layout { grid, spawn, gate: None, pois: Vec::new(), areas: Vec::new(), ..sample };
    Host::start(rules, 1, Start::Map(Box::new(layout)))
}
