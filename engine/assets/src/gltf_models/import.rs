//! Fills a model with the bones, clips, materials and triangles of its glTF file.

use super::{
    clips,
    file::GltfFile,
    materials::Materials,
    rig::{Rig, Tree},
    triangles,
};
use anyhow::{Context, Result, ensure};
use exile_art::{Gltf, Model, SkinnedMesh};
use exile_data::suggest;
use glam::Vec3A;
use std::{collections::BTreeSet, sync::Arc};

/// As far as a model of parts can reach, in tiles.
const MAX_REACH: f32 = 16.0;

/// Also returns what of the file has been left out. An attachment is rigid, and takes a bone of its `wearer`.
pub fn import_model(
    definition: &Model,
    gltf: &Gltf,
    bytes: &[u8],
    wearer: Option<&Model>,
) -> Result<(Model, BTreeSet<&'static str>)> {
    let file = GltfFile::open(bytes)?;
    let tree = Tree::new(&file.document, gltf.turn)?;
    let joints = file.document.skins().flat_map(|skin| skin.joints().collect::<Vec<_>>());
    let joints: BTreeSet<usize> =
        joints.filter_map(|joint| tree.places.get(&joint.index()).copied()).collect();
    let moving = &joints | &clips::animated_nodes(&file, &tree);
    let mut notes = BTreeSet::new();
    let mut materials = Materials::new(&file, definition.materials.clone());
    let mut pieces = triangles::read_pieces(&file, &tree, &moving, &mut materials, &mut notes)?;

    let scale = wearer.unwrap_or(definition).scale;
    for corner in pieces.iter().flat_map(|piece| &piece.corners) {
        let reach = corner.position.abs().max_element() * scale;
        ensure!(
            reach <= MAX_REACH,
            "it reaches {reach:.0} metres from its origin, and a metre is a tile; scale it down"
        );
    }
    let mut model = Model { materials: materials.by_name, ..definition.clone() };
    let primitives = if let Some(wearer) = wearer {
        let name = gltf
            .bone
            .as_ref()
            .context("it is an attachment, so `gltf.bone` must name one of its wearer's bones")?;
        let hint = || suggest(name, wearer.bones.iter().map(|bone| bone.name.as_str()));
        let bone = wearer
            .bone_index(Some(name))
            .with_context(|| format!("its wearer has no bone `{name}`{}", hint()))?;
        for corner in pieces.iter_mut().flat_map(|piece| &mut piece.corners) {
            corner.position += Vec3A::from(wearer.bones[bone].at);
        }
        triangles::join(pieces, &model.materials, &|_| bone as u8)
    } else {
        let mut loads = vec![0.0; tree.nodes.len()];
        for (node, weight) in pieces.iter().flat_map(|piece| &piece.corners).flat_map(|corner| corner.nodes) {
            loads[node] += weight;
        }
        let rig = Rig::new(&tree, &loads, &joints);
        clips::add_clips(&mut model, &file, &tree, &rig, &gltf.clips, &mut notes)?;
        model.bones = rig.bones;
        triangles::join(pieces, &model.materials, &|node| rig.carriers[node])
    };
    model.mesh = Some(Arc::new(SkinnedMesh { primitives }));
    Ok((model, notes))
}
