//! glTF's axes and colours, against ours.

use glam::{Affine3A, Mat3A, Vec3, Vec3A};

/// glTF has its front at +Z, its left at +X and up at +Y. Our axes are left-handed, so this is a mirror too.
pub const FROM_GLTF: Affine3A =
    Affine3A { matrix3: Mat3A::from_cols(Vec3A::NEG_Y, Vec3A::Z, Vec3A::X), translation: Vec3A::ZERO };

/// glTF's colour factors are linear.
pub fn to_srgb(linear: Vec3) -> Vec3 {
    linear.clamp(Vec3::ZERO, Vec3::ONE).powf(1.0 / 2.2)
}

pub fn to_linear(srgb: Vec3) -> Vec3 {
    srgb.powf(2.2)
}

pub fn byte(fraction: f32) -> u8 {
    (fraction * 255.0 + 0.5) as u8
}
