//! Turns a parsed Tiled map into a [`MapLayout`].

mod cells;
mod geometry;
mod inheritance;
mod layers;
mod names;
mod objects;
mod tiles;

pub use names::{Legend, NameResolver};

use super::{
    error::{Error, MAX_NAMED},
    parse::loader::{self, ReadFile},
};
use crate::MapLayout;
use exile_data::Value;
use geometry::MapGeometry;
use glam::DVec2;
use layers::collect_visible_layers;
use std::path::Path;

/// A map without its invalid objects.
#[derive(Debug, PartialEq)]
pub struct ImportedMap {
    pub layout: MapLayout,
    /// What is wrong with each object that was skipped.
    pub skipped_objects: Vec<String>,
}

pub fn read(path: &Path, read_file: ReadFile, resolver: &NameResolver) -> Result<ImportedMap, Error> {
    let files = loader::load(path, read_file)?;
    let geometry = MapGeometry::new(&files.map)?;
    let mut layers = Vec::new();
    collect_visible_layers(&files.map.layers, geometry, DVec2::ZERO, &mut layers);
    let (grid, origin) = tiles::read(&files, &layers, resolver)?;
    let biome = match files.map.properties.0.get("biome") {
        Some(Value::Text(name)) if !name.trim().is_empty() => resolver
            .resolve(name, resolver.tiles.biomes.keys())
            .ok_or_else(|| Error::Biome(name.to_string()))?,
        _ => resolver.default_biome,
    };
    let mut layout = MapLayout::new(grid, biome.clone());
    let skipped_objects = objects::read(&files, &layers, geometry, origin, &mut layout)?;
    Ok(ImportedMap { layout, skipped_objects })
}

/// Joins [`ImportedMap::skipped_objects`] into one message.
pub fn describe_skipped(skipped_objects: &[String]) -> String {
    let named = skipped_objects[..skipped_objects.len().min(MAX_NAMED)].join("; ");
    match skipped_objects.len() {
        1 => format!("{named}; it is left out"),
        count if count <= MAX_NAMED => format!("{named}; they are left out"),
        count => format!("{named}; they are left out, with {} more", count - MAX_NAMED),
    }
}
