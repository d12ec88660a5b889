//! One pixel of a depth map, with its four samples.

use crate::geometry::simd::Rays;
use glam::{Vec2, Vec3A, Vec4};

/// The samples lie on a rotated grid, which smooths vertical and horizontal edges better than a square one.
const SAMPLE_X: Vec4 = Vec4::new(-0.125, 0.375, 0.125, -0.375);
const SAMPLE_Y: Vec4 = Vec4::new(-0.375, -0.125, 0.375, 0.125);

/// The indices of the pieces that give a sample its shape and its colour. The two differ under a coat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Hit {
    pub shape: u16,
    pub color: u16,
}

impl Hit {
    pub const NONE: Self = Self::new(u16::MAX);

    pub const fn new(piece: u16) -> Self {
        Self { shape: piece, color: piece }
    }

    pub fn is_some(self) -> bool {
        self != Self::NONE
    }
}

#[derive(Clone, Copy)]
pub struct DepthPixel {
    /// The depths start at the ground, so the ground hides what lies below it.
    pub depths: Vec4,
    pub hits: [Hit; 4],
    pub center: Vec2,
}

impl DepthPixel {
    /// A pixel that shows bare ground.
    pub fn on_ground(center: Vec2, ground_slope: Vec2) -> Self {
        let depths = (SAMPLE_X + center.x) * ground_slope.x + (SAMPLE_Y + center.y) * ground_slope.y;
        Self { depths, hits: [Hit::NONE; 4], center }
    }

    pub fn rays(&self) -> Rays {
        Rays { x: SAMPLE_X + self.center.x, y: SAMPLE_Y + self.center.y }
    }

    pub fn point(&self, sample: usize) -> Vec3A {
        Vec3A::new(self.center.x + SAMPLE_X[sample], self.center.y + SAMPLE_Y[sample], self.depths[sample])
    }
}
