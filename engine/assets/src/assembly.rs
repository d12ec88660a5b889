//! From loose sprites to pages, their levels of detail and mipmaps, and a manifest.

use crate::{
    Atlas, LOD_COUNT,
    images::{self, Encoding},
    manifest::{self, Level, Manifest, Mipmap, Page, Region, SpriteEntry, SpriteFrame},
    maps, packing,
};
use anyhow::Result;
use exile_paint::{DEFAULT_SURFACE, Pose, Sprite};
use glam::UVec2;
use image::{Rgba, RgbaImage};
use rayon::prelude::*;
use std::collections::{BTreeMap, HashMap};

type Files = Vec<(String, Vec<u8>)>;

/// What a sprite is of its model. A shadow must come after its body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SpriteSlot {
    Body(Pose),
    Shadow,
    Icon,
}

pub struct AtlasBuilder {
    pub hash: String,
    /// What is known of each model before packing.
    pub entries: BTreeMap<String, SpriteEntry>,
    /// Those that are shown together should be near each other.
    pub sprites: Vec<(String, SpriteSlot, Sprite)>,
}

impl AtlasBuilder {
    /// `finished` is called for each page, with the number of them.
    pub fn build(mut self, side: u32, format: Encoding, finished: &(dyn Fn(usize) + Sync)) -> Result<Atlas> {
        // A pose that comes twice, as when a breath goes in and out, is stored once.
        let (mut distinct, mut known) = (Vec::<&Sprite>::new(), HashMap::new());
        let numbers = self.sprites.iter().map(|(.., sprite)| {
            *known.entry((sprite.width, &sprite.rgba, &sprite.surface)).or_insert_with(|| {
                distinct.push(sprite);
                distinct.len() - 1
            })
        });
        let numbers: Vec<usize> = numbers.collect();
        let sizes: Vec<UVec2> = distinct.iter().map(|it| UVec2::new(it.width, it.height)).collect();
        let packing = packing::pack(&sizes, side)?;
        for ((name, slot, sprite), place) in
            self.sprites.iter().zip(numbers.iter().map(|&number| packing.placements[number]))
        {
            let (&Sprite { width, height, pivot, scale, .. }, entry) =
                (sprite, self.entries.entry(name.clone()).or_default());
            let region =
                Region { page: place.page, corner: place.corner.into(), size: [width, height], pivot, scale };
            match *slot {
                SpriteSlot::Body(Pose { clip, heading, frame }) => entry.frames.push(SpriteFrame {
                    clip: clip.word().into(),
                    heading,
                    index: frame,
                    body: region,
                    shadow: None,
                }),
                SpriteSlot::Shadow => {
                    entry.frames.last_mut().into_iter().for_each(|frame| frame.shadow = Some(region))
                }
                SpriteSlot::Icon => entry.icon = Some(region),
            }
        }
        let page = |(number, size): (usize, &UVec2)| {
            let placed = distinct.iter().zip(&packing.placements).filter(|(_, place)| place.page == number);
            let page = PageImage::new(*size, placed.map(|(sprite, place)| (*sprite, place.corner)))
                .encode(number, format);
            finished(packing.pages.len());
            page
        };
        let (pages, files): (Vec<Page>, Vec<Files>) =
            packing.pages.par_iter().enumerate().map(page).collect::<Result<Vec<_>>>()?.into_iter().unzip();
        let manifest =
            Manifest { format: manifest::FORMAT_VERSION, source: self.hash, pages, sprites: self.entries };
        Ok(Atlas {
            manifest,
            files: files.into_iter().flatten().map(|(name, bytes)| (name, bytes.into())).collect(),
        })
    }
}

/// One page at full size.
struct PageImage {
    color: RgbaImage,
    surface: RgbaImage,
    used: UVec2,
}

impl PageImage {
    fn new<'a>(size: UVec2, sprites: impl Iterator<Item = (&'a Sprite, UVec2)>) -> Self {
        let (color, surface) =
            (RgbaImage::new(size.x, size.y), RgbaImage::from_pixel(size.x, size.y, Rgba(DEFAULT_SURFACE)));
        let mut plate = Self { color, surface, used: UVec2::ONE };
        for (sprite, corner) in sprites {
            for (page, pixels) in [(&mut plate.color, &sprite.rgba), (&mut plate.surface, &sprite.surface)] {
                for (line, row) in pixels.chunks(sprite.width as usize * 4).zip(corner.y..) {
                    (**page)[(row * size.x + corner.x) as usize * 4..][..line.len()].copy_from_slice(line);
                }
            }
            plate.used = plate.used.max(corner + UVec2::new(sprite.width, sprite.height));
        }
        plate
    }

    fn encode(&self, number: usize, format: Encoding) -> Result<(Page, Files)> {
        let (size, mut files) = (UVec2::from(self.color.dimensions()), Files::new());
        let mut file = |map: &str, halvings: usize, picture: &dyn Fn() -> RgbaImage| -> Result<String> {
            let name = format!("page{number}_{map}_{halvings}.{}", format.extension());
            if files.iter().all(|(known, _)| *known != name) {
                files.push((name.clone(), format.encode(&picture())?));
            }
            Ok(name)
        };
        let color = |halvings| {
            let mut picture = images::resize(&self.color, images::halved(size, halvings));
            if matches!(format, Encoding::Lossy(_)) {
                picture.pixels_mut().for_each(|pixel| pixel[3] = quantize_alpha(pixel[3]));
            }
            picture
        };
        let is_blank = |channels: &[usize]| {
            self.surface.pixels().all(|it| channels.iter().all(|&at| it[at] == DEFAULT_SURFACE[at]))
        };
        let blanks = [is_blank(&[0, 1]), is_blank(&[2]), is_blank(&[3])];

        let (maps, mut levels, mut mipmaps) = (maps::split(&self.surface), Vec::new(), Vec::new());
        for level in 0..LOD_COUNT {
            let mut names = [None, None, None];
            for (index, map) in
                manifest::MAP_NAMES.into_iter().enumerate().filter(|(index, _)| !blanks[*index])
            {
                let halvings = manifest::map_halvings(level)[index];
                names[index] = Some(file(map, halvings, &|| {
                    images::resize_channels(&maps[index], images::halved(size, halvings))
                })?);
            }
            let ([normal, roughness, emissive], color) = (names, file("color", level, &|| color(level))?);
            levels.push(Level { scale: 1.0 / (1 << level) as f32, color, normal, roughness, emissive });
        }
        for halvings in LOD_COUNT..=images::mipmap_count(size) {
            mipmaps.push(Mipmap {
                size: images::halved(size, halvings).into(),
                color: file("color", halvings, &|| color(halvings))?,
            });
        }
        let png_bytes = Encoding::Png.encode(&self.color)?.len();
        Ok((Page { size: size.into(), used: self.used.into(), png_bytes, levels, mipmaps }, files))
    }
}

/// WebP stores alpha without loss, where it would take a third of the bytes. Faint values keep finer steps.
fn quantize_alpha(alpha: u8) -> u8 {
    let step = match alpha {
        0..24 => 8,
        24..=170 => 17,
        _ => 51,
    };
    ((u32::from(alpha) + step / 2) / step * step) as u8
}
