//! Resamples baked models and patterns to exactly the size at which they show. Each texel is then one pixel and
//! needs no filtering, which is both the cheapest and the sharpest way to draw.

use crate::render::{
    art::{LoadedAtlas, SpriteFrames},
    frame::level_of_detail,
    math::{fract_in_tile, value_noise},
};
use anyhow::{Context, Result};
use exile_assets::{images, manifest::Region};
use exile_map::{Camera, HALF_TILE};
use exile_paint::PATTERN_PIXELS_PER_TILE;
use exile_storage::Quality;
use glam::{UVec2, Vec2, Vec4};
use image::{Rgba, RgbaImage, imageops};

/// The texels by which a pattern repeats beyond its edges, for ripples to reach into.
const MARGIN: u32 = 12;
/// The cover below which a fringe shows nothing, so that its quad can end there.
pub const MIN_COVER: f32 = 0.45;

/// An image with straight alpha. If it uses the palette, red weighs the tile's colour and green its edge
/// colour.
pub struct SpriteImage {
    pub pixels: RgbaImage,
    /// The offset from the top left to the model's origin, or to the top corner of a pattern's first tile.
    pub pivot: Vec2,
}

/// One level of a page: colours, and surfaces at half their size.
pub struct DecodedPage {
    color: RgbaImage,
    surface: RgbaImage,
    level_scale: f32,
}

impl DecodedPage {
    pub fn new(loaded: &LoadedAtlas, page: usize, scale: f32, with_surface: bool) -> Result<Self> {
        let level = level_of_detail(scale, Quality::High);
        let page = loaded.atlas.decode_page(page, level, with_surface)?;
        let half = if with_surface { page.size / 2 } else { UVec2::ZERO };
        let color =
            RgbaImage::from_raw(page.size.x, page.size.y, page.color).context("a page is cut short")?;
        let surface = RgbaImage::from_raw(half.x, half.y, page.surface).context("a page is cut short")?;
        Ok(Self { color, surface, level_scale: 1.0 / (1 << level) as f32 })
    }

    /// Resamples one frame of a model. If it uses the palette, blue becomes red times how far the surface faces
    /// right, from which the shader lights its sides.
    pub fn resample_model(&self, region: &Region, scale: f32, frames: &SpriteFrames) -> SpriteImage {
        let factor = scale / region.scale;
        let [corner, size] = [region.corner, region.size].map(|pair| UVec2::from(pair).as_vec2());
        let wanted = (size * factor).round().as_uvec2().clamp(UVec2::ONE, UVec2::splat(2048));
        let mut pixels =
            images::resize_part(&self.color, corner * self.level_scale, size * self.level_scale, wanted);
        if frames.uses_palette {
            for (x, y, pixel) in pixels.enumerate_pixels_mut() {
                let point = (corner + (UVec2::new(x, y).as_vec2() + 0.5) / wanted.as_vec2() * size)
                    * self.level_scale
                    / 2.0;
                let rightward = self
                    .surface
                    .get_pixel_checked(point.x as u32, point.y as u32)
                    .map_or(128, |surface| surface[0]);
                let [grey, accent] = palette_weights(pixel);
                *pixel = Rgba([grey, accent, (u32::from(grey) * u32::from(rightward) / 255) as u8, pixel[3]]);
            }
        }
        SpriteImage { pixels, pivot: (Vec2::from(region.pivot) * factor).round() }
    }

    /// Projects one repeat of a pattern as the camera sees it, and also returns the tiles along its side. Blue
    /// is the cover at which a fringe shows each texel.
    pub fn project_pattern(&self, region: &Region, scale: f32) -> (SpriteImage, u32) {
        let tiles = (region.size[0] / PATTERN_PIXELS_PER_TILE).max(1);
        let [corner, side] = [region.corner, region.size]
            .map(|pair| (UVec2::from(pair).as_vec2() * self.level_scale).as_uvec2());
        let source =
            imageops::crop_imm(&self.color, corner.x, corner.y, side.x.max(1), side.y.max(1)).to_image();
        let half = HALF_TILE * tiles as f32 * scale;
        let size = (half * 2.0).ceil().as_uvec2() + 2 * MARGIN;
        let pivot = Vec2::new(half.x.round(), 0.0) + MARGIN as f32;
        // The corners outside the diamond and its margin are never sampled.
        let reach = 0.5 + (MARGIN as f32 / half).element_sum() / 2.0;
        let pixels = RgbaImage::from_fn(size.x, size.y, |x, y| {
            let on_ground = |down: f32| {
                Camera::iso_to_world((Vec2::new(x as f32 + 0.5, y as f32 + down) - pivot) / scale)
                    / tiles as f32
            };
            if (on_ground(0.5) - 0.5).abs().max_element() > reach {
                return Rgba([0; 4]);
            }
            // The view squashes the ground, so a pixel covers two texels from top to bottom.
            let color =
                (sample_wrapped(&source, on_ground(0.25)) + sample_wrapped(&source, on_ground(0.75))) / 2.0;
            let [grey, accent] = palette_weights(&Rgba(color.to_array().map(|channel| channel as u8)));
            // Bright texels, the tops of stones and leaves, reach farthest.
            let threshold =
                0.66 + border_noise(on_ground(0.5), tiles) + (0.5 - f32::from(grey) / 255.0) * 0.45;
            Rgba([grey, accent, (threshold.clamp(MIN_COVER, 0.86) * 255.0) as u8, u8::MAX])
        });
        (SpriteImage { pixels, pivot }, tiles)
    }
}

/// The image for a tile without a pattern.
pub fn plain_ground(scale: f32) -> (SpriteImage, u32) {
    let page = DecodedPage {
        color: RgbaImage::from_pixel(1, 1, Rgba([128; 4])),
        surface: RgbaImage::default(),
        level_scale: 1.0,
    };
    page.project_pattern(&Region { size: [PATTERN_PIXELS_PER_TILE; 2], ..Region::default() }, scale)
}

fn palette_weights(&Rgba([red, green, blue, _]): &Rgba<u8>) -> [u8; 2] {
    // Lossy colour strays a little from grey, which must not show as accent.
    let grey = red.midpoint(blue);
    [grey, green.saturating_sub(grey.saturating_add(1)).saturating_mul(2)]
}

/// Blends the four texels around a point, which is given in repeats of the image.
fn sample_wrapped(image: &RgbaImage, point: Vec2) -> Vec4 {
    let size = UVec2::from(image.dimensions()).max(UVec2::ONE);
    let position = (fract_in_tile(point) + 1.0) * size.as_vec2() - 0.5;
    let first = position.as_uvec2();
    let fraction = position - position.as_uvec2().as_vec2();
    // Nothing is over one repeat out, so no division is needed.
    let wrap = |texel: UVec2| texel.min(texel.wrapping_sub(size));
    let [left, top] = wrap(first).to_array();
    let [right, bottom] = wrap(wrap(first) + 1).to_array();
    let texel = |x: u32, y: u32| {
        image.get_pixel_checked(x, y).map_or(Vec4::ZERO, |pixel| Vec4::from_array(pixel.0.map(f32::from)))
    };
    let row = |y: u32| texel(left, y).lerp(texel(right, y), fraction.x);
    row(top).lerp(row(bottom), fraction.y)
}

/// How far the border with other ground strays, repeating with the pattern.
fn border_noise(point: Vec2, tiles: u32) -> f32 {
    // Mirroring makes the noise meet itself at the seam.
    let folded = (fract_in_tile(point) - 0.5).abs() * tiles as f32;
    (value_noise(folded * 1.9, 1) - 0.5) * 0.36 + (value_noise(folded * 6.3, 2) - 0.5) * 0.14
}
