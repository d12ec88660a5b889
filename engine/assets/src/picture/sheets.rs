//! Cuts sprites from people's own pictures.

use super::{grid::SheetGrid, images, maps};
use anyhow::{Result, ensure};
use exile_art::{Image, Model, Pattern};
use exile_paint::{DEFAULT_SURFACE, MAX_SPRITE_SIDE, PATTERN_PIXELS_PER_TILE, Sprite};
use glam::{UVec2, Vec2};
use image::{Rgba, RgbaImage, imageops};

/// The width of a tile in pixels at zoom 1.
const TILE_WIDTH: f32 = 64.0;

/// A picture, and its normal, roughness and emissive maps merged into one surface picture.
pub struct SpriteSheet {
    pub color: RgbaImage,
    surface: RgbaImage,
}

/// How many frames each of a model's headings has.
pub fn frames_by_heading(model: &Model) -> Vec<usize> {
    model.baked_poses().chunk_by(|a, b| a.heading == b.heading).map(<[_]>::len).collect()
}

impl SpriteSheet {
    /// The maps that are not given are derived.
    pub fn new(color: RgbaImage, given: [Option<RgbaImage>; 3]) -> Result<Self> {
        let fits = |map: &RgbaImage| map.dimensions() == color.dimensions();
        ensure!(
            given.iter().flatten().all(fits),
            "its maps must be {}x{} too",
            color.width(),
            color.height()
        );
        let [normal, roughness, emissive] = given;
        let surface = maps::merge([
            &normal.unwrap_or_else(|| maps::derive_normal(&color)),
            &roughness.unwrap_or_else(|| maps::derive_roughness(&color)),
            &emissive.unwrap_or_else(|| maps::derive_emissive(&color)),
        ]);
        Ok(Self { color, surface })
    }

    /// The frame in a cell, trimmed and scaled by `factor`. `pivot` is in the pixels of the sheet.
    pub fn cut(&self, grid: &SheetGrid, cell: UVec2, pivot: Option<Vec2>, factor: f32) -> Sprite {
        let frame = grid.frame;
        let size = (frame.as_vec2() * factor).round().as_uvec2().max(UVec2::ONE);
        let pivot = pivot.unwrap_or(frame.as_vec2() * Vec2::new(0.5, 0.9)) * factor;
        let corner = grid.corner(cell);
        let part = |whole| imageops::crop_imm(whole, corner.x, corner.y, frame.x, frame.y).to_image();
        trimmed(
            &images::resize(&part(&self.color), size),
            &images::resize_channels(&part(&self.surface), size),
            pivot,
        )
    }

    /// A frame of a model, scaled down if it has more detail than `max_zoom` needs.
    pub fn frame(
        &self,
        grid: &SheetGrid,
        cell: UVec2,
        image: &Image,
        model_scale: f32,
        max_zoom: f32,
    ) -> Sprite {
        let native_zoom = image.tile_width / TILE_WIDTH / model_scale;
        let max_factor = MAX_SPRITE_SIDE as f32 / grid.frame.max_element() as f32;
        let factor = (max_zoom / native_zoom).min(max_factor).min(1.0);
        Sprite {
            scale: native_zoom * factor,
            ..self.cut(grid, cell, image.pivot.as_deref().map(Vec2::from_slice), factor)
        }
    }

    /// A frame, fitted into a square whose side is `pixels`.
    pub fn icon(&self, grid: &SheetGrid, cell: UVec2, pixels: u32) -> Sprite {
        let factor = pixels as f32 / grid.frame.max_element() as f32;
        Sprite { scale: pixels as f32, ..self.cut(grid, cell, Some(grid.frame.as_vec2() / 2.0), factor) }
    }

    /// The picture as a ground pattern, in greys. Its mean brightness stands for the tile's colour.
    pub fn to_pattern(&self, pattern: &Pattern) -> Sprite {
        let size = UVec2::splat(pattern.tiles() * PATTERN_PIXELS_PER_TILE);
        let color = images::resize(&self.color, size);
        let mean = color.pixels().map(|pixel| f64::from(maps::brightness(pixel))).sum::<f64>()
            / f64::from(size.element_product());
        let grey = |pixel: &Rgba<u8>| {
            let level = (maps::brightness(pixel) / (mean as f32).max(0.01) * 128.0) as u8;
            [level, level, level, u8::MAX]
        };
        Sprite {
            width: size.x,
            height: size.y,
            pivot: [0.0; 2],
            scale: 1.0,
            rgba: color.pixels().flat_map(grey).collect(),
            surface: DEFAULT_SURFACE.repeat(size.element_product() as usize),
        }
    }
}

fn trimmed(color: &RgbaImage, surface: &RgbaImage, pivot: Vec2) -> Sprite {
    let visible =
        color.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0).map(|(x, y, _)| UVec2::new(x, y));
    let bounds =
        visible.map(|point| (point, point)).reduce(|(min, max), (point, _)| (min.min(point), max.max(point)));
    let Some((min, max)) = bounds else { return Sprite::empty(1.0) };
    let size = max - min + 1;
    let part = |whole| imageops::crop_imm(whole, min.x, min.y, size.x, size.y).to_image().into_raw();
    let pivot = (pivot - min.as_vec2()).into();
    Sprite { width: size.x, height: size.y, pivot, scale: 1.0, rgba: part(color), surface: part(surface) }
}

/// A picture has no depth to cast a shadow from, so its shadow is its outline, laid on the ground away from the light.
pub fn project_shadow(body: &Sprite) -> Sprite {
    const DETAIL: f32 = 0.33;
    /// The offset on the ground of the shadow of one pixel of height.
    const SLANT: Vec2 = Vec2::new(0.75, -0.2);
    let pivot = Vec2::from(body.pivot);
    let size = UVec2::new(body.width, body.height).as_vec2();
    let tip = pivot.y.clamp(1.0, MAX_SPRITE_SIDE as f32) * SLANT;
    let min = Vec2::new(-pivot.x, tip.y) * DETAIL - 3.0;
    let max = Vec2::new(size.x - pivot.x + tip.x, 0.0) * DETAIL + 3.0;
    let extent = (max - min).ceil().as_uvec2();
    let cast = RgbaImage::from_fn(extent.x, extent.y, |x, y| {
        let ground = (min + UVec2::new(x, y).as_vec2()) / DETAIL;
        let height = ground.y / SLANT.y;
        let source = pivot + Vec2::new(ground.x - height * SLANT.x, -height);
        let is_inside = source.cmpge(Vec2::ZERO).all() && source.cmplt(size).all();
        let index = (source.y as usize * body.width as usize + source.x as usize) * 4 + 3;
        Rgba([0, 0, 0, if is_inside { body.rgba[index] / 3 * 2 } else { 0 }])
    });
    let plain = RgbaImage::from_pixel(extent.x, extent.y, Rgba(DEFAULT_SURFACE));
    Sprite { scale: body.scale * DETAIL, ..trimmed(&imageops::blur(&cast, 0.8), &plain, -min) }
}
