//! Flames and swirls: parts made of light, which move once through a clip and so loop with it.

use super::surface::Surface;
use crate::{
    geometry::Aabb,
    noise::{noise, smoothstep},
};
use exile_art::Role;
use glam::{Affine3A, Vec2, Vec3A, Vec4};
use std::f32::consts::TAU;

pub struct Wisp {
    pub bounds: Aabb,
    role: Role,
    to_unit: Affine3A,
    /// The two colours are in sRGB.
    core: Vec3A,
    fringe: Vec3A,
    seed: f32,
}

pub struct Emission {
    pub color: Vec3A,
    pub opacity: f32,
}

/// Where in the noise the wisp of a part begins, so that no two flicker alike.
pub fn wisp_seed(part: u32) -> f32 {
    part as f32 * 3.7 % 50.0
}

impl Wisp {
    /// `transform` gives the unit sphere its size and position. Returns `None` if that leaves nothing to see.
    pub fn new(role: Role, transform: &Affine3A, surface: &Surface, part: u32) -> Option<Self> {
        let bounds = Aabb::of_ellipsoid(transform);
        let to_unit = transform.inverse();
        let [core, fringe] = [surface.color, surface.stain].map(|linear| linear.map(f32::sqrt));
        let wisp = Self { bounds, role, to_unit, core, fringe, seed: wisp_seed(part) };
        (bounds.is_within_limits() && to_unit.is_finite()).then_some(wisp)
    }

    /// The light at a pixel, dimmed by how many of the pixel's four `depths` are in front. `None` outside the wisp.
    pub fn emission(&self, pixel_center: Vec2, depths: Vec4, progress: f32) -> Option<Emission> {
        let step = self.to_unit.matrix3.z_axis;
        let start = self.to_unit.transform_point3a(pixel_center.extend(0.0).into());
        // A swirl is a disc. A flame is sampled where the ray passes closest to its middle.
        let is_swirl = self.role == Role::Swirl;
        let depth = if is_swirl { -start.x / step.x } else { -start.dot(step) / step.length_squared() };
        let point = start + step * depth;
        let inside = 1.0 - point.length_squared();
        if inside.is_nan() || inside <= 0.0 {
            return None;
        }
        let front = if is_swirl { depth } else { depth + (inside / step.length_squared()).sqrt() * 0.5 };
        let visibility = depths.cmplt(Vec4::splat(front)).bitmask().count_ones() as f32 / 4.0;
        let emission = if is_swirl { self.swirl(point, progress) } else { self.flame(point, progress) };
        Some(Emission { opacity: emission.opacity * visibility, ..emission })
    }

    fn flame(&self, point: Vec3A, progress: f32) -> Emission {
        let rising = |time: f32| {
            let position = Vec3A::new(point.x * 2.4, point.y * 2.4, point.z * 1.9 - time * 4.0) + self.seed;
            noise(position).value * 0.65 + noise(position * 2.1).value * 0.35
        };
        // Fading into the same flow one clip earlier closes the loop.
        let flicker = rising(progress) * (1.0 - progress) + rising(progress - 1.0) * progress - 0.5;
        let height = point.z * 0.5 + 0.5;
        let body = 1.0 - point.truncate().length() * (0.85 + height * 0.7) - height * 0.62;
        let heat = (body + flicker * (0.5 + height * 1.7)) * smoothstep(1.0, 0.8, point.length());
        let color = (self.fringe * 0.8)
            .lerp(self.fringe, smoothstep(0.0, 0.2, heat))
            .lerp(self.core, smoothstep(0.15, 0.7, heat));
        Emission { color, opacity: smoothstep(0.0, 0.2, heat) }
    }

    fn swirl(&self, point: Vec3A, progress: f32) -> Emission {
        const ARMS: f32 = 3.0;
        let across = Vec2::new(point.y, point.z);
        let radius = across.length();
        let angle = across.to_angle() * ARMS + radius * 9.0 + progress * TAU;
        let direction = Vec2::from_angle(angle);
        let streak = noise(Vec3A::new(direction.x * 1.3, direction.y * 1.3, radius * 7.0) + self.seed).value;
        let arm = direction.x * 0.25 + streak * 0.75;
        let heat = arm * (0.35 + radius * 0.7)
            + smoothstep(0.72, 0.95, radius) * 0.28
            + smoothstep(0.3, 0.0, radius) * 0.8;
        let color = (self.fringe * 0.1)
            .lerp(self.fringe, smoothstep(0.05, 0.62, heat))
            .lerp(self.core, smoothstep(0.5, 1.15, heat));
        Emission { color, opacity: smoothstep(1.0, 0.9, radius + (1.0 - streak) * 0.06) * 0.95 }
    }
}
