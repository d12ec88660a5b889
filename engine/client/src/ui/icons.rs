//! The icons of models. Each is resized to the exact pixels that it fills, which is sharper than any filter on
//! the GPU.

use super::{
    atlas::{self, UiSpriteKey},
    pen::Pen,
};
use crate::{
    platform::window,
    render::art::{ArtKind, AtlasCache, SpriteFrames},
};
use exile_assets::{contact::DecodedPages, manifest::Region};
use exile_script::interface::Picture;
use glam::{UVec2, Vec2};
use std::collections::BTreeMap;

const MAX_SIDE: u32 = 512;

#[derive(Default)]
pub struct Icons {
    /// The decoded pages, by their atlas's serial. A page holds many icons and is large, so these last for one
    /// frame.
    pages: BTreeMap<u32, DecodedPages>,
}

impl Icons {
    pub fn draw(&mut self, pen: Pen, atlases: &mut AtlasCache, picture: &Picture) {
        let (loaded, frames) = atlases.get(ArtKind::Model, &picture.model);
        let Some(region) = icon_region(&frames) else { return };
        let size = picture.size * pen.scale;
        let side = ((size * window::pixel_ratio()) as u32).min(MAX_SIDE).next_multiple_of(4);
        let paint = || {
            let pages = self.pages.entry(loaded.serial).or_default();
            let layer = pages.cut(&loaded.atlas, &region, side as f32 / region.scale).ok()?;
            Some((layer.image, layer.corner.as_vec2()))
        };
        atlas::with(|atlas| {
            let key = UiSpriteKey::Icon((loaded.serial, region.page, region.corner), side);
            if let Some(icon) = atlas.get_or_insert(key, paint) {
                atlas.draw_sprite(
                    &icon,
                    pen.snap(Vec2::new(picture.x, picture.y)) * pen.scale,
                    size / side as f32,
                    picture.color,
                );
            }
        });
    }
}

/// The region of a model's icon. A model without one shows its idle frame.
fn icon_region(frames: &SpriteFrames) -> Option<Region> {
    frames.icon.or_else(|| {
        let body = frames.variants().next()?.body;
        let size = UVec2::from(body.size).as_vec2();
        Some(Region { pivot: (size / 2.0).into(), scale: size.max_element(), ..body })
    })
}
