//! The meshes that are drawn into one cell, and the colours that replace their own.

use super::meshes::ActorMesh;
use exile_art::Model;
use exile_data::Color;
use std::{
    collections::BTreeMap,
    hash::{Hash, Hasher},
    rc::Rc,
};

#[derive(Clone, Copy, Hash)]
pub struct Recolor {
    /// An index of the outfit's meshes, and one of that model's materials.
    pub mesh: usize,
    pub material: usize,
    pub color: [u8; 4],
}

#[derive(Clone, Default)]
pub struct Outfit {
    /// The wearer first.
    pub meshes: Vec<Rc<ActorMesh>>,
    pub recolors: Vec<Recolor>,
}

impl Outfit {
    pub fn set(
        &mut self,
        wearer: Rc<ActorMesh>,
        worn: impl Iterator<Item = Rc<ActorMesh>>,
        colors: &BTreeMap<&String, Color>,
    ) {
        // While a changed model is meshed, what it wears may have been made for other bones.
        let bone_count = |mesh: &ActorMesh| mesh.source.figure().rig().bones.len();
        let bones = bone_count(&wearer);
        self.meshes.clear();
        self.meshes.push(wearer);
        self.meshes.extend(worn.filter(|mesh| bone_count(mesh) == bones));
        self.recolors.clear();
        for (name, color) in colors {
            for (mesh, worn) in self.meshes.iter().enumerate() {
                let material = worn.source.model.materials.keys().position(|other| other == *name);
                self.recolors.extend(material.map(|material| Recolor { mesh, material, color: color.0 }));
            }
        }
    }

    /// The model that has the bones and clips.
    pub fn rig(&self) -> &Model {
        self.meshes[0].source.figure().rig()
    }
}

impl Hash for Outfit {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        for mesh in &self.meshes {
            mesh.serial.hash(hasher);
        }
        self.recolors.hash(hasher);
    }
}
