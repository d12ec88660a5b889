//! What each kind of tile in a zone looks like, ready for meshes.

use super::atlas::{TerrainAtlas, TileArtKey, TileSprite};
use crate::render::{
    art::{ArtKind, AtlasCache},
    frame::FrameParams,
    gpu::Gpu,
};
use exile_data::{Color, Id};
use exile_map::{HALF_TILE, Overhang};
use exile_sim::content::{Litter, TileAppearance};
use exile_storage::Quality;
use glam::{Vec2, Vec3};

/// How far a cliff rises with each row behind its face, in pixels at zoom 1.
pub const TERRACE_HEIGHT: f32 = 9.0;
const MAX_LIFT: f32 = 2.0 * TERRACE_HEIGHT;

/// The styles of one zone's tiles, by their index in its legend.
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
    /// The height of the tile's ground. It is 0 for a tile with models, which have their own.
    pub height: f32,
    pub blends: bool,
    /// Where two tiles blend, the one of higher rank spills over the other.
    pub rank: (i32, u8, usize),
    pub pattern: TileSprite,
    pub models: Vec<TileSprite>,
    pub low_models: Vec<TileSprite>,
    pub scatter: Vec<ScatterStyle>,
}

pub struct ScatterStyle {
    pub sprites: Vec<TileSprite>,
    /// The chance for a tile in the open, and for one by a wall.
    pub chances: [f32; 2],
    pub base: Vec3,
    pub edge: [u8; 4],
}

fn model_key(id: &Id) -> TileArtKey {
    Some((ArtKind::Model, id.clone()))
}

fn pattern_key(appearance: &TileAppearance) -> TileArtKey {
    appearance.pattern.map(|id| (ArtKind::Pattern, id.clone()))
}

/// See `edge` in `terrain.vert`.
fn encode_edge(color: Color, glow: f32, ripple: f32) -> [u8; 4] {
    let [red, green, blue] = (color.rgb() * f32::from(color.0[3])).to_array().map(|channel| channel as u8);
    [red, green, blue, ((glow * 15.0) as u8) << 4 | (ripple * 15.0) as u8]
}

impl TilePalette {
    pub fn new(
        gpu: &mut Gpu,
        atlases: &mut AtlasCache,
        atlas: &mut TerrainAtlas,
        frame @ &FrameParams { view, quality, .. }: &FrameParams,
    ) -> Self {
        let appearance = |id| {
            let appearance = view.content.tile_appearance(view.biome, id);
            TileAppearance {
                scatter: if quality == Quality::Low { &[] } else { appearance.scatter },
                ..appearance
            }
        };
        let appearances: Vec<TileAppearance> = view.grid.legend().iter().map(appearance).collect();
        let models = appearances.iter().flat_map(|appearance| {
            appearance
                .models
                .iter()
                .chain(appearance.low_models)
                .chain(appearance.scatter.iter().flat_map(|scatter| &scatter.models))
        });
        atlas.rebuild_if_stale(
            gpu,
            atlases,
            appearances.iter().map(pattern_key).chain(models.map(model_key)).collect(),
            frame.raster_scale(),
        );

        let sprites = |ids: &[Id]| ids.iter().flat_map(|id| atlas.sprites(&model_key(id))).copied().collect();
        let style = |(index, appearance): (usize, &TileAppearance)| {
            let height = if appearance.models.is_empty() { appearance.tile.height } else { 0.0 };
            let scatter_style = |scatter: &Litter| ScatterStyle {
                sprites: sprites(&scatter.models),
                chances: [scatter.chance, scatter.by_walls.unwrap_or(scatter.chance)],
                base: scatter.base.unwrap_or(appearance.base).rgb(),
                edge: encode_edge(scatter.edge.unwrap_or(appearance.edge), 0.0, 0.0),
            };
            TileStyle {
                base: appearance.base.rgb(),
                side: appearance.side.rgb(),
                edge: encode_edge(appearance.edge, appearance.tile.glow, appearance.tile.ripple),
                height,
                blends: appearance.tile.blend && height <= 0.0,
                rank: (height as i32, appearance.tile.code.unwrap_or(u8::MAX), index),
                pattern: atlas.sprites(&pattern_key(appearance)).first().copied().unwrap_or_default(),
                models: sprites(appearance.models),
                low_models: sprites(appearance.low_models),
                scatter: appearance.scatter.iter().map(scatter_style).collect(),
            }
        };
        let styles: Vec<TileStyle> = appearances.iter().enumerate().map(style).collect();
        let standing = styles.iter().flat_map(|style| style.models.iter().chain(&style.low_models));
        let bounds =
            standing.flat_map(|sprite| sprite.shadow.iter().chain([&sprite.body])).map(|rect| rect.bounds);
        let reach = bounds.fold(Vec2::ZERO, |reach, (min, max)| reach.max(-min).max(max)) / atlas.scale;
        let tallest = styles.iter().map(|style| style.height.abs()).fold(reach.y + MAX_LIFT, f32::max);
        let overhang = Overhang { up: tallest, down: 2.0 * HALF_TILE.y, sideways: reach.x.max(HALF_TILE.x) };
        Self { styles, overhang, texels_per_pixel: atlas.scale, quality }
    }
}
