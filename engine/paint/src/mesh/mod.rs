//! Turns an actor into triangles, part by part, so that a GPU can draw it in any pose.
//!
//! Each part is tessellated from its formula in the rest pose, and follows one bone. Thin parts keep their mean
//! width at any fineness, which a mesh sampled from a grid would lose.

mod displace;
mod faces;
mod polygon;
mod tessellate;
mod vertex;

pub use vertex::{Triangles, Vertex};

use crate::{
    raster::Shadows,
    scene::{Camera, Figure, Scene, part_transform, skeleton, wisp_seed},
};
use exile_art::{Material, Pose, Role, SkinVertex, SkinnedMesh};
use faces::{FaceBuilder, Purpose};
use glam::{Affine3A, IVec3, Vec3, Vec3A};
use std::{collections::BTreeMap, fmt};

/// How far, in pixels, triangles may lie from the true surface.
const TOLERANCE: f32 = 0.45;
/// A shadow is soft, so its mesh may err by this many times as much.
const SHADOW_COARSENING: f32 = 4.0;
/// A model that would have more triangles than this is meshed more coarsely.
const USUAL_TRIANGLES: usize = 60_000;
/// A model that has more triangles than this at the coarsest is refused.
pub const MAX_TRIANGLES: usize = 300_000;
/// The zoom of the shadow maps from which vertices learn how much sky they see.
const SKY_ZOOM: f32 = 2.5;

#[derive(Debug, PartialEq)]
pub struct Mesh {
    pub body: Triangles,
    /// Coarser, and without coats.
    pub shadow: Triangles,
    pub wisps: Vec<MeshWisp>,
    /// The outermost points of each bone. Posed, they give the bounds of the body.
    pub extremes: Vec<BonePoint>,
    /// The same for the surfaces that glow.
    pub glowing_extremes: Vec<BonePoint>,
}

/// A point in the rest pose, and the bone that carries it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BonePoint {
    pub bone: usize,
    pub point: Vec3A,
}

/// A flame or a swirl.
#[derive(Debug, PartialEq)]
pub struct MeshWisp {
    pub bone: usize,
    /// Gives the unit sphere its size and position in the rest pose.
    pub transform: Affine3A,
    pub is_swirl: bool,
    /// The two colours are in sRGB.
    pub core: Vec3,
    pub fringe: Vec3,
    pub seed: f32,
}

#[derive(Debug, PartialEq)]
pub struct TooManyTriangles;

impl fmt::Display for TooManyTriangles {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(
            formatter,
            "it needs more than {MAX_TRIANGLES} triangles; use fewer parts, or fewer carves and coats that overlap"
        )
    }
}

impl std::error::Error for TooManyTriangles {}

impl Mesh {
    /// An imported model is drawn from its own triangles, and needs only its bounds.
    fn bounding(imported: &SkinnedMesh) -> Self {
        let bounds = |is_counted: fn(&SkinVertex) -> bool| {
            let vertices = imported.primitives.iter().flat_map(|primitive| &primitive.vertices);
            extremes(vertices.filter(|vertex| is_counted(vertex)).flat_map(|vertex| {
                let bones = vertex.bones.into_iter().zip(vertex.weights).filter(|(_, weight)| *weight > 0);
                bones.map(|(bone, _)| (bone, vertex.position))
            }))
        };
        Self {
            body: Triangles::default(),
            shadow: Triangles::default(),
            wisps: Vec::new(),
            extremes: bounds(|_| true),
            glowing_extremes: bounds(|vertex| vertex.emission != [0; 3]),
        }
    }
}

impl Figure<'_> {
    /// The model's own parts, fine enough to be drawn at this zoom. The same arguments give the same mesh.
    pub fn mesh(self, zoom: f32) -> Result<Mesh, TooManyTriangles> {
        if let Some(imported) = &self.model.mesh {
            return Ok(Mesh::bounding(imported));
        }
        let rest_pose = vec![Affine3A::IDENTITY; self.rig().bones.len()];
        let scene = Scene::new(self, &rest_pose, &Camera::unturned(zoom));
        let attempts = [(1.0, USUAL_TRIANGLES), (4.0, USUAL_TRIANGLES), (64.0, MAX_TRIANGLES)];
        let (mut body, tolerance) = attempts
            .into_iter()
            .find_map(|(coarsening, limit)| {
                let tolerance = TOLERANCE * coarsening;
                Some((self.triangles(&scene, tolerance, Purpose::Body, limit)?, tolerance))
            })
            .ok_or(TooManyTriangles)?;
        let shadow = self
            .triangles(&scene, tolerance * SHADOW_COARSENING, Purpose::Shadow, MAX_TRIANGLES)
            .ok_or(TooManyTriangles)?;
        self.measure_sky(&mut body.vertices);
        Ok(Mesh {
            extremes: extremes(body.vertices.iter().map(|vertex| (vertex.bone, vertex.position))),
            glowing_extremes: extremes(
                body.vertices
                    .iter()
                    .filter(|vertex| vertex.glow > 0)
                    .map(|vertex| (vertex.bone, vertex.position)),
            ),
            wisps: self.wisps(),
            body,
            shadow,
        })
    }

    /// `None` as soon as there are more than `limit`.
    fn triangles(self, scene: &Scene, tolerance: f32, purpose: Purpose, limit: usize) -> Option<Triangles> {
        let builder = FaceBuilder::new(scene, self, tolerance, purpose);
        // The scene lists the wearer's materials first.
        let models = self.wearer.into_iter().chain([self.model]);
        let materials: Vec<(usize, &Material)> =
            models.flat_map(|model| model.materials.values().enumerate()).collect();
        let parts = scene.own_pieces().chunk_by(|first, second| first.part == second.part);
        let mut triangles = Triangles::default();
        for pieces in parts.filter(|pieces| pieces[0].role == Role::Solid) {
            let mut shared = BTreeMap::new();
            for face in builder.faces(pieces, limit.checked_sub(triangles.count())?)? {
                let colored_by = face.colored_by;
                for corner in face.polygon.triangles().flatten() {
                    let rounded = [corner.point * 32.0, corner.normal * 16.0]
                        .map(|vector| vector.round().as_ivec3().to_array());
                    let index = shared.entry((rounded, colored_by.part)).or_insert_with(|| {
                        let position = corner.point / scene.pixels_per_length;
                        let material = materials[colored_by.surface];
                        triangles.vertices.push(Vertex::new(
                            position,
                            corner.normal,
                            pieces[0].bone,
                            material,
                            colored_by.tone,
                        ));
                        triangles.vertices.len() as u32 - 1
                    });
                    triangles.indices.push(*index);
                }
            }
        }
        (triangles.count() <= limit).then_some(triangles)
    }

    fn measure_sky(self, vertices: &mut [Vertex]) {
        let camera = Camera::isometric(Pose::STANDING.heading, SKY_ZOOM);
        let bones = skeleton::pose_bones(self.rig(), Pose::STANDING);
        let shadows = Shadows::new(self, &bones, &camera);
        let to_view = camera.bones_to_view(self.rig(), &bones);
        for vertex in vertices {
            let to_view = &to_view[usize::from(vertex.bone)];
            // A bone that is hidden while the model stands has no normals.
            if let Some(normal) = (to_view.matrix3 * vertex.unit_normal()).try_normalize() {
                vertex.sky =
                    shadows.sky_visibility(to_view.transform_point3a(vertex.position.into()), normal);
            }
        }
    }

    fn wisps(self) -> Vec<MeshWisp> {
        let parts =
            (0..).zip(&self.model.parts).filter(|(_, part)| matches!(part.role, Role::Flame | Role::Swirl));
        let wisps = parts.filter_map(|(index, part)| {
            let material = self.model.materials.get(&part.material)?;
            Some(MeshWisp {
                bone: self.rig().bone_index(part.bone.as_ref()).unwrap_or(self.rig().bones.len()),
                transform: part_transform(part, &Affine3A::IDENTITY) * Affine3A::from_scale(part.size?),
                is_swirl: part.role == Role::Swirl,
                core: material.color.rgb(),
                fringe: material.stain.unwrap_or(material.color).rgb(),
                seed: wisp_seed(index),
            })
        });
        wisps.collect()
    }
}

/// For each bone, its farthest vertex in each of 98 directions.
fn extremes(points: impl Iterator<Item = (u8, Vec3)>) -> Vec<BonePoint> {
    let cube = (0..125).map(|index| IVec3::new(index % 5, index / 5 % 5, index / 25) - 2);
    let directions: Vec<Vec3> =
        cube.filter(|cell| cell.abs().max_element() == 2).map(|cell| cell.as_vec3()).collect();
    let mut by_bone = BTreeMap::<u8, Vec<Vec3>>::new();
    for (bone, point) in points {
        by_bone.entry(bone).or_default().push(point);
    }
    let mut extremes = Vec::new();
    for (bone, points) in by_bone {
        let farthest = |direction: &Vec3| {
            let reaches = points.iter().map(|point| point.dot(*direction));
            reaches.enumerate().max_by(|first, second| first.1.total_cmp(&second.1)).map(|(index, _)| index)
        };
        let mut indices: Vec<usize> = directions.iter().filter_map(farthest).collect();
        indices.sort_unstable();
        indices.dedup();
        extremes.extend(
            indices.into_iter().map(|index| BonePoint { bone: bone.into(), point: points[index].into() }),
        );
    }
    extremes
}
