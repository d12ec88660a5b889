//! Views of a model. In view space x points right, y down and z at the viewer, all in pixels.

use crate::MAX_SPRITE_SIDE;
use glam::{Affine3A, IVec2, Mat3A, Quat, Vec2, Vec3, Vec3A};
use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_4, SQRT_2};

/// Makes a tile a diamond of 64 by 32 pixels.
const PIXELS_PER_TILE: f32 = 32.0 * SQRT_2;
const SIN_PITCH: f32 = 0.5;
const COS_PITCH: f32 = 0.866_025_4;

/// The world's up, as the viewer sees it.
pub const UP: Vec3A = Vec3A::new(0.0, -COS_PITCH, SIN_PITCH);

pub struct Camera {
    pub from_model: Affine3A,
    /// Pixels to a tile.
    pub scale: f32,
}

impl Camera {
    pub fn viewer(heading: u8, zoom: f32) -> Self {
        let scale = PIXELS_PER_TILE * if zoom.is_nan() { 1.0 } else { zoom.clamp(0.05, 16.0) };
        let along_x = Vec3A::new(1.0, SIN_PITCH, COS_PITCH) * FRAC_1_SQRT_2;
        let from_world = Mat3A::from_cols(along_x, along_x.with_x(-along_x.x), UP) * scale;
        let matrix3 = from_world * Mat3A::from_rotation_z(f32::from(heading % 8) * FRAC_PI_4);
        Self { from_model: Affine3A { matrix3, translation: Vec3A::ZERO }, scale }
    }

    /// A camera that looks from a direction in this one's view, and the way from this view to its own.
    pub fn seen_from(&self, direction: Vec3A, scale: f32) -> (Self, Affine3A) {
        let turn = Quat::from_rotation_arc(direction.normalize().into(), Vec3::Z);
        let change =
            Affine3A::from_scale_rotation_translation(Vec3::splat(scale / self.scale), turn, Vec3::ZERO);
        (Self { from_model: change * self.from_model, scale }, change)
    }

    /// How the depth of the ground grows with x and y.
    pub fn ground_slope(&self) -> Vec2 {
        let up = self.from_model.matrix3.z_axis;
        -up.truncate() / up.z
    }
}

/// A box in view space.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub min: Vec3A,
    pub max: Vec3A,
}

impl Bounds {
    pub fn about(centre: Vec3A, reach: Vec3A) -> Self {
        Self { min: centre - reach, max: centre + reach }
    }

    /// Holds the ball of radius 1 once it is placed.
    pub fn of_ball(place: &Affine3A) -> Self {
        let Mat3A { x_axis: x, y_axis: y, z_axis: z } = place.matrix3;
        Self::about(place.translation, (x * x + y * y + z * z).map(f32::sqrt))
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    /// Bones that scale one another can run away to infinity.
    pub fn is_sane(&self) -> bool {
        const FARTHEST: Vec3A = Vec3A::splat(1e6);
        self.min.abs().cmplt(FARTHEST).all() && self.max.abs().cmplt(FARTHEST).all()
    }
}

/// The pixels that are painted.
#[derive(Clone, Copy)]
pub struct Window {
    pub corner: IVec2,
    pub width: usize,
    pub height: usize,
}

impl Window {
    pub fn around(bounds: Bounds, margin: f32) -> Self {
        let min = (bounds.min.truncate() - margin).floor().as_ivec2();
        let wanted = (bounds.max.truncate() + margin).ceil().as_ivec2() - min;
        let size = wanted.clamp(IVec2::splat(3), IVec2::splat(MAX_SPRITE_SIDE as i32));
        Self { corner: min + (wanted - size) / 2, width: size.x as usize, height: size.y as usize }
    }

    pub fn area(&self) -> usize {
        self.width * self.height
    }

    pub fn centre_of(&self, column: usize, row: usize) -> Vec2 {
        self.corner.as_vec2() + Vec2::new(column as f32, row as f32) + 0.5
    }

    /// The indices of the pixels that a box may touch, a row at a time.
    pub fn rows(&self, bounds: &Bounds, margin: f32) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let (corner, width) = (self.corner.as_vec2(), self.width);
        let (min, max) =
            (bounds.min.truncate() - margin - corner, bounds.max.truncate() + margin - corner + 1.0);
        let (left, right) = ((min.x as usize).min(width), (max.x as usize).min(width));
        (min.y as usize..(max.y as usize).min(self.height))
            .map(move |row| row * width + left..row * width + right)
    }
}
