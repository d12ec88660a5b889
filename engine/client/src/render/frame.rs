//! What every part of the renderer knows about a frame: its parameters, depth and level of detail.

use super::pixels;
use exile_assets::{BAKED_ZOOM, LOD_COUNT};
use exile_data::EntityId;
use exile_map::Camera;
use exile_script::interface::WorldStyle;
use exile_sim::view::{EntityView, View};
use exile_storage::Quality;
use glam::Vec2;

/// All that one frame depends on, apart from the art.
#[derive(Clone, Copy)]
pub struct FrameParams<'a> {
    pub view: &'a View<'a>,
    pub camera: Camera,
    pub style: &'a WorldStyle,
    pub quality: Quality,
    /// Physical pixels for each logical one.
    pub pixel_ratio: f32,
    /// The physical pixels for each pixel at zoom 1. It follows a changing zoom only once that rests.
    pub screen_scale: f32,
    /// The generation of the rules.
    pub generation: u32,
    /// The time since the last tick, as a fraction of a tick.
    pub tick_fraction: f32,
    pub seconds: f32,
    pub delta_seconds: f32,
}

impl FrameParams<'_> {
    /// The scale at which baked sprites are rasterised. Beyond their own size they are stretched.
    pub fn raster_scale(&self) -> f32 {
        self.screen_scale.min(BAKED_ZOOM)
    }

    /// Where an entity is drawn, between its last two ticks.
    pub fn position(&self, entity: &EntityView) -> Vec2 {
        entity.body.previous_position.lerp(entity.body.position, self.tick_fraction)
    }

    pub(super) fn snap(&self, pixel: Vec2) -> Vec2 {
        pixels::snap(&self.camera, self.pixel_ratio, pixel)
    }
}

/// Where an entity was drawn, in logical pixels.
#[derive(Clone, Copy)]
pub struct DrawnEntity {
    pub id: EntityId,
    /// The point above its head, at the same height in every pose.
    pub overhead: Vec2,
    pub min: Vec2,
    pub max: Vec2,
}

/// The smallest level of detail that is stretched by no more than the quality allows.
pub fn level_of_detail(scale: f32, quality: Quality) -> usize {
    let stretch = if quality == Quality::Low { 1.4 } else { 1.05 };
    (0..LOD_COUNT).rfind(|level| BAKED_ZOOM / (1 << level) as f32 * stretch >= scale).unwrap_or(0)
}

/// The depth of a point on the ground. Larger is nearer to the viewer. The margin keeps the map's edge above 0.
pub fn depth_of(position: Vec2) -> f32 {
    position.element_sum() + 8.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_level_of_detail_follows_the_zoom() {
        let levels =
            |quality| [0.4, 0.625, 1.0, 1.6875, 2.5, 4.0].map(|scale| level_of_detail(scale, quality));
        assert_eq!(levels(Quality::High), [2, 2, 1, 0, 0, 0]);
        assert_eq!(levels(Quality::Low), [2, 2, 1, 1, 0, 0]);
    }
}
