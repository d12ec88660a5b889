//! What stands between a point and the key light or the sky, on the model and on the ground.

use crate::camera::{Aabb, Camera, Viewport};
use crate::canvas::Canvas;
use crate::depth::DepthMap;
use crate::scene::Scene;
use crate::{Figure, Role, Sprite};
use glam::{Affine3A, Vec2, Vec3A, Vec4};
use std::f32::consts::TAU;

/// Towards the key light, in view space.
pub const KEY_LIGHT_DIRECTION: Vec3A = Vec3A::new(-0.55, -0.56, 0.62);

/// Shadows are soft, so their maps can be coarse. These are shares of the body's detail.
const KEY_DETAIL: f32 = 0.5;
const SKY_DETAIL: f32 = 0.14;
const STILL_GROUND_DETAIL: f32 = 0.5;
const MOVING_GROUND_DETAIL: f32 = 0.25;
const SKY_LIGHT_COUNT: u32 = 9;

/// The model as one lamp sees it.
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
        let (camera, from_view) = viewer.looking_from(direction, viewer.scale * detail);
        let scene = Scene::new(figure, bones, &camera);
        let map = DepthMap::new(&scene, &camera, Viewport::around(scene.bounds(), 1.5));
        Self {
            depths: map,
            view_to_light: from_view,
            direction: direction.normalize(),
            detail,
            first_own: scene.first_own,
        }
    }

    /// Blends a measure of the four map pixels about a point.
    fn sample_bilinear(&self, point: Vec3A, measure: impl Fn(&crate::depth::DepthPixel, f32) -> f32) -> f32 {
        let point = self.view_to_light.transform_point3a(point);
        let first = (point.truncate() - 0.5).floor() + 0.5;
        let share = point.truncate() - first;
        let at = |x: f32, y: f32| measure(self.depths.pixel_at(first + Vec2::new(x, y)), point.z);
        let column = |x: f32| at(x, 0.0) * (1.0 - share.y) + at(x, 1.0) * share.y;
        column(0.0) * (1.0 - share.x) + column(1.0) * share.x
    }

    fn visibility(&self, point: Vec3A, normal: Vec3A) -> f32 {
        // Stepping off the surface keeps it from shading itself.
        self.sample_bilinear(point + normal * (1.3 / self.detail), |pixel, depth| {
            let lit = (depth + 1.4 - pixel.depths).clamp(Vec4::ZERO, Vec4::ONE);
            (0..4).map(|lane| if pixel.hits[lane].is_some() { lit[lane] } else { 1.0 }).sum::<f32>() / 4.0
        })
    }

    /// How much of it is hidden from a point of the ground, by what lies within `reach` pixels.
    fn ground_occlusion(&self, point: Vec3A, reach: f32) -> f32 {
        self.sample_bilinear(point, |pixel, depth| {
            let nearness =
                (1.5 - (pixel.depths - depth) / (reach * self.detail)).clamp(Vec4::ZERO, Vec4::ONE);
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
        let (up, lamp) =
            (camera.up, |direction, detail| ShadowMap::new(figure, bones, camera, direction, detail));
        let sky = (0..SKY_LIGHT_COUNT).map(|index| {
            // A sunflower's spiral spreads them evenly over the dome.
            let slant = ((index as f32 + 0.5) / SKY_LIGHT_COUNT as f32).sqrt() * 0.88;
            let way = Vec2::from_angle(index as f32 * 0.382 * TAU) * slant;
            lamp(
                Vec3A::X * way.x + up.cross(Vec3A::X) * way.y + up * (1.0 - slant * slant).sqrt(),
                SKY_DETAIL,
            )
        });
        Self { key: lamp(KEY_LIGHT_DIRECTION, KEY_DETAIL), sky: sky.collect() }
    }

    pub fn key_visibility(&self, point: Vec3A, normal: Vec3A) -> f32 {
        self.key.visibility(point, normal)
    }

    /// The share of the sky before a surface that the model leaves open.
    pub fn sky_visibility(&self, point: Vec3A, normal: Vec3A) -> f32 {
        let (mut open, mut all) = (0.15, 0.3);
        for lamp in &self.sky {
            let facing = normal.dot(lamp.direction);
            if facing > 0.0 {
                (open, all) = (open + lamp.visibility(point, normal) * facing, all + facing);
            }
        }
        open / all
    }

    /// Black, and as opaque as the ground is shaded: by the cast shadow, and where the model is close.
    pub fn paint_ground_shadow(&self, scene: &Scene, camera: &Camera, moves: bool) -> Sprite {
        let detail = if moves { MOVING_GROUND_DETAIL } else { STILL_GROUND_DETAIL };
        let (up, slope) = (camera.up, camera.ground_slope());
        let solids = scene.own_pieces().iter().filter(|piece| piece.role == Role::Solid);
        let fallen = solids.flat_map(|piece| {
            let centre = piece.bounds.min.midpoint(piece.bounds.max);
            let reach = Vec3A::splat(centre.distance(piece.bounds.max) * 1.3 + camera.scale * 0.5);
            [KEY_LIGHT_DIRECTION, up].map(|way| {
                Aabb::from_center((centre - way * (centre.dot(up) / way.dot(up))) * detail, reach * detail)
            })
        });
        let window = Viewport::around(fallen.reduce(Aabb::union).unwrap_or(Aabb::ZERO), 2.0);
        let mut canvas = Canvas::new(window);
        for index in 0..window.area() {
            let pixel = window.pixel_center(index % window.width, index / window.width) / detail;
            let point = pixel.extend(pixel.dot(slope)).into();
            let close =
                self.sky.iter().map(|lamp| lamp.ground_occlusion(point, camera.scale * 0.7)).sum::<f32>();
            let close = (close / SKY_LIGHT_COUNT as f32 * 1.5 - 0.15).clamp(0.0, 1.0);
            let shade = 1.0 - (1.0 - 0.72 * self.key.ground_occlusion(point, 1e6)) * (1.0 - 0.8 * close);
            canvas.blend_over(index, Vec3A::ZERO, shade, 0.0);
        }
        canvas.soften();
        canvas.into_sprite(false, camera.zoom() * detail)
    }
}
