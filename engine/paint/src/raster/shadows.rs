//! Shadow maps for the key light and the sky, and the shadow that a model casts on the ground.

use super::{canvas::Canvas, depth::DepthMap, pixel::DepthPixel, viewport::Viewport};
use crate::{
    geometry::Aabb,
    scene::{Camera, Figure, Scene},
    sprite::Sprite,
};
use exile_art::Role;
use glam::{Affine3A, Vec2, Vec3A, Vec4};
use std::f32::consts::TAU;

/// The direction towards the key light, in view space.
pub const KEY_LIGHT_DIRECTION: Vec3A = Vec3A::new(-0.55, -0.56, 0.62);

/// Shadows are soft, so their maps can be coarse. These are fractions of the body's resolution.
const KEY_DETAIL: f32 = 0.5;
const SKY_DETAIL: f32 = 0.14;
const STILL_GROUND_DETAIL: f32 = 0.5;
const MOVING_GROUND_DETAIL: f32 = 0.25;
const SKY_LIGHT_COUNT: u32 = 9;

/// The model as one light sees it.
struct ShadowMap {
    depths: DepthMap,
    view_to_light: Affine3A,
    direction: Vec3A,
    detail: f32,
    /// The first piece that is not the wearer's.
    first_own: u16,
}

impl ShadowMap {
    fn new(figure: Figure, bones: &[Affine3A], viewer: &Camera, direction: Vec3A, detail: f32) -> Self {
        let (camera, view_to_light) = viewer.looking_from(direction, viewer.scale * detail);
        let scene = Scene::new(figure, bones, &camera);
        let depths = DepthMap::new(&scene, &camera, Viewport::around(scene.bounds(), 1.5));
        Self { depths, view_to_light, direction: direction.normalize(), detail, first_own: scene.first_own }
    }

    /// Interpolates `measure`, which gets a map pixel and the point's depth, over the four pixels around a point.
    fn sample_bilinear(&self, point: Vec3A, measure: impl Fn(&DepthPixel, f32) -> f32) -> f32 {
        let point = self.view_to_light.transform_point3a(point);
        let first = (point.truncate() - 0.5).floor() + 0.5;
        let fraction = point.truncate() - first;
        let sample = |x: f32, y: f32| measure(self.depths.pixel_at(first + Vec2::new(x, y)), point.z);
        let column = |x: f32| sample(x, 0.0) * (1.0 - fraction.y) + sample(x, 1.0) * fraction.y;
        column(0.0) * (1.0 - fraction.x) + column(1.0) * fraction.x
    }

    fn visibility(&self, point: Vec3A, normal: Vec3A) -> f32 {
        // Stepping off the surface keeps it from shading itself.
        self.sample_bilinear(point + normal * (1.3 / self.detail), |pixel, depth| {
            let lit = (depth + 1.4 - pixel.depths).clamp(Vec4::ZERO, Vec4::ONE);
            (0..4).map(|lane| if pixel.hits[lane].is_some() { lit[lane] } else { 1.0 }).sum::<f32>() / 4.0
        })
    }

    /// How much of the light is hidden from a point of the ground, by what lies within `max_distance` pixels.
    fn ground_occlusion(&self, point: Vec3A, max_distance: f32) -> f32 {
        self.sample_bilinear(point, |pixel, depth| {
            let nearness =
                (1.5 - (pixel.depths - depth) / (max_distance * self.detail)).clamp(Vec4::ZERO, Vec4::ONE);
            let casts =
                |lane: &usize| pixel.hits[*lane].is_some() && pixel.hits[*lane].shape >= self.first_own;
            (0..4).filter(casts).map(|lane| nearness[lane]).sum::<f32>() / 4.0
        })
    }
}

pub struct Shadows {
    key: ShadowMap,
    sky: Vec<ShadowMap>,
}

impl Shadows {
    pub fn new(figure: Figure, bones: &[Affine3A], camera: &Camera) -> Self {
        let up = camera.up;
        let shadow_map = |direction, detail| ShadowMap::new(figure, bones, camera, direction, detail);
        let sky = (0..SKY_LIGHT_COUNT).map(|index| {
            // A sunflower spiral spreads the lights evenly over the dome.
            let slant = ((index as f32 + 0.5) / SKY_LIGHT_COUNT as f32).sqrt() * 0.88;
            let spiral = Vec2::from_angle(index as f32 * 0.382 * TAU) * slant;
            let direction =
                Vec3A::X * spiral.x + up.cross(Vec3A::X) * spiral.y + up * (1.0 - slant * slant).sqrt();
            shadow_map(direction, SKY_DETAIL)
        });
        Self { key: shadow_map(KEY_LIGHT_DIRECTION, KEY_DETAIL), sky: sky.collect() }
    }

    pub fn key_visibility(&self, point: Vec3A, normal: Vec3A) -> f32 {
        self.key.visibility(point, normal)
    }

    /// The fraction of the sky in front of a surface that the model does not hide.
    pub fn sky_visibility(&self, point: Vec3A, normal: Vec3A) -> f32 {
        let mut visible = 0.15;
        let mut total = 0.3;
        for light in &self.sky {
            let facing = normal.dot(light.direction);
            if facing > 0.0 {
                visible += light.visibility(point, normal) * facing;
                total += facing;
            }
        }
        visible / total
    }

    /// Paints a black sprite whose alpha is the shade on the ground: the cast shadow, and occlusion near the model.
    pub fn paint_ground_shadow(&self, scene: &Scene, camera: &Camera, is_animated: bool) -> Sprite {
        let detail = if is_animated { MOVING_GROUND_DETAIL } else { STILL_GROUND_DETAIL };
        let up = camera.up;
        let slope = camera.ground_slope();
        let solids = scene.own_pieces().iter().filter(|piece| piece.role == Role::Solid);
        let shadow_bounds = solids.flat_map(|piece| {
            let center = piece.bounds.min.midpoint(piece.bounds.max);
            let extents = Vec3A::splat(center.distance(piece.bounds.max) * 1.3 + camera.scale * 0.5);
            [KEY_LIGHT_DIRECTION, up].map(|to_light| {
                let on_ground = center - to_light * (center.dot(up) / to_light.dot(up));
                Aabb::from_center(on_ground * detail, extents * detail)
            })
        });
        let viewport = Viewport::around(shadow_bounds.reduce(Aabb::union).unwrap_or(Aabb::ZERO), 2.0);
        let mut canvas = Canvas::new(viewport);
        for index in 0..viewport.area() {
            let pixel = viewport.pixel_center(index % viewport.width, index / viewport.width) / detail;
            let point = pixel.extend(pixel.dot(slope)).into();
            let occlusion =
                self.sky.iter().map(|light| light.ground_occlusion(point, camera.scale * 0.7)).sum::<f32>();
            let occlusion = (occlusion / SKY_LIGHT_COUNT as f32 * 1.5 - 0.15).clamp(0.0, 1.0);
            let shade = 1.0 - (1.0 - 0.72 * self.key.ground_occlusion(point, 1e6)) * (1.0 - 0.8 * occlusion);
            canvas.blend_over(index, Vec3A::ZERO, shade, 0.0);
        }
        canvas.soften();
        canvas.into_sprite(false, camera.zoom() * detail)
    }
}
