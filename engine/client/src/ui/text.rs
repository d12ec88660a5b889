//! Draws a line of text. A glyph's shadow is part of its picture, so it costs one quad.

use super::{
    atlas::{self, QUAD_CORNERS, UiSpriteKey},
    pen::Pen,
};
use exile_data::Color;
use exile_script::interface::{Label, Shadow};
use exile_text::{Coverage, Fonts};
use glam::{IVec2, Vec2};
use image::{Rgba, RgbaImage};

/// The largest size that a glyph is rasterised at, in physical pixels. A larger one is stretched.
const MAX_GLYPH_SIZE: f32 = 400.0;
/// Below this size a glyph is placed to a third of a pixel, since whole pixels would space small letters unevenly.
const MAX_SHIFTED_SIZE: f32 = 24.0;
/// The baseline lies this share of the size below the middle of the line, and capitals reach twice as far up from it.
const BASELINE: f32 = 0.36;

pub fn draw(pen: Pen, fonts: &Fonts, label: &Label) {
    let bounds = label.rect(fonts);
    if !bounds.grown(label.size).overlaps(pen.screen()) {
        return;
    }
    // All lengths below are in physical pixels.
    let size = label.size * pen.density();
    let raster_size = size.round().clamp(1.0, MAX_GLYPH_SIZE);
    let stretch = (size / MAX_GLYPH_SIZE).max(1.0);
    let shifts = if raster_size < MAX_SHIFTED_SIZE { 3.0 } else { 1.0 };
    let start = (Vec2::new(bounds.min.x, label.y + label.size * BASELINE) * pen.density()).round();
    let color_at = |y: f32| match label.fade {
        Some(fade) => {
            let share = 1.0 + (y - start.y) / (2.0 * BASELINE * size);
            Color::from_rgba(label.color.rgba().lerp(fade.rgba(), share.clamp(0.0, 1.0)))
        }
        None => label.color,
    };
    let to_logical = pen.scale / pen.density();
    atlas::with(|atlas| {
        for glyph in &fonts.shape(&label.text, label.face).glyphs {
            let exact = start + glyph.origin * size;
            let steps = (exact.x * shifts).round();
            let shift = steps.rem_euclid(shifts);
            let origin = Vec2::new((steps - shift) / shifts, exact.y.round());
            let key = UiSpriteKey::Glyph {
                font: glyph.font.id,
                glyph: glyph.id,
                size: raster_size as u16,
                shift: shift as u8,
                shadow: label.shadow,
            };
            let paint = || {
                let coverage = glyph.font.rasterize(glyph.id, raster_size, shift / shifts)?;
                Some(paint_glyph(&coverage, label.shadow, raster_size))
            };
            let Some(sprite) = atlas.get_or_insert(key, paint) else { continue };
            let corner = |fraction: Vec2| {
                let position = origin + (sprite.min + sprite.size * fraction) * stretch;
                (position * to_logical, color_at(position.y), sprite.uv(fraction))
            };
            atlas.draw_polygon(QUAD_CORNERS.into_iter().map(corner), None);
        }
    });
}

/// A white glyph on its black shadow, and the offset of the picture's top left corner from the glyph's origin.
fn paint_glyph(coverage: &Coverage, shadow: Shadow, size: f32) -> (RgbaImage, Vec2) {
    const AROUND: [(f32, f32); 8] = [
        (1.0, 0.0),
        (0.7, 0.7),
        (0.0, 1.0),
        (-0.7, 0.7),
        (-1.0, 0.0),
        (-0.7, -0.7),
        (0.0, -1.0),
        (0.7, -0.7),
    ];
    let reach = (size / 20.0).round().clamp(1.0, 6.0);
    let (offsets, darkness): (&[(f32, f32)], f32) = match shadow {
        Shadow::Drop => (&[(1.0, 1.0)], 0.8),
        Shadow::Outline => (&AROUND, 0.92),
        Shadow::None => (&[], 0.0),
    };
    let offsets: Vec<IVec2> =
        offsets.iter().map(|offset| (Vec2::from(*offset) * reach).round().as_ivec2()).collect();
    let before = offsets.iter().fold(IVec2::ZERO, |min, offset| min.min(*offset));
    let after = offsets.iter().fold(IVec2::ZERO, |max, offset| max.max(*offset));
    let covered = |pixel: IVec2| {
        let is_inside = pixel.min_element() >= 0 && pixel.as_uvec2().cmplt(coverage.size).all();
        if is_inside { coverage.values[(pixel.y * coverage.size.x as i32 + pixel.x) as usize] } else { 0.0 }
    };
    let extent = coverage.size + (after - before).as_uvec2();
    let image = RgbaImage::from_fn(extent.x, extent.y, |x, y| {
        let pixel = IVec2::new(x as i32, y as i32) + before;
        // Blending is not linear in light, which makes thin pale strokes look thinner still.
        let ink = covered(pixel).powf(0.85);
        let shade = offsets.iter().map(|offset| covered(pixel - *offset)).fold(0.0, f32::max) * darkness;
        let alpha = ink + shade * (1.0 - ink);
        let light = if shade > 0.0 { (ink / alpha * 255.0) as u8 } else { u8::MAX };
        Rgba([light, light, light, (alpha * 255.0) as u8])
    });
    (image, (coverage.min + before).as_vec2())
}
