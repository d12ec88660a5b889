//! One texture with the patterns of a zone's ground and the pictures of what stands on it. It holds
//! weights and no colours, so a changed palette repaints nothing here.

use super::{
    cover::Outline,
    pictures::{self, DecodedPage, SpriteImage},
};
use crate::render::{
    art::{ArtKind, AtlasCache, LoadedAtlas, SpriteFrames},
    gpu::Gpu,
};
use etagere::{AtlasAllocator, size2};
use exile_data::Id;
use exile_map::{Camera, TileRect};
use glam::{IVec2, UVec2, Vec2};
use image::{RgbaImage, imageops};
use macroquad::miniquad::{FilterMode, TextureId};
use rayon::prelude::*;
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

/// A vertex can name no texel beyond this.
const MAX_SIDE: u32 = 8192;
/// The clear texels around each picture, which keep the filter from reaching a neighbour.
const PADDING: u32 = 1;

/// `None` is ground without a pattern.
pub type TileArtKey = Option<(ArtKind, Id)>;

/// A rectangle of the atlas.
#[derive(Clone, Copy, Default)]
pub struct AtlasRect {
    /// Where the model's origin lies in the atlas; for a pattern, the top corner of its first tile.
    pub origin: Vec2,
    /// Its corners, in texels from the origin.
    pub bounds: (Vec2, Vec2),
    /// The place of a model's outline in the atlas's list.
    pub outline: Option<u16>,
}

#[derive(Clone, Copy, Default)]
pub struct TileSprite {
    pub body: AtlasRect,
    pub shadow: Option<AtlasRect>,
    /// Whether it covers its own tile, whose ground then need not be drawn.
    pub hides_ground: bool,
    pub uses_palette: bool,
    /// Of a pattern: the tiles after which it repeats.
    pub repeat_tiles: u32,
}

/// A picture that has no place yet.
struct UnpackedSprite {
    body: SpriteImage,
    shadow: Option<SpriteImage>,
    sprite: TileSprite,
}

type TileArtSource = Option<(Arc<LoadedAtlas>, Arc<SpriteFrames>)>;

pub struct TerrainAtlas {
    pub texture: TextureId,
    pub size: UVec2,
    /// Grows when it is made anew.
    pub revision: u32,
    /// Texels for each pixel at zoom 1.
    pub scale: f32,
    pub outlines: Vec<Outline>,
    filter: FilterMode,
    /// Each subject with the serial of its atlas, and a picture for each of its headings.
    pictures: BTreeMap<TileArtKey, (Option<u32>, Vec<TileSprite>)>,
}

impl TerrainAtlas {
    pub fn new(gpu: &mut Gpu) -> Self {
        let texture = gpu.create_texture(UVec2::ONE, FilterMode::Nearest);
        Self {
            texture,
            size: UVec2::ONE,
            revision: 0,
            scale: 0.0,
            outlines: Vec::new(),
            filter: FilterMode::Nearest,
            pictures: BTreeMap::new(),
        }
    }

    /// Makes it hold just these subjects, unless it has them all as they are now.
    pub fn rebuild_if_stale(
        &mut self,
        gpu: &mut Gpu,
        art: &mut AtlasCache,
        subjects: BTreeSet<TileArtKey>,
        scale: f32,
    ) {
        let find = |subject: TileArtKey| (subject.as_ref().map(|(sort, id)| art.get(*sort, id)), subject);
        let wanted: Vec<(TileArtSource, TileArtKey)> = subjects.into_iter().map(find).collect();
        let serial = |source: &TileArtSource| source.as_ref().map(|(baked, _)| baked.serial);
        let is_held = |(source, subject): &(TileArtSource, TileArtKey)| {
            self.pictures.get(subject).is_some_and(|(held, _)| *held == serial(source))
        };
        if self.scale == scale && wanted.iter().all(is_held) {
            return;
        }
        let drawn = resample_all(&wanted, scale);
        let sizes: Vec<UVec2> = drawn
            .iter()
            .flatten()
            .flat_map(UnpackedSprite::images)
            .map(|it| UVec2::from(it.pixels.dimensions()) + 2 * PADDING)
            .collect();
        let (size, corners) = pack_rects(&sizes, gpu.max_texture_size().min(MAX_SIDE));
        gpu.delete_texture(self.texture);
        (self.texture, self.size, self.scale) = (gpu.create_texture(size, self.filter), size, scale);
        self.revision += 1;

        let mut corners = corners.into_iter();
        self.outlines.clear();
        let mut hang = |cutout: &SpriteImage, is_model: bool| {
            let (corner, size) = (corners.next().flatten()?, UVec2::from(cutout.pixels.dimensions()));
            let mut framed = RgbaImage::new(size.x + 2 * PADDING, size.y + 2 * PADDING);
            imageops::replace(&mut framed, &cutout.pixels, PADDING.into(), PADDING.into());
            gpu.write_texture(self.texture, corner, framed.dimensions().into(), &framed);
            let outline = u16::try_from(self.outlines.len()).ok().filter(|_| is_model);
            self.outlines.extend(outline.map(|_| Outline::from_image(&cutout.pixels)));
            Some(AtlasRect {
                outline,
                origin: (corner + PADDING).as_vec2() + cutout.pivot,
                bounds: (-cutout.pivot, size.as_vec2() - cutout.pivot),
            })
        };
        let mut place = |loose: &UnpackedSprite| {
            let (body, shadow) = (
                hang(&loose.body, loose.sprite.repeat_tiles == 0),
                loose.shadow.as_ref().and_then(|shadow| hang(shadow, true)),
            );
            Some(TileSprite { body: body?, shadow, ..loose.sprite })
        };
        let placed = wanted.iter().zip(&drawn).map(|((source, subject), variants)| {
            (subject.clone(), (serial(source), variants.iter().filter_map(&mut place).collect()))
        });
        self.pictures = placed.collect();
    }

    /// Filters it unless a texel is a pixel: beyond the finest baked scale, and while the zoom moves.
    pub fn update_filter(&mut self, gpu: &mut Gpu, shown_scale: f32) {
        let is_exact = (shown_scale - self.scale).abs() < 1e-3;
        let filter = if is_exact { FilterMode::Nearest } else { FilterMode::Linear };
        if filter != self.filter {
            gpu.set_filter(self.texture, filter);
            self.filter = filter;
        }
    }

    pub fn pictures(&self, subject: &TileArtKey) -> &[TileSprite] {
        self.pictures.get(subject).map_or(&[], |(_, pictures)| pictures)
    }
}

impl UnpackedSprite {
    fn images(&self) -> impl Iterator<Item = &SpriteImage> {
        [&self.body].into_iter().chain(&self.shadow)
    }
}

/// The variants of each subject, on all cores. Each page is decoded once.
fn resample_all(wanted: &[(TileArtSource, TileArtKey)], scale: f32) -> Vec<Vec<UnpackedSprite>> {
    let is_model = |subject: &TileArtKey| matches!(subject, Some((ArtKind::Model, _)));
    let mut pages = BTreeMap::new();
    for ((baked, frames), subject) in
        wanted.iter().filter_map(|(source, subject)| Some((source.as_ref()?, subject)))
    {
        let regions = frames.variants().flat_map(|shown| [shown.body].into_iter().chain(shown.shadow));
        pages.extend(regions.map(|region| ((baked.serial, region.page), (baked, is_model(subject)))));
    }
    let plate = |(key, (baked, with_surface)): ((u32, usize), (&Arc<LoadedAtlas>, bool))| {
        let damaged =
            |error: &anyhow::Error| log::warn!("warning: a page of an atlas is left out: {error:#}");
        Some((key, DecodedPage::new(baked, key.1, scale, with_surface).inspect_err(damaged).ok()?))
    };
    let plates: BTreeMap<_, _> = pages.into_par_iter().filter_map(plate).collect();
    let ground = |(body, tiles)| UnpackedSprite {
        body,
        shadow: None,
        sprite: TileSprite { repeat_tiles: tiles, ..TileSprite::default() },
    };
    let variants = |(source, subject): &(TileArtSource, TileArtKey)| {
        let Some((baked, frames)) = source else { return vec![ground(pictures::plain_ground(scale))] };
        let plate = |page: usize| plates.get(&(baked.serial, page));
        let variants = frames.variants().filter_map(|shown| {
            if !is_model(subject) {
                return Some(ground(plate(shown.body.page)?.project_pattern(&shown.body, scale)));
            }
            let body = plate(shown.body.page)?.resample_model(&shown.body, scale, frames);
            let shadow = shown
                .shadow
                .and_then(|shadow| Some(plate(shadow.page)?.resample_model(&shadow, scale, frames)));
            let hides_ground = hides_ground(&body, scale);
            let picture =
                TileSprite { hides_ground, uses_palette: frames.uses_palette, ..TileSprite::default() };
            Some(UnpackedSprite { body, shadow, sprite: picture })
        });
        variants.collect()
    };
    wanted.par_iter().map(variants).collect()
}

/// The least texture that holds these, and the corner of each that fits.
fn pack_rects(sizes: &[UVec2], largest: u32) -> (UVec2, Vec<Option<UVec2>>) {
    let area: f32 = sizes.iter().map(|size| size.element_product() as f32).sum();
    let widest = sizes.iter().map(|size| size.x).max().unwrap_or(1);
    let width = (area.sqrt() as u32).max(widest).next_power_of_two().min(largest);
    let (mut space, mut corners) =
        (AtlasAllocator::new(size2(width as i32, largest as i32)), vec![None; sizes.len()]);
    let (mut order, mut height): (Vec<usize>, u32) = ((0..sizes.len()).collect(), 1);
    order.sort_by_key(|&index| std::cmp::Reverse(sizes[index].y));
    for index in order {
        let room = space.allocate(size2(sizes[index].x as i32, sizes[index].y as i32));
        corners[index] =
            room.map(|room| UVec2::new(room.rectangle.min.x as u32, room.rectangle.min.y as u32));
        height = height.max(corners[index].map_or(0, |corner| corner.y + sizes[index].y));
    }
    if corners.contains(&None) {
        log::warn!("warning: this zone's tiles have more pictures than fit in a texture; some are left out");
    }
    (UVec2::new(width, height), corners)
}

fn hides_ground(cutout: &SpriteImage, scale: f32) -> bool {
    let samples = TileRect::single(IVec2::ZERO).grown(3).tiles().map(|step| step.as_vec2() / 7.0);
    let is_bare = |point: &Vec2| {
        let at = (Camera::world_to_iso(*point) * scale + cutout.pivot).floor().as_ivec2();
        cutout.pixels.get_pixel_checked(at.x as u32, at.y as u32).is_none_or(|pixel| pixel[3] < 128)
    };
    // A chink or two of darkness at a wall's foot passes for shadow.
    samples.filter(is_bare).count() <= 2
}
