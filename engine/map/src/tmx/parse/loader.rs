//! Loads a map with the tilesets and templates that it names. Each may be XML or JSON, whatever its extension.
//! A file that cannot be read is an error only where something needs it.

use super::{
    document::{Layer, Map, Object, Template, Tile, Tileset},
    json, xml,
};
use crate::tmx::error::{Error, malformed};
use serde::de::DeserializeOwned;
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    rc::Rc,
};

const MAX_FILES: usize = 1024;
const MAX_BYTES: usize = 128 << 20;
/// The bits of a gid that say how its tile is flipped or turned.
const FLIP_BITS: u32 = 0xf000_0000;

/// Gives the text of a map, and of each tileset and template that it names.
pub type ReadFile<'a> = &'a dyn Fn(&Path) -> Result<String, String>;

pub struct LoadedFiles {
    pub map: Map,
    pub tilesets: Tilesets,
    /// The templates, by their paths as the map writes them.
    pub templates: BTreeMap<String, Result<LoadedTemplate, Error>>,
}

/// A template's object, with the tileset that its gid counts in.
pub struct LoadedTemplate {
    pub object: Object,
    pub tilesets: Tilesets,
}

/// Tilesets by their first gids.
pub struct Tilesets(BTreeMap<u32, Result<Rc<Tileset>, Error>>);

/// What a gid stands for.
pub struct TileRef<'a> {
    pub tileset: &'a Tileset,
    pub id: u32,
    /// This is `None` if the tileset has no entry for the tile.
    pub tile: Option<&'a Tile>,
}

pub fn without_flips(gid: u32) -> u32 {
    gid & !FLIP_BITS
}

impl Tilesets {
    pub fn find(&self, gid: u32) -> Result<TileRef<'_>, Error> {
        let gid = without_flips(gid);
        let (first_gid, tileset) = self
            .0
            .range(..=gid)
            .next_back()
            .ok_or_else(|| malformed(format!("no tileset holds the tile {gid}")))?;
        let tileset = tileset.as_ref().map_err(Error::clone)?;
        let id = gid - first_gid;
        let index = tileset.tiles.binary_search_by_key(&id, |tile| tile.id.to_gid());
        Ok(TileRef { tileset, id, tile: index.ok().map(|index| &tileset.tiles[index]) })
    }
}

impl<'a> TileRef<'a> {
    pub fn class(&self) -> &'a str {
        self.tile.map_or("", |tile| if tile.r#type.is_empty() { &tile.class } else { &tile.r#type })
    }
}

struct FileLoader<'a> {
    read_file: ReadFile<'a>,
    files: usize,
    bytes: usize,
    tilesets: BTreeMap<PathBuf, Result<Rc<Tileset>, Error>>,
}

pub fn load(path: &Path, read_file: ReadFile) -> Result<LoadedFiles, Error> {
    let mut loader = FileLoader { read_file, files: 0, bytes: 0, tilesets: BTreeMap::new() };
    let mut map = loader.parse(path, "map", xml::parse_map)?;
    let tilesets = loader.load_tilesets(path, std::mem::take(&mut map.tilesets));
    let mut templates = BTreeMap::new();
    let mut layers: Vec<&Layer> = map.layers.iter().collect();
    while let Some(layer) = layers.pop() {
        layers.extend(&layer.layers);
        for Object { template, .. } in &layer.objects {
            if !template.is_empty() && !templates.contains_key(template) {
                templates.insert(template.clone(), loader.load_template(&resolve_relative(path, template)));
            }
        }
    }
    Ok(LoadedFiles { map, tilesets, templates })
}

/// Calls `read_file` for each file that reading the map would need, and makes no map.
pub fn visit_dependencies(path: &Path, read_file: ReadFile) {
    // Errors are reported when the map is read.
    let _ = load(path, read_file);
}

fn resolve_relative(file: &Path, written: &str) -> PathBuf {
    file.parent().unwrap_or(file).join(written.replace('\\', "/"))
}

fn in_file(path: &Path, error: Error) -> Error {
    malformed(format!("{}: {error}", path.display()))
}

fn with_sorted_tiles(mut tileset: Tileset) -> Rc<Tileset> {
    tileset.tiles.sort_by_key(|tile| tile.id.to_gid());
    Rc::new(tileset)
}

impl FileLoader<'_> {
    fn parse<T: DeserializeOwned>(
        &mut self,
        path: &Path,
        kind: &str,
        parse_root: xml::ParseRoot<T>,
    ) -> Result<T, Error> {
        self.files += 1;
        if self.files > MAX_FILES || self.bytes > MAX_BYTES {
            return Err(Error::TooLarge(format!("it has over {MAX_FILES} files or {} MiB", MAX_BYTES >> 20)));
        }
        let text = (self.read_file)(path).map_err(malformed)?;
        self.bytes += text.len();
        if text.trim_start().starts_with('{') {
            json::parse(&text, kind)
        } else {
            xml::parse(&text, kind, parse_root)
        }
    }

    /// `file` is the map or template that lists the tilesets.
    fn load_tilesets(&mut self, file: &Path, listed: impl IntoIterator<Item = Tileset>) -> Tilesets {
        let mut tilesets = BTreeMap::new();
        for tileset in listed {
            let first_gid = tileset.firstgid.to_gid().max(1);
            let loaded = match tileset.source.as_str() {
                "" => Ok(with_sorted_tiles(tileset)),
                source => self.load_tileset(resolve_relative(file, source)),
            };
            tilesets.insert(first_gid, loaded);
        }
        Tilesets(tilesets)
    }

    fn load_tileset(&mut self, path: PathBuf) -> Result<Rc<Tileset>, Error> {
        if let Some(cached) = self.tilesets.get(&path) {
            return cached.clone();
        }
        let loaded = self
            .parse(&path, "tileset", xml::parse_tileset)
            .map(with_sorted_tiles)
            .map_err(|error| in_file(&path, error));
        self.tilesets.insert(path, loaded.clone());
        loaded
    }

    fn load_template(&mut self, path: &Path) -> Result<LoadedTemplate, Error> {
        let Template { tileset, object } =
            self.parse(path, "template", xml::parse_template).map_err(|error| in_file(path, error))?;
        Ok(LoadedTemplate { object, tilesets: self.load_tilesets(path, tileset) })
    }
}
