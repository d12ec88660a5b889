//! One texture with a zone's ground patterns and the sprites that stand on its tiles. It holds weights and no
//! colours, so a changed palette redraws nothing here.

use super::{
    outline::Outline,
    resample::{self, DecodedPage, SpriteImage},
};
use crate::render::{
    art::{ArtKind, AtlasCache, LoadedAtlas, SpriteFrames},
    gpu::Gpu,
};
use etagere::{AtlasAllocator, size2};
use exile_data::Id;
use exile_map::{Camera, TileRect};
use exile_os::threads::parallel_map;
use glam::{IVec2, UVec2, Vec2};
use image::{RgbaImage, imageops};
use macroquad::miniquad::{FilterMode, TextureId};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

/// The largest side that a vertex's texel coordinates can address.
const MAX_SIDE: u32 = 8192;
/// The transparent texels around each sprite, which keep the filter from reaching a neighbour.
const PADDING: u32 = 1;

/// A model or pattern. `None` is ground without a pattern.
pub type TileArtKey = Option<(ArtKind, Id)>;

/// A rectangle of the atlas.
#[derive(Clone, Copy, Default)]
pub struct AtlasRect {
    /// Where the model's origin lies in the atlas; for a pattern, the top corner of its first tile.
    pub origin: Vec2,
    /// The corners, in texels from the origin.
    pub bounds: (Vec2, Vec2),
    /// The index of a model's outline in [`TerrainAtlas::outlines`].
    pub outline: Option<u16>,
}

#[derive(Clone, Copy, Default)]
pub struct TileSprite {
    pub body: AtlasRect,
    pub shadow: Option<AtlasRect>,
    /// Whether the sprite covers its own tile, whose ground then need not be drawn.
    pub hides_ground: bool,
    pub uses_palette: bool,
    /// For a pattern, the number of tiles after which it repeats. It is 0 for a model.
    pub repeat_tiles: u32,
}

/// A sprite that has no place in the atlas yet.
struct UnpackedSprite {
    body: SpriteImage,
    shadow: Option<SpriteImage>,
    sprite: TileSprite,
}

type TileArtSource = Option<(Arc<LoadedAtlas>, Arc<SpriteFrames>)>;

pub struct TerrainAtlas {
    pub texture: TextureId,
    pub size: UVec2,
    /// A counter that grows with each rebuild.
    pub revision: u32,
    /// Texels for each pixel at zoom 1.
    pub scale: f32,
    pub outlines: Vec<Outline>,
    filter: FilterMode,
    /// For each key, the serial of its source atlas and a sprite for each heading.
    sprites: BTreeMap<TileArtKey, (Option<u32>, Vec<TileSprite>)>,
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
            sprites: BTreeMap::new(),
        }
    }

    /// Rebuilds the atlas with exactly these keys, unless it has all of them up to date.
    pub fn rebuild_if_stale(
        &mut self,
        gpu: &mut Gpu,
        atlases: &mut AtlasCache,
        keys: BTreeSet<TileArtKey>,
        scale: f32,
    ) {
        let find = |art_key: TileArtKey| (art_key.as_ref().map(|(kind, id)| atlases.get(*kind, id)), art_key);
        let wanted: Vec<(TileArtSource, TileArtKey)> = keys.into_iter().map(find).collect();
        let serial = |source: &TileArtSource| source.as_ref().map(|(loaded, _)| loaded.serial);
        let is_held = |(source, art_key): &(TileArtSource, TileArtKey)| {
            self.sprites.get(art_key).is_some_and(|(held_serial, _)| *held_serial == serial(source))
        };
        if self.scale == scale && wanted.iter().all(is_held) {
            return;
        }
        let resampled = resample_all(&wanted, scale);
        let sizes: Vec<UVec2> = resampled
            .iter()
            .flatten()
            .flat_map(UnpackedSprite::images)
            .map(|image| UVec2::from(image.pixels.dimensions()) + 2 * PADDING)
            .collect();
        let (size, corners) = pack_rects(&sizes, gpu.max_texture_size().min(MAX_SIDE));
        gpu.delete_texture(self.texture);
        self.texture = gpu.create_texture(size, self.filter);
        self.size = size;
        self.scale = scale;
        self.revision += 1;

        let mut corners = corners.into_iter();
        self.outlines.clear();
        let mut upload = |image: &SpriteImage, is_model: bool| {
            let corner = corners.next().flatten()?;
            let size = UVec2::from(image.pixels.dimensions());
            let mut padded = RgbaImage::new(size.x + 2 * PADDING, size.y + 2 * PADDING);
            imageops::replace(&mut padded, &image.pixels, PADDING.into(), PADDING.into());
            gpu.write_texture(self.texture, corner, padded.dimensions().into(), &padded);
            let outline = u16::try_from(self.outlines.len()).ok().filter(|_| is_model);
            if outline.is_some() {
                self.outlines.push(Outline::from_image(&image.pixels));
            }
            Some(AtlasRect {
                outline,
                origin: (corner + PADDING).as_vec2() + image.pivot,
                bounds: (-image.pivot, size.as_vec2() - image.pivot),
            })
        };
        let mut place = |unpacked: &UnpackedSprite| {
            let body = upload(&unpacked.body, unpacked.sprite.repeat_tiles == 0);
            let shadow = unpacked.shadow.as_ref().and_then(|shadow| upload(shadow, true));
            Some(TileSprite { body: body?, shadow, ..unpacked.sprite })
        };
        let placed = wanted.iter().zip(&resampled).map(|((source, art_key), variants)| {
            (art_key.clone(), (serial(source), variants.iter().filter_map(&mut place).collect()))
        });
        self.sprites = placed.collect();
    }

    /// Turns filtering on unless a texel is exactly a pixel. It is on beyond the finest baked scale, and while
    /// the zoom moves.
    pub fn update_filter(&mut self, gpu: &mut Gpu, shown_scale: f32) {
        let is_exact = (shown_scale - self.scale).abs() < 1e-3;
        let filter = if is_exact { FilterMode::Nearest } else { FilterMode::Linear };
        if filter != self.filter {
            gpu.set_filter(self.texture, filter);
            self.filter = filter;
        }
    }

    pub fn sprites(&self, art_key: &TileArtKey) -> &[TileSprite] {
        self.sprites.get(art_key).map_or(&[], |(_, sprites)| sprites)
    }
}

impl UnpackedSprite {
    fn images(&self) -> impl Iterator<Item = &SpriteImage> {
        [&self.body].into_iter().chain(&self.shadow)
    }
}

/// Resamples the variants of each model and pattern, on all cores. Each page is decoded once.
fn resample_all(wanted: &[(TileArtSource, TileArtKey)], scale: f32) -> Vec<Vec<UnpackedSprite>> {
    let is_model = |art_key: &TileArtKey| matches!(art_key, Some((ArtKind::Model, _)));
    let mut pages = BTreeMap::new();
    for ((loaded, frames), art_key) in
        wanted.iter().filter_map(|(source, art_key)| Some((source.as_ref()?, art_key)))
    {
        let regions = frames.variants().flat_map(|regions| [regions.body].into_iter().chain(regions.shadow));
        pages.extend(regions.map(|region| ((loaded.serial, region.page), (loaded, is_model(art_key)))));
    }
    let decode = |(key, (loaded, with_surface)): ((u32, usize), (&Arc<LoadedAtlas>, bool))| {
        let warn = |error: &anyhow::Error| log::warn!("warning: a page of an atlas is left out: {error:#}");
        Some((key, DecodedPage::new(loaded, key.1, scale, with_surface).inspect_err(warn).ok()?))
    };
    let decoded_pages: BTreeMap<_, _> = parallel_map(pages, decode).into_iter().flatten().collect();
    let ground = |(body, tiles)| UnpackedSprite {
        body,
        shadow: None,
        sprite: TileSprite { repeat_tiles: tiles, ..TileSprite::default() },
    };
    let variants = |(source, art_key): &(TileArtSource, TileArtKey)| {
        let Some((loaded, frames)) = source else { return vec![ground(resample::plain_ground(scale))] };
        let decoded_page = |page: usize| decoded_pages.get(&(loaded.serial, page));
        let variants = frames.variants().filter_map(|regions| {
            if !is_model(art_key) {
                return Some(ground(decoded_page(regions.body.page)?.project_pattern(&regions.body, scale)));
            }
            let body = decoded_page(regions.body.page)?.resample_model(&regions.body, scale, frames);
            let shadow = regions
                .shadow
                .and_then(|shadow| Some(decoded_page(shadow.page)?.resample_model(&shadow, scale, frames)));
            let hides_ground = hides_ground(&body, scale);
            let sprite =
                TileSprite { hides_ground, uses_palette: frames.uses_palette, ..TileSprite::default() };
            Some(UnpackedSprite { body, shadow, sprite })
        });
        variants.collect()
    };
    parallel_map(wanted, variants)
}

/// The size of the smallest texture that holds these rectangles, and the corner of each one that fits.
fn pack_rects(sizes: &[UVec2], max_side: u32) -> (UVec2, Vec<Option<UVec2>>) {
    let area: f32 = sizes.iter().map(|size| size.element_product() as f32).sum();
    let widest = sizes.iter().map(|size| size.x).max().unwrap_or(1);
    let width = (area.sqrt() as u32).max(widest).next_power_of_two().min(max_side);
    let mut allocator = AtlasAllocator::new(size2(width as i32, max_side as i32));
    let mut corners = vec![None; sizes.len()];
    let mut height = 1;
    let mut order: Vec<usize> = (0..sizes.len()).collect();
    order.sort_by_key(|&index| std::cmp::Reverse(sizes[index].y));
    for index in order {
        let allocation = allocator.allocate(size2(sizes[index].x as i32, sizes[index].y as i32));
        corners[index] = allocation.map(|allocation| {
            UVec2::new(allocation.rectangle.min.x as u32, allocation.rectangle.min.y as u32)
        });
        height = height.max(corners[index].map_or(0, |corner| corner.y + sizes[index].y));
    }
    if corners.contains(&None) {
        log::warn!("warning: this zone's tiles have more pictures than fit in a texture; some are left out");
    }
    (UVec2::new(width, height), corners)
}

fn hides_ground(image: &SpriteImage, scale: f32) -> bool {
    let samples = TileRect::single(IVec2::ZERO).grown(3).tiles().map(|step| step.as_vec2() / 7.0);
    let is_bare = |point: &Vec2| {
        let texel = (Camera::world_to_iso(*point) * scale + image.pivot).floor().as_ivec2();
        image.pixels.get_pixel_checked(texel.x as u32, texel.y as u32).is_none_or(|pixel| pixel[3] < 128)
    };
    // One or two dark gaps at a wall's foot pass for shadow.
    samples.filter(is_bare).count() <= 2
}
