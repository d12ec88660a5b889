//! Shades what the depth map shows: a warm key light that casts shadows, a cool sky, and a blue rim
//! from behind. The lights are fixed to the camera, so every heading reads equally well.

use crate::Figure;
use crate::camera::Camera;
use crate::canvas::{Canvas, Fragment};
use crate::depth::{DepthMap, DepthPixel, Hit};
use crate::noise::smoothstep;
use crate::scene::Scene;
use crate::shadows::{KEY_LIGHT_DIRECTION, Shadows};
use crate::solid::sqrt;
use glam::{Vec2, Vec3A, Vec4};

/// Half-way between the key light and the viewer.
const HALF_VECTOR: Vec3A = Vec3A::new(-0.305, -0.311, 0.9);
const RIM_LIGHT_DIRECTION: Vec3A = Vec3A::new(0.8, -0.55, -0.24);
/// An actor is darkened beside any of its parts that is nearer by this many tiles.
const DEPTH_STEP: f32 = 0.11;

/// Where to look for whatever shuts out the sky, as shares of the reach: two sets of four.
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
    /// The share of light that is left at the ground.
    ground_level_light: f32,
    /// How far a surface is dimmed by what stands near it, in tiles.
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
        let lamps = match (figure.model.palette, figure.model.outline) {
            (true, _) => &PALETTE_LIGHTS,
            (false, true) => &ACTOR_LIGHTS,
            (false, false) => &PROP_LIGHTS,
        };
        Self { figure, scene, camera, depths, shadows, lights: lamps }
    }

    pub fn shade(&self, canvas: &mut Canvas) {
        for (index, pixel) in self.depths.pixels.iter().enumerate() {
            // Each piece in a pixel is shaded once, however many samples show it.
            for (sample, &hit) in pixel.hits.iter().enumerate() {
                if hit != Hit::NONE
                    && hit.shape >= self.scene.first_own
                    && !pixel.hits[..sample].contains(&hit)
                {
                    let share = pixel.hits.iter().filter(|&&other| other == hit).count() as f32 / 4.0;
                    canvas.accumulate(index, self.shade_sample(pixel, sample), share);
                }
            }
        }
    }

    fn shade_sample(&self, pixel: &DepthPixel, sample: usize) -> Fragment {
        let (hit, point, up) = (pixel.hits[sample], pixel.point(sample), self.camera.up);
        let (piece, coat) = (&self.scene.pieces[hit.shape as usize], &self.scene.pieces[hit.color as usize]);
        let (surface, to_rest) = (&self.scene.surfaces[coat.surface], &self.scene.to_rest[piece.bone]);
        let smooth = self.scene.normal(piece, point);
        let texel = surface.texel(to_rest.transform_point3a(point), coat.tone);
        let lean = to_rest.matrix3.transpose() * texel.normal_offset * self.scene.pixels_per_length;
        let normal = (smooth - lean.reject_from_normalized(smooth)).normalize_or(smooth);

        let lamps = self.lights;
        let open = self.ambient_visibility(point, smooth)
            * (0.45 + 0.7 * self.shadows.sky_visibility(point, smooth));
        let facing = normal.dot(KEY_LIGHT_DIRECTION);
        let lit =
            if facing > -0.1 { self.shadows.key_visibility(point, smooth) * (0.5 + 0.5 * open) } else { 0.0 };
        let ambient =
            lamps.ground.lerp(lamps.sky, normal.dot(up) * 0.5 + 0.5) + lamps.fill * normal.z.max(0.0);
        let diffuse = lamps.key * ((facing + 0.1).max(0.0) * lit) + ambient * open;
        let mut color = texel.color * diffuse * (1.0 - 0.68 * surface.metal);
        if surface.metal > 0.0 {
            color += texel.color * self.reflection(normal) * (surface.metal * open);
        }

        let white = if self.figure.model.palette { Vec3A::X } else { Vec3A::ONE };
        let highlight = (0..5).fold(normal.dot(HALF_VECTOR).max(0.0), |power, _| (power * power).max(1e-6));
        color += (white * 0.3).lerp(texel.color * 3.0, surface.metal)
            * lamps.key
            * (highlight * lit * surface.gloss * 1.4);
        let grazing = (1.0 - normal.z).clamp(0.0, 1.0);
        color +=
            (texel.color + 0.1) * lamps.rim * (normal.dot(RIM_LIGHT_DIRECTION).max(0.0) * grazing * open);

        let foot_shade = lamps.ground_level_light
            + (1.0 - lamps.ground_level_light) * smoothstep(-0.15, 0.6, point.dot(up) / self.camera.scale);
        let shining =
            texel.color * (0.75 + 0.5 * smooth.z) + white * (0.22 * smoothstep(0.75, 1.0, smooth.z));
        // Bright colours roll off instead of clipping, so that pale bone keeps its form.
        let color = color * foot_shade * if self.is_behind_step(point) { 0.5 } else { 1.0 };
        let color =
            (color / (1.0 + (color.max_element() - 0.55).max(0.0) * 0.42)).lerp(shining, surface.glow);
        Fragment {
            color: color.clamp(Vec3A::ZERO, Vec3A::ONE).map(f32::sqrt),
            // Bumps are in the colours already, and would double the bytes of the map.
            normal: Vec2::new(smooth.x, -smooth.y),
            roughness: 1.0 - surface.gloss,
            glow: surface.glow,
        }
    }

    fn is_behind_step(&self, point: Vec3A) -> bool {
        let is_nearer = |way: &Vec2| {
            self.depths.pixel_at(point.truncate() + *way).depths.min_element()
                > point.z + DEPTH_STEP * self.camera.scale
        };
        self.figure.model.outline && [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].iter().any(is_nearer)
    }

    /// Dark ground, bright sky and a broad window where the key light is.
    fn reflection(&self, normal: Vec3A) -> Vec3A {
        let bounce = normal * (2.0 * normal.z) - Vec3A::Z;
        let horizon = (self.lights.ground * 0.6)
            .lerp(self.lights.sky * 2.0, smoothstep(-0.1, 0.5, bounce.dot(self.camera.up)));
        horizon + self.lights.key * (0.7 * smoothstep(0.45, 0.9, bounce.dot(KEY_LIGHT_DIRECTION)))
    }

    /// From 1 in the open to nearly 0 in a crevice.
    fn ambient_visibility(&self, point: Vec3A, normal: Vec3A) -> f32 {
        let reach = self.lights.occlusion_radius * self.camera.scale;
        let mut shut = Vec4::ZERO;
        for (x, y) in OCCLUSION_OFFSETS {
            let (x, y) = (x * reach, y * reach);
            let depth =
                |lane: usize| self.depths.pixel_at(point.truncate() + Vec2::new(x[lane], y[lane])).depths.x;
            let z = Vec4::new(depth(0), depth(1), depth(2), depth(3)) - point.z;
            let distance = sqrt(x * x + y * y + z * z);
            let rise = (x * normal.x + y * normal.y + z * normal.z) / distance - 0.15;
            shut += rise.max(Vec4::ZERO) * (1.25 - distance / (reach * 5.0)).clamp(Vec4::ZERO, Vec4::ONE);
        }
        (1.0 - shut.element_sum() * 0.3).max(0.1)
    }
}
