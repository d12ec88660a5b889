//! Rays and points in groups of four, one for each sample of a pixel.

use glam::{BVec4A, Mat3A, Vec3A, Vec4};

/// Four rays that run along z, away from the viewer.
#[derive(Clone, Copy)]
pub struct Rays {
    pub x: Vec4,
    pub y: Vec4,
}

/// Four points.
#[derive(Clone, Copy)]
pub struct Points {
    pub x: Vec4,
    pub y: Vec4,
    pub z: Vec4,
}

impl Points {
    /// The corners of a tetrahedron about the origin. Distances at them give a gradient in one pass.
    pub const TETRAHEDRON: Self = Self {
        x: Vec4::new(1.0, -1.0, -1.0, 1.0),
        y: Vec4::new(-1.0, -1.0, 1.0, 1.0),
        z: Vec4::new(-1.0, 1.0, -1.0, 1.0),
    };

    pub fn splat(point: Vec3A) -> Self {
        Self { x: Vec4::splat(point.x), y: Vec4::splat(point.y), z: Vec4::splat(point.z) }
    }

    pub fn lane(self, lane: usize) -> Vec3A {
        Vec3A::new(self.x[lane], self.y[lane], self.z[lane])
    }

    #[inline(always)]
    pub fn dot(self, vector: Vec3A) -> Vec4 {
        self.x * vector.x + self.y * vector.y + self.z * vector.z
    }

    #[inline(always)]
    pub fn length(self) -> Vec4 {
        sqrt(self.x * self.x + self.y * self.y + self.z * self.z)
    }

    /// Moves each point along one vector by its own factor.
    #[inline(always)]
    pub fn add_scaled(self, vector: Vec3A, factors: Vec4) -> Self {
        Self {
            x: self.x + factors * vector.x,
            y: self.y + factors * vector.y,
            z: self.z + factors * vector.z,
        }
    }

    /// The dot product of each point with each column of a matrix.
    #[inline(always)]
    pub fn dot_columns(self, axes: &Mat3A) -> Self {
        Self { x: self.dot(axes.x_axis), y: self.dot(axes.y_axis), z: self.dot(axes.z_axis) }
    }
}

/// The depths at which each ray enters and leaves a solid. A ray that misses has `front` less than `back`.
pub struct RayInterval {
    pub front: Vec4,
    pub back: Vec4,
}

impl RayInterval {
    pub const MISS: Self = Self { front: Vec4::MIN, back: Vec4::MAX };
}

/// The square root in one instruction. `Vec4::sqrt` makes four calls into libm.
#[inline(always)]
pub fn sqrt(square: Vec4) -> Vec4 {
    square.map(f32::sqrt)
}

/// The square root, or a huge negative number where there is none, which turns a [`RayInterval`] into a miss.
#[inline(always)]
pub fn sqrt_or_miss(square: Vec4) -> Vec4 {
    Vec4::select(square.cmpge(Vec4::ZERO), sqrt(square), Vec4::splat(-1e9))
}

/// The indices of the lanes that are true.
pub fn set_lanes(mask: BVec4A) -> impl Iterator<Item = usize> {
    let bits = mask.bitmask();
    (0..4).filter(move |lane| bits >> lane & 1 == 1)
}
