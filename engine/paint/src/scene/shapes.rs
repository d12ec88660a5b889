//! Turns the shape of a part into convex solids.

use super::skeleton::rotation_from_degrees;
use crate::geometry::{Aabb, Hull, Solid, Sphere};
use exile_art::{Form, Part};
use glam::{Affine3A, Vec2, Vec3, Vec3A};
use std::f32::consts::TAU;

/// The radius is in pixels. A thinner capsule would slip between samples and flicker.
const MIN_CAPSULE_RADIUS: f32 = 0.3;
const RING_SEGMENTS: u32 = 20;

pub fn part_transform(part: &Part, bone_to_view: &Affine3A) -> Affine3A {
    let rotation = part.turn.map(rotation_from_degrees).unwrap_or_default();
    *bone_to_view * Affine3A::from_rotation_translation(rotation, part.at)
}

/// The solids of a part with their bounds; `None` if the part lacks a dimension that its shape needs.
pub fn part_solids(part: &Part, bone_to_view: &Affine3A, seed: u32) -> Option<Vec<(Solid, Aabb)>> {
    let transform = part_transform(part, bone_to_view);
    let size = part.size.map(Vec3A::from);
    let taper = part.taper.unwrap_or(1.0);
    let (hull, bounds) = match part.shape {
        Form::Ball => return Some(vec![Solid::ellipsoid(&(transform * Affine3A::from_scale(part.size?)))]),
        Form::Box => Hull::cuboid(&transform, size?, taper, part.radius.unwrap_or(0.0)),
        Form::Cylinder => Hull::cylinder(&transform, size?, taper),
        Form::Slab => Hull::slab(&transform, size?, taper, seed),
        Form::Blade => Hull::blade(&transform, size?),
        Form::Sheet => Hull::sheet(bone_to_view, [part.at, part.to?, part.via?].map(Vec3A::from))?,
        Form::Limb => return limb_solids(part, bone_to_view),
        Form::Ring => {
            let size = size?.truncate();
            let radius = part.radius?;
            let circle = |t: f32| ((Vec2::from_angle(t * TAU) * size).extend(0.0), radius);
            return Some(capsule_chain(&transform, RING_SEGMENTS, circle));
        }
    };
    Some(vec![(Solid::Hull(hull), bounds)])
}

fn limb_solids(part: &Part, bone_to_view: &Affine3A) -> Option<Vec<(Solid, Aabb)>> {
    let start = part.at;
    let end = part.to?;
    let radius = part.radius?;
    let radius_change = part.tip.unwrap_or(radius) - radius;
    let middle = start.midpoint(end);
    let via = part.via.unwrap_or(middle);
    // There are enough segments to stay within about a third of a pixel of the curve.
    let bulge = via.distance(middle) * bone_to_view.matrix3.x_axis.length();
    let segments = ((bulge * 1.2).sqrt().ceil() as u32).clamp(1, 12);
    Some(capsule_chain(bone_to_view, segments, |t| {
        (start.lerp(via, t).lerp(via.lerp(end, t), t), radius + radius_change * t * t.sqrt())
    }))
}

/// Capsules along a path, which gives a point and a radius for each `t` from 0 to 1.
fn capsule_chain(
    transform: &Affine3A,
    segments: u32,
    path: impl Fn(f32) -> (Vec3, f32),
) -> Vec<(Solid, Aabb)> {
    let scale = transform.matrix3.x_axis.length();
    let knot = |index: u32| {
        let (point, radius) = path(index as f32 / segments as f32);
        Sphere {
            center: transform.transform_point3a(point.into()),
            radius: (radius * scale).max(MIN_CAPSULE_RADIUS),
        }
    };
    (0..segments).map(|index| Solid::capsule(knot(index), knot(index + 1))).collect()
}
