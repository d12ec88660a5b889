//! The icons of models: as pictures, as frames and as textures. Each is resized to the exact pixels that it fills, which
//! is sharper than any filter on the GPU.

use super::{
    atlas::{self, QUAD_CORNERS, UiSprite, UiSpriteKey},
    pen::Pen,
};
use crate::render::art::{ArtKind, AtlasCache, SpriteFrames};
use exile_assets::{contact::DecodedPages, manifest::Region};
use exile_data::Id;
use exile_script::interface::{Frame, Picture, Rect, Texture};
use glam::{UVec2, Vec2};
use image::{RgbaImage, imageops};
use std::collections::BTreeMap;

const MAX_SIDE: u32 = 510;
/// An edge that would need more copies than this stretches them.
const MAX_REPEATS: f32 = 128.0;

#[derive(Default)]
pub struct Icons {
    /// The decoded pages, by their atlas's serial. A page holds many icons and is large, so these last for one
    /// frame.
    pages: BTreeMap<u32, DecodedPages>,
}

impl Icons {
    /// An icon whose square has this side in physical pixels. If it is whole, its origin is the square's corner.
    fn sprite(
        &mut self,
        atlases: &mut AtlasCache,
        model: &Id,
        side: u32,
        is_whole: bool,
    ) -> Option<UiSprite> {
        let (loaded, frames) = atlases.get(ArtKind::Model, model);
        let region = icon_region(&frames)?;
        let paint = || {
            let pages = self.pages.entry(loaded.serial).or_default();
            let cutout = pages.cut(&loaded.atlas, &region, side as f32 / region.scale).ok()?;
            if !is_whole {
                return Some((cutout.image, cutout.corner.as_vec2()));
            }
            let mut square = RgbaImage::new(side, side);
            let corner = (cutout.corner + side as i32 / 2).as_i64vec2();
            imageops::replace(&mut square, &cutout.image, corner.x, corner.y);
            Some((square, Vec2::ZERO))
        };
        let source = (loaded.serial, region.page, region.corner);
        let key = if is_whole { UiSpriteKey::Square(source, side) } else { UiSpriteKey::Icon(source, side) };
        atlas::with(|atlas| atlas.get_or_insert(key, paint))
    }

    pub fn draw(&mut self, pen: Pen, atlases: &mut AtlasCache, picture: &Picture) {
        let side = ((picture.size * pen.density()) as u32).clamp(1, MAX_SIDE).next_multiple_of(4);
        let Some(icon) = self.sprite(atlases, &picture.model, side, false) else { return };
        let centre = pen.snap(Vec2::new(picture.x, picture.y));
        let axis = Vec2::from_angle(picture.turn.to_radians()) * picture.size / side as f32;
        let corner = |fraction: Vec2| {
            (
                (centre + axis.rotate(icon.min + icon.size * fraction)) * pen.scale,
                picture.color,
                icon.uv(fraction),
            )
        };
        atlas::with(|atlas| atlas.draw_polygon(QUAD_CORNERS.into_iter().map(corner), None));
    }

    pub fn draw_frame(&mut self, pen: Pen, atlases: &mut AtlasCache, frame: &Frame) {
        let cell = ((frame.corner * pen.density()).round() as u32).clamp(2, MAX_SIDE / 3).next_multiple_of(2);
        let Some(square) = self.sprite(atlases, &frame.model, 3 * cell, true) else { return };
        let [min, max] =
            [Vec2::new(frame.x, frame.y), Vec2::new(frame.x + frame.width, frame.y + frame.height)]
                .map(|corner| pen.snap(corner));
        let corner = pen.snap(Vec2::splat(frame.corner)).x.min((max - min).min_element() / 2.0);
        let columns = slices(min.x, max.x, corner);
        let rows = slices(min.y, max.y, corner);
        let mut parts = Vec::new();
        for &(column, left, right) in &columns {
            let outer_rows = rows.iter().filter(|(row, ..)| *row != 1 || column != 1);
            parts
                .extend(outer_rows.map(|&(row, top, bottom)| {
                    (column, row, Vec2::new(left, top), Vec2::new(right, bottom))
                }));
        }
        if !frame.hollow {
            parts.push((1, 1, min + corner, max - corner));
        }
        atlas::with(|atlas| {
            for (column, row, min, max) in parts {
                // Half a texel stays off each side, where the filter would reach the next cell.
                let part = Rect::new(f32::from(column) / 3.0, f32::from(row) / 3.0, 1.0 / 3.0, 1.0 / 3.0);
                let onto = Rect { min: min * pen.scale, max: max * pen.scale };
                atlas.draw_part(&square, part.grown(-0.5 / square.size.x), onto, frame.color);
            }
        });
    }

    pub fn draw_texture(&mut self, pen: Pen, atlases: &mut AtlasCache, texture: &Texture) {
        let side = ((texture.size * pen.density()) as u32).clamp(4, MAX_SIDE).next_multiple_of(2);
        let Some(square) = self.sprite(atlases, &texture.model, side, true) else { return };
        let origin = pen.snap(Vec2::new(texture.x, texture.y));
        let area = Rect { min: origin, max: origin + pen.snap(Vec2::new(texture.width, texture.height)) };
        let area = area.intersection(pen.screen());
        let first = ((area.min - origin) / texture.size).floor().as_uvec2();
        let end = ((area.max - origin) / texture.size).ceil().as_uvec2();
        // The painter softens a picture's outermost pixels.
        let inner = Rect::new(0.0, 0.0, 1.0, 1.0).grown(-2.5 / side as f32);
        for copy in (first.y..end.y).flat_map(|y| (first.x..end.x).map(move |x| UVec2::new(x, y))) {
            let min = origin + copy.as_vec2() * texture.size;
            let onto = Rect { min, max: min + texture.size }.intersection(area);
            let fraction = |point: Vec2| {
                let within = (point - min) / texture.size;
                inner.min + inner.size() * Vec2::select((copy % 2).cmpeq(UVec2::ONE), 1.0 - within, within)
            };
            let part = Rect { min: fraction(onto.min), max: fraction(onto.max) };
            let onto = Rect { min: onto.min * pen.scale, max: onto.max * pen.scale };
            atlas::with(|atlas| atlas.draw_part(&square, part, onto, texture.color));
        }
    }
}

/// Divides a side of a frame into its corners and the copies between. Each has its third of the icon, and its two ends.
fn slices(start: f32, end: f32, corner: f32) -> Vec<(u8, f32, f32)> {
    let inner = end - start - 2.0 * corner;
    let count = if inner > 0.0 { (inner / corner).round().clamp(1.0, MAX_REPEATS) } else { 0.0 };
    let edge = |index: u8| start + corner + inner * f32::from(index) / count;
    let copies = (0..count as u8).map(|index| (1, edge(index), edge(index + 1)));
    [(0, start, start + corner), (2, end - corner, end)].into_iter().chain(copies).collect()
}

/// The region of a model's icon. A model without one shows its idle frame.
fn icon_region(frames: &SpriteFrames) -> Option<Region> {
    frames.icon.or_else(|| {
        let body = frames.variants().next()?.body;
        let size = UVec2::from(body.size).as_vec2();
        Some(Region { pivot: (size / 2.0).into(), scale: size.max_element(), ..body })
    })
}
