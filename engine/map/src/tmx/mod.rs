//! Maps of the Tiled editor, as `docs/tiled.md` describes them.

mod objects;
mod screening;
mod tiles;
mod writing;

pub use writing::{SWATCH, SWATCH_COLUMNS, write};

use crate::{GridError, Layout, MAX_SIDE, TileSet};
use exile_data::{BASE_MOD, EMPTY, Id, record};
use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    io::Cursor,
    path::Path,
};
use tiled::{Layer, LayerType, PropertyValue};

const MOST_FILES: usize = 64;

record! {
    /// Says which tiles those of a tileset in Tiled stand for, where their classes do not.
    pub struct Legend {
        /// The tileset's name in Tiled.
        tileset: String,
        /// For each tile, the IDs in the tileset that stand for it.
        tiles: BTreeMap<Id, Vec<u32>> = EMPTY => of("tile"),
        /// The tile for each class.
        classes: BTreeMap<String, Id> = EMPTY => of("tile"),
        /// The tile for all the others.
        rest: Option<Id> => of("tile"),
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Damaged(String),
    #[error("its orientation is {0}; only isometric and orthogonal maps can be used")]
    Orientation(String),
    #[error("it is larger than a map may be: {0}")]
    TooLarge(String),
    #[error("no visible layer has a tile on it")]
    Empty,
    #[error(
        "nothing says what these tiles are: {0}; give them a class such as `floor` in Tiled, or define a `legend`"
    )]
    Unmapped(String),
    #[error("its property `biome` is `{0}`, and no loaded mod has that biome")]
    Biome(String),
    #[error("{0}")]
    Place(String),
    #[error(transparent)]
    Grid(#[from] GridError),
}

fn damaged(cause: impl ToString) -> Error {
    Error::Damaged(cause.to_string())
}

/// What gives the names in a file their meaning.
pub struct Dictionary<'a> {
    pub tiles: &'a TileSet,
    pub legends: Vec<&'a Legend>,
    /// The biome of a map that names none.
    pub biome: &'a Id,
    /// The mod whose names come first.
    pub writer: &'a str,
}

impl Dictionary<'_> {
    /// A bare name is the writer's, or else the base game's, or else any mod's.
    fn find<'a>(&self, written: &str, known: impl Iterator<Item = &'a Id>) -> Option<&'a Id> {
        let written = written.trim().to_lowercase();
        let matching = known.filter(|id| ***id == written || id.name() == written);
        matching.min_by_key(|id| (id.owner() != self.writer, id.owner() != BASE_MOD))
    }
}

/// `open` gives the text of the map, and of each tileset and template that it names.
pub fn read(
    path: &Path,
    open: &dyn Fn(&Path) -> Result<String, String>,
    dictionary: &Dictionary,
) -> Result<Layout, Error> {
    let map = load(path, open)?;
    let mut layers = Vec::new();
    gather_visible(map.layers(), &mut layers);
    let (grid, origin) = tiles::read(&map, &layers, dictionary)?;
    let biome = match map.properties.get("biome") {
        Some(PropertyValue::StringValue(name)) => {
            dictionary.find(name, dictionary.tiles.biomes.keys()).ok_or_else(|| Error::Biome(name.clone()))?
        }
        _ => dictionary.biome,
    };
    let mut layout = Layout::bare(grid, biome.clone());
    objects::read(&map, &layers, origin, &mut layout)?;
    Ok(layout)
}

fn load(path: &Path, open: &dyn Fn(&Path) -> Result<String, String>) -> Result<tiled::Map, Error> {
    let (opened, room) = (RefCell::new(BTreeSet::new()), RefCell::new(screening::Room::default()));
    let reader = |path: &Path| {
        // Files are cached once they have been read, so one that is asked for again is still being read.
        if !opened.borrow_mut().insert(path.to_owned()) || opened.borrow().len() > MOST_FILES {
            return Err(damaged(format!("it includes itself, or is one of over {MOST_FILES} files")));
        }
        Ok(Cursor::new(screening::screen(&open(path).map_err(damaged)?, &mut room.borrow_mut())?))
    };
    tiled::Loader::with_reader(reader).load_tmx_map(path).map_err(|error| match error {
        tiled::Error::ResourceLoadingError { path: failed, err } if failed == path => damaged(err),
        tiled::Error::ResourceLoadingError { path, err } => damaged(format!("{}: {err}", path.display())),
        other => damaged(format!("it is no whole Tiled map: {other}")),
    })
}

/// From the bottom up.
fn gather_visible<'a>(layers: impl Iterator<Item = Layer<'a>>, into: &mut Vec<Layer<'a>>) {
    for layer in layers.filter(|layer| layer.visible) {
        match layer.layer_type() {
            LayerType::Group(group) => gather_visible(group.layers(), into),
            _ => into.push(layer),
        }
    }
}

fn too_wide(size: impl std::fmt::Display) -> Error {
    Error::TooLarge(format!("{size} tiles, where {MAX_SIDE} a side is the most"))
}
