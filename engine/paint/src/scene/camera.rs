//! Orthographic views of a model. In view space x points right, y down and z at the viewer, all in pixels.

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
        let zoom = if zoom.is_nan() { 1.0 } else { zoom.clamp(0.05, 16.0) };
        Self::new(f32::from(heading % 8) * 45.0, PITCH_DEGREES, PIXELS_PER_TILE * zoom)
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
