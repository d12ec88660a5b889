//! Axis-aligned bounding boxes.

use glam::{Affine3A, Mat3A, Vec3A};

/// A box in view space.
#[derive(Clone, Copy)]
pub struct Aabb {
    pub min: Vec3A,
    pub max: Vec3A,
}

impl Aabb {
    pub const ZERO: Self = Self { min: Vec3A::ZERO, max: Vec3A::ZERO };

    pub fn inflated(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn from_center(center: Vec3A, half_extents: Vec3A) -> Self {
        Self { min: center - half_extents, max: center + half_extents }
    }

    /// The bounds of the unit sphere under a transform.
    pub fn of_ellipsoid(transform: &Affine3A) -> Self {
        let Mat3A { x_axis: x, y_axis: y, z_axis: z } = transform.matrix3;
        Self::from_center(transform.translation, (x * x + y * y + z * z).map(f32::sqrt))
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    /// Whether the box is finite and of a usable size. Bones that scale one another can run away to infinity.
    pub fn is_within_limits(&self) -> bool {
        const LIMIT: Vec3A = Vec3A::splat(1e6);
        self.min.abs().cmplt(LIMIT).all() && self.max.abs().cmplt(LIMIT).all()
    }
}
