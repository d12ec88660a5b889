//! Reads a glTF file's meshes into the model's rest pose.

use super::{
    axes::{byte, to_srgb},
    file::GltfFile,
    materials::{Materials, Surface},
    rig::Tree,
};
use anyhow::{Context, Result, ensure};
use exile_art::{Material, Primitive, SkinVertex};
use glam::{Affine3A, Mat3A, Mat4, Vec2, Vec3, Vec3A, Vec4};
use gltf::{Semantic, mesh::Mode};
use std::collections::{BTreeMap, BTreeSet};

const MAX_TRIANGLES: usize = 100_000;
const MAX_PRIMITIVES: usize = 1000;

/// A vertex whose weights are still on nodes, and not on bones.
#[derive(Clone, Copy)]
pub struct Corner {
    pub position: Vec3A,
    normal: Vec3A,
    uv: Vec2,
    color: Vec4,
    pub nodes: [(usize, f32); 4],
}

pub struct Piece {
    pub corners: Vec<Corner>,
    triangles: Vec<[u32; 3]>,
    surface: Surface,
}

/// For each joint of a node's skin: its node, and the transform from the mesh's space to the rest pose. An object
/// without a skin has one, which is the nearest node that moves.
fn influences(
    file: &GltfFile,
    tree: &Tree,
    rest: &[Affine3A],
    node: usize,
    moving: &BTreeSet<usize>,
) -> Result<Vec<(usize, Affine3A)>> {
    let Some(skin) = tree.nodes[node].source.skin() else {
        let carrier = tree.lineage(node).find(|other| moving.contains(other));
        return Ok(vec![(carrier.or(tree.lineage(node).last()).unwrap_or(node), rest[node])]);
    };
    let binds = skin
        .inverse_bind_matrices()
        .map(|accessor| file.array::<16>(&accessor))
        .transpose()?
        .unwrap_or_default();
    let influence = |(index, joint): (usize, gltf::Node)| {
        let joint = *tree
            .places
            .get(&joint.index())
            .context("its armature is not in the scene; export it with the mesh")?;
        let bind = binds
            .get(index)
            .map_or(Affine3A::IDENTITY, |numbers| Affine3A::from_mat4(Mat4::from_cols_array(numbers)));
        Ok((joint, rest[joint] * bind))
    };
    skin.joints().enumerate().map(influence).collect()
}

fn attribute<const N: usize>(
    file: &GltfFile,
    primitive: &gltf::Primitive,
    semantic: Semantic,
) -> Result<Vec<[f32; N]>> {
    primitive.get(&semantic).map_or(Ok(Vec::new()), |accessor| file.array(&accessor))
}

fn read_piece(
    file: &GltfFile,
    primitive: &gltf::Primitive,
    influences: &[(usize, Affine3A)],
    surface: Surface,
) -> Result<Piece> {
    let positions = attribute::<3>(file, primitive, Semantic::Positions)?;
    let normals = attribute::<3>(file, primitive, Semantic::Normals)?;
    let uvs = attribute::<2>(file, primitive, Semantic::TexCoords(surface.uv_set))?;
    let colors = attribute::<4>(file, primitive, Semantic::Colors(0))?;
    let joints = attribute::<4>(file, primitive, Semantic::Joints(0))?;
    let weights = attribute::<4>(file, primitive, Semantic::Weights(0))?;
    ensure!(!normals.is_empty(), "a mesh has no normals; switch them on in the exporter");
    ensure!(
        normals.len() == positions.len() && !influences.is_empty(),
        "it is damaged (a mesh is incomplete)"
    );
    let mut corners = Vec::new();
    let mut mirrored = 0;
    for (index, (position, normal)) in positions.into_iter().zip(normals).enumerate() {
        let weights =
            weights.get(index).map(|it| Vec4::from(*it).max(Vec4::ZERO)).filter(|it| it.element_sum() > 0.0);
        let weights = weights.map_or(Vec4::X, |weights| weights / weights.element_sum());
        let joints = joints
            .get(index)
            .copied()
            .unwrap_or_default()
            .map(|joint| influences[(joint as usize).min(influences.len() - 1)]);
        let mut matrix = Mat3A::ZERO;
        let mut point = Vec3A::ZERO;
        for ((_, transform), weight) in joints.iter().zip(weights.to_array()) {
            matrix += transform.matrix3 * weight;
            point += transform.transform_point3a(position.into()) * weight;
        }
        mirrored += usize::from(matrix.determinant() < 0.0);
        corners.push(Corner {
            position: point,
            normal: (matrix.inverse().transpose() * Vec3A::from(normal)).normalize_or(Vec3A::Z),
            uv: surface.uv_transform.transform_point2(uvs.get(index).copied().unwrap_or_default().into()),
            color: colors.get(index).map_or(Vec4::ONE, |color| Vec4::from(*color)),
            nodes: std::array::from_fn(|slot| (joints[slot].0, weights[slot])),
        });
    }
    let indices: Vec<u32> = match primitive.indices() {
        Some(accessor) => file.array::<1>(&accessor)?.into_iter().map(|[index]| index as u32).collect(),
        None => (0..corners.len() as u32).collect(),
    };
    ensure!(
        indices.iter().all(|index| (*index as usize) < corners.len()),
        "it is damaged (a triangle names no vertex)"
    );
    let is_mirrored = 2 * mirrored > corners.len();
    let triangles = indices
        .as_chunks()
        .0
        .iter()
        .map(|&[a, b, c]| if is_mirrored { [a, c, b] } else { [a, b, c] })
        .collect();
    Ok(Piece { corners, triangles, surface })
}

/// `moving` has the nodes that are joints or animated.
pub fn read_pieces(
    file: &GltfFile,
    tree: &Tree,
    moving: &BTreeSet<usize>,
    materials: &mut Materials,
    notes: &mut BTreeSet<&'static str>,
) -> Result<Vec<Piece>> {
    let rest = tree.globals(&tree.rest_pose());
    let mut pieces = Vec::new();
    let mut triangle_count = 0;
    for (index, node) in tree.nodes.iter().enumerate() {
        let Some(mesh) = node.source.mesh() else { continue };
        let influences = influences(file, tree, &rest, index, moving)?;
        for primitive in mesh.primitives() {
            if primitive.mode() != Mode::Triangles {
                notes.insert("loose points, lines and strips are left out; export plain triangles");
                continue;
            }
            if primitive.morph_targets().len() > 0 {
                notes.insert("shape keys are left out; apply them, or move the mesh with bones");
            }
            if primitive.get(&Semantic::Joints(1)).is_some() {
                notes.insert("only four bones move a vertex; set the exporter's bone influences to 4");
            }
            let vertex_count = primitive.get(&Semantic::Positions).map_or(0, |accessor| accessor.count());
            let index_count = primitive.indices().map_or(0, |accessor| accessor.count());
            triangle_count += (vertex_count.max(index_count) / 3).min(MAX_TRIANGLES + 1);
            ensure!(
                triangle_count <= MAX_TRIANGLES,
                "it has more than {MAX_TRIANGLES} triangles; decimate it, as 5,000 are plenty"
            );
            ensure!(pieces.len() < MAX_PRIMITIVES, "it has more than {MAX_PRIMITIVES} meshes; join them");
            let surface = materials.surface(&primitive.material(), notes)?;
            pieces.push(read_piece(file, &primitive, &influences, surface)?);
        }
    }
    ensure!(
        pieces.iter().any(|piece| !piece.triangles.is_empty()),
        "it has no triangles; select the mesh too when you export"
    );
    Ok(pieces)
}

fn vertex(
    corner: &Corner,
    surface: &Surface,
    (index, material): (usize, &Material),
    bone_of: &dyn Fn(usize) -> u8,
) -> SkinVertex {
    let color = material.color.rgb() * to_srgb(corner.color.truncate());
    let mut weights = corner.nodes.map(|(_, weight)| (weight * 255.0) as u8);
    let heaviest = (0..4).max_by_key(|slot| weights[*slot]).unwrap_or_default();
    weights[heaviest] += weights.iter().fold(u8::MAX, |left, weight| left.saturating_sub(*weight));
    SkinVertex {
        position: corner.position.into(),
        uv: corner.uv,
        material: index as f32,
        cutoff: surface.cutoff,
        normal: (corner.normal * 0.5 + 0.5).to_array().map(byte),
        gloss: byte(material.gloss),
        color: color.extend(surface.alpha * corner.color.w).to_array().map(byte),
        emission: Vec3::max(surface.emission, color * material.glow).to_array().map(byte),
        metal: byte(material.metal),
        bones: corner.nodes.map(|(node, _)| bone_of(node)),
        weights,
    }
}

/// Pieces with the same textures become one primitive, and so one draw.
pub fn join(
    pieces: Vec<Piece>,
    materials: &BTreeMap<String, Material>,
    bone_of: &dyn Fn(usize) -> u8,
) -> Vec<Primitive> {
    let mut primitives: Vec<Primitive> = Vec::new();
    for Piece { corners, triangles, surface } in pieces {
        let material = (
            materials.keys().position(|name| *name == surface.name).unwrap_or_default(),
            &materials[&surface.name],
        );
        let is_same = |other: &Primitive| {
            other.textures.iter().zip(&surface.textures).all(|(a, b)| std::sync::Arc::ptr_eq(a, b))
        };
        let primitive = match primitives.iter().position(is_same) {
            Some(index) => &mut primitives[index],
            None => primitives.push_mut(Primitive {
                vertices: Vec::new(),
                indices: Vec::new(),
                textures: surface.textures.clone(),
            }),
        };
        for is_back in [false, true].into_iter().take(1 + usize::from(surface.is_double_sided)) {
            let first = primitive.vertices.len() as u32;
            let facing = |corner: &Corner| Corner {
                normal: if is_back { -corner.normal } else { corner.normal },
                ..*corner
            };
            primitive
                .vertices
                .extend(corners.iter().map(|corner| vertex(&facing(corner), &surface, material, bone_of)));
            let wound = triangles.iter().flat_map(|&[a, b, c]| if is_back { [a, c, b] } else { [a, b, c] });
            primitive.indices.extend(wound.map(|index| first + index));
        }
    }
    primitives.retain(|primitive| !primitive.indices.is_empty());
    primitives
}
