//! What each kind of tile in a zone looks like, ready for meshes.

use super::atlas::{TerrainAtlas, TileArtKey, TileSprite};
use crate::render::{
    FrameParams,
    art::{ArtKind, AtlasCache},
    gpu::Gpu,
};
use exile_data::{Color, Id};
use exile_map::{HALF_TILE, Overhang};
use exile_sim::content::{Litter, TileAppearance};
use exile_storage::Quality;
use glam::{Vec2, Vec3};

/// How the tiles of one zone look, by their place in its legend.
#[derive(Default)]
pub struct TilePalette {
    pub styles: Vec<TileStyle>,
    pub overhang: Overhang,
    pub texels_per_pixel: f32,
    pub quality: Quality,
}

pub struct TileStyle {
    pub base: Vec3,
    pub side: Vec3,
    pub edge: [u8; 4],
    /// That of its ground; a model brings its own.
    pub height: f32,
    pub blends: bool,
    /// Of two that blend, the higher spills over the lower.
    pub rank: (i32, u8, usize),
    pub pattern: TileSprite,
    pub models: Vec<TileSprite>,
    pub low_models: Vec<TileSprite>,
    pub scatter: Vec<ScatterStyle>,
}

pub struct ScatterStyle {
    pub sprites: Vec<TileSprite>,
    /// In the open, and by a wall.
    pub chances: [f32; 2],
    pub base: Vec3,
    pub edge: [u8; 4],
}

fn model_key(id: &Id) -> TileArtKey {
    Some((ArtKind::Model, id.clone()))
}

fn pattern_key(look: &TileAppearance) -> TileArtKey {
    look.pattern.map(|id| (ArtKind::Pattern, id.clone()))
}

/// See `edge` in `terrain.vert`.
fn encode_edge(color: Color, glow: f32, ripple: f32) -> [u8; 4] {
    let [red, green, blue] = (color.rgb() * f32::from(color.0[3])).to_array().map(|channel| channel as u8);
    [red, green, blue, ((glow * 15.0) as u8) << 4 | (ripple * 15.0) as u8]
}

impl TilePalette {
    pub fn new(
        gpu: &mut Gpu,
        art: &mut AtlasCache,
        atlas: &mut TerrainAtlas,
        &FrameParams { view, quality, raster_scale: paint_scale, .. }: &FrameParams,
    ) -> Self {
        let look = |id| {
            let look = view.content.tile_appearance(view.biome, id);
            TileAppearance { scatter: if quality == Quality::Low { &[] } else { look.scatter }, ..look }
        };
        let looks: Vec<TileAppearance> = view.grid.legend().iter().map(look).collect();
        let models = looks.iter().flat_map(|look| {
            look.models
                .iter()
                .chain(look.low_models)
                .chain(look.scatter.iter().flat_map(|scatter| &scatter.models))
        });
        atlas.rebuild_if_stale(
            gpu,
            art,
            looks.iter().map(pattern_key).chain(models.map(model_key)).collect(),
            paint_scale,
        );

        let pictures =
            |ids: &[Id]| ids.iter().flat_map(|id| atlas.pictures(&model_key(id))).copied().collect();
        let entry = |(place, look): (usize, &TileAppearance)| {
            let height = if look.models.is_empty() { look.tile.height } else { 0.0 };
            let strewn = |scatter: &Litter| ScatterStyle {
                sprites: pictures(&scatter.models),
                chances: [scatter.chance, scatter.by_walls.unwrap_or(scatter.chance)],
                base: scatter.base.unwrap_or(look.base).rgb(),
                edge: encode_edge(scatter.edge.unwrap_or(look.edge), 0.0, 0.0),
            };
            TileStyle {
                base: look.base.rgb(),
                side: look.side.rgb(),
                edge: encode_edge(look.edge, look.tile.glow, look.tile.ripple),
                height,
                blends: look.tile.blend && height <= 0.0,
                rank: (height as i32, look.tile.code.unwrap_or(u8::MAX), place),
                pattern: atlas.pictures(&pattern_key(look)).first().copied().unwrap_or_default(),
                models: pictures(look.models),
                low_models: pictures(look.low_models),
                scatter: look.scatter.iter().map(strewn).collect(),
            }
        };
        let entries: Vec<TileStyle> = looks.iter().enumerate().map(entry).collect();
        let standing = entries.iter().flat_map(|entry| entry.models.iter().chain(&entry.low_models));
        let bounds = standing
            .flat_map(|picture| picture.shadow.iter().chain([&picture.body]))
            .map(|placed| placed.bounds);
        let reach = bounds.fold(Vec2::ZERO, |reach, (min, max)| reach.max(-min).max(max)) / atlas.scale;
        let tallest = entries
            .iter()
            .map(|entry| entry.height.abs())
            .fold(reach.y + super::standing::MAX_LIFT, f32::max);
        let overhang = Overhang { up: tallest, down: 2.0 * HALF_TILE.y, sideways: reach.x.max(HALF_TILE.x) };
        Self { styles: entries, overhang, texels_per_pixel: atlas.scale, quality }
    }
}
