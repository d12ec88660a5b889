//! The solid of a ball.

use super::simd::{Points, RayInterval, Rays, sqrt_or_miss};
use glam::{Affine3A, Mat3A, Vec3A, Vec4};

/// The unit sphere under a transform.
pub struct Ellipsoid {
    to_unit: Affine3A,
}

impl Ellipsoid {
    pub fn new(transform: &Affine3A) -> Self {
        Self { to_unit: transform.inverse() }
    }

    pub fn transform(&self) -> Affine3A {
        self.to_unit.inverse()
    }

    pub fn inflated(&self, margin: f32) -> Self {
        let Affine3A { matrix3: axes, translation } = self.transform();
        let [x, y, z] =
            [axes.x_axis, axes.y_axis, axes.z_axis].map(|axis| axis * (1.0 + margin / axis.length()));
        Self::new(&Affine3A { matrix3: Mat3A::from_cols(x, y, z), translation })
    }

    pub fn normal(&self, point: Vec3A) -> Vec3A {
        self.to_unit.matrix3.transpose() * self.to_unit.transform_point3a(point)
    }

    #[inline(always)]
    pub fn distance(&self, points: Points) -> Vec4 {
        let Affine3A { matrix3: matrix, translation } = self.to_unit;
        let unit = points.dot_columns(&matrix.transpose()).add_scaled(translation, Vec4::ONE);
        let radius = unit.length().max(Vec4::splat(1e-3));
        radius * (radius - 1.0) / unit.dot_columns(&matrix).length().max(Vec4::splat(1e-6))
    }

    #[inline(always)]
    pub fn intersect(&self, rays: Rays) -> RayInterval {
        let Affine3A { matrix3: matrix, translation } = self.to_unit;
        let start = [0, 1, 2]
            .map(|axis| rays.x * matrix.x_axis[axis] + rays.y * matrix.y_axis[axis] + translation[axis]);
        let step = matrix.z_axis;
        let per_step = step.length_squared().recip();
        let middle = (start[0] * step.x + start[1] * step.y + start[2] * step.z) * -per_step;
        let [x, y, z] = [0, 1, 2].map(|axis| start[axis] + middle * step[axis]);
        let half = sqrt_or_miss((1.0 - x * x - y * y - z * z) * per_step);
        RayInterval { front: middle + half, back: middle - half }
    }
}
