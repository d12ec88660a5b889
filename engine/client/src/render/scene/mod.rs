//! Turns a view and its visuals into sprites and decals.

mod action;
mod appearance;
mod hero_figures;
mod particles;
mod pictures;

pub use hero_figures::{HeroFigures, HeroPicture};

use super::{
    actors::ActorRenderer,
    art::AtlasCache,
    decals::Decal,
    feedback::Feedback,
    frame::{DrawnEntity, FrameParams, depth_of},
    gpu::{DARKNESS, Gpu},
    light::{LightMap, Lighting},
    sprites::{SpriteBatch, SpriteInstance, SpriteMaterial, SpriteQuad},
    vfx::{ActiveVfx, VfxTiming},
};
use action::action_of;
use appearance::Appearance;
use exile_data::EntityId;
use exile_map::{Camera, Overhang, tile_of};
use exile_sim::{
    EntityKind, Sector,
    content::{Glow, ParticleShape, Particles},
    view::{EntityView, Motion},
};
use exile_storage::Quality;
use glam::{Vec2, Vec3, Vec4};
use particles::{Particle, evaluate_particle};
use pictures::Picture;
use std::f32::consts::TAU;

/// Actors are never darker than this, so that nothing in sight is lost in the gloom.
const MIN_ACTOR_LIGHT: f32 = 0.52;
/// The pixels at zoom 1 for a tile of width, and for one of height, as models are baked.
const TILE_PIXELS: Vec2 = Vec2::new(45.25, 39.2);
/// Rings lie behind everything that stands.
const FARTHEST_DEPTH: f32 = 0.0;
/// How much the hero shows through what stands before it: alone, and in a crowd.
const HERO_SHOW_THROUGH: [f32; 2] = [0.3, 0.72];
/// The seconds over which a corpse fades away.
const CORPSE_FADE_SECONDS: f32 = 1.5;
const SHADOW_COLOR: Vec3 = Vec3::new(0.015, 0.02, 0.06);
const MAX_PARTICLES: usize = 4000;
/// A single glow that reaches this radius in tiles is a bloom.
const MIN_BLOOM_RADIUS: f32 = 0.6;

pub struct SceneBuilder<'a> {
    pub frame: &'a FrameParams<'a>,
    pub atlases: &'a mut AtlasCache,
    pub feedback: &'a Feedback,
    pub hovered: Option<EntityId>,
    /// How closely enemies stand about the hero, from 0 to 1.
    pub crowding: f32,
    pub light_map: &'a LightMap,
    pub lighting: &'a Lighting<'a>,
    pub gpu: &'a mut Gpu,
    pub sprites: &'a mut SpriteBatch,
    pub actors: &'a mut ActorRenderer,
    pub decals: &'a mut Vec<Decal>,
    pub drawn_entities: &'a mut Vec<DrawnEntity>,
}

fn project(position: Vec3) -> Vec2 {
    Camera::world_to_iso(position.truncate()) - Vec2::Y * position.z * TILE_PIXELS.y
}

impl<'a> SceneBuilder<'a> {
    pub fn build(&mut self, active_vfx: &[ActiveVfx]) {
        let view = self.frame.view;
        let entities = || view.others.iter().chain([&view.hero]);
        let appearances: Vec<_> = entities().map(|entity| self.visible_appearance(entity)).collect();
        for (entity, appearance) in entities().zip(&appearances) {
            if let Some(appearance) = appearance {
                pictures::request_actors(self.actors, self.gpu, self.frame, entity, appearance);
            }
        }
        self.actors.fill_cells(self.gpu, &mut self.sprites.texture, self.frame);
        for (entity, appearance) in entities().zip(&appearances) {
            let position = self.frame.position(entity);
            if let Some(appearance) = appearance {
                self.add_entity(entity, appearance, position);
            }
            if entity.kind == EntityKind::Prop
                && let Some(ring) = &view.content.props.get(&entity.definition).ring
            {
                self.add_dashed_ring(position, ring);
            }
        }
        let max = self.sprites.count() + MAX_PARTICLES;
        for vfx in active_vfx {
            self.add_decals(vfx);
            for emitter in &vfx.visual.particles {
                let count = if self.frame.quality == Quality::Low {
                    emitter.count.div_ceil(2)
                } else {
                    emitter.count
                };
                for number in 0..count.min(max.saturating_sub(self.sprites.count()) as u32) {
                    if let Some(particle) = evaluate_particle(emitter, vfx, number, self.frame.seconds) {
                        self.add_particle(emitter, particle, vfx.timing);
                    }
                }
            }
        }
    }

    /// `None` for an entity that shows no model, or is off screen.
    fn visible_appearance(&self, entity: &EntityView) -> Option<Appearance<'a>> {
        let appearance = Appearance::for_entity(entity, self.frame.view.content, &self.actors.meshes)?;
        let Overhang { up, down, sideways } = Overhang::SPRITE;
        let factor = appearance.size.max(1.0);
        let overhang = Overhang { up: up * factor, down: down * factor, sideways: sideways * factor };
        self.frame.camera.is_point_visible(self.frame.position(entity), overhang).then_some(appearance)
    }

    fn add_entity(&mut self, entity: &EntityView, appearance: &Appearance, position: Vec2) {
        let FrameParams { view, camera, seconds, .. } = *self.frame;
        let lift = if entity.kind == EntityKind::Item {
            3.0 + 2.0 * (seconds * 3.0 + entity.id.0 as f32).sin()
        } else {
            0.0
        };
        let ground = self.frame.snap(Camera::world_to_iso(position));
        let pixel = ground - Vec2::Y * lift;
        let (opacity, dead_for) = match entity.creature.as_ref().map(|creature| creature.motion) {
            Some(Motion::Dead(dead)) if entity.kind == EntityKind::Monster => {
                let left = view.content.monsters.get(&entity.definition).corpse_seconds - dead;
                ((left / CORPSE_FADE_SECONDS).clamp(0.0, 1.0), dead)
            }
            _ => (1.0, 0.0),
        };
        let is_lying = dead_for > 0.5;
        let mut shading = self.light_map.sprite_shading(self.lighting, position);
        if entity.kind != EntityKind::Prop {
            shading.ambient = shading.ambient.max(Vec3::splat(MIN_ACTOR_LIGHT));
        }
        let mut material = self.material(entity, appearance, opacity, shading.ambient);
        // Corpses are dimmed, so that the living stand out among them.
        material.tint *= Vec3::splat(1.0 - 0.4 * dead_for.min(1.0)).extend(1.0);
        // A wide body leans forward, or walls beside it would cut its flanks off.
        let depth = depth_of(position) + if is_lying { -0.7 } else { entity.radius * 0.8 };
        let shadow_color = SHADOW_COLOR.max(DARKNESS).extend(1.0)
            * opacity
            * (shading.ambient + shading.torch).max_element().min(0.8);

        for (layer, models) in appearance.layers().enumerate() {
            let picture = if self.actors.meshes.source(models[0]).is_some() {
                pictures::of_actor(self.actors, (entity.id, layer))
            } else {
                let action = |rig: &_| action_of(entity, rig, self.frame);
                pictures::baked(self.atlases, self.sprites, self.gpu, models[0], action)
            };
            let Some(Picture { quads, shadow, top }) = picture else { continue };
            let [quads, shadow] =
                [&quads, &shadow].map(|strips| strips.iter().filter(|quad| quad.size.min_element() > 0.0));
            let instance = |quad, material: &SpriteMaterial| {
                SpriteInstance::new(quad, pixel, appearance.size, depth, material.tint)
                    .lit(material, &shading)
            };
            self.sprites.bodies.instances.extend(quads.clone().map(|quad| instance(quad, &material)));
            if entity.id == view.hero.id {
                let [alone, crowded] = if material.is_ghostly { [0.0; 2] } else { HERO_SHOW_THROUGH };
                let faint = SpriteMaterial {
                    tint: material.tint * (alone + (crowded - alone) * self.crowding),
                    ..material
                };
                let line = self.frame.style.hero_outline.rgba() * Vec3::ONE.extend(self.crowding);
                // A cell has a margin of two texels.
                let texels = if self.frame.screen_scale < 1.2 { 1.0 } else { 2.0 };
                let picture = SpriteQuad::texel_bounds(quads.clone());
                let outline = |quad| instance(quad, &faint).outlined(line, texels, picture);
                self.sprites.outlines.instances.extend(quads.clone().map(outline));
            }
            for quad in shadow {
                self.sprites.shadows.instances.push(SpriteInstance::new(
                    quad,
                    ground,
                    appearance.size,
                    FARTHEST_DEPTH,
                    shadow_color,
                ));
            }
            let on_screen = |offset: Vec2| {
                (pixel + offset * appearance.size - Camera::world_to_iso(camera.centre)) * camera.zoom
                    + camera.size / 2.0
            };
            let overhead = on_screen(Vec2::Y * top);
            let min = on_screen(quads.clone().map(|quad| quad.min).reduce(Vec2::min).unwrap_or_default());
            let max = on_screen(quads.map(|quad| quad.min + quad.size).reduce(Vec2::max).unwrap_or_default());
            match self.drawn_entities.last_mut().filter(|drawn| drawn.id == entity.id) {
                Some(body) => body.overhead = body.overhead.min(overhead),
                None => self.drawn_entities.push(DrawnEntity { id: entity.id, overhead, min, max }),
            }
        }
    }

    fn material(
        &mut self,
        entity: &EntityView,
        appearance: &Appearance,
        opacity: f32,
        ambient: Vec3,
    ) -> SpriteMaterial {
        let is_hovered = self.hovered == Some(entity.id);
        let own_glow = appearance.glow.map_or(Vec3::ZERO, |glow| glow.rgb() * glow.rgba().w * 2.0);
        let sky = self.lighting.far_color
            * ambient.max_element()
            * if entity.creature.is_some() { 0.5 } else { 0.15 };
        SpriteMaterial {
            tint: appearance.tint.rgb().extend(1.0) * opacity,
            // A large body flashes less: it is hit all the time, and would never show its own colours.
            flash: Vec3::new(1.0, 0.7, 0.5)
                * (self.feedback.flash_strength(entity.id) * self.frame.style.flashes * 0.09
                    / entity.radius.max(0.35)
                    + if is_hovered { 0.07 } else { 0.0 }),
            glow: own_glow + sky + if is_hovered { 0.6 } else { 0.0 },
            dye: self.sprites.dyes.row_coordinate(self.gpu, appearance.dye),
            is_ghostly: entity.creature.as_ref().is_some_and(|creature| creature.invulnerable),
        }
    }

    fn add_decals(&mut self, &ActiveVfx { visual, sector, tint, timing, .. }: &ActiveVfx) {
        let (progress, seconds) = match timing {
            VfxTiming::Once(age) => (age / visual.seconds, age),
            VfxTiming::Driven(progress) => (progress, progress * visual.seconds),
            VfxTiming::Looping | VfxTiming::Weather => {
                ((self.frame.seconds / visual.seconds).fract(), self.frame.seconds)
            }
        };
        // A looping decal keeps its own rotation, whichever way its entity faces.
        let direction = if timing == VfxTiming::Looping { Vec2::X } else { sector.direction };
        if progress <= 1.0 {
            let sector = Sector { direction, ..sector };
            self.decals
                .extend(visual.marks.iter().map(|mark| Decal::new(mark, sector, tint, progress, seconds)));
        }
    }

    fn add_particle(
        &mut self,
        emitter: &Particles,
        Particle { position, previous_position, radius, color }: Particle,
        timing: VfxTiming,
    ) {
        if !self.frame.view.fog.is_visible(tile_of(position.truncate())) {
            return;
        }
        let pixel = project(position);
        let radius = radius * TILE_PIXELS.x;
        let along = match emitter.shape {
            ParticleShape::Spark => (pixel - project(previous_position)).normalize_or(Vec2::Y),
            ParticleShape::Chip => Vec2::from_angle((position.x + position.z) * 9.0),
            _ => Vec2::Y,
        };
        let half_axes = [-along.perp() * radius, along * radius * emitter.stretch];
        let centre = if emitter.shape == ParticleShape::Beam { pixel - half_axes[1] } else { pixel };
        let color: Vec4 = match emitter.shape {
            ParticleShape::Smoke | ParticleShape::Chip => {
                (color.truncate()
                    * self.light_map.sample(self.lighting, position.truncate()).min(Vec3::splat(0.95)))
                .extend(1.0)
                    * color.w
            }
            ParticleShape::Spark => (color.truncate() * color.w * 1.6).extend(0.0),
            _ => (color.truncate() * color.w).extend(0.0),
        };
        let is_bloom = || emitter.count == 1 && emitter.sizes.iter().any(|size| *size >= MIN_BLOOM_RADIUS);
        let batch = match emitter.shape {
            ParticleShape::Smoke if timing == VfxTiming::Weather => &mut self.sprites.mist,
            ParticleShape::Glow if is_bloom() => &mut self.sprites.blooms,
            _ => &mut self.sprites.bodies,
        };
        batch.instances.push(SpriteInstance::particle(
            emitter.shape,
            centre,
            half_axes,
            depth_of(position.truncate()) + 0.6,
            color,
        ));
    }

    /// Draws a ring dash by dash. It stays on explored ground like scenery, and as one decal it would shade the
    /// whole screen.
    fn add_dashed_ring(&mut self, centre: Vec2, ring: &Glow) {
        let view = self.frame.view;
        let count = (ring.radius * 8.0).ceil();
        for dash in 0..count as u32 {
            let out = Vec2::from_angle(dash as f32 / count * TAU + self.frame.seconds * 0.3 / ring.radius);
            let position = centre + out * ring.radius;
            if view.fog.is_explored(tile_of(position)) && !view.grid.traits(tile_of(position)).blocks_sight {
                let strength =
                    ring.color.rgba().w * if view.fog.is_visible(tile_of(position)) { 1.2 } else { 0.5 };
                let axes = [Camera::world_to_iso(out.perp() * 0.32), Camera::world_to_iso(out * 0.07)];
                let color = (ring.color.rgb() * strength).extend(0.0);
                self.sprites.bodies.instances.push(SpriteInstance::particle(
                    ParticleShape::Spark,
                    Camera::world_to_iso(position),
                    axes,
                    FARTHEST_DEPTH,
                    color,
                ));
            }
        }
    }
}
