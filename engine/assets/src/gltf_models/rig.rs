//! A glTF scene's nodes, and those of them that become bones.

use super::{axes::FROM_GLTF, file::short_name};
use anyhow::{Context, Result, ensure};
use exile_art::{Bone, BonePose};
use glam::{Affine3A, EulerRot, Quat, Vec3};
use gltf::Document;
use std::collections::{BTreeMap, BTreeSet};

const MAX_NODES: usize = 2048;
const MAX_BONES: usize = 64;

#[derive(Clone, Copy)]
pub struct Transform {
    pub translation: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

pub struct Node<'a> {
    pub source: gltf::Node<'a>,
    /// An earlier node.
    pub parent: Option<usize>,
    pub rest: Transform,
}

/// The scene's nodes, parents first.
pub struct Tree<'a> {
    pub nodes: Vec<Node<'a>>,
    /// The place in `nodes` of each of the file's nodes that is in the scene.
    pub places: BTreeMap<usize, usize>,
    /// From the file's axes to the model's.
    to_model: Affine3A,
}

impl<'a> Tree<'a> {
    pub fn new(document: &'a Document, turn_degrees: f32) -> Result<Self> {
        ensure!(
            document.nodes().len() <= MAX_NODES,
            "it has more than {MAX_NODES} objects and bones; export only the model"
        );
        let scene = document.default_scene().or(document.scenes().next()).context("it has no scene")?;
        let to_model = Affine3A::from_rotation_z(turn_degrees.to_radians()) * FROM_GLTF;
        let mut tree = Self { nodes: Vec::new(), places: BTreeMap::new(), to_model };
        let mut waiting: std::collections::VecDeque<_> = scene.nodes().map(|node| (node, None)).collect();
        while let Some((source, parent)) = waiting.pop_front() {
            let place = tree.nodes.len();
            ensure!(
                tree.places.insert(source.index(), place).is_none(),
                "it is damaged (a node has two parents)"
            );
            waiting.extend(source.children().map(|child| (child, Some(place))));
            let (translation, rotation, scale) = source.transform().decomposed();
            let rest = Transform {
                translation: translation.into(),
                rotation: unit_rotation(rotation),
                scale: scale.into(),
            };
            tree.nodes.push(Node { source, parent, rest });
        }
        Ok(tree)
    }

    pub fn rest_pose(&self) -> Vec<Transform> {
        self.nodes.iter().map(|node| node.rest).collect()
    }

    /// For each node, the transform from its own space to the model's.
    pub fn globals(&self, pose: &[Transform]) -> Vec<Affine3A> {
        let mut globals: Vec<Affine3A> = Vec::with_capacity(pose.len());
        for (node, local) in self.nodes.iter().zip(pose) {
            let local =
                Affine3A::from_scale_rotation_translation(local.scale, local.rotation, local.translation);
            globals.push(node.parent.map_or(self.to_model, |parent| globals[parent]) * local);
        }
        globals
    }

    /// A node, and then all that carry it.
    pub fn lineage(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |node| self.nodes[*node].parent)
    }
}

pub fn unit_rotation(numbers: [f32; 4]) -> Quat {
    Quat::from_vec4(glam::Vec4::from(numbers).normalize_or(glam::Vec4::W))
}

pub struct Rig {
    pub bones: Vec<Bone>,
    /// For each bone: its node, its parent bone, and the transform from the model's rest pose to that node's space.
    links: Vec<(usize, Option<usize>, Affine3A)>,
    /// For each node, the bone that carries what it holds, or the count of bones for none.
    pub carriers: Vec<u8>,
}

impl Rig {
    /// `loads` has the sum of the skin weights on each node. Attachment points come first. Of too many other bones,
    /// those that carry least, such as fingers, become part of their parents.
    pub fn new(tree: &Tree, loads: &[f32], joints: &BTreeSet<usize>) -> Self {
        let is_point = |node: usize| {
            let source = &tree.nodes[node].source;
            let is_empty =
                source.mesh().is_none() && source.camera().is_none() && source.children().len() == 0;
            is_empty && source.name().is_some() && !joints.contains(&node)
        };
        let mut carried = loads.to_vec();
        for (index, node) in tree.nodes.iter().enumerate().rev() {
            if let Some(parent) = node.parent {
                carried[parent] += carried[index];
            }
        }
        let mut chosen: Vec<usize> =
            (0..loads.len()).filter(|node| loads[*node] > 0.0 || joints.contains(node)).collect();
        chosen.sort_by(|a, b| {
            (loads[*b] > 0.0).cmp(&(loads[*a] > 0.0)).then(carried[*b].total_cmp(&carried[*a]))
        });
        chosen.splice(..0, (0..loads.len()).filter(|node| is_point(*node)).take(MAX_BONES / 4));
        chosen.truncate(MAX_BONES);
        chosen.sort_unstable();

        let bone_of = |node: usize| tree.lineage(node).find_map(|node| chosen.binary_search(&node).ok());
        let rest = tree.globals(&tree.rest_pose());
        let mut rig = Self { bones: Vec::new(), links: Vec::new(), carriers: Vec::new() };
        for &node in &chosen {
            let parent = tree.nodes[node].parent.and_then(bone_of);
            let mut name = short_name(tree.nodes[node].source.name().unwrap_or("bone"));
            while rig.bones.iter().any(|other| other.name == name) {
                name += "_";
            }
            // What is attached to a point is built around the origin, and takes the point's place and direction.
            let frame = if is_point(node) {
                FROM_GLTF * Affine3A::from_scale(Vec3::splat(size_of(&rest[node])))
            } else {
                rest[node]
            };
            let parent_name = parent.map(|parent| rig.bones[parent].name.clone());
            rig.bones.push(Bone { name, parent: parent_name, at: frame.translation.into(), follows: None });
            rig.links.push((node, parent, inverse(&frame)));
        }
        rig.carriers = (0..loads.len()).map(|node| bone_of(node).unwrap_or(chosen.len()) as u8).collect();
        rig
    }

    /// How each bone differs from the rest pose, given the nodes' transforms.
    pub fn pose(&self, globals: &[Affine3A]) -> BTreeMap<String, BonePose> {
        let posed: Vec<Affine3A> =
            self.links.iter().map(|(node, _, to_node)| globals[*node] * *to_node).collect();
        let bone_pose = |((bone, (_, parent, _)), own): ((&Bone, &(_, Option<usize>, _)), &Affine3A)| {
            let local = parent.map_or(*own, |parent| inverse(&posed[parent]) * *own);
            let (yaw, pitch, roll) = rotation_of(&local).to_euler(EulerRot::ZYX);
            let turn = Vec3::new(roll, pitch, yaw).map(f32::to_degrees);
            (
                bone.name.clone(),
                BonePose { turn, shift: local.transform_point3(bone.at) - bone.at, scale: size_of(&local) },
            )
        };
        self.bones.iter().zip(&self.links).zip(&posed).map(bone_pose).collect()
    }
}

/// A transform that has shrunk to nothing counts as none.
pub fn inverse(transform: &Affine3A) -> Affine3A {
    Some(transform).filter(|it| size_of(it) > 1e-6).map_or(Affine3A::IDENTITY, Affine3A::inverse)
}

/// The mean of its scales.
pub fn size_of(transform: &Affine3A) -> f32 {
    transform.matrix3.determinant().abs().cbrt()
}

pub fn rotation_of(transform: &Affine3A) -> Quat {
    if size_of(transform) > 1e-6 {
        unit_rotation(transform.to_scale_rotation_translation().1.into())
    } else {
        Quat::IDENTITY
    }
}
