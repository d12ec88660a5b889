//! The camera's zoom, and the scale at which sprites are rasterised for it.

use super::light::MAX_VIEW_RADIUS;
use exile_map::{Camera, HALF_TILE};
use glam::Vec2;

const STEP_FACTOR: f32 = 1.12;
const MAX_ZOOM: f32 = 4.0;
/// An upright phone cuts off the sides of the lit circle, since all of it would leave the hero tiny.
const MIN_FITTED_ASPECT: f32 = 0.7;
/// The seconds for which the zoom must rest before sprites are rasterised again for it.
const SETTLE_SECONDS: f32 = 0.4;

#[derive(Default)]
pub struct Zoom {
    /// Replaces the zoom that fits the lit circle.
    pub fixed: Option<f32>,
    steps: i32,
    current: f32,
    seconds_unchanged: f32,
    screen_scale: Option<f32>,
}

impl Zoom {
    pub fn step(&mut self, by: i32) {
        self.steps = (self.steps + by).clamp(-6, 6);
    }

    /// The physical pixels for each pixel at zoom 1. It follows a changing zoom only once that rests.
    pub fn screen_scale(&self) -> f32 {
        self.screen_scale.unwrap_or(1.0)
    }

    /// Returns the zoom.
    pub fn update(&mut self, window: Vec2, sight: f32, pixel_ratio: f32, seconds: f32) -> f32 {
        let min_zoom = (window / HALF_TILE).element_sum() / 4.0 / MAX_VIEW_RADIUS;
        let fitted = window.max(Vec2::X * window.y * MIN_FITTED_ASPECT);
        let wanted = self.fixed.unwrap_or(Camera::zoom_to_fit(fitted, sight)) * STEP_FACTOR.powi(self.steps);
        // With the zoom in sixteenths, every tile's corner lies on a whole pixel.
        let sixteenths = |zoom: f32| zoom * pixel_ratio * 16.0;
        let zoom =
            sixteenths(wanted.min(MAX_ZOOM)).round().max(sixteenths(min_zoom).ceil()) / sixteenths(1.0);
        self.seconds_unchanged = if zoom == self.current { self.seconds_unchanged + seconds } else { 0.0 };
        self.current = zoom;
        if self.seconds_unchanged >= SETTLE_SECONDS {
            self.screen_scale = None;
        }
        self.screen_scale.get_or_insert((zoom * pixel_ratio).max(0.25));
        zoom
    }
}
