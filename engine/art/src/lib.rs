//! The definitions of models, patterns and sounds as scripts write them, and their validation.
//!
//! `exile-paint` and `exile-sound` turn them into pixels and samples. Loading a mod needs neither of those crates.

mod clip;
mod model;
mod pattern;
mod skinned_mesh;
mod sound;
mod validation;

pub use clip::Clip;
pub use model::{
    Animation, Bone, BonePose, Form, Gltf, Icon, Image, Keyframe, Material, Model, Part, Pose, Role,
};
pub use pattern::{Motif, Pattern, PatternLayer};
pub use skinned_mesh::{MeshTexture, Primitive, SkinVertex, SkinnedMesh};
pub use sound::{Channel, MAX_SOUND_SECONDS, Sound, SoundBand, SoundLayer, SoundRepeats, Wave, Wobble};
