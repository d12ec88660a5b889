//! The polygons of balls, limbs and hulls, from their formulas.

use super::polygon::{Corner, Polygon, height_above};
use crate::geometry::{Aabb, Hull, Solid, Sphere};
use glam::{Affine3A, Mat3A, Vec2, Vec3A};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

const MIN_SIDES: f32 = 4.0;
const MAX_SIDES: f32 = 64.0;
/// The most pieces into which one length of a solid is divided.
const MAX_DIVISIONS: f32 = 40.0;

/// How fine polygons must be, in pixels.
#[derive(Clone, Copy)]
pub struct Fineness {
    /// How far they may lie from the true surface.
    pub tolerance: f32,
    /// The longest edge, for a surface whose corners will be displaced.
    pub max_edge: Option<f32>,
}

impl Fineness {
    /// The sides of a polygon that stands for a circle.
    fn sides(self, radius: f32) -> u32 {
        // The polygon is widened to straddle the circle, so it errs by half its sagitta.
        let for_curve = PI / (1.0 - 2.0 * self.tolerance / radius).clamp(-1.0, 1.0).acos();
        let for_edges = self.max_edge.map_or(0.0, |edge| TAU * radius / edge);
        for_curve.max(for_edges).clamp(MIN_SIDES, MAX_SIDES).ceil() as u32
    }

    /// Whether the rounded lighting of a hull's edges is wide enough to be seen.
    fn shows_softness(self, hull: &Hull) -> bool {
        hull.edge_softness() > 2.5 * self.tolerance
    }

    fn divisions(self, length: f32) -> u32 {
        self.max_edge.map_or(1.0, |edge| length / edge).clamp(1.0, MAX_DIVISIONS).ceil() as u32
    }
}

/// The factor that gives a regular polygon the mean width of the circle through its corners.
fn widening(sides: u32) -> f32 {
    let half_angle = PI / sides as f32;
    half_angle / half_angle.sin()
}

/// Joins each ring to the next. The rings have the same number of corners.
fn skin(rings: &[Vec<Corner>]) -> Vec<Polygon> {
    let mut polygons = Vec::new();
    for pair in rings.windows(2) {
        let sides = pair[0].len();
        for side in 0..sides {
            let next = (side + 1) % sides;
            polygons.extend(Polygon::new([pair[0][side], pair[0][next], pair[1][next], pair[1][side]]));
        }
    }
    polygons
}

/// The directions from a sphere's centre to the corners of one of its circles of latitude.
fn latitude_ring(axis: Vec3A, across: Vec3A, latitude: f32, sides: u32) -> impl Iterator<Item = Vec3A> {
    let Vec2 { x: radius, y: height } = Vec2::from_angle(latitude);
    (0..sides).map(move |side| {
        let around = Vec2::from_angle(TAU * side as f32 / sides as f32) * radius;
        across * around.x + axis.cross(across) * around.y + axis * height
    })
}

pub fn solid(solid: &Solid, bounds: Aabb, fineness: Fineness) -> Vec<Polygon> {
    match solid {
        Solid::Ellipsoid(ball) => ellipsoid(&ball.transform(), fineness),
        Solid::Capsule(capsule) => tube(&capsule.inflated_ends(0.0), fineness),
        Solid::Hull(faces) => hull(faces, bounds, fineness),
    }
}

fn ellipsoid(transform: &Affine3A, fineness: Fineness) -> Vec<Polygon> {
    let radius = |axis: &Vec3A| (transform.matrix3 * *axis).length();
    let mut axes = Vec3A::AXES;
    axes.sort_by(|first, second| radius(first).total_cmp(&radius(second)));
    let [_, middle, longest] = axes;
    let sides = fineness.sides(radius(&middle));
    let stacks = fineness.sides(radius(&longest)).div_ceil(2);
    let to_normal: Mat3A = transform.matrix3.inverse().transpose();
    let ring = |stack: u32| {
        let corner = |direction: Vec3A| {
            let across = direction.reject_from_normalized(longest);
            let widened = (direction + across * (widening(sides) - 1.0)) * widening(stacks * 2);
            Corner {
                point: transform.transform_point3a(widened),
                normal: (to_normal * direction).normalize_or_zero(),
            }
        };
        latitude_ring(longest, middle, PI * stack as f32 / stacks as f32 - FRAC_PI_2, sides)
            .map(corner)
            .collect()
    };
    skin(&(0..=stacks).map(ring).collect::<Vec<_>>())
}

/// An upright cylinder of these half extents, whose top is `taper` times as wide as its foot.
pub fn cylinder(
    transform: &Affine3A,
    size: Vec3A,
    taper: f32,
    hull: &Hull,
    fineness: Fineness,
) -> Vec<Polygon> {
    let scale = transform.matrix3.x_axis.length();
    let radius = size.x.max(size.y) * taper.max(1.0) * scale;
    let height = 2.0 * size.z * scale;
    let sides = fineness.sides(radius);
    let to_view = *transform * Affine3A::from_scale(size.into());
    let to_normal = to_view.matrix3.inverse().transpose();
    // A ring has its share of the radius, its height from -1 to 1, and its normal's weights for the side and the cap.
    let ring = |share: f32, z: f32, side: f32, cap: f32| {
        let corner = |outward: Vec3A| {
            let width = (1.0 + (taper - 1.0) * (z + 1.0) / 2.0) * share * widening(sides);
            let side_normal = (to_normal * outward.with_z((1.0 - taper) / 2.0)).normalize_or_zero();
            let cap_normal = to_view.matrix3.z_axis.normalize_or_zero() * z;
            Corner {
                point: to_view.transform_point3a((outward * width).with_z(z)),
                normal: (side_normal * side + cap_normal * cap).normalize_or_zero(),
            }
        };
        latitude_ring(Vec3A::Z, Vec3A::X, 0.0, sides).map(corner).collect::<Vec<_>>()
    };
    let softness = hull.edge_softness();
    let has_soft_rim = fineness.max_edge.is_some() || fineness.shows_softness(hull);
    let rim = |z: f32| {
        let cap_rings = fineness.divisions(radius);
        let mut rings: Vec<_> =
            (0..cap_rings).map(|index| ring(index as f32 / cap_rings as f32, z, 0.0, 1.0)).collect();
        if has_soft_rim {
            let inner = (1.0 - softness / radius).max(1.0 - 0.5 / cap_rings as f32);
            rings.extend([
                ring(inner, z, 0.0, 1.0),
                ring(1.0, z, 1.0, 1.0),
                ring(1.0, z * (1.0 - 2.0 * softness / height), 1.0, 0.0),
            ]);
        } else {
            rings.extend([ring(1.0, z, 0.0, 1.0), ring(1.0, z, 1.0, 0.0)]);
        }
        rings
    };
    let stacks = fineness.divisions(height);
    let middle = (1..stacks).map(|stack| {
        ring(1.0, (2.0 * stack as f32 / stacks as f32 - 1.0) * (1.0 - 2.0 * softness / height), 1.0, 0.0)
    });
    skin(&rim(-1.0).into_iter().chain(middle).chain(rim(1.0).into_iter().rev()).collect::<Vec<_>>())
}

/// A rod through two or more spheres, with round ends. No sphere may hold the next.
pub fn tube(knots: &[Sphere], fineness: Fineness) -> Vec<Polygon> {
    let sides = fineness.sides(knots.iter().map(|knot| knot.radius).fold(0.0, f32::max));
    // A tapering rod touches its spheres off their equators.
    let course = |pair: &[Sphere]| {
        let (axis, length) = (pair[1].center - pair[0].center).normalize_and_length();
        (axis, ((pair[0].radius - pair[1].radius) / length.max(1e-3)).clamp(-1.0, 1.0).asin())
    };
    let courses: Vec<(Vec3A, f32)> = knots.windows(2).map(course).collect();
    let mut rings: Vec<Vec<Corner>> = Vec::new();
    let mut across = courses[0].0.any_orthonormal_vector();
    let mut add_ring = |sphere: Sphere, axis: Vec3A, latitude: f32| {
        across = across.reject_from_normalized(axis).normalize_or(axis.any_orthonormal_vector());
        let radius = sphere.radius * widening(sides);
        let corner = |normal: Vec3A| Corner { point: sphere.center + normal * radius, normal };
        rings.push(latitude_ring(axis, across, latitude, sides).map(corner).collect());
    };
    let cap_steps =
        |sphere: Sphere, arc: f32| (fineness.sides(sphere.radius) as f32 * arc / TAU).round().max(1.0) as u32;

    let (axis, latitude) = courses[0];
    let steps = cap_steps(knots[0], latitude + FRAC_PI_2);
    for step in 0..steps {
        add_ring(knots[0], axis, (latitude + FRAC_PI_2) * step as f32 / steps as f32 - FRAC_PI_2);
    }
    for (index, &(axis, latitude)) in courses.iter().enumerate() {
        let (axis_before, latitude_before) = courses[index.saturating_sub(1)];
        let [start, end] = [knots[index], knots[index + 1]];
        add_ring(start, (axis + axis_before).normalize_or(axis), latitude.midpoint(latitude_before));
        let divisions = fineness.divisions(start.center.distance(end.center));
        for division in 1..divisions {
            let t = division as f32 / divisions as f32;
            let radius = start.radius + (end.radius - start.radius) * t;
            add_ring(Sphere { center: start.center.lerp(end.center, t), radius }, axis, latitude);
        }
    }
    let (axis, latitude) = courses[courses.len() - 1];
    let last = knots[knots.len() - 1];
    let steps = cap_steps(last, FRAC_PI_2 - latitude);
    for step in 0..=steps {
        add_ring(last, axis, latitude + (FRAC_PI_2 - latitude) * step as f32 / steps as f32);
    }
    skin(&rings)
}

/// Leaves out the knots that lie within the tolerance of the straight rod between their neighbours.
pub fn simplified_path(knots: &[Sphere], tolerance: f32) -> Vec<Sphere> {
    let is_straight = |run: &[Sphere]| {
        let [start, end] = [run[0], run[run.len() - 1]];
        run.iter().enumerate().all(|(index, knot)| {
            let t = index as f32 / (run.len() - 1) as f32;
            let radius = start.radius + (end.radius - start.radius) * t;
            knot.center.distance(start.center.lerp(end.center, t)) + (knot.radius - radius).abs() <= tolerance
        })
    };
    let mut kept = vec![knots[0]];
    let mut start = 0;
    while start + 1 < knots.len() {
        // A third of a ring is the longest run, so that the smallest ring is a triangle.
        let ends = (start + 2..knots.len()).take(5);
        start = ends.take_while(|&end| is_straight(&knots[start..=end])).last().unwrap_or(start + 1);
        kept.push(knots[start]);
    }
    kept
}

fn hull(hull: &Hull, bounds: Aabb, fineness: Fineness) -> Vec<Polygon> {
    let center = bounds.min.midpoint(bounds.max);
    let reach = center.distance(bounds.max);
    let mut polygons = Vec::new();
    for plane in hull.planes() {
        let normal = plane.0;
        let middle = center - normal * height_above(plane, center);
        let square = latitude_ring(normal, normal.any_orthonormal_vector(), 0.0, 4)
            .map(|direction| Corner { point: middle + direction * reach * 2.0, normal });
        let Some(face) = Polygon::new(square).and_then(|square| square.clipped(hull.planes())) else {
            continue;
        };
        let mut pieces = match fineness.max_edge {
            Some(edge) => face.diced(edge.max(2.0 * reach / MAX_DIVISIONS)),
            None if fineness.shows_softness(hull) => split_off_edges(face, normal, hull),
            None => {
                polygons.push(face);
                continue;
            }
        };
        for corner in pieces.iter_mut().flat_map(|piece| &mut piece.0) {
            corner.normal = hull.normal(corner.point).normalize_or(normal);
        }
        polygons.append(&mut pieces);
    }
    polygons
}

/// Cuts a strip from a face along each sharp edge. Lighting rounds the strips, and the middle stays flat.
fn split_off_edges(face: Polygon, normal: Vec3A, hull: &Hull) -> Vec<Polygon> {
    let softness = hull.edge_softness();
    let mut pieces = Vec::new();
    let mut rest = face;
    for other in hull.planes().iter().filter(|other| other.0.dot(normal).abs() < 0.85) {
        if rest.points().any(|point| height_above(other, point) < -4.0 * softness) {
            let (inner, strip) = rest.split(&(other.0, other.1 - softness));
            pieces.extend(strip);
            let Some(inner) = inner else { return pieces };
            rest = inner;
        }
    }
    pieces.push(rest);
    pieces
}
