//! One page of an atlas as pixels, and its encoding at each level of detail.

use super::manifest::{self, LOD_COUNT, Level, Mipmap, Page};
use crate::picture::{
    images::{self, Encoding},
    maps,
};
use anyhow::Result;
use exile_paint::{DEFAULT_SURFACE, Sprite};
use glam::UVec2;
use image::{Rgba, RgbaImage};
use std::collections::BTreeMap;

#[derive(Clone, Copy)]
pub struct PageFormat {
    /// The largest side of a page.
    pub side: u32,
    pub encoding: Encoding,
    /// Whether the colours are also stored at sizes below the smallest level of detail.
    pub with_mipmaps: bool,
}

/// One page at full size.
pub struct PageImage {
    color: RgbaImage,
    surface: RgbaImage,
    used: UVec2,
}

impl PageImage {
    pub fn new(size: UVec2) -> Self {
        Self {
            color: RgbaImage::new(size.x, size.y),
            surface: RgbaImage::from_pixel(size.x, size.y, Rgba(DEFAULT_SURFACE)),
            used: UVec2::ONE,
        }
    }

    pub fn paste(&mut self, sprite: &Sprite, corner: UVec2) {
        let width = self.color.width();
        for (page, pixels) in [(&mut self.color, &sprite.rgba), (&mut self.surface, &sprite.surface)] {
            for (line, row) in pixels.chunks(sprite.width as usize * 4).zip(corner.y..) {
                (**page)[(row * width + corner.x) as usize * 4..][..line.len()].copy_from_slice(line);
            }
        }
        self.used = self.used.max(corner + UVec2::new(sprite.width, sprite.height));
    }

    /// Returns the page's part of the manifest, and the files that it names.
    pub fn encode(&self, number: usize, format: PageFormat) -> Result<(Page, BTreeMap<String, Vec<u8>>)> {
        let size = UVec2::from(self.color.dimensions());
        let mut files = BTreeMap::new();
        // Two levels may share a map, which is encoded once.
        let mut add_file = |map: &str, halvings: usize, picture: &dyn Fn() -> RgbaImage| -> Result<String> {
            let name = format!("page{number}_{map}_{halvings}.{}", format.encoding.extension());
            if !files.contains_key(&name) {
                files.insert(name.clone(), format.encoding.encode(&picture())?);
            }
            Ok(name)
        };

        let maps = maps::split(&self.surface);
        let is_blank = [self.is_blank(&[0, 1]), self.is_blank(&[2]), self.is_blank(&[3])];
        let mut levels = Vec::new();
        for level in 0..LOD_COUNT {
            let mut map_files = [None, None, None];
            for (index, halvings) in manifest::map_halvings(level).into_iter().enumerate() {
                if !is_blank[index] {
                    let picture = || images::resize_channels(&maps[index], images::halved(size, halvings));
                    map_files[index] = Some(add_file(manifest::MAP_NAMES[index], halvings, &picture)?);
                }
            }
            let [normal, roughness, emissive] = map_files;
            let color = add_file("color", level, &|| self.halved_color(level, format.encoding))?;
            levels.push(Level { scale: 1.0 / (1 << level) as f32, color, normal, roughness, emissive });
        }

        let mut mipmaps = Vec::new();
        if format.with_mipmaps {
            for halvings in LOD_COUNT..=images::mipmap_count(size) {
                let color = add_file("color", halvings, &|| self.halved_color(halvings, format.encoding))?;
                mipmaps.push(Mipmap { size: images::halved(size, halvings).into(), color });
            }
        }

        let png_bytes = Encoding::Png.encode(&self.color)?.len();
        Ok((Page { size: size.into(), used: self.used.into(), png_bytes, levels, mipmaps }, files))
    }

    fn halved_color(&self, halvings: usize, encoding: Encoding) -> RgbaImage {
        let size = images::halved(self.color.dimensions().into(), halvings);
        let mut picture = images::resize(&self.color, size);
        if matches!(encoding, Encoding::Lossy(_)) {
            for pixel in picture.pixels_mut() {
                pixel[3] = quantize_alpha(pixel[3]);
            }
        }
        picture
    }

    /// Whether these channels of the surface have their default values everywhere.
    fn is_blank(&self, channels: &[usize]) -> bool {
        self.surface
            .pixels()
            .all(|pixel| channels.iter().all(|&channel| pixel[channel] == DEFAULT_SURFACE[channel]))
    }
}

/// Lossy WebP stores alpha without loss, so at full precision it would take a third of the bytes. Faint values keep finer steps.
fn quantize_alpha(alpha: u8) -> u8 {
    let step = match alpha {
        0..24 => 8,
        24..=170 => 17,
        _ => 51,
    };
    ((u32::from(alpha) + step / 2) / step * step) as u8
}
