//! What the map needs to know about the tiles and biomes that scripts define.

use exile_data::Id;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileTraits {
    pub walkable: bool,
    pub blocks_sight: bool,
    pub cost: f64,
    pub speed: f32,
    /// Whether a rule runs for the bodies that stand on the tile.
    pub has_touch_handler: bool,
}

impl TileTraits {
    pub const OPEN: Self =
        Self { walkable: true, blocks_sight: false, cost: 1.0, speed: 1.0, has_touch_handler: false };
    pub const SOLID: Self = Self { walkable: false, blocks_sight: true, ..Self::OPEN };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileInfo {
    /// The tile's number in map files, if it has a fixed one.
    pub code: Option<u8>,
    pub traits: TileTraits,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TileSet {
    pub tiles: BTreeMap<Id, TileInfo>,
    /// Each biome's number in map files, if it has a fixed one.
    pub biomes: BTreeMap<Id, Option<u8>>,
    /// The tile that lies beyond every map.
    pub outside: Id,
}

impl TileSet {
    /// A tile whose definition was removed is plain ground, so that nobody is walled in by it.
    pub fn traits(&self, tile: &Id) -> TileTraits {
        self.tiles.get(tile).map_or(TileTraits::OPEN, |info| info.traits)
    }
}
