//! Shades what the depth map shows: a warm key light that casts shadows, a cool sky, and a blue rim
//! from behind. The lights are fixed to the camera, so every heading reads equally well.

use crate::camera::{Camera, UP, Window};
use crate::canvas::Canvas;
use crate::depth::{DepthMap, Hit, Pixel};
use crate::noise::ramp;
use crate::scene::Scene;
use crate::solid::root;
use crate::{Model, Role};
use glam::{Affine3A, Vec2, Vec3A, Vec4};

const KEY: Vec3A = Vec3A::new(-0.55, -0.56, 0.62);
/// Half-way between the key light and the viewer.
const HIGHLIGHT: Vec3A = Vec3A::new(-0.305, -0.311, 0.9);
const RIM: Vec3A = Vec3A::new(0.8, -0.55, -0.24);

/// Shadows are soft, so their map can be coarse.
const SHADOW_DETAIL: f32 = 0.36;

/// Where to look for whatever shuts out the sky, as shares of the reach: two sets of four.
const NEIGHBOURS: [(Vec4, Vec4); 2] = [
    (Vec4::new(0.3, -0.12, -0.36, 0.15), Vec4::new(0.12, 0.4, -0.15, -0.3)),
    (Vec4::new(0.6, -0.75, -0.4, 0.8), Vec4::new(0.55, 0.4, -0.9, -0.6)),
];

struct Lamps {
    key: Vec3A,
    sky: Vec3A,
    earth: Vec3A,
    rim: Vec3A,
    /// Light from the viewer, which keeps actors from going black.
    fill: f32,
    /// The share of light that is left at the ground.
    foot: f32,
    /// How far a surface is dimmed by what stands near it, in tiles.
    occlusion_reach: f32,
}

const ACTOR_LAMPS: Lamps = Lamps {
    key: Vec3A::new(1.15, 1.05, 0.9),
    sky: Vec3A::new(0.23, 0.26, 0.35),
    earth: Vec3A::new(0.12, 0.09, 0.07),
    rim: Vec3A::new(0.55, 0.8, 1.35),
    fill: 0.17,
    foot: 0.55,
    occlusion_reach: 0.1,
};

const PROP_LAMPS: Lamps =
    Lamps { rim: Vec3A::new(0.18, 0.25, 0.42), fill: 0.1, occlusion_reach: 0.16, ..ACTOR_LAMPS };

/// The channels of a palette model are weights, so its light has no colour.
const PALETTE_LAMPS: Lamps = Lamps {
    key: Vec3A::splat(1.45),
    sky: Vec3A::splat(0.3),
    earth: Vec3A::splat(0.02),
    rim: Vec3A::ZERO,
    fill: 0.06,
    foot: 0.4,
    occlusion_reach: 0.2,
};

pub struct Lighting<'a> {
    model: &'a Model,
    scene: &'a Scene,
    depths: &'a DepthMap,
    lamps: &'static Lamps,
    pixels_per_tile: f32,
    shadows: DepthMap,
    to_shadows: Affine3A,
}

impl<'a> Lighting<'a> {
    pub fn new(
        model: &'a Model,
        bones: &[Affine3A],
        scene: &'a Scene,
        camera: &Camera,
        depths: &'a DepthMap,
    ) -> Self {
        let (key_camera, to_shadows) = camera.seen_from(KEY, camera.scale * SHADOW_DETAIL);
        let lit = Scene::new(model, bones, &key_camera);
        let shadows = DepthMap::new(&lit, &key_camera, Window::around(lit.bounds(), 1.0), 0.0);
        let lamps = match (model.palette, model.outline) {
            (true, _) => &PALETTE_LAMPS,
            (false, true) => &ACTOR_LAMPS,
            (false, false) => &PROP_LAMPS,
        };
        Self { model, scene, depths, lamps, pixels_per_tile: camera.scale, shadows, to_shadows }
    }

    pub fn shade(&self, canvas: &mut Canvas) {
        let width = self.depths.window.width;
        for (row, pixels) in self.depths.pixels.chunks(width).enumerate() {
            for (column, pixel) in
                pixels.iter().enumerate().filter(|(_, pixel)| pixel.hits != [Hit::NOTHING; 4])
            {
                let centre = self.depths.window.centre_of(column, row);
                // Each piece in a pixel is shaded once, however many samples show it.
                for (sample, &hit) in pixel.hits.iter().enumerate() {
                    if hit != Hit::NOTHING && !pixel.hits[..sample].contains(&hit) {
                        let share = pixel.hits.iter().filter(|&&other| other == hit).count() as f32 / 4.0;
                        let (color, glow) = self.sample(pixel, sample, centre);
                        canvas.deposit(row * width + column, color, share, glow);
                    }
                }
            }
        }
    }

    /// The colour in sRGB, and how much it glows.
    fn sample(&self, pixel: &Pixel, sample: usize, centre: Vec2) -> (Vec3A, f32) {
        let (hit, point) = (pixel.hits[sample], pixel.point(sample));
        let (piece, coat) = (&self.scene.pieces[hit.shape as usize], &self.scene.pieces[hit.colour as usize]);
        let (surface, to_rest) = (&self.scene.surfaces[coat.surface], &self.scene.to_rest[piece.bone]);
        let outward = piece.solid.normal(point).normalize_or(Vec3A::Z);
        let smooth = if piece.role == Role::Carve { -outward } else { outward };
        let texel = surface.texel(to_rest.transform_point3a(point), coat.tone);
        let lean = to_rest.matrix3.transpose() * texel.lean * (self.pixels_per_tile * self.model.scale);
        let normal = (smooth - lean.reject_from_normalized(smooth)).normalize_or(smooth);

        let lamps = self.lamps;
        let open = self.openness(centre.extend(point.z).into(), smooth);
        let facing = normal.dot(KEY);
        let lit = if facing > -0.1 { self.key_reaching(point, smooth) * (0.55 + 0.45 * open) } else { 0.0 };
        let ambient =
            lamps.earth.lerp(lamps.sky, normal.dot(UP) * 0.5 + 0.5) + lamps.fill * normal.z.max(0.0);
        let diffuse = lamps.key * ((facing + 0.1).max(0.0) * lit) + ambient * open;
        let mut color = texel.color * diffuse * (1.0 - 0.68 * surface.metal);
        if surface.metal > 0.0 {
            color += texel.color * self.mirrored(normal) * (surface.metal * open);
        }

        let white = if self.model.palette { Vec3A::X } else { Vec3A::ONE };
        let highlight = (0..5).fold(normal.dot(HIGHLIGHT).max(0.0), |power, _| (power * power).max(1e-6));
        color += (white * 0.3).lerp(texel.color * 3.0, surface.metal)
            * lamps.key
            * (highlight * lit * surface.gloss * 1.4);
        let grazing = (1.0 - normal.z).clamp(0.0, 1.0);
        color += (texel.color + 0.1) * lamps.rim * (normal.dot(RIM).max(0.0) * grazing * open);

        let foot_shade =
            lamps.foot + (1.0 - lamps.foot) * ramp(-0.15, 0.6, point.dot(UP) / self.pixels_per_tile);
        let shining = texel.color * (0.75 + 0.5 * smooth.z) + white * (0.22 * ramp(0.75, 1.0, smooth.z));
        // Bright colours roll off instead of clipping, so that pale bone keeps its form.
        let color = color * foot_shade;
        let color =
            (color / (1.0 + (color.max_element() - 0.55).max(0.0) * 0.42)).lerp(shining, surface.glow);
        (color.clamp(Vec3A::ZERO, Vec3A::ONE).map(f32::sqrt), surface.glow)
    }

    /// Dark ground, bright sky and a broad window where the key light is.
    fn mirrored(&self, normal: Vec3A) -> Vec3A {
        let bounce = normal * (2.0 * normal.z) - Vec3A::Z;
        let horizon = (self.lamps.earth * 0.6).lerp(self.lamps.sky * 2.0, ramp(-0.1, 0.5, bounce.dot(UP)));
        horizon + self.lamps.key * (0.7 * ramp(0.45, 0.9, bounce.dot(KEY)))
    }

    /// From 1 in the open to nearly 0 in a crevice.
    fn openness(&self, point: Vec3A, normal: Vec3A) -> f32 {
        let reach = self.lamps.occlusion_reach * self.pixels_per_tile;
        let mut shut = Vec4::ZERO;
        for (x, y) in NEIGHBOURS {
            let (x, y) = (x * reach, y * reach);
            let depth = |lane: usize| self.depths.at(point.truncate() + Vec2::new(x[lane], y[lane])).depths.x;
            let z = Vec4::new(depth(0), depth(1), depth(2), depth(3)) - point.z;
            let distance = root(x * x + y * y + z * z);
            let rise = (x * normal.x + y * normal.y + z * normal.z) / distance - 0.15;
            shut += rise.max(Vec4::ZERO) * (1.25 - distance / (reach * 5.0)).clamp(Vec4::ZERO, Vec4::ONE);
        }
        (1.0 - shut.element_sum() * 0.3).max(0.1)
    }

    fn key_reaching(&self, point: Vec3A, normal: Vec3A) -> f32 {
        // Stepping off the surface keeps it from shading itself.
        let point = self.to_shadows.transform_point3a(point + normal * (1.1 / SHADOW_DETAIL));
        let mut lit = 0.0;
        for offset in [Vec2::new(-0.4, -0.2), Vec2::new(0.4, 0.2)] {
            let clearance = point.z + 1.2 - self.shadows.at(point.truncate() + offset).depths;
            lit += clearance.clamp(Vec4::ZERO, Vec4::ONE).element_sum();
        }
        lit / 8.0
    }
}
