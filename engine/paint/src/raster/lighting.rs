//! Shades what the depth map shows: a warm key light that casts shadows, a cool sky, and a blue rim
//! from behind. The lights are fixed to the camera, so every heading reads equally well.

use super::{
    canvas::{Canvas, Fragment},
    depth::DepthMap,
    pixel::{DepthPixel, Hit},
    shadows::{KEY_LIGHT_DIRECTION, Shadows},
};
use crate::{
    geometry::simd::sqrt,
    noise::smoothstep,
    scene::{Camera, Figure, Scene},
};
use glam::{Vec2, Vec3A, Vec4};

/// The direction half-way between the key light and the viewer, for highlights.
const HALF_VECTOR: Vec3A = Vec3A::new(-0.305, -0.311, 0.9);
const RIM_LIGHT_DIRECTION: Vec3A = Vec3A::new(0.8, -0.55, -0.24);
/// An actor is darkened beside any of its parts that is nearer by this many tiles.
const DEPTH_STEP: f32 = 0.11;

/// The x and y of the ambient occlusion samples, as fractions of the occlusion radius: two sets of four.
const OCCLUSION_OFFSETS: [(Vec4, Vec4); 2] = [
    (Vec4::new(0.3, -0.12, -0.36, 0.15), Vec4::new(0.12, 0.4, -0.15, -0.3)),
    (Vec4::new(0.6, -0.75, -0.4, 0.8), Vec4::new(0.55, 0.4, -0.9, -0.6)),
];

struct LightRig {
    key: Vec3A,
    sky: Vec3A,
    ground: Vec3A,
    rim: Vec3A,
    /// Light from the viewer, which keeps actors from going black.
    fill: f32,
    /// The fraction of light that is left at the ground.
    ground_level_light: f32,
    /// The distance in tiles within which other surfaces dim a surface.
    occlusion_radius: f32,
}

const ACTOR_LIGHTS: LightRig = LightRig {
    key: Vec3A::new(1.15, 1.05, 0.9),
    sky: Vec3A::new(0.23, 0.26, 0.35),
    ground: Vec3A::new(0.12, 0.09, 0.07),
    rim: Vec3A::new(0.55, 0.8, 1.35),
    fill: 0.17,
    ground_level_light: 0.55,
    occlusion_radius: 0.1,
};

const PROP_LIGHTS: LightRig =
    LightRig { rim: Vec3A::new(0.18, 0.25, 0.42), fill: 0.1, occlusion_radius: 0.16, ..ACTOR_LIGHTS };

/// The channels of a palette model are weights, so its light has no colour.
const PALETTE_LIGHTS: LightRig = LightRig {
    key: Vec3A::splat(1.45),
    sky: Vec3A::splat(0.3),
    ground: Vec3A::splat(0.02),
    rim: Vec3A::ZERO,
    fill: 0.06,
    ground_level_light: 0.4,
    occlusion_radius: 0.2,
};

/// The light on a surface that nothing hides or shades, for imported triangles.
pub fn open_light(albedo: Vec3A, normal: Vec3A, up: Vec3A, has_outline: bool) -> Vec3A {
    let lights = if has_outline { &ACTOR_LIGHTS } else { &PROP_LIGHTS };
    let ambient =
        lights.ground.lerp(lights.sky, normal.dot(up) * 0.5 + 0.5) + lights.fill * normal.z.max(0.0);
    let key = lights.key * (normal.dot(KEY_LIGHT_DIRECTION) + 0.1).max(0.0);
    let rim = lights.rim * (normal.dot(RIM_LIGHT_DIRECTION).max(0.0) * (1.0 - normal.z).clamp(0.0, 1.0));
    rolled_off(albedo * (key + ambient) + (albedo + 0.1) * rim)
}

/// Bright colours roll off instead of clipping, so that pale bone keeps its form.
fn rolled_off(color: Vec3A) -> Vec3A {
    color / (1.0 + (color.max_element() - 0.55).max(0.0) * 0.42)
}

pub struct Lighting<'a> {
    figure: Figure<'a>,
    scene: &'a Scene,
    camera: &'a Camera,
    depths: &'a DepthMap,
    shadows: &'a Shadows,
    lights: &'static LightRig,
}

impl<'a> Lighting<'a> {
    pub fn new(
        figure: Figure<'a>,
        scene: &'a Scene,
        camera: &'a Camera,
        depths: &'a DepthMap,
        shadows: &'a Shadows,
    ) -> Self {
        let lights = if figure.model.palette {
            &PALETTE_LIGHTS
        } else if figure.model.outline {
            &ACTOR_LIGHTS
        } else {
            &PROP_LIGHTS
        };
        Self { figure, scene, camera, depths, shadows, lights }
    }

    pub fn shade(&self, canvas: &mut Canvas) {
        for (index, pixel) in self.depths.pixels.iter().enumerate() {
            // Each piece in a pixel is shaded once, however many samples show it.
            for (sample, &hit) in pixel.hits.iter().enumerate() {
                if hit != Hit::NONE
                    && hit.shape >= self.scene.first_own
                    && !pixel.hits[..sample].contains(&hit)
                {
                    let coverage = pixel.hits.iter().filter(|&&other| other == hit).count() as f32 / 4.0;
                    canvas.accumulate(index, self.shade_sample(pixel, sample), coverage);
                }
            }
        }
    }

    fn shade_sample(&self, pixel: &DepthPixel, sample: usize) -> Fragment {
        let hit = pixel.hits[sample];
        let point = pixel.point(sample);
        let up = self.camera.up;
        let piece = &self.scene.pieces[hit.shape as usize];
        let coat = &self.scene.pieces[hit.color as usize];
        let surface = &self.scene.surfaces[coat.surface];
        let to_rest = &self.scene.to_rest[piece.bone];
        let smooth_normal = self.scene.normal(piece, point);
        let texel = surface.texel(to_rest.transform_point3a(point), coat.tone);
        let bump = to_rest.matrix3.transpose() * texel.normal_offset * self.scene.pixels_per_length;
        let normal = (smooth_normal - bump.reject_from_normalized(smooth_normal)).normalize_or(smooth_normal);

        let lights = self.lights;
        let ambient_visibility = self.ambient_visibility(point, smooth_normal)
            * (0.45 + 0.7 * self.shadows.sky_visibility(point, smooth_normal));
        let facing = normal.dot(KEY_LIGHT_DIRECTION);
        let key_visibility = if facing > -0.1 {
            self.shadows.key_visibility(point, smooth_normal) * (0.5 + 0.5 * ambient_visibility)
        } else {
            0.0
        };
        let ambient =
            lights.ground.lerp(lights.sky, normal.dot(up) * 0.5 + 0.5) + lights.fill * normal.z.max(0.0);
        let diffuse = lights.key * ((facing + 0.1).max(0.0) * key_visibility) + ambient * ambient_visibility;
        let mut color = texel.color * diffuse * (1.0 - 0.68 * surface.metal);
        if surface.metal > 0.0 {
            color += texel.color * self.reflection(normal) * (surface.metal * ambient_visibility);
        }

        let white = if self.figure.model.palette { Vec3A::X } else { Vec3A::ONE };
        let highlight = (0..5).fold(normal.dot(HALF_VECTOR).max(0.0), |power, _| (power * power).max(1e-6));
        color += (white * 0.3).lerp(texel.color * 3.0, surface.metal)
            * lights.key
            * (highlight * key_visibility * surface.gloss * 1.4);
        let grazing = (1.0 - normal.z).clamp(0.0, 1.0);
        color += (texel.color + 0.1)
            * lights.rim
            * (normal.dot(RIM_LIGHT_DIRECTION).max(0.0) * grazing * ambient_visibility);

        let height_shade = lights.ground_level_light
            + (1.0 - lights.ground_level_light) * smoothstep(-0.15, 0.6, point.dot(up) / self.camera.scale);
        let emission = texel.color * (0.75 + 0.5 * smooth_normal.z)
            + white * (0.22 * smoothstep(0.75, 1.0, smooth_normal.z));
        let color = color * height_shade * if self.is_behind_step(point) { 0.5 } else { 1.0 };
        let color = rolled_off(color).lerp(emission, surface.glow);
        Fragment {
            color: color.clamp(Vec3A::ZERO, Vec3A::ONE).map(f32::sqrt),
            // Bumps are in the colours already, and would double the bytes of the map.
            normal: Vec2::new(smooth_normal.x, -smooth_normal.y),
            roughness: 1.0 - surface.gloss,
            glow: surface.glow,
        }
    }

    fn is_behind_step(&self, point: Vec3A) -> bool {
        let is_nearer = |offset: &Vec2| {
            self.depths.pixel_at(point.truncate() + *offset).depths.min_element()
                > point.z + DEPTH_STEP * self.camera.scale
        };
        self.figure.model.outline && [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].iter().any(is_nearer)
    }

    /// The environment that metal reflects: dark ground, bright sky and a broad window where the key light is.
    fn reflection(&self, normal: Vec3A) -> Vec3A {
        let reflected = normal * (2.0 * normal.z) - Vec3A::Z;
        let horizon = (self.lights.ground * 0.6)
            .lerp(self.lights.sky * 2.0, smoothstep(-0.1, 0.5, reflected.dot(self.camera.up)));
        horizon + self.lights.key * (0.7 * smoothstep(0.45, 0.9, reflected.dot(KEY_LIGHT_DIRECTION)))
    }

    /// Screen-space ambient occlusion, from 1 in the open to nearly 0 in a crevice.
    fn ambient_visibility(&self, point: Vec3A, normal: Vec3A) -> f32 {
        let radius = self.lights.occlusion_radius * self.camera.scale;
        let mut occlusion = Vec4::ZERO;
        for (x, y) in OCCLUSION_OFFSETS {
            let x = x * radius;
            let y = y * radius;
            let depth =
                |lane: usize| self.depths.pixel_at(point.truncate() + Vec2::new(x[lane], y[lane])).depths.x;
            let z = Vec4::new(depth(0), depth(1), depth(2), depth(3)) - point.z;
            let distance = sqrt(x * x + y * y + z * z);
            let rise = (x * normal.x + y * normal.y + z * normal.z) / distance - 0.15;
            occlusion +=
                rise.max(Vec4::ZERO) * (1.25 - distance / (radius * 5.0)).clamp(Vec4::ZERO, Vec4::ONE);
        }
        (1.0 - occlusion.element_sum() * 0.3).max(0.1)
    }
}
