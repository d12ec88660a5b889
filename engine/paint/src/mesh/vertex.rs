//! What a mesh is made of, in the layout that the renderer's shaders read.

use exile_art::Material;
use glam::{Vec3, Vec3A};

/// A fraction is stored as a byte. Colours are sRGB.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    /// In the rest pose, in the model's lengths.
    pub position: Vec3,
    pub grain: Vec3,
    /// Each axis from -1 to 1.
    pub normal: [u8; 3],
    /// An index of the rig's bones, or their count for no bone.
    pub bone: u8,
    pub color: [u8; 3],
    pub glow: u8,
    pub stain: [u8; 3],
    pub stained: u8,
    pub gloss: u8,
    pub metal: u8,
    /// From 0 to 2.
    pub bump: u8,
    pub cracks: u8,
    /// The share of the sky that the standing model does not hide from it.
    pub sky: f32,
    /// The factor by which its part differs from others of its material.
    pub brightness: f32,
    /// An index of its model's materials.
    pub material: f32,
}

/// Triangles whose edges' cross products point outwards.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Triangles {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}

fn byte(fraction: f32) -> u8 {
    (fraction * 255.0 + 0.5) as u8
}

impl Vertex {
    /// `tone` is the part's random brightness, from -1 to 1.
    pub(super) fn new(
        position: Vec3A,
        normal: Vec3A,
        bone: usize,
        (index, material): (usize, &Material),
        tone: f32,
    ) -> Self {
        Self {
            position: position.into(),
            grain: material.grain,
            normal: (normal.normalize_or(Vec3A::Z) * 0.5 + 0.5).to_array().map(byte),
            bone: bone as u8,
            color: material.color.rgb().to_array().map(byte),
            glow: byte(material.glow),
            stain: material.stain.unwrap_or(material.color).rgb().to_array().map(byte),
            stained: byte(material.stained),
            gloss: byte(material.gloss),
            metal: byte(material.metal),
            bump: byte(material.bump / 2.0),
            cracks: byte(material.cracks),
            sky: 1.0,
            brightness: 1.0 + tone * material.vary,
            material: index as f32,
        }
    }

    pub fn unit_normal(&self) -> Vec3A {
        (Vec3A::from_array(self.normal.map(f32::from)) - 127.5).normalize()
    }
}

impl Triangles {
    pub fn count(&self) -> usize {
        self.indices.len() / 3
    }
}
