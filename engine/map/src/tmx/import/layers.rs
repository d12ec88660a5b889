//! Flattens a map's groups into its visible layers.

use super::geometry::MapGeometry;
use crate::tmx::parse::document::{self, Layer};
use glam::DVec2;

pub struct VisibleLayer<'a> {
    pub layer: &'a Layer,
    /// How far the layer and its groups are moved, in tiles.
    pub offset: DVec2,
}

/// Appends the visible layers to `into`, from the bottom up.
pub fn collect_visible_layers<'a>(
    layers: &'a [Layer],
    geometry: MapGeometry,
    group_offset: DVec2,
    into: &mut Vec<VisibleLayer<'a>>,
) {
    for layer in layers.iter().filter(|layer| document::is_visible(layer.visible)) {
        let offset = group_offset + geometry.screen_to_tiles(DVec2::new(layer.offsetx.0, layer.offsety.0));
        into.push(VisibleLayer { layer, offset });
        collect_visible_layers(&layer.layers, geometry, offset, into);
    }
}
