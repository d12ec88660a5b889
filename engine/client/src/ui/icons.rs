//! The icons of models. Each is resized to the pixels that it fills, which no filter on the GPU does as well.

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
    /// By the atlas's serial. One page holds many icons, and is large, so these last for one frame.
    pages: BTreeMap<u32, DecodedPages>,
}

impl Icons {
    pub fn draw(&mut self, pen: Pen, art: &mut AtlasCache, picture: &Picture) {
        let (baked, frames) = art.get(ArtKind::Model, &picture.model);
        let Some(region) = icon_region(&frames) else { return };
        let size = picture.size * pen.scale;
        let side = ((size * window::pixel_ratio()) as u32).min(MAX_SIDE).next_multiple_of(4);
        let paint = || {
            let pages = self.pages.entry(baked.serial).or_default();
            let layer = pages.cut(&baked.atlas, &region, side as f32 / region.scale).ok()?;
            Some((layer.image, layer.corner.as_vec2()))
        };
        atlas::with(|sheet| {
            let subject = UiSpriteKey::Icon((baked.serial, region.page, region.corner), side);
            if let Some(icon) = sheet.get_or_insert(subject, paint) {
                sheet.draw_sprite(
                    &icon,
                    pen.snap(Vec2::new(picture.x, picture.y)) * pen.scale,
                    size / side as f32,
                    picture.color,
                );
            }
        });
    }
}

/// A model without an icon shows as it stands.
fn icon_region(frames: &SpriteFrames) -> Option<Region> {
    frames.icon.or_else(|| {
        let body = frames.variants().next()?.body;
        let size = UVec2::from(body.size).as_vec2();
        Some(Region { pivot: (size / 2.0).into(), scale: size.max_element(), ..body })
    })
}
