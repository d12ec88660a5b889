//! Resolves what an object inherits from its template, and then from its tile, as Tiled does.

use super::geometry::{MapGeometry, corners};
use crate::tmx::{
    error::Error,
    parse::{
        document::{Number, Object, is_visible},
        loader::{LoadedFiles, LoadedTemplate, TileRef},
    },
};
use exile_data::Value;
use glam::DVec2;
use std::collections::BTreeMap;

pub struct ResolvedObject<'a> {
    own: &'a Object,
    /// The template's object, or `own` again if there is no template.
    template: &'a Object,
    tile: Option<TileRef<'a>>,
}

fn nonzero_size(width: Number, height: Number) -> Option<DVec2> {
    Some(DVec2::new(width.0, height.0)).filter(|size| *size != DVec2::ZERO)
}

impl<'a> ResolvedObject<'a> {
    /// Returns `None` for a hidden object.
    pub fn new(own: &'a Object, files: &'a LoadedFiles) -> Result<Option<Self>, Error> {
        if !is_visible(own.visible) {
            return Ok(None);
        }
        let (template, template_tilesets) = match files.templates.get(&own.template) {
            Some(Ok(LoadedTemplate { object, tilesets })) => (object, tilesets),
            Some(Err(error)) => return Err(error.clone()),
            None => (own, &files.tilesets),
        };
        if !is_visible(own.visible.or(template.visible)) {
            return Ok(None);
        }
        let tile = match (own.gid.to_gid(), template.gid.to_gid()) {
            (0, 0) => None,
            (0, gid) => Some(template_tilesets.find(gid)?),
            (gid, _) => Some(files.tilesets.find(gid)?),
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
        let mut merged = BTreeMap::new();
        if let Some(TileRef { tileset, id, tile }) = &self.tile {
            if let Some(properties) = tileset.tileproperties.get(id) {
                merged.extend(properties.0.clone());
            }
            if let Some(tile) = tile {
                merged.extend(tile.properties.0.clone());
            }
        }
        merged.extend(self.template.properties.0.clone());
        merged.extend(self.own.properties.0.clone());
        merged.retain(|_, value| !value.is_nil());
        merged
    }

    /// The corners of the object's shape, in the map's tiles, before its layer is moved.
    pub fn outline(&self, geometry: MapGeometry) -> Vec<DVec2> {
        let Self { own, template, .. } = *self;
        let stated_size =
            nonzero_size(own.width, own.height).or(nonzero_size(template.width, template.height));
        let shape_source = if own.point.0 != 0.0 || !own.polygon.is_empty() { own } else { template };
        let mut points = match &self.tile {
            Some(tile) => {
                let size = stated_size.or(picture_size(tile)).unwrap_or(geometry.tile_size);
                geometry.footprint(size, &tile.tileset.objectalignment)
            }
            None if shape_source.point.0 != 0.0 => vec![DVec2::ZERO],
            None if shape_source.polygon.is_empty() => {
                corners(DVec2::ZERO, geometry.pixels_to_tiles(stated_size.unwrap_or_default()))
            }
            None => shape_source
                .polygon
                .iter()
                .map(|point| geometry.pixels_to_tiles(DVec2::new(point.x.0, point.y.0)))
                .collect(),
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
