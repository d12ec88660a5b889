//! Contact sheets: baked frames laid out in rows, to be looked at.

use crate::{
    atlas::{
        Atlas,
        manifest::{BAKED_ZOOM, Region, SpriteEntry, SpriteFrame},
    },
    picture::images,
};
use anyhow::{Context, Result, ensure};
use glam::{IVec2, UVec2, Vec2};
use image::{Rgba, RgbaImage, imageops};
use std::collections::{BTreeMap, btree_map};

const BACKGROUND: Rgba<u8> = Rgba([92, 80, 66, 255]);
/// A frame is not enlarged beyond this, which bounds the memory of a sheet.
const MAX_CELL_SIDE: f32 = 1000.0;
const IDLE: &str = "idle";
const MARGIN: i32 = 6;

/// A picture, and the offset of its top left corner from the origin of its cell.
pub struct Cutout {
    pub image: RgbaImage,
    pub corner: IVec2,
}

/// The layers of one frame, from the bottom up.
pub type Cell = Vec<Cutout>;

/// The decoded pages of one atlas.
#[derive(Default)]
pub struct DecodedPages(BTreeMap<usize, RgbaImage>);

impl DecodedPages {
    pub fn cut(&mut self, atlas: &Atlas, region: &Region, factor: f32) -> Result<Cutout> {
        if let btree_map::Entry::Vacant(vacant) = self.0.entry(region.page) {
            let page = atlas.decode_page(region.page, 0, false)?;
            vacant.insert(
                RgbaImage::from_raw(page.size.x, page.size.y, page.color).context("a page is cut short")?,
            );
        }
        let [width, height] = region.size;
        let part = images::crop(&self.0[&region.page], region.corner.into(), region.size.into());
        let factor = factor.min(MAX_CELL_SIDE / width.max(height) as f32);
        let size = (UVec2::new(width, height).as_vec2() * factor).round().as_uvec2();
        Ok(Cutout {
            image: images::resize(&part, size),
            corner: (-Vec2::from(region.pivot) * factor).round().as_ivec2(),
        })
    }
}

/// Cuts regions out of an atlas, decoding each page once.
pub struct RegionCutter<'a> {
    atlas: &'a Atlas,
    pages: DecodedPages,
}

impl<'a> RegionCutter<'a> {
    pub fn new(atlas: &'a Atlas) -> Self {
        Self { atlas, pages: DecodedPages::default() }
    }

    pub fn cut(&mut self, region: &Region, factor: f32) -> Result<Cutout> {
        self.pages.cut(self.atlas, region, factor)
    }

    pub fn icon(&mut self, icon: &Region) -> Result<Cell> {
        Ok(vec![self.cut(icon, 1.0)?])
    }
}

/// A frame of a wearer and its attachments: all their shadows, then their bodies, at the baked zoom.
pub fn layered_frame(layers: &mut [(&SpriteEntry, RegionCutter)], pose: &SpriteFrame) -> Result<Cell> {
    let mut shadows = Cell::new();
    let mut bodies = Cell::new();
    for (entry, cutter) in layers {
        let is_same = |frame: &&SpriteFrame| {
            (&frame.clip, frame.heading, frame.index) == (&pose.clip, pose.heading, pose.index)
        };
        let Some(SpriteFrame { body, shadow, .. }) = entry.frames.iter().find(is_same) else { continue };
        if let Some(shadow) = shadow {
            shadows.push(cutter.cut(shadow, BAKED_ZOOM / shadow.scale)?);
        }
        bodies.push(cutter.cut(body, BAKED_ZOOM / body.scale)?);
    }
    Ok(shadows.into_iter().chain(bodies).collect())
}

/// The first idle frame, at the heading that is nearest to this one.
pub fn idle_frame(entry: &SpriteEntry, heading: u8) -> Option<&SpriteFrame> {
    let first = entry.frames.iter().filter(|frame| frame.clip == IDLE && frame.index == 0);
    first.min_by_key(|frame| frame.heading.abs_diff(heading))
}

/// A row of all headings, then a strip for each clip at one of them.
pub fn strips(entry: &SpriteEntry, heading: u8) -> Vec<Vec<&SpriteFrame>> {
    let frames = |is_wanted: &dyn Fn(&SpriteFrame) -> bool| {
        entry.frames.iter().filter(|frame| is_wanted(frame)).collect::<Vec<_>>()
    };
    let headings = frames(&|frame| frame.clip == IDLE && frame.index == 0);
    let clips = entry.clips.keys().map(|name| {
        let all = frames(&|frame| frame.clip == *name);
        let nearest = all.iter().map(|frame| frame.heading).min_by_key(|other| other.abs_diff(heading));
        all.into_iter().filter(|frame| Some(frame.heading) == nearest).collect::<Vec<_>>()
    });
    [headings].into_iter().chain(clips.filter(|strip| strip.len() > 1)).collect()
}

/// Draws the sheet. The cells of a row stand on one line, and each is as wide as it needs to be.
pub fn lay_out(rows: &[Vec<Cell>]) -> Result<RgbaImage> {
    let bounds = |layers: &mut dyn Iterator<Item = &Cutout>| {
        let end = |layer: &Cutout| layer.corner + UVec2::from(layer.image.dimensions()).as_ivec2();
        let union = layers
            .map(|layer| (layer.corner, end(layer)))
            .reduce(|(min, max), (corner, end)| (min.min(corner), max.max(end)));
        union.map_or_else(Default::default, |(min, max)| (min - MARGIN, max + MARGIN))
    };
    let mut placed = Vec::new();
    let mut size = IVec2::new(1, 0);
    for row in rows {
        let (top, bottom) = bounds(&mut row.iter().flatten());
        let mut left = 0;
        for cell in row {
            let (min, max) = bounds(&mut cell.iter());
            placed.extend(
                cell.iter().map(|layer| (layer, layer.corner + IVec2::new(left - min.x, size.y - top.y))),
            );
            left += max.x - min.x;
        }
        size = IVec2::new(size.x.max(left), size.y + bottom.y - top.y);
    }
    ensure!(
        size.max_element() <= 2 * images::MAX_SIDE as i32,
        "the sheet would be {}x{}; name fewer models",
        size.x,
        size.y
    );
    let mut sheet = RgbaImage::from_pixel(size.x as u32, size.y.max(1) as u32, BACKGROUND);
    for (layer, position) in placed {
        imageops::overlay(&mut sheet, &layer.image, position.x.into(), position.y.into());
    }
    for pixel in sheet.pixels_mut() {
        pixel[3] = u8::MAX;
    }
    Ok(sheet)
}
