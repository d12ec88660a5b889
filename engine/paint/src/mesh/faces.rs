//! The visible faces of one part: tessellated, displaced, carved and coated.

use super::{
    displace::Displacement,
    polygon::{Corner, Polygon},
    tessellate::{self, Fineness},
};
use crate::{
    geometry::{Aabb, Plane, Solid, Sphere, simd::Points},
    scene::{Figure, Piece, Scene, part_transform},
};
use exile_art::{Form, Role};
use glam::{Affine3A, Vec3};
use std::{cell::OnceCell, collections::BTreeMap};

pub struct Face<'a> {
    pub polygon: Polygon,
    /// The piece that gives it its material: its own, or a carve or coat.
    pub colored_by: &'a Piece,
}

/// A carve or a coat as a convex polyhedron.
struct Cutter {
    polygons: Vec<Polygon>,
    planes: Vec<Plane>,
}

/// What a mesh is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Body,
    /// It needs no coats, and no parts that are smaller than its errors.
    Shadow,
}

pub struct FaceBuilder<'a> {
    scene: &'a Scene,
    figure: Figure<'a>,
    tolerance: f32,
    purpose: Purpose,
    /// One for each piece of the scene, made when it is first needed.
    cutters: Vec<OnceCell<Cutter>>,
}

fn planes_of(polygons: &[Polygon]) -> Vec<Plane> {
    polygons.iter().filter_map(Polygon::plane).collect()
}

/// The spheres along a limb or ring; `None` if a piece is no capsule.
fn knots(pieces: &[Piece]) -> Option<Vec<Sphere>> {
    let ends = |piece: &Piece| match &piece.solid {
        Solid::Capsule(capsule) => Some(capsule.inflated_ends(0.0)),
        _ => None,
    };
    let starts = pieces.iter().map(|piece| Some(ends(piece)?[0]));
    starts.chain([Some(ends(pieces.last()?)?[1])]).collect()
}

impl<'a> FaceBuilder<'a> {
    pub fn new(scene: &'a Scene, figure: Figure<'a>, tolerance: f32, purpose: Purpose) -> Self {
        let cutters = scene.pieces.iter().map(|_| OnceCell::new()).collect();
        Self { scene, figure, tolerance, purpose, cutters }
    }

    fn tessellate(&self, piece: &Piece, fineness: Fineness) -> Vec<Polygon> {
        let part = &self.figure.model.parts[piece.part];
        match (&piece.solid, part.size) {
            // The painter's cylinder is a hull with more sides than a small one needs.
            (Solid::Hull(hull), Some(size)) if part.shape == Form::Cylinder => {
                let to_view = Affine3A::from_scale(Vec3::splat(self.scene.pixels_per_length));
                tessellate::cylinder(
                    &part_transform(part, &to_view),
                    size.into(),
                    part.taper.unwrap_or(1.0),
                    hull,
                    fineness,
                )
            }
            _ => tessellate::solid(&piece.solid, piece.bounds, fineness),
        }
    }

    fn piece(&self, index: u16) -> &'a Piece {
        &self.scene.pieces[usize::from(index)]
    }

    fn is_carved(&self, piece: &Piece) -> bool {
        piece.modifiers.iter().any(|&index| self.piece(index).role == Role::Carve)
    }

    fn cutter(&self, index: u16) -> &Cutter {
        self.cutters[usize::from(index)].get_or_init(|| {
            let piece = self.piece(index);
            let fineness = Fineness { tolerance: self.tolerance, max_edge: None };
            let polygons = tessellate::solid(&piece.solid, piece.bounds, fineness);
            let planes = match &piece.solid {
                Solid::Hull(hull) => hull.planes().to_vec(),
                _ => planes_of(&polygons),
            };
            Cutter { polygons, planes }
        })
    }

    /// The faces of the pieces of one part; `None` as soon as there are more than `max_faces`.
    pub fn faces(&self, pieces: &'a [Piece], max_faces: usize) -> Option<Vec<Face<'a>>> {
        let bounds = pieces.iter().map(|piece| piece.bounds).reduce(Aabb::union)?;
        if self.purpose == Purpose::Shadow && bounds.min.distance(bounds.max) < 6.0 * self.tolerance {
            return Some(Vec::new());
        }
        let bone = pieces[0].bone;
        let parent =
            |bone: usize| self.figure.rig().bone_index(self.figure.rig().bones.get(bone)?.parent.as_ref());
        let is_joined = |other| other == bone || parent(other) == Some(bone) || parent(bone) == Some(other);
        let displacement = Displacement::new(self.scene, pieces, is_joined, self.tolerance);
        let displacement = displacement.as_ref();
        let fineness =
            Fineness { tolerance: self.tolerance, max_edge: displacement.map(|field| field.max_edge) };

        // A carve hollows each convex piece alone. Without one, the pieces of a limb share one skin.
        let mut faces = Vec::new();
        match knots(pieces).filter(|_| !pieces.iter().any(|piece| self.is_carved(piece))) {
            Some(knots) => {
                let polygons =
                    tessellate::tube(&tessellate::simplified_path(&knots, self.tolerance), fineness);
                faces = self.shape(pieces, polygons, displacement, max_faces)?;
            }
            None => {
                for piece in pieces {
                    let polygons = self.tessellate(piece, fineness);
                    let room = max_faces.checked_sub(faces.len())?;
                    faces.extend(self.shape(std::slice::from_ref(piece), polygons, displacement, room)?);
                }
            }
        }
        self.remove_buried(pieces, &mut faces);
        Some(faces)
    }

    /// Displaces a skin, and applies the carves and coats of its pieces in order.
    fn shape(
        &self,
        pieces: &'a [Piece],
        mut polygons: Vec<Polygon>,
        displacement: Option<&Displacement>,
        max_faces: usize,
    ) -> Option<Vec<Face<'a>>> {
        let own = &pieces[0];
        let own_planes = if self.is_carved(own) { planes_of(&polygons) } else { Vec::new() };
        if let Some(displacement) = displacement {
            polygons = displaced(&polygons, displacement);
        }
        let mut faces: Vec<Face> =
            polygons.into_iter().map(|polygon| Face { polygon, colored_by: own }).collect();
        let mut modifiers: Vec<u16> = pieces.iter().flat_map(|piece| &piece.modifiers).copied().collect();
        modifiers.sort_unstable();
        modifiers.dedup();
        modifiers.retain(|&index| self.purpose == Purpose::Body || self.piece(index).role == Role::Carve);
        for (done, &index) in modifiers.iter().enumerate() {
            let modifier = self.piece(index);
            faces = self.cut(faces, index);
            if modifier.role == Role::Carve {
                let center = modifier.bounds.min.midpoint(modifier.bounds.max);
                let normal = own.solid.normal(center).normalize_or_zero();
                let point = center - normal * own.solid.distance(Points::splat(center)).x;
                // The walls of the hollow must reach a skin that has swollen.
                let swell = displacement.map_or(0.0, |field| field.offset(Corner { point, normal }).max(0.0));
                let planes: Vec<Plane> =
                    own_planes.iter().map(|&(normal, distance)| (normal, distance + swell)).collect();
                faces.extend(self.hollow(index, &planes, &modifiers[..done]));
            }
            if faces.len() > max_faces {
                return None;
            }
        }
        Some(faces)
    }

    /// Removes what lies within a carve, or recolours what lies within a coat.
    fn cut(&self, faces: Vec<Face<'a>>, index: u16) -> Vec<Face<'a>> {
        let modifier = self.piece(index);
        let bounds = modifier.bounds.inflated(2.0 * self.tolerance);
        let mut result = Vec::with_capacity(faces.len());
        for face in faces {
            if !face.polygon.bounds().overlaps(&bounds) {
                result.push(face);
                continue;
            }
            let (inside, outside) = face.polygon.partition(&self.cutter(index).planes);
            result.extend(outside.into_iter().map(|polygon| Face { polygon, colored_by: face.colored_by }));
            if modifier.role == Role::Coat {
                result.extend(inside.map(|polygon| Face { polygon, colored_by: modifier }));
            }
        }
        result
    }

    /// The walls that a carve leaves within a solid, where no earlier carve has been.
    fn hollow(&self, carve: u16, solid: &[Plane], earlier: &[u16]) -> Vec<Face<'a>> {
        let walls = self.cutter(carve).polygons.iter().filter_map(|wall| wall.flipped().clipped(solid));
        let walls = walls.map(|polygon| Face { polygon, colored_by: self.piece(carve) }).collect();
        let earlier_carves = earlier.iter().filter(|&&index| self.piece(index).role == Role::Carve);
        earlier_carves.fold(walls, |walls, &index| self.cut(walls, index))
    }

    /// Drops the faces that lie within another part of the same bone, since no pose shows them.
    fn remove_buried(&self, own: &[Piece], faces: &mut Vec<Face>) {
        let covers = |other: &&Piece| {
            other.role == Role::Solid
                && other.bone == own[0].bone
                && other.part != own[0].part
                && own.iter().any(|piece| piece.bounds.overlaps(&other.bounds))
                && !self.is_carved(other)
        };
        for other in self.scene.own_pieces().iter().filter(covers) {
            let erosion = self.scene.surfaces[other.surface].rough * self.scene.pixels_per_length;
            let depth = 2.0 * self.tolerance + erosion;
            let is_within = |point| other.solid.distance(Points::splat(point)).x < -depth;
            faces.retain(|face| !face.polygon.points().all(is_within));
        }
    }
}

/// The result has only triangles, since a displaced polygon is no longer flat.
fn displaced(polygons: &[Polygon], displacement: &Displacement) -> Vec<Polygon> {
    let mut moved = BTreeMap::new();
    let mut displace = |corner: Corner| {
        let key = (corner.point * 32.0).round().as_ivec3().to_array();
        *moved.entry(key).or_insert_with(|| displacement.apply(corner))
    };
    polygons
        .iter()
        .flat_map(Polygon::triangles)
        .filter_map(|corners| Polygon::new(corners.map(&mut displace)))
        .collect()
}
