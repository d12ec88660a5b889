//! Writes a model of parts as a `.glb`: its mesh, one bone for each vertex, its materials' colours and its clips.

use super::{
    axes::{FROM_GLTF, to_linear},
    rig::{inverse, rotation_of, size_of},
};
use anyhow::{Context, Result, ensure};
use exile_art::{Clip, Material, Model};
use exile_data::{Id, Typed};
use exile_paint::{Figure, LocalPose, Triangles};
use exile_script::Catalog;
use glam::{Affine3A, Mat4, Quat, Vec3};
use serde_json::{Value as Json, json};
use std::{borrow::Cow, collections::BTreeMap};
use xxhash_rust::xxh3::xxh3_64;

const ZOOM: f32 = 3.0;
const KEYS_A_SECOND: f32 = 30.0;
/// The length of a clip that the game times by an action.
const ACTION_SECONDS: f32 = 0.8;
/// The generator's name goes on with a hash of the file, which an art program's export would not keep.
const GENERATOR: &str = "\"generator\":\"FreeExile ";
const BLANK_HASH: &str = "0000000000000000";
const FLOAT: u32 = 5126;
const UNSIGNED_BYTE: u32 = 5121;
const UNSIGNED_INT: u32 = 5125;
const VERTEX_BUFFER: u32 = 34962;
const INDEX_BUFFER: u32 = 34963;

#[derive(Default)]
struct Arrays {
    bytes: Vec<u8>,
    views: Vec<Json>,
    accessors: Vec<Json>,
}

impl Arrays {
    /// Returns the accessor's index. Every element is a multiple of four bytes long.
    fn add(&mut self, bytes: impl IntoIterator<Item = u8>, target: Option<u32>, mut accessor: Json) -> usize {
        let offset = self.bytes.len();
        self.bytes.extend(bytes);
        let mut view = json!({ "buffer": 0, "byteOffset": offset, "byteLength": self.bytes.len() - offset });
        if let Some(target) = target {
            view["target"] = target.into();
        }
        accessor["bufferView"] = self.views.len().into();
        self.views.push(view);
        self.accessors.push(accessor);
        self.accessors.len() - 1
    }

    fn floats<const N: usize>(
        &mut self,
        elements: impl Iterator<Item = [f32; N]>,
        target: Option<u32>,
    ) -> usize {
        let elements: Vec<[f32; N]> = elements.collect();
        let bound = |pick: fn(f32, f32) -> f32| -> Vec<f32> {
            (0..N).filter_map(|axis| elements.iter().map(|element| element[axis]).reduce(pick)).collect()
        };
        let kind = match N {
            1 => "SCALAR".into(),
            16 => "MAT4".into(),
            _ => format!("VEC{N}"),
        };
        let accessor = json!({ "componentType": FLOAT, "count": elements.len(), "type": kind, "min": bound(f32::min), "max": bound(f32::max) });
        self.add(elements.as_flattened().iter().flat_map(|number| number.to_le_bytes()), target, accessor)
    }
}

fn material(name: &str, material: &Material) -> Json {
    let stain = material.stain.unwrap_or(material.color).rgb();
    let color = to_linear(material.color.rgb().lerp(stain, material.stained));
    json!({
        "name": name,
        "pbrMetallicRoughness": {
            "baseColorFactor": color.extend(1.0).to_array(),
            "metallicFactor": material.metal,
            "roughnessFactor": 1.0 - material.gloss,
        },
        "emissiveFactor": (color * material.glow).to_array(),
    })
}

/// One for each material.
fn primitives(body: &Triangles, to_gltf: Affine3A, arrays: &mut Arrays) -> Vec<Json> {
    let mut by_material = BTreeMap::<usize, Vec<u32>>::new();
    for &[a, b, c] in body.indices.as_chunks().0 {
        by_material.entry(body.vertices[a as usize].material as usize).or_default().extend([a, c, b]);
    }
    let primitive = |(material, corners): (usize, Vec<u32>)| {
        let mut used = corners.clone();
        used.sort_unstable();
        used.dedup();
        let vertices = || used.iter().map(|index| &body.vertices[*index as usize]);
        let target = Some(VERTEX_BUFFER);
        let normals =
            vertices().map(|vertex| to_gltf.transform_vector3a(vertex.unit_normal()).normalize().to_array());
        let joints = json!({ "componentType": UNSIGNED_BYTE, "count": used.len(), "type": "VEC4" });
        let attributes = json!({
            "POSITION": arrays.floats(vertices().map(|vertex| to_gltf.transform_point3(vertex.position).to_array()), target),
            "NORMAL": arrays.floats(normals, target),
            "JOINTS_0": arrays.add(vertices().flat_map(|vertex| [vertex.bone, 0, 0, 0]), target, joints),
            "WEIGHTS_0": arrays.floats(vertices().map(|_| [1.0, 0.0, 0.0, 0.0]), target),
        });
        let indices = corners
            .iter()
            .flat_map(|corner| (used.partition_point(|index| index < corner) as u32).to_le_bytes());
        let accessor = json!({ "componentType": UNSIGNED_INT, "count": corners.len(), "type": "SCALAR" });
        json!({ "attributes": attributes, "indices": arrays.add(indices, Some(INDEX_BUFFER), accessor), "material": material })
    };
    by_material.into_iter().map(primitive).collect()
}

/// Each bone's transform in its parent's space, in glTF's axes. `posed` leads from the rest pose to the pose.
fn local_transforms(rig: &Model, posed: &[Affine3A], to_gltf: Affine3A) -> Vec<Affine3A> {
    let global = |bone: usize| {
        to_gltf
            * posed[bone]
            * to_gltf.inverse()
            * Affine3A::from_translation(to_gltf.transform_point3(rig.bones[bone].at))
    };
    let local = |bone: usize| match rig.bone_index(rig.bones[bone].parent.as_ref()) {
        Some(parent) => inverse(&global(parent)) * global(bone),
        None => global(bone),
    };
    (0..rig.bones.len()).map(local).collect()
}

fn animation(rig: &Model, (clip, name): (Clip, &str), to_gltf: Affine3A, arrays: &mut Arrays) -> Json {
    let seconds = rig.clip_seconds(clip).unwrap_or(ACTION_SECONDS);
    let spans = (seconds * KEYS_A_SECOND).round().clamp(1.0, 240.0) as u32;
    let shares = || (0..=spans).map(|key| key as f32 / spans as f32);
    let pose = |share| local_transforms(rig, &LocalPose::at_time(rig, clip, share).solve(rig), to_gltf);
    let poses: Vec<Vec<Affine3A>> = shares().map(pose).collect();
    let times = arrays.floats(shares().map(|share| [share * seconds]), None);
    let mut samplers = Vec::new();
    let mut channels = Vec::new();
    for bone in 0..rig.bones.len() {
        let keys = || poses.iter().map(|pose| &pose[bone]);
        // Neighbouring keys keep to one side, since art programs blend the four numbers one by one.
        let rotations = keys().scan(Quat::IDENTITY, |last, key| {
            let rotation = rotation_of(key);
            *last = if rotation.dot(*last) < 0.0 { -rotation } else { rotation };
            Some(last.to_array())
        });
        let outputs = [
            ("translation", arrays.floats(keys().map(|key| key.translation.to_array()), None)),
            ("rotation", arrays.floats(rotations, None)),
            ("scale", arrays.floats(keys().map(|key| [size_of(key); 3]), None)),
        ];
        for (path, output) in outputs {
            channels.push(json!({ "sampler": samplers.len(), "target": { "node": bone, "path": path } }));
            samplers.push(json!({ "input": times, "output": output }));
        }
    }
    json!({ "name": name, "samplers": samplers, "channels": channels })
}

/// The bones, then one that carries them and all parts without a bone, then the mesh.
fn nodes(rig: &Model, name: &str, to_gltf: Affine3A) -> Vec<Json> {
    let count = rig.bones.len();
    let rest = local_transforms(rig, &vec![Affine3A::IDENTITY; count], to_gltf);
    let bone_node = |(bone, rest): (&exile_art::Bone, &Affine3A)| json!({ "name": bone.name, "translation": rest.translation.to_array() });
    let mut nodes: Vec<Json> = rig.bones.iter().zip(&rest).map(bone_node).collect();
    nodes.extend([json!({ "name": "origin" }), json!({ "name": name, "mesh": 0, "skin": 0 })]);
    for (parent, node) in nodes.iter_mut().enumerate() {
        let is_child =
            |bone: &usize| rig.bone_index(rig.bones[*bone].parent.as_ref()).unwrap_or(count) == parent;
        let children: Vec<usize> = (0..count).filter(is_child).collect();
        if !children.is_empty() {
            node["children"] = children.into();
        }
    }
    nodes
}

/// An attachment comes with its wearer's bones and clips.
pub fn export_model(catalog: &Catalog, id: &Id) -> Result<Vec<u8>> {
    let find = |id: &Id| Model::from_value(&catalog.definitions.get("model")?.get(id)?.peek());
    let model = find(id).context("it is no model")?;
    let wearer = model.worn_by.as_ref().and_then(find);
    let figure = Figure { model: &model, wearer: wearer.as_ref() };
    let rig = figure.rig();
    let name = id.name();
    ensure!(!model.parts.is_empty() && !rig.parts.is_empty(), "only a model of parts can be exported");
    let body = figure.mesh(ZOOM)?.body;
    ensure!(body.count() > 0, "it has only flames and swirls, which glTF cannot hold");
    let to_gltf = FROM_GLTF.inverse() * Affine3A::from_scale(Vec3::splat(rig.scale));
    let mut arrays = Arrays::default();
    let primitives = primitives(&body, to_gltf, &mut arrays);
    let pivots = rig.bones.iter().map(|bone| to_gltf.transform_point3(bone.at)).chain([Vec3::ZERO]);
    let binds = arrays.floats(pivots.map(|pivot| Mat4::from_translation(-pivot).to_cols_array()), None);
    let clips = rig.named_clips().filter(|(clip, _)| rig.clip(*clip).is_some() && !rig.bones.is_empty());
    let animations: Vec<Json> = clips.map(|clip| animation(rig, clip, to_gltf, &mut arrays)).collect();
    let origin = rig.bones.len();
    let mut document = json!({
        "asset": { "version": "2.0", "generator": format!("FreeExile {BLANK_HASH}") },
        "scene": 0,
        "scenes": [{ "nodes": [origin, origin + 1] }],
        "nodes": nodes(rig, name, to_gltf),
        "skins": [{ "joints": (0..=origin).collect::<Vec<_>>(), "inverseBindMatrices": binds }],
        "meshes": [{ "name": name, "primitives": primitives }],
        "materials": figure.model.materials.iter().map(|(name, own)| material(name, own)).collect::<Vec<_>>(),
        "accessors": arrays.accessors,
        "bufferViews": arrays.views,
        "buffers": [{ "byteLength": arrays.bytes.len() }],
    });
    if !animations.is_empty() {
        document["animations"] = animations.into();
    }
    let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
    let glb = gltf::Glb {
        header,
        json: Cow::Owned(serde_json::to_vec(&document)?),
        bin: Some(Cow::Owned(arrays.bytes)),
    };
    Ok(with_hash(&glb.to_vec()?).unwrap_or_default())
}

/// The same file, with the hash of all else in it.
fn with_hash(bytes: &[u8]) -> Option<Vec<u8>> {
    let start = bytes.windows(GENERATOR.len()).take(200).position(|window| window == GENERATOR.as_bytes())?
        + GENERATOR.len();
    let before = &bytes[..start];
    let after = bytes.get(start + BLANK_HASH.len()..)?;
    Some([before, format!("{:016x}", xxh3_64(after)).as_bytes(), after].concat())
}

/// Whether [`export_model`] wrote these bytes.
pub fn is_exported_model(bytes: &[u8]) -> bool {
    with_hash(bytes).is_some_and(|hashed| hashed == bytes)
}
