//! The appearance of a tile in a biome.

use super::{Content, Litter, Tile};
use exile_data::{Color, Id};

/// A tile's colours and models, with a biome's overrides applied.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileAppearance<'a> {
    pub tile: &'a Tile,
    pub base: Color,
    pub side: Color,
    pub edge: Color,
    pub pattern: Option<&'a Id>,
    pub models: &'a [Id],
    pub low_models: &'a [Id],
    pub scatter: &'a [Litter],
}

impl TileAppearance<'_> {
    /// The tile's colour on a map seen from above, where walkable ground must stand out.
    pub fn map_color(&self) -> Color {
        let brightness = match (self.tile.walkable, self.tile.blocks_sight) {
            (true, _) => 1.25,
            (false, false) => 0.7,
            (false, true) => 0.3,
        };
        let color = (self.base.rgb() * brightness).lerp(self.edge.rgb(), self.tile.glow * 0.6);
        Color::from_rgba(color.extend(1.0))
    }
}

impl Content {
    pub fn tile_appearance(&self, biome: &Id, tile: &Id) -> TileAppearance<'_> {
        let overrides = self.biomes.get(biome).tiles.get(tile);
        let tile = self.tiles.get(tile);
        TileAppearance {
            tile,
            base: overrides.and_then(|look| look.base).unwrap_or(tile.base),
            side: overrides.and_then(|look| look.side).unwrap_or(tile.side),
            edge: overrides.and_then(|look| look.edge).unwrap_or(tile.edge),
            pattern: overrides.and_then(|look| look.pattern.as_ref()).or(tile.pattern.as_ref()),
            models: overrides.and_then(|look| look.models.as_ref()).unwrap_or(&tile.models),
            low_models: overrides.and_then(|look| look.low_models.as_ref()).unwrap_or(&tile.low_models),
            scatter: overrides.and_then(|look| look.scatter.as_ref()).unwrap_or(&tile.scatter),
        }
    }
}
