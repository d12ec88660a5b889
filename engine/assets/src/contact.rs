//! Contact sheets: baked frames laid out in rows, to be looked at.

use crate::{
    Atlas, BAKED_ZOOM, images,
    manifest::{Region, SpriteEntry, SpriteFrame},
};
use anyhow::{Context, Result, ensure};
use exile_paint::Clip;
use glam::{IVec2, UVec2, Vec2};
use image::{Rgba, RgbaImage, imageops};
use std::collections::{BTreeMap, btree_map};

const BACKGROUND: Rgba<u8> = Rgba([92, 80, 66, 255]);
/// A frame is enlarged no further, which bounds the memory of a sheet.
const MAX_CELL_SIDE: f32 = 1000.0;
const MARGIN: i32 = 6;

/// A picture, and where its top left lies from the origin of its cell.
pub struct Cutout {
    pub image: RgbaImage,
    pub corner: IVec2,
}

/// Layers from the bottom up.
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
        let ([x, y], [width, height]) = (region.corner, region.size);
        let part = imageops::crop_imm(&self.0[&region.page], x, y, width, height).to_image();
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
    let (mut shadows, mut bodies) = (Cell::new(), Cell::new());
    for (entry, scissors) in layers {
        let is_same =
            |it: &&SpriteFrame| (&it.clip, it.heading, it.index) == (&pose.clip, pose.heading, pose.index);
        let Some(SpriteFrame { body, shadow, .. }) = entry.frames.iter().find(is_same) else { continue };
        shadows.extend(shadow.map(|shadow| scissors.cut(&shadow, BAKED_ZOOM / shadow.scale)).transpose()?);
        bodies.push(scissors.cut(body, BAKED_ZOOM / body.scale)?);
    }
    Ok(shadows.into_iter().chain(bodies).collect())
}

/// The first idle frame, at the heading that is nearest to this one.
pub fn idle_frame(entry: &SpriteEntry, heading: u8) -> Option<&SpriteFrame> {
    let first = entry.frames.iter().filter(|frame| frame.clip == Clip::Idle.word() && frame.index == 0);
    first.min_by_key(|frame| frame.heading.abs_diff(heading))
}

/// A row of all headings, then a strip for each clip at one of them.
pub fn strips(entry: &SpriteEntry, heading: u8) -> Vec<Vec<&SpriteFrame>> {
    let frames = |wanted: &dyn Fn(&SpriteFrame) -> bool| {
        entry.frames.iter().filter(|frame| wanted(frame)).collect::<Vec<_>>()
    };
    let turning = frames(&|frame| frame.clip == Clip::Idle.word() && frame.index == 0);
    let clips = Clip::ALL.map(|clip| {
        let all = frames(&|frame| frame.clip == clip.word());
        let nearest = all.iter().map(|frame| frame.heading).min_by_key(|baked| baked.abs_diff(heading));
        all.into_iter().filter(|frame| Some(frame.heading) == nearest).collect::<Vec<_>>()
    });
    [turning].into_iter().chain(clips.into_iter().filter(|strip| strip.len() > 1)).collect()
}

/// The cells of a row stand on one line, each as wide as it needs to be.
pub fn lay_out(rows: &[Vec<Cell>]) -> Result<RgbaImage> {
    let bounds = |layers: &mut dyn Iterator<Item = &Cutout>| {
        let far = |layer: &Cutout| layer.corner + UVec2::from(layer.image.dimensions()).as_ivec2();
        let all = layers
            .map(|layer| (layer.corner, far(layer)))
            .reduce(|all, it| (all.0.min(it.0), all.1.max(it.1)));
        all.map_or_else(Default::default, |(min, max)| (min - MARGIN, max + MARGIN))
    };
    let (mut placed, mut size) = (Vec::new(), IVec2::new(1, 0));
    for row in rows {
        let ((top, bottom), mut left) = (bounds(&mut row.iter().flatten()), 0);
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
    for (layer, at) in placed {
        imageops::overlay(&mut sheet, &layer.image, at.x.into(), at.y.into());
    }
    sheet.pixels_mut().for_each(|pixel| pixel[3] = u8::MAX);
    Ok(sheet)
}
