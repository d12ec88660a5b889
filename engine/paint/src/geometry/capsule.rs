//! The solid of a segment of a limb or a ring.

use super::simd::{Points, RayInterval, Rays, sqrt, sqrt_or_miss};
use glam::{Vec3A, Vec4};

#[derive(Clone, Copy)]
pub struct Sphere {
    pub center: Vec3A,
    pub radius: f32,
}

/// The space swept by a sphere that moves along a line while its radius changes.
pub struct Capsule {
    start: Vec3A,
    axis: Vec3A,
    radius: f32,
    radius_change: f32,
    /// The squared length of the axis on screen, minus the squared change of radius.
    spread: f32,
    /// How far the highest sphere over a ray is shifted towards the nearer end.
    tilt: f32,
}

impl Capsule {
    /// Returns `None` if one sphere holds the other.
    pub fn between(start: Sphere, end: Sphere) -> Option<Self> {
        let axis = end.center - start.center;
        let radius_change = end.radius - start.radius;
        if axis.length() <= radius_change.abs() + 0.01 {
            return None;
        }
        let slack = axis.length_squared() - radius_change * radius_change;
        let spread = axis.truncate().length_squared() - radius_change * radius_change;
        let spread = if spread.abs() < slack * 1e-3 { slack * 1e-3 } else { spread };
        let tilt = axis.z / slack.sqrt();
        Some(Self { start: start.center, axis, radius: start.radius, radius_change, spread, tilt })
    }

    /// The spheres at the two ends, each larger by `margin`.
    pub fn inflated_ends(&self, margin: f32) -> [Sphere; 2] {
        [
            Sphere { center: self.start, radius: self.radius + margin },
            Sphere { center: self.start + self.axis, radius: self.radius + self.radius_change + margin },
        ]
    }

    #[inline(always)]
    pub fn intersect(&self, rays: Rays) -> RayInterval {
        // At fraction t of the axis, the square of the sphere's height over a ray is c + 2bt - spread t^2.
        let dx = rays.x - self.start.x;
        let dy = rays.y - self.start.y;
        let b = dx * self.axis.x + dy * self.axis.y + self.radius * self.radius_change;
        let c = self.radius * self.radius - dx * dx - dy * dy;
        let discriminant = b * b + c * self.spread;
        if self.spread > 0.0 && discriminant.cmplt(Vec4::ZERO).all() {
            return RayInterval::MISS;
        }
        let offset = sqrt(discriminant.max(Vec4::ZERO)) * self.tilt;
        let surface = |side: f32| {
            // Seen end-on, the larger sphere is the whole of its side.
            let t = if self.spread < 0.0 && side * self.axis.z * self.radius_change > 0.0 {
                if self.radius_change > 0.0 { Vec4::ONE } else { Vec4::ZERO }
            } else {
                ((b + offset * side) * self.spread.recip()).clamp(Vec4::ZERO, Vec4::ONE)
            };
            let height = sqrt_or_miss(c + t * (2.0 * b - t * self.spread));
            self.start.z + t * self.axis.z + height * side
        };
        RayInterval { front: surface(1.0), back: surface(-1.0) }
    }

    #[inline(always)]
    pub fn distance(&self, points: Points) -> Vec4 {
        let offset = points.add_scaled(self.start, Vec4::NEG_ONE);
        let slack = self.axis.length_squared() - self.radius_change * self.radius_change;
        let t =
            ((offset.dot(self.axis) + self.radius * self.radius_change) / slack).clamp(Vec4::ZERO, Vec4::ONE);
        offset.add_scaled(self.axis, -t).length() - self.radius - t * self.radius_change
    }

    pub fn normal(&self, point: Vec3A) -> Vec3A {
        let offset = point - self.start;
        let slack = self.axis.length_squared() - self.radius_change * self.radius_change;
        let t = (offset.dot(self.axis) + self.radius * self.radius_change) / slack;
        offset - self.axis * t.clamp(0.0, 1.0)
    }
}
