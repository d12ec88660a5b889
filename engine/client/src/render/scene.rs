//! Turns a view and its visuals into sprites and decals.

use super::{
    DrawnEntity, FrameParams,
    appearance::Appearance,
    decals::Decal,
    depth_of,
    gpu::{DARKNESS, Gpu},
    light::{LightMap, Lighting},
    particles::{Particle, evaluate_particle},
    sprites::{SpriteBatch, SpriteInstance, SpriteMaterial},
};
use crate::render::{
    art::{ArtKind, AtlasCache},
    feedback::Feedback,
    vfx::{ActiveVfx, VfxTiming},
};
use exile_data::EntityId;
use exile_map::{Camera, Overhang, tile_of};
use exile_sim::{
    EntityKind,
    content::{Glow, ParticleShape, Particles},
    view::{EntityView, Motion},
};
use exile_storage::Quality;
use glam::{Vec2, Vec3, Vec4};
use std::f32::consts::TAU;

/// Actors are never darker than this, so that nothing in sight is lost in the gloom.
const MIN_ACTOR_LIGHT: f32 = 0.52;
/// The pixels at zoom 1 for a tile of width, and for one of height, as models are baked.
const TILE_PIXELS: Vec2 = Vec2::new(45.25, 39.2);
/// Rings lie behind all that stands; the hero's silhouette lies before it.
const FARTHEST_DEPTH: f32 = 0.0;
const NEAREST_DEPTH: f32 = 4190.0;
/// The seconds over which a corpse fades away.
const CORPSE_FADE_SECONDS: f32 = 1.5;
const SHADOW_COLOR: Vec3 = Vec3::new(0.015, 0.02, 0.06);
const MAX_PARTICLES: usize = 4000;

pub struct SceneBuilder<'a> {
    pub frame: &'a FrameParams<'a>,
    pub atlases: &'a mut AtlasCache,
    pub feedback: &'a Feedback,
    pub hovered: Option<EntityId>,
    pub light: (&'a LightMap, &'a Lighting<'a>),
    pub gpu: &'a mut Gpu,
    pub sprites: &'a mut SpriteBatch,
    pub decals: &'a mut Vec<Decal>,
    pub drawn_entities: &'a mut Vec<DrawnEntity>,
}

fn project(at: Vec3) -> Vec2 {
    Camera::world_to_iso(at.truncate()) - Vec2::Y * at.z * TILE_PIXELS.y
}

impl SceneBuilder<'_> {
    pub fn build(&mut self, showings: &[ActiveVfx]) {
        let view = self.frame.view;
        for seen in view.others.iter().chain([&view.hero]) {
            let at = self.frame.position(seen);
            self.add_entity(seen, at);
            if let (EntityKind::Prop, Some(ring)) =
                (seen.kind, &view.content.props.get(&seen.definition).ring)
            {
                self.add_dashed_ring(at, ring);
            }
        }
        let most = self.sprites.instances.len() + MAX_PARTICLES;
        for showing in showings {
            self.add_decals(showing);
            for spray in &showing.visual.particles {
                let count =
                    if self.frame.quality == Quality::Low { spray.count.div_ceil(2) } else { spray.count };
                for number in 0..count.min(most.saturating_sub(self.sprites.instances.len()) as u32) {
                    evaluate_particle(spray, showing, number, self.frame.seconds)
                        .into_iter()
                        .for_each(|it| self.add_particle(spray, it));
                }
            }
        }
    }

    fn add_entity(&mut self, seen: &EntityView, at: Vec2) {
        let FrameParams { view, camera, seconds, .. } = *self.frame;
        let Some(look) = Appearance::for_entity(seen, view.content) else { return };
        let (Overhang { up, down, sideways }, grown) = (Overhang::SPRITE, look.size.max(1.0));
        if !camera
            .is_point_visible(at, Overhang { up: up * grown, down: down * grown, sideways: sideways * grown })
        {
            return;
        }
        let lift = if seen.kind == EntityKind::Item {
            3.0 + 2.0 * (seconds * 3.0 + seen.id.0 as f32).sin()
        } else {
            0.0
        };
        let ground = self.frame.snap(Camera::world_to_iso(at));
        let pixel = ground - Vec2::Y * lift;
        let (opacity, dead_for) = match seen.creature.as_ref().map(|creature| creature.motion) {
            Some(Motion::Dead(dead)) if seen.kind == EntityKind::Monster => {
                let left = view.content.monsters.get(&seen.definition).corpse_seconds - dead;
                ((left / CORPSE_FADE_SECONDS).clamp(0.0, 1.0), dead)
            }
            _ => (1.0, 0.0),
        };
        let is_lying = dead_for > 0.5;
        let mut shading = self.light.0.sprite_shading(self.light.1, at);
        if seen.kind != EntityKind::Prop {
            shading.ambient = shading.ambient.max(Vec3::splat(MIN_ACTOR_LIGHT));
        }
        let mut finish = self.material(seen, &look, opacity, shading.ambient);
        // The dead dim, so that the living stand out among them.
        finish.tint *= Vec3::splat(1.0 - 0.4 * dead_for.min(1.0)).extend(1.0);
        // A wide body leans forward, or walls beside it would cut its flanks off.
        let depth = depth_of(at) + if is_lying { -0.7 } else { seen.radius * 0.8 };
        let shade = SHADOW_COLOR.max(DARKNESS).extend(1.0)
            * opacity
            * (shading.ambient + shading.torch).max_element().min(0.8);

        for model in [look.model].into_iter().chain(look.attachments.values().copied()) {
            let (baked, frames) = self.atlases.get(ArtKind::Model, model);
            let Some(shown) = look.current_frame(seen, &frames, seconds) else { continue };
            let Some(stamp) = self.sprites.pages.sprite_quad(self.gpu, &baked, &shown.body) else { continue };
            let body =
                SpriteInstance::new(&stamp, pixel, look.size, depth, finish.tint).lit(&finish, &shading);
            self.sprites.instances.push(body);
            if seen.id == view.hero.id && !finish.is_ghostly {
                let faint = SpriteMaterial { tint: finish.tint * 0.35, ..finish };
                self.sprites.instances.push(
                    SpriteInstance::new(&stamp, pixel, look.size, NEAREST_DEPTH, faint.tint)
                        .lit(&faint, &shading),
                );
            }
            if let Some(stamp) =
                shown.shadow.and_then(|shadow| self.sprites.pages.sprite_quad(self.gpu, &baked, &shadow))
            {
                self.sprites.shadows.push(SpriteInstance::new(
                    &stamp,
                    ground,
                    look.size,
                    FARTHEST_DEPTH,
                    shade,
                ));
            }
            let on_screen = |offset: Vec2| {
                (pixel + offset * look.size - Camera::world_to_iso(camera.centre)) * camera.zoom
                    + camera.size / 2.0
            };
            let top = frames.variants().next().map_or(stamp.min.y, |it| -it.body.pivot[1] / it.body.scale);
            let (crown, min, max) =
                (on_screen(Vec2::Y * top), on_screen(stamp.min), on_screen(stamp.min + stamp.size));
            match self.drawn_entities.last_mut().filter(|placed| placed.id == seen.id) {
                Some(body) => body.overhead = body.overhead.min(crown),
                None => self.drawn_entities.push(DrawnEntity { id: seen.id, overhead: crown, min, max }),
            }
        }
    }

    fn material(
        &mut self,
        seen: &EntityView,
        look: &Appearance,
        opacity: f32,
        ambient: Vec3,
    ) -> SpriteMaterial {
        let is_hovered = self.hovered == Some(seen.id);
        let own = look.glow.map_or(Vec3::ZERO, |glow| glow.rgb() * glow.rgba().w * 2.0);
        let sky =
            self.light.1.far_color * ambient.max_element() * if seen.creature.is_some() { 0.5 } else { 0.15 };
        SpriteMaterial {
            tint: look.tint.rgb().extend(1.0) * opacity,
            // A large body is hit all the time, and would never show its own colours.
            flash: Vec3::new(1.0, 0.7, 0.5)
                * (self.feedback.flash_strength(seen.id) * 0.09 / seen.radius.max(0.35)
                    + if is_hovered { 0.07 } else { 0.0 }),
            glow: own + sky + if is_hovered { 0.6 } else { 0.0 },
            dye: self.sprites.dyes.row_coordinate(self.gpu, look.dye),
            is_ghostly: seen.creature.as_ref().is_some_and(|creature| creature.invulnerable),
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
        // What lasts keeps its own turn, whichever way its bearer faces.
        let direction = if timing == VfxTiming::Looping { Vec2::X } else { sector.direction };
        let marks = visual.marks.iter().filter(|_| progress <= 1.0);
        self.decals.extend(marks.map(|mark| {
            Decal::new(mark, exile_sim::Sector { direction, ..sector }, tint, progress, seconds)
        }));
    }

    fn add_particle(
        &mut self,
        spray: &Particles,
        Particle { position: at, previous_position: before, radius, color }: Particle,
    ) {
        if !self.frame.view.fog.is_visible(tile_of(at.truncate())) {
            return;
        }
        let (pixel, radius) = (project(at), radius * TILE_PIXELS.x);
        let along = match spray.shape {
            ParticleShape::Spark => (pixel - project(before)).normalize_or(Vec2::Y),
            ParticleShape::Chip => Vec2::from_angle((at.x + at.z) * 9.0),
            _ => Vec2::Y,
        };
        let half_axes = [-along.perp() * radius, along * radius * spray.stretch];
        let centre = if spray.shape == ParticleShape::Beam { pixel - half_axes[1] } else { pixel };
        let color: Vec4 = match spray.shape {
            ParticleShape::Smoke | ParticleShape::Chip => {
                (color.truncate() * self.light.0.sample(self.light.1, at.truncate()).min(Vec3::splat(0.95)))
                    .extend(1.0)
                    * color.w
            }
            ParticleShape::Spark => (color.truncate() * color.w * 1.6).extend(0.0),
            _ => (color.truncate() * color.w).extend(0.0),
        };
        self.sprites.instances.push(SpriteInstance::particle(
            spray.shape,
            centre,
            half_axes,
            depth_of(at.truncate()) + 0.6,
            color,
        ));
    }

    /// Drawn dash by dash: it is remembered like scenery, and as one decal it would shade the whole screen.
    fn add_dashed_ring(&mut self, centre: Vec2, ring: &Glow) {
        let (view, count) = (self.frame.view, (ring.radius * 8.0).ceil());
        for dash in 0..count as u32 {
            let out = Vec2::from_angle(dash as f32 / count * TAU + self.frame.seconds * 0.3 / ring.radius);
            let at = centre + out * ring.radius;
            if view.fog.is_explored(tile_of(at)) && !view.grid.traits(tile_of(at)).blocks_sight {
                let strength = ring.color.rgba().w * if view.fog.is_visible(tile_of(at)) { 1.2 } else { 0.5 };
                let axes = [Camera::world_to_iso(out.perp() * 0.32), Camera::world_to_iso(out * 0.07)];
                let color = (ring.color.rgb() * strength).extend(0.0);
                self.sprites.instances.push(SpriteInstance::particle(
                    ParticleShape::Spark,
                    Camera::world_to_iso(at),
                    axes,
                    FARTHEST_DEPTH,
                    color,
                ));
            }
        }
    }
}
