//! A posed model as one camera sees it: its parts broken into convex pieces.

use crate::camera::{Aabb, Camera};
use crate::hull::Hull;
use crate::noise::hash;
use crate::skeleton::rotation_from_degrees;
use crate::solid::{Capsule, Ellipsoid, Solid};
use crate::surface::Surface;
use crate::wisp::Wisp;
use crate::{Figure, Form, Model, Part, Role};
use glam::{Affine3A, Vec2, Vec3, Vec3A};
use std::f32::consts::TAU;

/// Thinner rods would slip between samples and flicker.
const MIN_CAPSULE_RADIUS: f32 = 0.3;
const RING_SEGMENTS: u32 = 20;

/// More would not fit the indices, or be worth the wait.
const MAX_PIECES: usize = 20_000;

pub struct Piece {
    pub solid: Solid,
    /// With room for melting and roughness.
    pub bounds: Aabb,
    pub role: Role,
    /// An index into [`Scene::to_rest`].
    pub bone: usize,
    /// An index into [`Scene::surfaces`].
    pub surface: usize,
    /// The place in its model of the part that it came from.
    pub part: usize,
    /// From -1 to 1, the same for every piece of a part.
    pub tone: f32,
    /// The carves and coats that act on it.
    pub modifiers: Vec<u16>,
    /// If it is clay, the pieces that may shape its surface, itself among them.
    pub blend_group: Vec<u16>,
}

pub struct Scene {
    /// In the order of the parts, the wearer's first.
    pub pieces: Vec<Piece>,
    /// The pieces before this one are the wearer's: they hide and shade, but are not painted.
    pub first_own: u16,
    pub wisps: Vec<Wisp>,
    pub surfaces: Vec<Surface>,
    /// From view space to the rest pose, where textures are fixed: for each bone, then for no bone.
    pub to_rest: Vec<Affine3A>,
    /// For one of the model's own lengths.
    pub pixels_per_length: f32,
}

impl Scene {
    pub fn new(figure: Figure, bones: &[Affine3A], camera: &Camera) -> Self {
        let rig = figure.rig();
        let to_view = camera.model_to_view * Affine3A::from_scale(Vec3::splat(rig.scale));
        let carriers: Vec<Affine3A> = bones.iter().map(|bone| to_view * *bone).chain([to_view]).collect();
        let mut scene = Self {
            pieces: Vec::new(),
            first_own: 0,
            wisps: Vec::new(),
            surfaces: Vec::new(),
            to_rest: carriers.iter().map(Affine3A::inverse).collect(),
            pixels_per_length: camera.scale * rig.scale,
        };
        for model in figure.wearer.into_iter().chain([figure.model]) {
            scene.first_own = scene.pieces.len() as u16;
            scene.wisps.clear();
            scene.add_model(model, rig, &carriers);
        }
        scene
    }

    fn add_model(&mut self, model: &Model, rig: &Model, carriers: &[Affine3A]) {
        let first_surface = self.surfaces.len();
        self.surfaces.extend(model.materials.values().map(|material| Surface::new(material, model.palette)));
        for (index, part) in model.parts.iter().enumerate() {
            let bone = rig.bone_index(part.bone.as_ref()).unwrap_or(carriers.len() - 1);
            let is_shown = carriers[bone].matrix3.x_axis.length() > 0.01 && self.pieces.len() < MAX_PIECES;
            let surface = model.materials.keys().position(|name| *name == part.material);
            if let Some(surface) = surface.filter(|_| is_shown) {
                self.add_part(part, index as u32, &carriers[bone], bone, first_surface + surface);
            }
        }
        self.link_pieces();
    }

    fn add_part(&mut self, part: &Part, index: u32, carrier: &Affine3A, bone: usize, surface: usize) {
        if matches!(part.role, Role::Flame | Role::Swirl) {
            let place = part_transform(part, carrier) * Affine3A::from_scale(part.size.unwrap_or_default());
            self.wisps.extend(Wisp::new(part.role, &place, &self.surfaces[surface], index));
            return;
        }
        // The position joins in so that like lists of parts do not give like stones.
        let seed = index ^ ((part.at.element_sum() * 1000.0) as i32 as u32).wrapping_mul(613);
        let (role, tone) = (part.role, hash(seed, 99) * 2.0 - 1.0);
        let leeway = self.surfaces[surface].max_displacement() * self.pixels_per_length;
        let solids = part_solids(part, carrier, seed).unwrap_or_default().into_iter();
        self.pieces.extend(solids.filter(|(_, bounds)| bounds.is_within_limits()).map(|(solid, bounds)| {
            let (changes, kin) = Default::default();
            Piece {
                solid,
                bounds: bounds.inflated(leeway),
                role,
                bone,
                surface,
                part: index as usize,
                tone,
                modifiers: changes,
                blend_group: kin,
            }
        }));
    }

    /// Works out which of the latest model's pieces act on which.
    fn link_pieces(&mut self) {
        let own = self.first_own..self.pieces.len() as u16;
        let (solids, changes): (Vec<u16>, Vec<u16>) =
            own.partition(|&index| self.pieces[index as usize].role == Role::Solid);
        for &index in &solids {
            let piece = &self.pieces[index as usize];
            let near = |among: &[u16], is_related: &dyn Fn(u16, &Piece) -> bool| -> Vec<u16> {
                let is_near = |other: &Piece| other.bounds.overlaps(&piece.bounds);
                let matches = |&at: &u16| {
                    is_related(at, &self.pieces[at as usize]) && is_near(&self.pieces[at as usize])
                };
                among.iter().copied().filter(matches).collect()
            };
            let acting = near(&changes, &|later, change| later > index && change.bone == piece.bone);
            let kin = match &self.surfaces[piece.surface] {
                surface if surface.blend > 0.0 => near(&solids, &|_, other| other.surface == piece.surface),
                surface if surface.rough > 0.0 => vec![index],
                _ => Vec::new(),
            };
            (self.pieces[index as usize].modifiers, self.pieces[index as usize].blend_group) = (acting, kin);
        }
    }

    pub fn own_pieces(&self) -> &[Piece] {
        &self.pieces[self.first_own as usize..]
    }

    /// Of all that is painted.
    pub fn bounds(&self) -> Aabb {
        let solids =
            self.own_pieces().iter().filter(|piece| piece.role == Role::Solid).map(|piece| piece.bounds);
        solids.chain(self.wisps.iter().map(|wisp| wisp.bounds)).reduce(Aabb::union).unwrap_or(Aabb::ZERO)
    }

    /// In pixels; 0 if nothing glows.
    pub fn halo_radius(&self, camera: &Camera) -> f32 {
        let glows = |piece: &Piece| self.surfaces[piece.surface].glow > 0.0;
        let has_halo = !self.wisps.is_empty() || self.own_pieces().iter().any(glows);
        if has_halo { (camera.scale * 0.035).ceil().min(12.0) } else { 0.0 }
    }
}

fn part_transform(part: &Part, carrier: &Affine3A) -> Affine3A {
    *carrier
        * Affine3A::from_rotation_translation(
            part.turn.map(rotation_from_degrees).unwrap_or_default(),
            part.at,
        )
}

/// `None` for a part that lacks a measure.
fn part_solids(part: &Part, carrier: &Affine3A, seed: u32) -> Option<Vec<(Solid, Aabb)>> {
    let place = part_transform(part, carrier);
    let (size, taper) = (part.size.map(Vec3A::from), part.taper.unwrap_or(1.0));
    let single = match part.shape {
        Form::Ball => Ellipsoid::from_transform(&(place * Affine3A::from_scale(part.size?))),
        Form::Box => Hull::cuboid(&place, size?, taper, part.radius.unwrap_or(0.0)),
        Form::Cylinder => Hull::cylinder(&place, size?, taper),
        Form::Slab => Hull::slab(&place, size?, taper, seed),
        Form::Blade => Hull::blade(&place, size?),
        Form::Sheet => Hull::sheet(carrier, [part.at, part.to?, part.via?].map(Vec3A::from))?,
        Form::Limb => return limb_solids(part, carrier),
        Form::Ring => {
            let (size, radius) = (size?.truncate(), part.radius?);
            let around = |share: f32| ((Vec2::from_angle(share * TAU) * size).extend(0.0), radius);
            return Some(capsule_chain(&place, RING_SEGMENTS, around));
        }
    };
    Some(vec![single])
}

fn limb_solids(part: &Part, carrier: &Affine3A) -> Option<Vec<(Solid, Aabb)>> {
    let (start, end, radius) = (part.at, part.to?, part.radius?);
    let growth = part.tip.unwrap_or(radius) - radius;
    let middle = start.midpoint(end);
    let via = part.via.unwrap_or(middle);
    // Enough segments to stay within about a third of a pixel of the curve.
    let bulge = via.distance(middle) * carrier.matrix3.x_axis.length();
    let segments = ((bulge * 1.2).sqrt().ceil() as u32).clamp(1, 12);
    Some(capsule_chain(carrier, segments, |share| {
        (start.lerp(via, share).lerp(via.lerp(end, share), share), radius + growth * share * share.sqrt())
    }))
}

/// Rods along a path that gives a point and a radius for each share from 0 to 1.
fn capsule_chain(place: &Affine3A, segments: u32, path: impl Fn(f32) -> (Vec3, f32)) -> Vec<(Solid, Aabb)> {
    let scale = place.matrix3.x_axis.length();
    let knot = |index: u32| {
        let (point, radius) = path(index as f32 / segments as f32);
        (place.transform_point3a(point.into()), (radius * scale).max(MIN_CAPSULE_RADIUS))
    };
    (0..segments).map(|index| Capsule::between(knot(index), knot(index + 1))).collect()
}
