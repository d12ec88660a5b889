//! Maps the names in a Tiled file to the ids of tiles and biomes.

use crate::TileSet;
use exile_data::{BASE_MOD, EMPTY, Id, record};
use std::collections::BTreeMap;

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

/// The definitions against which the names in a file are resolved.
pub struct NameResolver<'a> {
    pub tiles: &'a TileSet,
    pub legends: Vec<&'a Legend>,
    /// The biome of a map that names none.
    pub default_biome: &'a Id,
    /// The mod that owns the map. Its names are preferred.
    pub owner: &'a str,
}

impl NameResolver<'_> {
    /// A bare name is the owner's, or else the base game's, or else any mod's.
    pub(super) fn resolve<'a>(&self, written: &str, known: impl Iterator<Item = &'a Id>) -> Option<&'a Id> {
        let written = written.trim().to_lowercase();
        let matching = known.filter(|id| ***id == written || id.name() == written);
        matching.min_by_key(|id| (id.owner() != self.owner, id.owner() != BASE_MOD))
    }
}
