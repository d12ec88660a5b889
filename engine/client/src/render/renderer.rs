//! Prepares each part of a frame, and submits the draw calls in order.

use super::{
    actors::ActorRenderer,
    art::AtlasCache,
    decals::DecalBatch,
    feedback::Feedback,
    frame::{DrawnEntity, FrameParams, level_of_detail},
    gpu::{DARKNESS, Gpu, Uniforms},
    light::{LightMap, Lighting, PointLight},
    pixels,
    scene::{HeroFigures, HeroPicture, SceneBuilder},
    sprites::SpriteBatch,
    terrain::TerrainRenderer,
    vfx::{ActiveVfx, VfxTiming},
};
use crate::platform::heap;
use exile_data::{EntityId, Id, ZoneId};
use exile_map::TileRect;
use exile_script::{Catalog, ModSet, interface::HeroFigure};
use exile_sim::{EntityKind, content::Glow, view::EntityView};
use exile_storage::Quality;
use glam::Vec2;

/// The most point lights in a frame. Props' lights come first, and the rest are left out.
const MAX_POINT_LIGHTS: usize = 96;

/// An enemy whose body is within this many tiles of the hero may hide it, or be taken for it.
const CROWD_TILES: f32 = 2.2;
/// How fast the hero's outline comes and goes, in 1 / seconds.
const CROWDING_RATE: f32 = 8.0;

/// By this many frames after a new zone or new art, what was needed to load it has been freed.
const FRAMES_TO_SETTLE: u32 = 60;

pub struct Renderer {
    pub gpu: Gpu,
    pub atlases: AtlasCache,
    pub terrain: TerrainRenderer,
    pub light_map: LightMap,
    pub drawn_entities: Vec<DrawnEntity>,
    /// The draw calls in which the last frame drew sprites.
    pub sprite_draw_calls: u32,
    sprites: SpriteBatch,
    actors: ActorRenderer,
    hero_figures: HeroFigures,
    decals: DecalBatch,
    point_lights: Vec<PointLight>,
    /// How closely enemies stand about the hero, from 0 to 1. It eases, from the first frame on.
    crowding: Option<f32>,
    /// The zone of the last frame.
    pub zone: Option<ZoneId>,
    frames_since_load: u32,
}

impl Renderer {
    pub fn new(atlases: AtlasCache) -> Self {
        let mut gpu = Gpu::new();
        let terrain = TerrainRenderer::new(&mut gpu);
        let light_map = LightMap::new(&mut gpu);
        let sprites = SpriteBatch::new(&mut gpu, atlases.is_blocking);
        let actors = ActorRenderer::new(&mut gpu, atlases.is_blocking);
        let decals = DecalBatch::new(&mut gpu);
        Self {
            gpu,
            atlases,
            terrain,
            light_map,
            drawn_entities: Vec::new(),
            sprite_draw_calls: 0,
            sprites,
            actors,
            hero_figures: HeroFigures::default(),
            decals,
            point_lights: Vec::with_capacity(MAX_POINT_LIGHTS),
            crowding: None,
            zone: None,
            frames_since_load: 0,
        }
    }

    /// Takes the models and patterns of newly loaded rules.
    pub fn load_art(&mut self, catalog: &Catalog, mods: &ModSet) {
        self.frames_since_load = 0;
        let revision = self.atlases.revision;
        self.atlases.update(catalog, mods);
        if self.atlases.revision != revision {
            self.actors.meshes.set_models(&mut self.gpu, &self.atlases.recipes);
        }
    }

    /// Gets ready for the actors that a zone may show.
    pub fn prepare_zone(&mut self, catalog: &Catalog, zone: &Id) {
        self.actors.meshes.prepare(&mut self.gpu, catalog.models_of_zone(zone));
    }

    /// Why art could not be baked or meshed since the last call, for the player to read.
    pub fn take_failures(&mut self) -> Vec<String> {
        self.atlases.failures.drain(..).chain(self.actors.meshes.failures.drain(..)).collect()
    }

    /// Draws every actor smoothly at high quality, whatever the frame rate.
    pub fn smooth_all_actors(&mut self) {
        self.actors.are_all_smooth = true;
    }

    /// Whether the last frame showed an outdated mesh, or none, for any actor.
    pub fn lacks_meshes(&self) -> bool {
        self.actors.meshes.has_missed
    }

    /// The picture for a figure of the interface, and a request for the next frame's.
    pub fn hero_picture(&mut self, figure: &HeroFigure, pixel_ratio: f32) -> Option<HeroPicture> {
        self.hero_figures.picture(&mut self.actors, &self.sprites.texture, figure, pixel_ratio)
    }

    pub fn draw(
        &mut self,
        frame: &FrameParams,
        active_vfx: &[ActiveVfx],
        feedback: &Feedback,
        hovered: Option<EntityId>,
    ) {
        let is_new_zone = self.zone != Some(frame.view.zone);
        if is_new_zone {
            self.atlases.mark_all_unused();
            self.sprites.pages.mark_all_stale();
            self.frames_since_load = 0;
        }
        self.frames_since_load = self.frames_since_load.saturating_add(1);
        if self.frames_since_load == FRAMES_TO_SETTLE {
            heap::release_free_memory();
        }
        self.atlases.poll_bakes();
        self.prepare_terrain(frame, active_vfx);
        self.draw_ground(frame.quality);
        self.sprites.pages.update(
            &mut self.gpu,
            &self.sprites.texture,
            level_of_detail(frame.raster_scale(), frame.quality),
            frame.quality > Quality::Low,
        );
        self.actors.begin_frame(&mut self.gpu, frame);
        self.hero_figures.request(&mut self.actors, &mut self.gpu, frame);
        self.sprites.dyes.clear_if_full();
        self.drawn_entities.clear();
        let wanted = crowding(frame);
        let crowding = self.crowding.get_or_insert(wanted);
        *crowding += (wanted - *crowding) * (CROWDING_RATE * frame.delta_seconds).min(1.0);
        let mut scene = SceneBuilder {
            frame,
            crowding: *crowding,
            atlases: &mut self.atlases,
            feedback,
            hovered,
            light_map: &self.light_map,
            lighting: &frame_lighting(frame, &self.point_lights),
            gpu: &mut self.gpu,
            sprites: &mut self.sprites,
            actors: &mut self.actors,
            decals: &mut self.decals.instances,
            drawn_entities: &mut self.drawn_entities,
        };
        scene.build(active_vfx);
        if is_new_zone {
            self.atlases.drop_unused();
        }
        self.submit(frame.quality, true);
    }

    /// Draws terrain and fog without any entity, for the benchmark.
    pub fn draw_terrain(&mut self, frame: &FrameParams, with_standing: bool) {
        self.prepare_terrain(frame, &[]);
        self.draw_ground(frame.quality);
        self.submit(frame.quality, with_standing);
    }

    fn prepare_terrain(&mut self, frame: &FrameParams, active_vfx: &[ActiveVfx]) {
        let FrameParams { view, camera, seconds, .. } = *frame;
        if self.zone != Some(view.zone) {
            self.zone = Some(view.zone);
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
        let visible_tiles = camera.visible_tile_bounds(self.terrain.overhang());
        let prop_lights =
            view.others.iter().filter(|entity| entity.kind == EntityKind::Prop).filter_map(|entity| {
                let light = view.content.props.get(&entity.definition).light.as_ref()?;
                Some(point_light(light, entity.body.position, flicker(seconds, entity.id.0)))
            });
        let vfx_lights = active_vfx.iter().filter_map(|vfx| {
            let strength = match vfx.timing {
                VfxTiming::Once(age) => {
                    Some(1.0 - age / vfx.visual.seconds).filter(|left| *left > 0.0)? * frame.style.flashes
                }
                VfxTiming::Driven(progress) => progress,
                VfxTiming::Looping | VfxTiming::Weather => flicker(seconds, vfx.seed),
            };
            let untinted = point_light(vfx.visual.light.as_ref()?, vfx.sector.centre, strength);
            Some(PointLight { color: untinted.color * vfx.tint, ..untinted })
        });
        let is_visible = |light: &PointLight| {
            !TileRect::around(light.position, light.radius).intersection(visible_tiles).is_empty()
        };
        self.point_lights.clear();
        self.point_lights.extend(prop_lights.chain(vfx_lights).filter(is_visible).take(MAX_POINT_LIGHTS));
        self.light_map.update(
            &mut self.gpu,
            &frame_lighting(frame, &self.point_lights),
            visible_tiles,
            frame.delta_seconds,
        );
    }

    /// The ground goes first, so that the driver draws it while the rest of the frame is put together.
    fn draw_ground(&mut self, quality: Quality) {
        self.gpu.begin_pass();
        self.terrain.draw_ground(&mut self.gpu, self.light_map.corners, quality);
        self.gpu.end_pass();
    }

    fn submit(&mut self, quality: Quality, with_standing: bool) {
        let gpu = &mut self.gpu;
        gpu.resume_pass();
        self.sprites.draw(gpu, |sprites| &mut sprites.shadows);
        self.decals.draw(gpu, self.light_map.corners);
        if with_standing {
            self.terrain.draw_standing(gpu, self.light_map.centres);
        }
        self.sprites.draw(gpu, |sprites| &mut sprites.mist);
        let before = gpu.draw_calls;
        self.sprites.draw_bodies(gpu, quality);
        self.sprite_draw_calls = gpu.draw_calls - before;
        self.sprites.draw(gpu, |sprites| &mut sprites.blooms);
        self.sprites.draw(gpu, |sprites| &mut sprites.outlines);
        gpu.end_pass();
    }
}

/// One near enemy gives a third.
fn crowding(FrameParams { view, .. }: &FrameParams) -> f32 {
    let is_near = |entity: &&EntityView| {
        entity.is_enemy()
            && entity.body.position.distance(view.hero.body.position) < CROWD_TILES + entity.radius
    };
    let bulk: f32 = view.others.iter().filter(is_near).map(|entity| entity.radius.max(1.0 / 3.0)).sum();
    bulk.min(1.0)
}

fn frame_lighting<'a>(frame: &FrameParams<'a>, point_lights: &'a [PointLight]) -> Lighting<'a> {
    let view = frame.view;
    let biome = frame.view.content.biomes.get(frame.view.biome);
    let near_color = biome.light.rgb() * (1.0 + (flicker(frame.seconds * 0.6, 0) - 1.0) * 0.15);
    Lighting {
        fog: view.fog,
        grid: view.grid,
        eye: frame.position(&view.hero),
        other_heroes: view
            .others
            .iter()
            .filter(|entity| entity.kind == EntityKind::Hero)
            .map(|entity| frame.position(entity))
            .collect(),
        near_color,
        far_color: biome.ambient.rgb(),
        point_lights,
        unexplored: frame.style.unexplored,
    }
}

fn flicker(seconds: f32, seed: u32) -> f32 {
    let phase = seconds + (seed % 97) as f32;
    1.0 + 0.06 * (phase * 9.0).sin() + 0.04 * (phase * 23.0).sin()
}

fn point_light(light: &Glow, position: Vec2, strength: f32) -> PointLight {
    PointLight {
        position,
        radius: light.radius,
        color: light.color.rgb() * light.color.rgba().w * 1.5 * strength,
    }
}
