//! Draws the world in up to six calls: ground, fringes, shadows, decals, standing terrain and sprites.
//! Only the last two have depth, one value for each whole thing.

mod appearance;
pub mod art;
mod curves;
mod decals;
mod dyes;
pub mod feedback;
pub mod gpu;
mod light;
mod pages;
mod particles;
pub mod pixels;
mod scene;
mod sprites;
mod terrain;
pub mod vfx;
pub mod zoom;

pub use light::MAX_VIEW_RADIUS;

use crate::render::{
    art::AtlasCache,
    feedback::Feedback,
    vfx::{ActiveVfx, VfxTiming},
};
use decals::DecalBatch;
use exile_assets::{BAKED_ZOOM, LOD_COUNT};
use exile_data::{EntityId, ZoneId};
use exile_map::Camera;
use exile_sim::{
    EntityKind,
    content::Glow,
    view::{EntityView, View},
};
use exile_storage::Quality;
use glam::Vec2;
use gpu::{DARKNESS, Gpu, Uniforms};
use light::{LightMap, Lighting, PointLight};
use scene::SceneBuilder;
use sprites::SpriteBatch;
use terrain::TerrainRenderer;

/// Beyond these, which come first, lamps are left out.
const MAX_POINT_LIGHTS: usize = 96;

/// All that one picture depends on, beside the art.
#[derive(Clone, Copy)]
pub struct FrameParams<'a> {
    pub view: &'a View<'a>,
    pub camera: Camera,
    pub quality: Quality,
    /// Physical pixels for each logical one.
    pub pixel_ratio: f32,
    /// The physical pixels that pictures should have for each pixel at zoom 1.
    pub raster_scale: f32,
    /// The generation of the rules.
    pub generation: u32,
    /// How far it is from the last tick to the next, from 0 to 1.
    pub tick_fraction: f32,
    pub seconds: f32,
    pub delta_seconds: f32,
}

impl FrameParams<'_> {
    pub fn position(&self, seen: &EntityView) -> Vec2 {
        seen.body.previous_position.lerp(seen.body.position, self.tick_fraction)
    }

    fn snap(&self, pixel: Vec2) -> Vec2 {
        pixels::snap(&self.camera, self.pixel_ratio, pixel)
    }
}

/// The smallest level of detail that is stretched by no more than the quality allows.
fn level_of_detail(scale: f32, quality: Quality) -> usize {
    let stretch = if quality == Quality::Low { 1.4 } else { 1.05 };
    (0..LOD_COUNT).rfind(|level| BAKED_ZOOM / (1 << level) as f32 * stretch >= scale).unwrap_or(0)
}

/// Where an entity was drawn, in logical pixels.
#[derive(Clone, Copy)]
pub struct DrawnEntity {
    pub id: EntityId,
    /// Above its head, at one height whatever its pose.
    pub overhead: Vec2,
    pub min: Vec2,
    pub max: Vec2,
}

/// What is nearer covers what is farther. The margin keeps the map's rim above 0.
fn depth_of(at: Vec2) -> f32 {
    at.element_sum() + 8.0
}

pub struct Renderer {
    pub gpu: Gpu,
    pub atlases: AtlasCache,
    pub terrain: TerrainRenderer,
    pub light_map: LightMap,
    pub drawn_entities: Vec<DrawnEntity>,
    /// The calls in which the last frame drew bodies.
    pub sprite_draw_calls: u32,
    sprites: SpriteBatch,
    decals: DecalBatch,
    point_lights: Vec<PointLight>,
    /// That of the last frame.
    pub zone: Option<ZoneId>,
}

impl Renderer {
    pub fn new(art: AtlasCache) -> Self {
        let mut gpu = Gpu::new();
        let (terrain, light) = (TerrainRenderer::new(&mut gpu), LightMap::new(&mut gpu));
        let (sprites, decals) = (SpriteBatch::new(&mut gpu, art.is_blocking), DecalBatch::new(&mut gpu));
        let (placed, lamps) = (Vec::new(), Vec::with_capacity(MAX_POINT_LIGHTS));
        Self {
            gpu,
            atlases: art,
            terrain,
            light_map: light,
            drawn_entities: placed,
            sprite_draw_calls: 0,
            sprites,
            decals,
            point_lights: lamps,
            zone: None,
        }
    }

    pub fn draw(
        &mut self,
        frame: &FrameParams,
        showings: &[ActiveVfx],
        feedback: &Feedback,
        hovered: Option<EntityId>,
    ) {
        let is_new_zone = self.zone != Some(frame.view.zone);
        if is_new_zone {
            self.atlases.mark_all_unused();
        }
        self.atlases.poll_bakes();
        self.prepare_terrain(frame, showings);
        self.sprites.pages.update(
            &mut self.gpu,
            level_of_detail(frame.raster_scale, frame.quality),
            frame.quality > Quality::Low,
        );
        self.sprites.dyes.clear_if_full();
        self.drawn_entities.clear();
        let light = (&self.light_map, &frame_lighting(frame, &self.point_lights));
        let Self { gpu, atlases: art, sprites, drawn_entities: placed, .. } = self;
        SceneBuilder {
            frame,
            atlases: art,
            feedback,
            hovered,
            light,
            gpu,
            sprites,
            decals: &mut self.decals.instances,
            drawn_entities: placed,
        }
        .build(showings);
        if is_new_zone {
            self.atlases.drop_unused();
        }
        self.submit(frame.quality, true);
    }

    /// Terrain and fog without any entity, for the benchmark.
    pub fn draw_terrain(&mut self, frame: &FrameParams, with_standing: bool) {
        self.prepare_terrain(frame, &[]);
        self.submit(frame.quality, with_standing);
    }

    fn prepare_terrain(&mut self, frame: &FrameParams, showings: &[ActiveVfx]) {
        let FrameParams { view, camera, seconds, .. } = *frame;
        if self.zone.replace(view.zone) != Some(view.zone) {
            self.light_map.reset();
        }
        self.terrain.update(&mut self.gpu, &mut self.atlases, frame);
        self.gpu.uniforms = Uniforms {
            centre: pixels::snapped_centre(&camera, frame.pixel_ratio),
            scale: Vec2::new(2.0, -2.0) * camera.zoom / camera.size,
            eye: frame.position(&view.hero),
            darkness: DARKNESS,
            seconds,
            texel_size: self.terrain.texel_size(),
        };
        let shown = camera.visible_tile_bounds(self.terrain.overhang());
        let of_props = view.others.iter().filter(|seen| seen.kind == EntityKind::Prop).filter_map(|seen| {
            let light = view.content.props.get(&seen.definition).light.as_ref()?;
            Some(point_light(light, seen.body.position, flicker(seconds, seen.id.0)))
        });
        let of_visuals = showings.iter().filter_map(|showing| {
            let strength = match showing.timing {
                VfxTiming::Once(age) => {
                    Some(1.0 - age / showing.visual.seconds).filter(|left| *left > 0.0)?
                }
                VfxTiming::Driven(progress) => progress,
                VfxTiming::Looping | VfxTiming::Weather => flicker(seconds, showing.seed),
            };
            let plain = point_light(showing.visual.light.as_ref()?, showing.sector.centre, strength);
            Some(PointLight { color: plain.color * showing.tint, ..plain })
        });
        let reaches = |lamp: &PointLight| {
            !exile_map::TileRect::around(lamp.position, lamp.radius).intersection(shown).is_empty()
        };
        self.point_lights.clear();
        self.point_lights.extend(of_props.chain(of_visuals).filter(reaches).take(MAX_POINT_LIGHTS));
        self.light_map.update(
            &mut self.gpu,
            &frame_lighting(frame, &self.point_lights),
            shown,
            frame.delta_seconds,
        );
    }

    fn submit(&mut self, quality: Quality, with_standing: bool) {
        let gpu = &mut self.gpu;
        gpu.begin_pass();
        self.terrain.draw_ground(gpu, self.light_map.corners, quality);
        self.sprites.draw_shadows(gpu);
        self.decals.draw(gpu, self.light_map.corners);
        if with_standing {
            self.terrain.draw_standing(gpu, self.light_map.centres);
        }
        let before = gpu.draw_calls;
        self.sprites.draw(gpu, quality);
        self.sprite_draw_calls = gpu.draw_calls - before;
        gpu.end_pass();
    }
}

fn frame_lighting<'a>(frame: &FrameParams<'a>, lamps: &'a [PointLight]) -> Lighting<'a> {
    let (view, biome) = (frame.view, frame.view.content.biomes.get(frame.view.biome));
    let near = biome.light.rgb() * (1.0 + (flicker(frame.seconds * 0.6, 0) - 1.0) * 0.15);
    Lighting {
        fog: view.fog,
        grid: view.grid,
        eye: frame.position(&view.hero),
        other_heroes: view
            .others
            .iter()
            .filter(|seen| seen.kind == exile_sim::EntityKind::Hero)
            .map(|seen| frame.position(seen))
            .collect(),
        near_color: near,
        far_color: biome.ambient.rgb(),
        point_lights: lamps,
    }
}

fn flicker(seconds: f32, seed: u32) -> f32 {
    let phase = seconds + (seed % 97) as f32;
    1.0 + 0.06 * (phase * 9.0).sin() + 0.04 * (phase * 23.0).sin()
}

fn point_light(light: &Glow, at: Vec2, strength: f32) -> PointLight {
    PointLight {
        position: at,
        radius: light.radius,
        color: light.color.rgb() * light.color.rgba().w * 1.5 * strength,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_level_of_detail_follows_the_zoom() {
        let levels =
            |quality| [0.4, 0.625, 1.0, 1.6875, 2.5, 4.0].map(|scale| level_of_detail(scale, quality));
        assert_eq!(levels(Quality::High), [2, 2, 1, 0, 0, 0]);
        assert_eq!(levels(Quality::Low), [2, 2, 1, 1, 0, 0]);
    }
}
