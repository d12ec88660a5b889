//! Orthographic views of a model. In view space x points right, y down and z at the viewer, all in pixels.

use exile_art::Model;
use glam::{Affine3A, Mat3A, Quat, Vec2, Vec3, Vec3A};
use std::f32::consts::{FRAC_1_SQRT_2, SQRT_2};

/// This scale makes a tile a diamond of 64 by 32 pixels.
const PIXELS_PER_TILE: f32 = 32.0 * SQRT_2;
const PITCH_DEGREES: f32 = 30.0;

pub struct Camera {
    pub model_to_view: Affine3A,
    /// The pixels for each tile.
    pub scale: f32,
    /// The world's up, as this camera sees it.
    pub up: Vec3A,
}

fn scale_at(zoom: f32) -> f32 {
    PIXELS_PER_TILE * if zoom.is_nan() { 1.0 } else { zoom.clamp(0.05, 64.0) }
}

impl Camera {
    /// A camera that sees the model turned by `turn` degrees, from `pitch` degrees above the ground.
    pub fn new(turn: f32, pitch: f32, scale: f32) -> Self {
        let Vec2 { x: cos, y: sin } = Vec2::from_angle(pitch.to_radians());
        let along_x = Vec3A::new(1.0, sin, cos) * FRAC_1_SQRT_2;
        let up = Vec3A::new(0.0, -cos, sin);
        let world_to_view = Mat3A::from_cols(along_x, along_x.with_x(-along_x.x), up) * scale;
        let matrix3 = world_to_view * Mat3A::from_rotation_z(turn.to_radians());
        Self { model_to_view: Affine3A { matrix3, translation: Vec3A::ZERO }, scale, up }
    }

    pub fn isometric(heading: u8, zoom: f32) -> Self {
        Self::isometric_at(f32::from(heading % 8), zoom)
    }

    /// The game's view of a model that is turned by any number of eighths of a turn.
    pub fn isometric_at(eighths: f32, zoom: f32) -> Self {
        Self::new(eighths * 45.0, PITCH_DEGREES, scale_at(zoom))
    }

    /// A view that keeps the model's axes, and only turns its lengths into pixels.
    pub fn unturned(zoom: f32) -> Self {
        let scale = scale_at(zoom);
        Self { model_to_view: Affine3A::from_scale(Vec3::splat(scale)), scale, up: Vec3A::Z }
    }

    /// The transforms from the rest pose to view space: one for each posed bone, then one for no bone.
    pub fn bones_to_view(&self, rig: &Model, bones: &[Affine3A]) -> Vec<Affine3A> {
        let to_view = self.model_to_view * Affine3A::from_scale(Vec3::splat(rig.scale));
        bones.iter().map(|bone| to_view * *bone).chain([to_view]).collect()
    }

    pub fn zoom(&self) -> f32 {
        self.scale / PIXELS_PER_TILE
    }

    /// A camera that looks from a direction in this camera's view space, and the transform from this view to that one.
    pub fn looking_from(&self, direction: Vec3A, scale: f32) -> (Self, Affine3A) {
        let turn = Quat::from_rotation_arc(direction.normalize().into(), Vec3::Z);
        let view_to_view =
            Affine3A::from_scale_rotation_translation(Vec3::splat(scale / self.scale), turn, Vec3::ZERO);
        (Self { model_to_view: view_to_view * self.model_to_view, scale, up: turn * self.up }, view_to_view)
    }

    /// How the depth of the ground grows with x and y.
    pub fn ground_slope(&self) -> Vec2 {
        -self.up.truncate() / self.up.z
    }
}
