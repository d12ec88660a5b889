//! Resamples baked models and patterns to exactly the size at which they show. Each texel is then one pixel and
//! needs no filtering, which is both the cheapest and the sharpest way to draw.

use crate::render::{
    art::{LoadedAtlas, SpriteFrames},
    frame::level_of_detail,
    math::value_noise,
};
use anyhow::{Context, Result};
use exile_assets::{images, manifest::Region};
use exile_map::{Camera, HALF_TILE};
use exile_paint::PATTERN_PIXELS_PER_TILE;
use exile_storage::Quality;
use glam::{UVec2, Vec2};
use image::{Rgba, RgbaImage};

/// The texels by which a pattern repeats beyond its edges, for ripples to reach into.
const MARGIN: u32 = 12;
const NOISE_TEXELS_PER_TILE: u32 = 16;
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
        let source = images::crop(&self.color, corner, side.max(UVec2::ONE));
        let noise = border_noise(tiles);
        let half = HALF_TILE * tiles as f32 * scale;
        let size = (half * 2.0).ceil().as_uvec2() + 2 * MARGIN;
        let pivot = Vec2::new(half.x.round(), 0.0) + MARGIN as f32;
        // The corners outside the diamond and its margin are never sampled.
        let reach = 0.5 + (MARGIN as f32 / half).element_sum() / 2.0;
        let in_repeats = |pixels: Vec2| Camera::iso_to_world(pixels / scale) / tiles as f32;
        let first = in_repeats(0.5 - pivot);
        let [right, down] = [Vec2::X, Vec2::Y].map(in_repeats);
        let quarter_down = wrapped(down / 4.0);
        let pixels = RgbaImage::from_fn(size.x, size.y, |x, y| {
            let point = first + right * x as f32 + down * y as f32;
            if (point - 0.5).abs().max_element() > reach {
                return Rgba([0; 4]);
            }
            let point = wrapped(point);
            // The view squashes the ground, so a pixel covers two texels from top to bottom.
            let above = sample(&source, point.wrapping_sub(quarter_down));
            let below = sample(&source, point.wrapping_add(quarter_down));
            let [grey, accent] = palette_weights(&Rgba(mix(above, below, 128).to_le_bytes()));
            let stray = f32::from(sample(&noise, point).to_le_bytes()[0]) / 255.0;
            // Bright texels, the tops of stones and leaves, reach farthest.
            let threshold = 0.66 + (stray - 0.5) * 0.5 + (0.5 - f32::from(grey) / 255.0) * 0.45;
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

/// Mixes two texels, with a share of the second in 256ths. It takes two channels at a time.
fn mix(first: u32, second: u32, share: u32) -> u32 {
    const EVEN: u32 = 0x00ff_00ff;
    let pair =
        |shift: u32| (first >> shift & EVEN) * (256 - share) + (second >> shift & EVEN) * share + 0x0080_0080;
    pair(0) >> 8 & EVEN | pair(8) & !EVEN
}

/// A point in repeats of an image, as a fraction of 2^32 that wraps around with it.
fn wrapped(point: Vec2) -> UVec2 {
    (point * 2.0_f32.powi(32)).as_i64vec2().as_uvec2()
}

/// Blends the four texels around a wrapped point.
#[inline(always)]
fn sample(image: &RgbaImage, point: UVec2) -> u32 {
    let size = UVec2::from(image.dimensions()).max(UVec2::ONE);
    // In 256ths of a texel, from the middle of the first one a repeat earlier.
    let position = ((point.as_u64vec2() * size.as_u64vec2()) >> 24_u32).as_uvec2() + size * 256 - 128;
    // Nothing is over one repeat out, so no division is needed.
    let wrap = |texel: UVec2| texel.min(texel.wrapping_sub(size));
    let first = wrap(position / 256);
    let last = wrap(first + 1);
    let share = position % 256;
    let texels = image.as_chunks::<4>().0;
    let texel =
        |x: u32, y: u32| texels.get((y * size.x + x) as usize).map_or(0, |it| u32::from_le_bytes(*it));
    let row = |y: u32| mix(texel(first.x, y), texel(last.x, y), share.x);
    mix(row(first.y), row(last.y), share.y)
}

/// How far the border with other ground strays, over one repeat of a pattern.
fn border_noise(tiles: u32) -> RgbaImage {
    let side = tiles * NOISE_TEXELS_PER_TILE;
    RgbaImage::from_fn(side, side, |x, y| {
        // Mirroring makes the noise meet itself at the seam.
        let folded = ((UVec2::new(x, y).as_vec2() + 0.5) / side as f32 - 0.5).abs() * tiles as f32;
        Rgba([((value_noise(folded * 1.9, 1) * 0.72 + value_noise(folded * 6.3, 2) * 0.28) * 255.0) as u8; 4])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sample_blends_each_channel_and_wraps_around() {
        let image = RgbaImage::from_raw(2, 1, vec![0, 255, 10, 255, 200, 55, 10, 255]).unwrap();
        let samples =
            [0.25, 0.375, 0.75, 1.0, -0.75].map(|x| sample(&image, wrapped(Vec2::new(x, 0.3))).to_le_bytes());
        let first = [0, 255, 10, 255];
        assert_eq!(samples, [first, [50, 205, 10, 255], [200, 55, 10, 255], [100, 155, 10, 255], first]);
    }
}
