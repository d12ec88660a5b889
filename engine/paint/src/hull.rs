//! Solids with flat faces: boxes, cylinders, chipped slabs, blades and sheets.

use crate::camera::Aabb;
use crate::noise::hash;
use crate::solid::{Points, RayInterval, Rays, Solid};
use glam::{Affine3A, Mat3A, Vec2, Vec3A, Vec4};
use std::f32::consts::TAU;

/// A face keeps the points whose product with its direction is at most its distance.
type Plane = (Vec3A, f32);

const CYLINDER_SIDES: u32 = 18;
const SLAB_SIDES: u32 = 7;
const SHEET_HALF_THICKNESS: f32 = 0.006;

/// The space inside a set of planes.
pub struct Hull {
    planes: Vec<Plane>,
    /// For each face turned to the viewer, its depth as a product with (x, y, 1).
    front_depths: Vec<[Vec4; 3]>,
    back_depths: Vec<[Vec4; 3]>,
    /// Within this many pixels of an edge, light treats it as rounded.
    edge_softness: f32,
}

impl Hull {
    pub fn cuboid(place: &Affine3A, size: Vec3A, taper: f32, bevel: f32) -> (Solid, Aabb) {
        let bevel = bevel.min(size.min_element());
        let sides = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| tapered_side(way, size, taper));
        let mut faces = [&caps(size)[..], &sides].concat();
        if bevel > 0.0 {
            for (index, &side) in sides.iter().enumerate() {
                let neighbours = [sides[(index + 1) % 4], faces[0], faces[1]];
                faces.extend(neighbours.map(|other| chamfer(side, other, bevel)));
            }
        }
        let reach = max_extents(size, taper);
        let Mat3A { x_axis, y_axis, z_axis } = place.matrix3;
        let reach = x_axis.abs() * reach.x + y_axis.abs() * reach.y + z_axis.abs() * reach.z;
        let softness = (size.min_element() * 0.3).min(0.02) + bevel * 0.3;
        (Self::transformed(place, &faces, softness), Aabb::from_center(place.translation, reach))
    }

    pub fn cylinder(place: &Affine3A, size: Vec3A, taper: f32) -> (Solid, Aabb) {
        let way = |side| Vec2::from_angle(TAU * side as f32 / CYLINDER_SIDES as f32);
        let sides = (0..CYLINDER_SIDES).map(|side| tapered_side(way(side), size, taper));
        let faces: Vec<Plane> = sides.chain(caps(size)).collect();
        let softness = (size.min_element() * 0.3).min(0.025);
        (Self::transformed(place, &faces, softness), cylinder_bounds(place, max_extents(size, taper) * 1.02))
    }

    pub fn slab(place: &Affine3A, size: Vec3A, taper: f32, seed: u32) -> (Solid, Aabb) {
        let [top, bottom] = caps(size);
        let mut faces = vec![top, bottom];
        for side in 0..SLAB_SIDES {
            let chance = |what: u32| hash(seed, side * 4 + what);
            let way = Vec2::from_angle(TAU * (side as f32 + chance(0) * 0.5) / SLAB_SIDES as f32);
            let lean = 1.0 - (chance(1) - 0.4) * 0.3 * (size.z / size.x).min(1.0);
            let (direction, distance) = tapered_side(way, size, taper * lean);
            let face = (direction, distance * (0.78 + 0.22 * chance(2)));
            faces.extend([
                face,
                chamfer(face, top, size.min_element() * (0.05 + 0.6 * chance(3) * chance(3))),
            ]);
        }
        let reach = max_extents(size, taper) * Vec3A::new(1.25, 1.25, 1.0);
        (
            Self::transformed(place, &faces, (size.min_element() * 0.15).min(0.02)),
            cylinder_bounds(place, reach),
        )
    }

    /// A diamond in section, with its point up.
    pub fn blade(place: &Affine3A, size: Vec3A) -> (Solid, Aabb) {
        let point = (size.x.max(size.y) * 3.0).min(size.z * 2.0);
        let mut faces = vec![(Vec3A::NEG_Z, size.z)];
        for (x, y) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
            let flat = Vec3A::new(x, y, 0.0) / size;
            faces.extend([(flat, 1.0), (flat.with_z(point.recip()), size.z / point)]);
        }
        (Self::transformed(place, &faces, 0.002), cylinder_bounds(place, size))
    }

    pub fn sheet(place: &Affine3A, corners: [Vec3A; 3]) -> Option<(Solid, Aabb)> {
        let [first, second, third] = corners;
        let normal = (second - first).cross(third - first).try_normalize()?;
        let mut faces = [normal, -normal].map(|way| (way, way.dot(first) + SHEET_HALF_THICKNESS)).to_vec();
        for (from, to) in [(first, second), (second, third), (third, first)] {
            let outward = (to - from).cross(normal);
            faces.push((outward, outward.dot(from)));
        }
        let reach = Vec3A::splat(SHEET_HALF_THICKNESS * place.matrix3.x_axis.length());
        let [first, second, third] =
            corners.map(|corner| Aabb::from_center(place.transform_point3a(corner), reach));
        Some((Self::transformed(place, &faces, 0.001), first.union(second).union(third)))
    }

    /// The placing may turn, move and scale, but not stretch.
    fn transformed(place: &Affine3A, faces: &[Plane], softness: f32) -> Solid {
        let scale = place.matrix3.x_axis.length();
        let in_view = |&(direction, distance): &Plane| {
            let length = direction.length();
            let normal = place.matrix3 * direction / (length * scale);
            (normal, distance / length * scale + normal.dot(place.translation))
        };
        Self::from_planes(faces.iter().map(in_view).collect(), softness * scale)
    }

    pub fn inflated(&self, by: f32) -> Solid {
        Self::from_planes(
            self.planes.iter().map(|&(normal, distance)| (normal, distance + by)).collect(),
            self.edge_softness,
        )
    }

    fn from_planes(faces: Vec<Plane>, softness: f32) -> Solid {
        let (mut fronts, mut backs) = (Vec::new(), Vec::new());
        for &(normal, distance) in &faces {
            // A face seen edge-on is tipped a little, so that it too has a depth everywhere.
            let facing = if normal.z.abs() < 1e-4 { 1e-4 } else { normal.z };
            let depth = [-normal.x, -normal.y, distance].map(|term| Vec4::splat(term / facing));
            if facing > 0.0 { fronts.push(depth) } else { backs.push(depth) }
        }
        Solid::Hull(Self { planes: faces, front_depths: fronts, back_depths: backs, edge_softness: softness })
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
        let pull = |&(normal, distance): &Plane| {
            normal * (normal.dot(point) - distance + self.edge_softness).max(0.0)
        };
        self.planes.iter().map(pull).sum()
    }
}

fn caps(size: Vec3A) -> [Plane; 2] {
    [(Vec3A::Z, size.z), (Vec3A::NEG_Z, size.z)]
}

fn tapered_side(way: Vec2, size: Vec3A, taper: f32) -> Plane {
    (Vec3A::new(way.x, way.y, (1.0 - taper) / 2.0) / size, (1.0 + taper) / 2.0)
}

/// The face that cuts off the edge between two others.
fn chamfer(first: Plane, second: Plane, depth: f32) -> Plane {
    let (first_length, second_length) = (first.0.length(), second.0.length());
    (
        first.0 / first_length + second.0 / second_length,
        first.1 / first_length + second.1 / second_length - depth,
    )
}

fn max_extents(size: Vec3A, taper: f32) -> Vec3A {
    (size * taper.max(1.0)).with_z(size.z)
}

/// Holds an upright cylinder of these half extents once it is placed.
fn cylinder_bounds(place: &Affine3A, size: Vec3A) -> Aabb {
    let (x, y) = (place.matrix3.x_axis * size.x, place.matrix3.y_axis * size.y);
    Aabb::from_center(place.translation, (x * x + y * y).map(f32::sqrt) + place.matrix3.z_axis.abs() * size.z)
}
