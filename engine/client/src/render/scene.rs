//! Turns a view into sprites and decals.

use super::{
    Frame, Placed,
    appearance::Appearance,
    decals::Decal,
    gpu::Gpu,
    light::{LightMap, Lighting},
    nearness,
    sprites::{Instance, Sprites},
};
use crate::feedback::{Feedback, Impact};
use exile_data::EntityId;
use exile_map::{Camera, Overhang, tile_of};
use exile_sim::{
    Kind,
    content::Glow,
    view::{Creature, Motion, Seen},
};
use glam::{Vec2, Vec3, Vec4};
use std::f32::consts::TAU;

/// Room for the largest sprite that is likely, before its size is known.
const PADDING: Overhang = Overhang { up: 220.0, down: 70.0, sideways: 140.0 };
/// Actors are never darker than this, so that nothing in sight is lost in the gloom.
const LEAST_LIGHT: f32 = 0.5;
/// Where a pixel of height falls as shadow.
const SHADOW_SLANT: Vec2 = Vec2::new(-0.55, 0.22);
/// Shadows lie behind all that stands; the hero's ghost lies before it.
const FARTHEST: f32 = 0.0;
const NEAREST: f32 = 4190.0;
const THREAT: Vec3 = Vec3::new(1.0, 0.22, 0.12);
/// The seconds over which a corpse fades away.
const CORPSE_FADE: f32 = 1.5;

pub struct Scene<'a> {
    pub frame: &'a Frame<'a>,
    pub feedback: &'a Feedback,
    pub hovered: Option<EntityId>,
    pub light: (&'a LightMap, &'a Lighting<'a>),
    pub gpu: &'a mut Gpu,
    pub sprites: &'a mut Sprites,
    pub decals: &'a mut Vec<Decal>,
    pub placed: &'a mut Vec<Placed>,
}

impl Scene<'_> {
    pub fn compose(&mut self) {
        let view = self.frame.view;
        for seen in view.others.iter().chain([&view.hero]) {
            let at = self.frame.position(seen);
            self.markings(seen, at);
            self.figure(seen, at);
        }
        for strike in &self.feedback.strikes {
            self.decals.push(Decal::strike(
                strike.it.0,
                strike.it.1.rgb(),
                strike.age / Feedback::STRIKE_LIFE,
            ));
        }
        for click in &self.feedback.destination {
            let left = 1.0 - click.age / Feedback::DESTINATION_LIFE;
            self.decals.push(Decal::ring(
                click.it,
                0.15 + 0.3 * left,
                Vec4::new(1.0, 0.9, 0.7, left),
                0,
                0.0,
            ));
        }
        for impact in &self.feedback.impacts {
            self.sparks(&impact.it, impact.age / Feedback::IMPACT_LIFE);
        }
    }

    fn figure(&mut self, seen: &Seen, at: Vec2) {
        let Frame { view, camera, art, seconds, .. } = *self.frame;
        let Some(look) = Appearance::of(seen, view.content) else { return };
        let grown = look.size.max(1.0);
        if !camera.shows_point(
            at,
            Overhang {
                up: PADDING.up * grown,
                down: PADDING.down * grown,
                sideways: PADDING.sideways * grown,
            },
        ) {
            return;
        }
        let model = art.model(look.model);
        let stamp = self.sprites.gallery.stamp(self.gpu, look.model, model, look.pose(seen, model, seconds));
        let lift = match seen.kind {
            Kind::Item => 3.0 + 2.0 * (seconds * 3.0 + seen.id.0 as f32).sin(),
            _ => 0.0,
        };
        let ground = self.frame.snap(Camera::flatten(at));
        let (pixel, axes) = (ground - Vec2::Y * lift, [Vec2::X * look.size, Vec2::Y * look.size]);

        let (opacity, is_lying) = match seen.creature.as_ref().map(|creature| creature.motion) {
            Some(Motion::Dead(dead)) if seen.kind == Kind::Monster => (
                ((view.content.monsters.get(&seen.definition).corpse_time - dead) / CORPSE_FADE)
                    .clamp(0.0, 1.0),
                dead > 0.5,
            ),
            _ => (1.0, false),
        };
        let light = self.light.0.sample(self.light.1, at);
        let is_remembered = seen.kind == Kind::Prop;
        let light = if is_remembered { light } else { light.max(Vec3::splat(LEAST_LIGHT)) };
        // Sprites come lit, so the scene's light only leans on them.
        let light = light.lerp(Vec3::splat(light.max_element()), 0.4).min(Vec3::splat(1.15));
        let tint = (look.tint.rgb() * light).extend(1.0) * opacity;
        // A wide body leans forward, or walls beside it would cut its flanks off.
        let depth = nearness(at) + if is_lying { -0.7 } else { seen.radius * 0.8 };
        let is_ghostly = seen.creature.as_ref().is_some_and(|creature| creature.invulnerable);
        let hover = if self.hovered == Some(seen.id) { 0.12 } else { 0.0 };
        let flash = Vec3::splat(self.feedback.flash(seen.id) * 0.3 + hover)
            + if is_ghostly { Vec3::new(0.1, 0.22, 0.35) } else { Vec3::ZERO };
        self.sprites.list.push(
            Instance::new(&stamp, pixel, axes, depth, if is_ghostly { tint * 0.55 } else { tint })
                .flashing(flash),
        );
        if seen.id == view.hero.id && !is_ghostly {
            self.sprites
                .list
                .push(Instance::new(&stamp, pixel, axes, NEAREST, tint * 0.35).flashing(flash * 0.35));
        }
        if seen.radius > 0.0 && !is_lying {
            let shade = Vec4::new(0.0, 0.0, 0.0, 0.4 * opacity * light.max_element().min(1.0));
            self.sprites.list.push(Instance::new(
                &stamp,
                ground,
                [axes[0], SHADOW_SLANT * look.size],
                FARTHEST,
                shade,
            ));
            self.decals.push(Decal::shadow(at, seen.radius * 1.5, 0.5 * opacity));
        }
        let min = (pixel + stamp.min * look.size - Camera::flatten(camera.centre)) * camera.zoom
            + camera.size / 2.0;
        self.placed.push(Placed {
            id: seen.id,
            foot: camera.project(at, 0.0),
            min,
            max: min + stamp.size * look.size * camera.zoom,
        });
    }

    fn markings(&mut self, seen: &Seen, at: Vec2) {
        let Frame { view, seconds, .. } = *self.frame;
        match (seen.kind, &seen.creature) {
            (_, Some(creature)) if seen.is_alive() => self.creature_markings(seen, creature, at),
            (Kind::Prop, _) => {
                let prop = view.content.props.get(&seen.definition);
                if let Some(ring) = &prop.ring {
                    self.dashed_ring(at, ring);
                }
                if view.nearest_usable == Some(seen.id) {
                    let color = prop
                        .landmark
                        .map_or(Vec3::ONE, |color| color.rgb())
                        .extend(0.7 + 0.3 * (seconds * 4.0).sin());
                    self.decals.push(Decal::ring(at, seen.radius + 0.55, color, 9, seconds * 0.8));
                }
            }
            (Kind::Item, _) if view.content.items.get(&seen.definition).beam => {
                let color = view.content.items.get(&seen.definition).color.rgb();
                self.glow(
                    Camera::flatten(at) - Vec2::Y * 34.0,
                    Vec2::new(6.0, 52.0),
                    nearness(at),
                    color * 0.8,
                );
                self.decals.push(Decal::ring(at, 0.35, color.extend(0.5), 0, 0.0));
            }
            _ => {}
        }
    }

    fn creature_markings(&mut self, seen: &Seen, creature: &Creature, at: Vec2) {
        let auras =
            creature.effects.iter().filter_map(|(id, _)| self.frame.view.content.effects.get(id).aura);
        for (aura, place) in auras.zip(0..) {
            let radius = seen.radius + 0.4 + 0.12 * place as f32;
            self.decals.push(Decal::ring(at, radius, aura.rgba(), 6, self.frame.seconds * 1.2));
        }
        if let Some(telegraph) = creature.telegraph {
            let color = if seen.friendly { Vec3::new(0.3, 0.6, 1.0) } else { THREAT };
            self.decals.push(Decal::telegraph(telegraph.sector, color, telegraph.progress));
        }
    }

    /// Drawn dash by dash: it is remembered like scenery, and as one decal it would shade the whole screen.
    fn dashed_ring(&mut self, centre: Vec2, ring: &Glow) {
        let (view, count) = (self.frame.view, (ring.radius * 8.0).ceil());
        for dash in 0..count as u32 {
            let out = Vec2::from_angle(dash as f32 / count * TAU + self.frame.seconds * 0.3 / ring.radius);
            let at = centre + out * ring.radius;
            if view.fog.is_explored(tile_of(at)) && !view.grid.traits(tile_of(at)).blocks_sight {
                let strength = ring.color.rgba().w * if view.fog.is_visible(tile_of(at)) { 1.6 } else { 0.7 };
                let axes = [Camera::flatten(out.perp() * 0.36), Camera::flatten(out * 0.09)];
                let tint = (ring.color.rgb() * strength).extend(0.0);
                self.sprites.list.push(Instance::new(
                    &self.sprites.gallery.dot,
                    Camera::flatten(at),
                    axes,
                    FARTHEST,
                    tint,
                ));
            }
        }
    }

    fn sparks(&mut self, impact: &Impact, age: f32) {
        for spark in 0..7 {
            let luck = (impact.seed.wrapping_mul(7).wrapping_add(spark) % 1000) as f32;
            let flight = Vec2::from_angle(luck * 2.4) * (16.0 + luck * 7.0 % 22.0) * age.sqrt();
            let pixel = Camera::flatten(impact.at) + flight + Vec2::Y * (22.0 * age * age - 26.0);
            self.glow(
                pixel,
                Vec2::splat(3.5),
                nearness(impact.at) + 1.0,
                impact.color.rgb() * 2.0 * (1.0 - age),
            );
        }
    }

    fn glow(&mut self, pixel: Vec2, radii: Vec2, nearness: f32, color: Vec3) {
        let axes = [Vec2::X * radii.x, Vec2::Y * radii.y];
        self.sprites.list.push(Instance::new(
            &self.sprites.gallery.dot,
            pixel,
            axes,
            nearness,
            color.extend(0.0),
        ));
    }
}
