//! Maps of the Tiled editor, as `docs/designers/tiled.md` describes them.

mod cells;
mod document;
mod geometry;
mod inheritance;
mod json;
mod loading;
mod objects;
mod properties;
mod tiles;
mod writing;
mod xml;

pub use writing::{SWATCH, SWATCH_COLUMNS, write};

use crate::{GridError, MapLayout, TileSet};
use document::Layer;
use exile_data::{BASE_MOD, EMPTY, Id, Value, record};
use geometry::MapGeometry;
use glam::DVec2;
use std::{collections::BTreeMap, path::Path};

/// Those of maps, tilesets and templates, in XML and in JSON.
pub const EXTENSIONS: [&str; 6] = ["tmx", "tsx", "tx", "tmj", "tsj", "tj"];
/// Tiled saves with these too, as do many other programs.
pub const SHARED_EXTENSIONS: [&str; 2] = ["json", "xml"];
/// In one file, besides the cells of its layers.
const MAX_ELEMENTS: usize = 1_000_000;
/// Of the tiles or objects in one message.
const MAX_NAMED: usize = 24;

/// Gives the text of a map, and of each tileset and template that it names.
pub type ReadFile<'a> = &'a dyn Fn(&Path) -> Result<String, String>;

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
    Malformed(String),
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
    #[error(transparent)]
    Grid(#[from] GridError),
}

fn malformed(cause: impl ToString) -> Error {
    Error::Malformed(cause.to_string())
}

/// What gives the names in a file their meaning.
pub struct NameResolver<'a> {
    pub tiles: &'a TileSet,
    pub legends: Vec<&'a Legend>,
    /// The biome of a map that names none.
    pub default_biome: &'a Id,
    /// The mod whose names come first.
    pub owner: &'a str,
}

impl NameResolver<'_> {
    /// A bare name is the writer's, or else the base game's, or else any mod's.
    fn resolve<'a>(&self, written: &str, known: impl Iterator<Item = &'a Id>) -> Option<&'a Id> {
        let written = written.trim().to_lowercase();
        let matching = known.filter(|id| ***id == written || id.name() == written);
        matching.min_by_key(|id| (id.owner() != self.owner, id.owner() != BASE_MOD))
    }
}

/// A map, as far as its objects are sound.
#[derive(Debug, PartialEq)]
pub struct ImportedMap {
    pub layout: MapLayout,
    /// What is wrong with each object that is not in it.
    pub skipped_objects: Vec<String>,
}

/// A visible layer, with how many tiles it and its groups are moved by.
struct VisibleLayer<'a> {
    layer: &'a Layer,
    offset: DVec2,
}

pub fn read(path: &Path, open: ReadFile, dictionary: &NameResolver) -> Result<ImportedMap, Error> {
    let sources = loading::load(path, open)?;
    let geometry = MapGeometry::new(&sources.map)?;
    let mut layers = Vec::new();
    collect_visible_layers(&sources.map.layers, geometry, DVec2::ZERO, &mut layers);
    let (grid, origin) = tiles::read(&sources, &layers, dictionary)?;
    let biome = match sources.map.properties.0.get("biome") {
        Some(Value::Text(name)) if !name.trim().is_empty() => dictionary
            .resolve(name, dictionary.tiles.biomes.keys())
            .ok_or_else(|| Error::Biome(name.to_string()))?,
        _ => dictionary.default_biome,
    };
    let mut layout = MapLayout::new(grid, biome.clone());
    let left_out = objects::read(&sources, &layers, geometry, origin, &mut layout)?;
    Ok(ImportedMap { layout, skipped_objects: left_out })
}

/// [`Reading::left_out`] as one message.
pub fn describe_skipped(left_out: &[String]) -> String {
    let named = left_out[..left_out.len().min(MAX_NAMED)].join("; ");
    match left_out.len() {
        1 => format!("{named}; it is left out"),
        count if count <= MAX_NAMED => format!("{named}; they are left out"),
        count => format!("{named}; they are left out, with {} more", count - MAX_NAMED),
    }
}

/// Opens each file that [`read`] would, and makes no map of them.
pub fn visit_dependencies(path: &Path, open: ReadFile) {
    // What is wrong with them is said when the map is read.
    let _ = loading::load(path, open);
}

/// Whether a file with one of the [`SHARED_EXTENSIONS`] may be Tiled's: all but a template state a tile's size.
pub fn may_be_tiled(text: &str) -> bool {
    ["tilewidth", "\"template\"", "<template"].iter().any(|word| text.contains(word))
}

/// From the bottom up.
fn collect_visible_layers<'a>(
    layers: &'a [Layer],
    geometry: MapGeometry,
    outer: DVec2,
    into: &mut Vec<VisibleLayer<'a>>,
) {
    for layer in layers.iter().filter(|layer| document::is_visible(layer.visible)) {
        let offset = outer + geometry.screen_to_tiles(DVec2::new(layer.offsetx.0, layer.offsety.0));
        into.push(VisibleLayer { layer, offset });
        collect_visible_layers(&layer.layers, geometry, offset, into);
    }
}

fn too_many_elements() -> Error {
    Error::TooLarge(format!("it has over {MAX_ELEMENTS} elements"))
}
