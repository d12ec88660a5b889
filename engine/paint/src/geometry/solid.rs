//! Any of the convex solids.

use super::{
    aabb::Aabb,
    capsule::{Capsule, Sphere},
    ellipsoid::Ellipsoid,
    hull::Hull,
    simd::{Points, RayInterval, Rays},
};
use glam::{Affine3A, Mat3A, Vec3A, Vec4};

pub enum Solid {
    Ellipsoid(Ellipsoid),
    Capsule(Capsule),
    Hull(Hull),
}

impl Solid {
    /// The unit sphere under a transform, and its bounds.
    pub fn ellipsoid(transform: &Affine3A) -> (Self, Aabb) {
        (Self::Ellipsoid(Ellipsoid::new(transform)), Aabb::of_ellipsoid(transform))
    }

    /// The capsule between two spheres, and its bounds. If one sphere holds the other, the solid is that sphere.
    pub fn capsule(start: Sphere, end: Sphere) -> (Self, Aabb) {
        let Some(capsule) = Capsule::between(start, end) else {
            let Sphere { center, radius } = if end.radius > start.radius { end } else { start };
            return Self::ellipsoid(&Affine3A { matrix3: Mat3A::IDENTITY * radius, translation: center });
        };
        let bounds = |sphere: Sphere| Aabb::from_center(sphere.center, Vec3A::splat(sphere.radius));
        (Self::Capsule(capsule), bounds(start).union(bounds(end)))
    }

    #[inline(always)]
    pub fn intersect(&self, rays: Rays) -> RayInterval {
        match self {
            Self::Ellipsoid(ellipsoid) => ellipsoid.intersect(rays),
            Self::Capsule(capsule) => capsule.intersect(rays),
            Self::Hull(hull) => hull.intersect(rays),
        }
    }

    /// The signed distance in pixels, negative inside. It is exact only near the surface.
    #[inline(always)]
    pub fn distance(&self, points: Points) -> Vec4 {
        match self {
            Self::Ellipsoid(ellipsoid) => ellipsoid.distance(points),
            Self::Capsule(capsule) => capsule.distance(points),
            Self::Hull(hull) => hull.distance(points),
        }
    }

    /// The same solid, `margin` pixels larger on every side.
    pub fn inflated(&self, margin: f32) -> Self {
        match self {
            Self::Ellipsoid(ellipsoid) => Self::Ellipsoid(ellipsoid.inflated(margin)),
            Self::Capsule(capsule) => {
                let [start, end] = capsule.inflated_ends(margin);
                Self::capsule(start, end).0
            }
            Self::Hull(hull) => Self::Hull(hull.inflated(margin)),
        }
    }

    /// The outward normal at a point of the surface, not normalized.
    pub fn normal(&self, point: Vec3A) -> Vec3A {
        match self {
            Self::Ellipsoid(ellipsoid) => ellipsoid.normal(point),
            Self::Capsule(capsule) => capsule.normal(point),
            Self::Hull(hull) => hull.normal(point),
        }
    }
}
