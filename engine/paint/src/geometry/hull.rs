//! Solids with flat faces: boxes, cylinders, chipped slabs, blades and sheets.

use super::{
    aabb::Aabb,
    simd::{Points, RayInterval, Rays},
};
use crate::noise::hash;
use glam::{Affine3A, Mat3A, Vec2, Vec3A, Vec4};
use std::f32::consts::TAU;

/// A direction and a distance. A point is inside if its dot product with the direction is at most the distance.
pub type Plane = (Vec3A, f32);

const CYLINDER_SIDES: u32 = 18;
const SLAB_SIDES: u32 = 7;
const SHEET_HALF_THICKNESS: f32 = 0.006;

/// The space inside a set of planes.
pub struct Hull {
    planes: Vec<Plane>,
    /// For each plane that faces the viewer, its depth as a dot product with (x, y, 1).
    front_depths: Vec<[Vec4; 3]>,
    back_depths: Vec<[Vec4; 3]>,
    /// The pixels from an edge within which lighting treats it as rounded.
    edge_softness: f32,
}

impl Hull {
    pub fn cuboid(transform: &Affine3A, size: Vec3A, taper: f32, bevel: f32) -> (Self, Aabb) {
        let bevel = bevel.min(size.min_element());
        let sides = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
            .map(|direction| tapered_side(direction, size, taper));
        let mut planes = [&caps(size)[..], &sides].concat();
        if bevel > 0.0 {
            for (index, &side) in sides.iter().enumerate() {
                let neighbours = [sides[(index + 1) % 4], planes[0], planes[1]];
                planes.extend(neighbours.map(|other| chamfer(side, other, bevel)));
            }
        }
        let extents = max_extents(size, taper);
        let Mat3A { x_axis, y_axis, z_axis } = transform.matrix3;
        let extents = x_axis.abs() * extents.x + y_axis.abs() * extents.y + z_axis.abs() * extents.z;
        let edge_softness = (size.min_element() * 0.3).min(0.02) + bevel * 0.3;
        (
            Self::transformed(transform, &planes, edge_softness),
            Aabb::from_center(transform.translation, extents),
        )
    }

    pub fn cylinder(transform: &Affine3A, size: Vec3A, taper: f32) -> (Self, Aabb) {
        let direction = |side| Vec2::from_angle(TAU * side as f32 / CYLINDER_SIDES as f32);
        let sides = (0..CYLINDER_SIDES).map(|side| tapered_side(direction(side), size, taper));
        let planes: Vec<Plane> = sides.chain(caps(size)).collect();
        let edge_softness = (size.min_element() * 0.3).min(0.025);
        (
            Self::transformed(transform, &planes, edge_softness),
            cylinder_bounds(transform, max_extents(size, taper) * 1.02),
        )
    }

    pub fn slab(transform: &Affine3A, size: Vec3A, taper: f32, seed: u32) -> (Self, Aabb) {
        let [top, bottom] = caps(size);
        let mut planes = vec![top, bottom];
        for side in 0..SLAB_SIDES {
            let random = |salt: u32| hash(seed, side * 4 + salt);
            let outward = Vec2::from_angle(TAU * (side as f32 + random(0) * 0.5) / SLAB_SIDES as f32);
            let lean = 1.0 - (random(1) - 0.4) * 0.3 * (size.z / size.x).min(1.0);
            let (direction, distance) = tapered_side(outward, size, taper * lean);
            let plane = (direction, distance * (0.78 + 0.22 * random(2)));
            planes.extend([
                plane,
                chamfer(plane, top, size.min_element() * (0.05 + 0.6 * random(3) * random(3))),
            ]);
        }
        let extents = max_extents(size, taper) * Vec3A::new(1.25, 1.25, 1.0);
        (
            Self::transformed(transform, &planes, (size.min_element() * 0.15).min(0.02)),
            cylinder_bounds(transform, extents),
        )
    }

    /// A blade is a diamond in cross-section, and points up.
    pub fn blade(transform: &Affine3A, size: Vec3A) -> (Self, Aabb) {
        let tip_length = (size.x.max(size.y) * 3.0).min(size.z * 2.0);
        let mut planes = vec![(Vec3A::NEG_Z, size.z)];
        for (x, y) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
            let flat = Vec3A::new(x, y, 0.0) / size;
            planes.extend([(flat, 1.0), (flat.with_z(tip_length.recip()), size.z / tip_length)]);
        }
        (Self::transformed(transform, &planes, 0.002), cylinder_bounds(transform, size))
    }

    pub fn sheet(transform: &Affine3A, corners: [Vec3A; 3]) -> Option<(Self, Aabb)> {
        let [first, second, third] = corners;
        let normal = (second - first).cross(third - first).try_normalize()?;
        let mut planes = [normal, -normal]
            .map(|direction| (direction, direction.dot(first) + SHEET_HALF_THICKNESS))
            .to_vec();
        for (from, to) in [(first, second), (second, third), (third, first)] {
            let outward = (to - from).cross(normal);
            planes.push((outward, outward.dot(from)));
        }
        let extents = Vec3A::splat(SHEET_HALF_THICKNESS * transform.matrix3.x_axis.length());
        let [first, second, third] =
            corners.map(|corner| Aabb::from_center(transform.transform_point3a(corner), extents));
        Some((Self::transformed(transform, &planes, 0.001), first.union(second).union(third)))
    }

    /// The transform may rotate, translate and scale uniformly, but not stretch.
    fn transformed(transform: &Affine3A, planes: &[Plane], edge_softness: f32) -> Self {
        let scale = transform.matrix3.x_axis.length();
        let in_view = |&(direction, distance): &Plane| {
            let length = direction.length();
            let normal = transform.matrix3 * direction / (length * scale);
            (normal, distance / length * scale + normal.dot(transform.translation))
        };
        Self::from_planes(planes.iter().map(in_view).collect(), edge_softness * scale)
    }

    /// The planes, with unit normals.
    pub fn planes(&self) -> &[Plane] {
        &self.planes
    }

    pub fn edge_softness(&self) -> f32 {
        self.edge_softness
    }

    pub fn inflated(&self, margin: f32) -> Self {
        Self::from_planes(
            self.planes.iter().map(|&(normal, distance)| (normal, distance + margin)).collect(),
            self.edge_softness,
        )
    }

    fn from_planes(planes: Vec<Plane>, edge_softness: f32) -> Self {
        let mut front_depths = Vec::new();
        let mut back_depths = Vec::new();
        for &(normal, distance) in &planes {
            // A plane seen edge-on is tipped a little, so that it too has a depth everywhere.
            let facing = if normal.z.abs() < 1e-4 { 1e-4 } else { normal.z };
            let depth = [-normal.x, -normal.y, distance].map(|term| Vec4::splat(term / facing));
            if facing > 0.0 { front_depths.push(depth) } else { back_depths.push(depth) }
        }
        Self { planes, front_depths, back_depths, edge_softness }
    }

    #[inline(always)]
    pub fn intersect(&self, rays: Rays) -> RayInterval {
        let depth = |[x, y, constant]: &[Vec4; 3]| rays.x * x + rays.y * y + constant;
        RayInterval {
            front: self.front_depths.iter().map(depth).fold(Vec4::MAX, Vec4::min),
            back: self.back_depths.iter().map(depth).fold(Vec4::MIN, Vec4::max),
        }
    }

    #[inline(always)]
    pub fn distance(&self, points: Points) -> Vec4 {
        self.planes.iter().map(|&(normal, distance)| points.dot(normal) - distance).fold(Vec4::MIN, Vec4::max)
    }

    pub fn normal(&self, point: Vec3A) -> Vec3A {
        let weighted_normal = |&(normal, distance): &Plane| {
            normal * (normal.dot(point) - distance + self.edge_softness).max(0.0)
        };
        self.planes.iter().map(weighted_normal).sum()
    }
}

fn caps(size: Vec3A) -> [Plane; 2] {
    [(Vec3A::Z, size.z), (Vec3A::NEG_Z, size.z)]
}

fn tapered_side(direction: Vec2, size: Vec3A, taper: f32) -> Plane {
    (Vec3A::new(direction.x, direction.y, (1.0 - taper) / 2.0) / size, (1.0 + taper) / 2.0)
}

/// The plane that cuts off the edge between two others.
fn chamfer(first: Plane, second: Plane, depth: f32) -> Plane {
    let first_length = first.0.length();
    let second_length = second.0.length();
    (
        first.0 / first_length + second.0 / second_length,
        first.1 / first_length + second.1 / second_length - depth,
    )
}

fn max_extents(size: Vec3A, taper: f32) -> Vec3A {
    (size * taper.max(1.0)).with_z(size.z)
}

/// The bounds of an upright cylinder of these half extents under a transform.
fn cylinder_bounds(transform: &Affine3A, size: Vec3A) -> Aabb {
    let x = transform.matrix3.x_axis * size.x;
    let y = transform.matrix3.y_axis * size.y;
    Aabb::from_center(
        transform.translation,
        (x * x + y * y).map(f32::sqrt) + transform.matrix3.z_axis.abs() * size.z,
    )
}
