//! Views of a model. In view space x points right, y down and z at the viewer, all in pixels.

use crate::MAX_SPRITE_SIDE;
use glam::{Affine3A, IVec2, Mat3A, Quat, Vec2, Vec3, Vec3A};
use std::f32::consts::{FRAC_1_SQRT_2, SQRT_2};

/// Makes a tile a diamond of 64 by 32 pixels.
const PIXELS_PER_TILE: f32 = 32.0 * SQRT_2;
const PITCH_DEGREES: f32 = 30.0;

pub struct Camera {
    pub model_to_view: Affine3A,
    /// Pixels to a tile.
    pub scale: f32,
    /// The world's up, as this camera sees it.
    pub up: Vec3A,
}

impl Camera {
    /// Sees the model turned by so many degrees, from so many above the ground.
    pub fn new(turn: f32, pitch: f32, scale: f32) -> Self {
        let Vec2 { x: cos, y: sin } = Vec2::from_angle(pitch.to_radians());
        let (along_x, up) = (Vec3A::new(1.0, sin, cos) * FRAC_1_SQRT_2, Vec3A::new(0.0, -cos, sin));
        let from_world = Mat3A::from_cols(along_x, along_x.with_x(-along_x.x), up) * scale;
        let matrix3 = from_world * Mat3A::from_rotation_z(turn.to_radians());
        Self { model_to_view: Affine3A { matrix3, translation: Vec3A::ZERO }, scale, up }
    }

    pub fn isometric(heading: u8, zoom: f32) -> Self {
        let zoom = if zoom.is_nan() { 1.0 } else { zoom.clamp(0.05, 16.0) };
        Self::new(f32::from(heading % 8) * 45.0, PITCH_DEGREES, PIXELS_PER_TILE * zoom)
    }

    pub fn zoom(&self) -> f32 {
        self.scale / PIXELS_PER_TILE
    }

    /// A camera that looks from a direction in this one's view, and the way from this view to its own.
    pub fn looking_from(&self, direction: Vec3A, scale: f32) -> (Self, Affine3A) {
        let turn = Quat::from_rotation_arc(direction.normalize().into(), Vec3::Z);
        let change =
            Affine3A::from_scale_rotation_translation(Vec3::splat(scale / self.scale), turn, Vec3::ZERO);
        (Self { model_to_view: change * self.model_to_view, scale, up: turn * self.up }, change)
    }

    /// How the depth of the ground grows with x and y.
    pub fn ground_slope(&self) -> Vec2 {
        -self.up.truncate() / self.up.z
    }
}

/// A box in view space.
#[derive(Clone, Copy)]
pub struct Aabb {
    pub min: Vec3A,
    pub max: Vec3A,
}

impl Aabb {
    pub const ZERO: Self = Self { min: Vec3A::ZERO, max: Vec3A::ZERO };

    pub fn inflated(self, by: f32) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    pub fn from_center(centre: Vec3A, reach: Vec3A) -> Self {
        Self { min: centre - reach, max: centre + reach }
    }

    /// Holds the ball of radius 1 once it is placed.
    pub fn of_ellipsoid(place: &Affine3A) -> Self {
        let Mat3A { x_axis: x, y_axis: y, z_axis: z } = place.matrix3;
        Self::from_center(place.translation, (x * x + y * y + z * z).map(f32::sqrt))
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    /// Bones that scale one another can run away to infinity.
    pub fn is_within_limits(&self) -> bool {
        const FARTHEST: Vec3A = Vec3A::splat(1e6);
        self.min.abs().cmplt(FARTHEST).all() && self.max.abs().cmplt(FARTHEST).all()
    }
}

/// The pixels that are painted.
#[derive(Clone, Copy)]
pub struct Viewport {
    pub origin: IVec2,
    pub width: usize,
    pub height: usize,
}

impl Viewport {
    pub fn around(bounds: Aabb, margin: f32) -> Self {
        let min = (bounds.min.truncate() - margin).floor().as_ivec2();
        let wanted = (bounds.max.truncate() + margin).ceil().as_ivec2() - min;
        let size = wanted.clamp(IVec2::splat(3), IVec2::splat(MAX_SPRITE_SIDE as i32));
        Self { origin: min + (wanted - size) / 2, width: size.x as usize, height: size.y as usize }
    }

    pub fn area(&self) -> usize {
        self.width * self.height
    }

    pub fn pixel_center(&self, column: usize, row: usize) -> Vec2 {
        self.origin.as_vec2() + Vec2::new(column as f32, row as f32) + 0.5
    }

    /// The indices of the pixels that a box may touch, a row at a time.
    pub fn rows(&self, bounds: &Aabb) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let (corner, width) = (self.origin.as_vec2(), self.width);
        let (min, max) = (bounds.min.truncate() - corner, bounds.max.truncate() - corner + 1.0);
        let (left, right) = ((min.x as usize).min(width), (max.x as usize).min(width));
        (min.y as usize..(max.y as usize).min(self.height))
            .map(move |row| row * width + left..row * width + right)
    }
}
