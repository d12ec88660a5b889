//! Triangles with textures and skin weights, as they come from an art program.

use glam::{Affine3A, Vec2, Vec3, Vec3A};
use std::sync::Arc;

/// In the layout that the renderer's shaders read. A fraction is stored as a byte, and colours are sRGB.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SkinVertex {
    /// In the rest pose, in the model's lengths.
    pub position: Vec3,
    pub uv: Vec2,
    /// An index of its model's materials.
    pub material: f32,
    /// Texels with less alpha than this are holes.
    pub cutoff: f32,
    /// Each axis from -1 to 1.
    pub normal: [u8; 3],
    pub gloss: u8,
    /// Multiplies the base texture.
    pub color: [u8; 4],
    /// Multiplies the emissive texture.
    pub emission: [u8; 3],
    pub metal: u8,
    /// Indices of the rig's bones, or their count for no bone.
    pub bones: [u8; 4],
    /// They add up to 255.
    pub weights: [u8; 4],
}

/// A square whose side is a power of two, so that every driver can repeat it.
#[derive(Debug, PartialEq)]
pub struct MeshTexture {
    pub side: u32,
    pub rgba: Vec<u8>,
}

/// Triangles that share their textures. Their edges' cross products point outwards.
#[derive(Debug, PartialEq)]
pub struct Primitive {
    pub vertices: Vec<SkinVertex>,
    pub indices: Vec<u32>,
    /// The base colour's and the emissive one.
    pub textures: [Arc<MeshTexture>; 2],
}

#[derive(Debug, PartialEq)]
pub struct SkinnedMesh {
    pub primitives: Vec<Primitive>,
}

impl SkinVertex {
    /// Its position and its normal, under one transform for each bone and then one for no bone.
    pub fn posed(&self, bones: &[Affine3A]) -> (Vec3A, Vec3A) {
        let rest_normal = Vec3A::from_array(self.normal.map(f32::from)) - 127.5;
        let mut position = Vec3A::ZERO;
        let mut normal = Vec3A::ZERO;
        for (bone, weight) in self.bones.into_iter().zip(self.weights) {
            let Some(transform) = bones.get(usize::from(bone)) else { continue };
            position += transform.transform_point3a(self.position.into()) * (f32::from(weight) / 255.0);
            normal += transform.transform_vector3a(rest_normal) * f32::from(weight);
        }
        (position, normal.normalize_or(Vec3A::Z))
    }
}

impl MeshTexture {
    pub fn white() -> Self {
        Self { side: 1, rgba: vec![u8::MAX; 4] }
    }

    /// The nearest texel. The texture repeats.
    pub fn texel(&self, uv: Vec2) -> [u8; 4] {
        let place = ((uv - uv.floor()) * self.side as f32).as_uvec2().map(|at| at.min(self.side - 1));
        self.rgba.as_chunks().0[(place.y * self.side + place.x) as usize]
    }
}
