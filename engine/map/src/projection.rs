//! The isometric projection between tiles and pixels. Terrain, fog, sprites and picking all go through [`Camera`].

use glam::Vec2;

/// Half the size of a tile's diamond, in pixels at zoom 1.
pub const HALF_TILE: Vec2 = Vec2::new(32.0, 16.0);
/// Pixels at zoom 1 for each unit of height.
pub const HEIGHT_STEP: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The point of the world in the middle of the window.
    pub centre: Vec2,
    /// The window's size, in logical pixels.
    pub size: Vec2,
    pub zoom: f32,
}

impl Camera {
    /// How far a step in the world moves on screen at zoom 1.
    pub fn world_to_iso(step: Vec2) -> Vec2 {
        Vec2::new(step.x - step.y, step.x + step.y) * HALF_TILE
    }

    /// The inverse of [`Self::world_to_iso`].
    pub fn iso_to_world(pixels: Vec2) -> Vec2 {
        let halves = pixels / HALF_TILE;
        Vec2::new(halves.y + halves.x, halves.y - halves.x) / 2.0
    }

    pub fn world_to_screen(&self, point: Vec2, height: f32) -> Vec2 {
        (Self::world_to_iso(point - self.centre) - Vec2::Y * height * HEIGHT_STEP) * self.zoom
            + self.size / 2.0
    }

    /// The point of the ground under a pixel.
    pub fn screen_to_world(&self, pixel: Vec2) -> Vec2 {
        self.centre + Self::iso_to_world((pixel - self.size / 2.0) / self.zoom)
    }

    /// The zoom at which a circle of this radius about the centre fills most of the window.
    pub fn zoom_to_fit(size: Vec2, radius: f32) -> f32 {
        let ellipse = HALF_TILE * 2.0 * std::f32::consts::SQRT_2 * radius;
        (size / ellipse).min_element()
    }
}
