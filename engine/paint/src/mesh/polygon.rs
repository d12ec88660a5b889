//! Convex polygons, and cutting them with planes. Lengths are in pixels.

use crate::geometry::{Aabb, Plane};
use glam::Vec3A;

/// A corner that is nearer to a plane than this lies on it.
const ON_PLANE: f32 = 0.01;

#[derive(Clone, Copy)]
pub struct Corner {
    pub point: Vec3A,
    pub normal: Vec3A,
}

/// The cross products of successive edges point outwards.
#[derive(Clone)]
pub struct Polygon(pub Vec<Corner>);

pub fn height_above(&(normal, distance): &Plane, point: Vec3A) -> f32 {
    normal.dot(point) - distance
}

impl Polygon {
    /// Leaves out repeated corners. `None` if fewer than three are left.
    pub fn new(corners: impl IntoIterator<Item = Corner>) -> Option<Self> {
        let is_same = |first: &Corner, second: &Corner| first.point.abs_diff_eq(second.point, ON_PLANE / 2.0);
        let mut corners: Vec<Corner> = corners.into_iter().collect();
        corners.dedup_by(|first, second| is_same(first, second));
        if is_same(corners.first()?, corners.last()?) {
            corners.pop();
        }
        (corners.len() >= 3).then_some(Self(corners))
    }

    pub fn points(&self) -> impl Iterator<Item = Vec3A> {
        self.0.iter().map(|corner| corner.point)
    }

    pub fn bounds(&self) -> Aabb {
        self.points()
            .map(|point| Aabb::from_center(point, Vec3A::ZERO))
            .reduce(Aabb::union)
            .unwrap_or(Aabb::ZERO)
    }

    pub fn triangles(&self) -> impl Iterator<Item = [Corner; 3]> {
        self.0[1..].windows(2).map(|pair| [self.0[0], pair[0], pair[1]])
    }

    /// `None` for a polygon without area.
    pub fn plane(&self) -> Option<Plane> {
        let area = |[first, second, third]: [Corner; 3]| {
            (second.point - first.point).cross(third.point - first.point)
        };
        let normal = self.triangles().map(area).sum::<Vec3A>().try_normalize()?;
        Some((normal, normal.dot(self.0[0].point)))
    }

    /// The same polygon, facing the other way.
    pub fn flipped(&self) -> Self {
        Self(self.0.iter().rev().map(|corner| Corner { normal: -corner.normal, ..*corner }).collect())
    }

    /// The parts behind and in front of a plane. A polygon that lies in the plane is behind it.
    pub fn split(self, plane: &Plane) -> (Option<Self>, Option<Self>) {
        if self.points().all(|point| height_above(plane, point) <= ON_PLANE) {
            return (Some(self), None);
        }
        if self.points().all(|point| height_above(plane, point) >= -ON_PLANE) {
            return (None, Some(self));
        }
        let mut behind = Vec::new();
        let mut in_front = Vec::new();
        for (&from, &to) in self.0.iter().zip(self.0.iter().cycle().skip(1)) {
            let [start, end] = [from, to].map(|corner| height_above(plane, corner.point));
            if start <= 0.0 {
                behind.push(from)
            } else {
                in_front.push(from)
            }
            if (start <= 0.0) != (end <= 0.0) {
                let t = start / (start - end);
                let crossing =
                    Corner { point: from.point.lerp(to.point, t), normal: from.normal.lerp(to.normal, t) };
                behind.push(crossing);
                in_front.push(crossing);
            }
        }
        (Self::new(behind), Self::new(in_front))
    }

    /// The part that is behind every plane.
    pub fn clipped<'a>(self, planes: impl IntoIterator<Item = &'a Plane>) -> Option<Self> {
        planes.into_iter().try_fold(self, |rest, plane| rest.split(plane).0)
    }

    /// The part within a convex solid, and the parts outside it.
    pub fn partition(self, solid: &[Plane]) -> (Option<Self>, Vec<Self>) {
        let Some(inside) = self.clone().clipped(solid) else { return (None, vec![self]) };
        // Only the planes that bound the inner part cut the outer one, which keeps the pieces few.
        let is_border = |plane: &&Plane| {
            inside.points().filter(|point| height_above(plane, *point).abs() < ON_PLANE).count() >= 2
        };
        let mut outside = Vec::new();
        let mut rest = self;
        for plane in solid.iter().filter(is_border) {
            let (behind, in_front) = rest.split(plane);
            outside.extend(in_front);
            let Some(behind) = behind else { break };
            rest = behind;
        }
        (Some(inside), outside)
    }

    /// Cuts along the planes of a grid, so that neighbouring polygons get the same corners on their shared edge.
    pub fn diced(self, step: f32) -> Vec<Self> {
        Vec3A::AXES.into_iter().fold(vec![self], |polygons, axis| {
            let mut slices = Vec::new();
            for polygon in polygons {
                let mut line = (polygon.bounds().min.dot(axis) / step).ceil() as i32;
                let mut rest = Some(polygon);
                while let Some(polygon) = rest {
                    let (behind, in_front) = polygon.split(&(axis, line as f32 * step));
                    slices.extend(behind);
                    rest = in_front;
                    line += 1;
                }
            }
            slices
        })
    }
}
