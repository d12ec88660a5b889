//! What each kind of tile in a zone looks like, ready for meshes.

use super::atlas::{Picture, Subject, TerrainAtlas};
use crate::render::{Frame, gpu::Gpu};
use exile_data::Id;
use exile_map::{HALF_TILE, Overhang};
use exile_paint::PATTERN_TILES;
use exile_sim::content::Look;
use glam::{Vec2, Vec3};

/// How the tiles of one zone look, by their place in its legend.
#[derive(Default)]
pub struct Palette {
    pub entries: Vec<Entry>,
    pub overhang: Overhang,
    pub texels_per_pixel: f32,
    pub texels_per_tile: f32,
}

pub struct Entry {
    pub base: Vec3,
    pub side: Vec3,
    pub edge: [u8; 4],
    /// That of its ground; a model brings its own.
    pub height: f32,
    pub blends: bool,
    /// Of two that blend, the higher spills over the lower.
    pub rank: (i32, u8, usize),
    pub pattern: Vec2,
    pub models: Vec<Picture>,
    pub low_models: Vec<Picture>,
}

impl Palette {
    pub fn new(gpu: &mut Gpu, atlas: &mut TerrainAtlas, frame: &Frame) -> Self {
        let looks: Vec<Look> =
            frame.view.grid.legend().iter().map(|id| frame.view.content.look(frame.view.biome, id)).collect();
        let models = looks
            .iter()
            .flat_map(|look| look.models.iter().chain(look.low_models))
            .cloned()
            .map(Subject::Model);
        atlas.provide(
            gpu,
            frame.art,
            looks.iter().map(|look| Subject::Pattern(look.pattern.cloned())).chain(models).collect(),
        );
        let pictures = |ids: &[Id]| ids.iter().map(|id| atlas.picture(&Subject::Model(id.clone()))).collect();
        let entry = |(place, look): (usize, &Look)| {
            let [red, green, blue] =
                (look.edge.rgb() * f32::from(look.edge.0[3])).to_array().map(|channel| channel as u8);
            let height = if look.models.is_empty() { look.tile.height } else { 0.0 };
            Entry {
                base: look.base.rgb(),
                side: look.side.rgb(),
                edge: [
                    red,
                    green,
                    blue,
                    ((look.tile.glow * 15.0) as u8) << 4 | (look.tile.ripple * 15.0) as u8,
                ],
                height,
                blends: look.tile.blend && height <= 0.0,
                rank: (height as i32, look.tile.code.unwrap_or(u8::MAX), place),
                pattern: atlas.picture(&Subject::Pattern(look.pattern.cloned())).origin,
                models: pictures(look.models),
                low_models: pictures(look.low_models),
            }
        };
        let entries: Vec<Entry> = looks.iter().enumerate().map(entry).collect();
        let bands = entries
            .iter()
            .flat_map(|entry| entry.models.iter().chain(&entry.low_models))
            .flat_map(|picture| picture.bands);
        let reach = bands.fold(Vec2::ZERO, |reach, (min, max)| reach.max(-min).max(max)) / atlas.scale;
        let tallest = entries.iter().map(|entry| entry.height.abs()).fold(reach.y, f32::max);
        let overhang = Overhang { up: tallest, down: 2.0 * HALF_TILE.y, sideways: reach.x };
        Self {
            entries,
            overhang,
            texels_per_pixel: atlas.scale,
            texels_per_tile: (atlas.pattern_side() / PATTERN_TILES) as f32,
        }
    }
}
