//! An object as Tiled shows it: with what it takes from its template, and then from its tile.

use super::{
    Error,
    document::{Number, Object, is_visible},
    geometry::{MapGeometry, corners},
    loading::{LoadedFiles, LoadedTemplate, TileRef},
};
use exile_data::Value;
use glam::DVec2;
use std::collections::BTreeMap;

pub struct ResolvedObject<'a> {
    own: &'a Object,
    /// The object itself, if it has no template.
    template: &'a Object,
    tile: Option<TileRef<'a>>,
}

/// `None` unless it has an extent.
fn nonzero_size(width: Number, height: Number) -> Option<DVec2> {
    Some(DVec2::new(width.0, height.0)).filter(|size| *size != DVec2::ZERO)
}

impl<'a> ResolvedObject<'a> {
    /// `None` for a hidden one.
    pub fn new(own: &'a Object, sources: &'a LoadedFiles) -> Result<Option<Self>, Error> {
        if !is_visible(own.visible) {
            return Ok(None);
        }
        let (template, template_tilesets) = match sources.templates.get(&own.template) {
            Some(Ok(LoadedTemplate { object, tilesets })) => (object, tilesets),
            Some(Err(error)) => return Err(error.clone()),
            None => (own, &sources.tilesets),
        };
        if !is_visible(own.visible.or(template.visible)) {
            return Ok(None);
        }
        let tile = match (own.gid.to_gid(), template.gid.to_gid()) {
            (0, 0) => None,
            (0, gid) => Some(template_tilesets.find(gid)?),
            (gid, _) => Some(sources.tilesets.find(gid)?),
        };
        Ok(Some(Self { own, template, tile }))
    }

    pub fn name(&self) -> &'a str {
        if self.own.name.is_empty() { self.template.name.trim() } else { self.own.name.trim() }
    }

    pub fn class(&self) -> String {
        let written = [self.own, self.template].map(|object| [&*object.r#type, &*object.class]);
        let mut classes = written.into_iter().flatten().chain(self.tile.as_ref().map(TileRef::class));
        classes.find(|class| !class.is_empty()).unwrap_or_default().trim().to_lowercase()
    }

    pub fn properties(&self) -> BTreeMap<String, Value> {
        let of_tile = self.tile.iter().flat_map(|TileRef { tileset, id, tile }| {
            tileset.tileproperties.get(id).into_iter().chain(tile.map(|tile| &tile.properties))
        });
        let mut all = BTreeMap::new();
        for properties in of_tile.chain([&self.template.properties, &self.own.properties]) {
            all.extend(properties.0.clone());
        }
        all.retain(|_, value| !value.is_nil());
        all
    }

    /// The corners of its shape, in the map's tiles, before its layer is moved.
    pub fn outline(&self, geometry: MapGeometry) -> Vec<DVec2> {
        let (own, template) = (self.own, self.template);
        let stated = nonzero_size(own.width, own.height).or(nonzero_size(template.width, template.height));
        let shaped = if own.point.0 != 0.0 || !own.polygon.is_empty() { own } else { template };
        let mut points = match &self.tile {
            Some(tile) => {
                let size = stated.or(picture_size(tile)).unwrap_or(geometry.tile_size);
                geometry.footprint(size, &tile.tileset.objectalignment)
            }
            None if shaped.point.0 != 0.0 => vec![DVec2::ZERO],
            None if shaped.polygon.is_empty() => {
                corners(DVec2::ZERO, geometry.pixels_to_tiles(stated.unwrap_or_default()))
            }
            None => {
                shaped.polygon.iter().map(|at| geometry.pixels_to_tiles(DVec2::new(at.x.0, at.y.0))).collect()
            }
        };
        geometry.rotate(&mut points, own.rotation.or(template.rotation).unwrap_or_default().0);
        let position = geometry.pixels_to_tiles(DVec2::new(own.x.0, own.y.0));
        points.into_iter().map(|point| position + point).collect()
    }
}

fn picture_size(TileRef { tileset, tile, .. }: &TileRef) -> Option<DVec2> {
    let own = tile.and_then(|tile| {
        nonzero_size(tile.width, tile.height).or(nonzero_size(tile.imagewidth, tile.imageheight))
    });
    own.or(nonzero_size(tileset.tilewidth, tileset.tileheight))
}
