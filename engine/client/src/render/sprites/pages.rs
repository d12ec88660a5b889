//! The atlas pages that are on the GPU, all in one texture so that one call draws every sprite. A worker
//! decodes them. Until a page is ready, its smallest level stands in for it.

use crate::render::{art::LoadedAtlas, gpu::Gpu};
use etagere::{AllocId, AtlasAllocator, size2};
use exile_assets::{LOD_COUNT, PagePixels, images, manifest::Region};
use exile_os::threads::Worker;
use glam::{UVec2, Vec2};
use macroquad::miniquad::{FilterMode, TextureId};
use rustc_hash::FxHashMap;
use std::sync::{Arc, Weak};

/// The texture's size for each level of detail: room for 32, 48 and 64 whole pages.
const TEXTURE_SIZES: [UVec2; LOD_COUNT] =
    [UVec2::new(8192, 4096), UVec2::new(4096, 3072), UVec2::new(2048, 2048)];
/// A page that was used within this many frames is not evicted.
const EVICTION_GRACE_FRAMES: u64 = 30;
/// The most decoded pages that wait for upload. It bounds their memory and a frame's uploads.
const MAX_PENDING_UPLOADS: usize = 2;

/// A sprite in the texture. Its lengths are in pixels at zoom 1, from the model's origin.
#[derive(Clone, Copy, Default)]
pub struct SpriteQuad {
    pub min: Vec2,
    pub size: Vec2,
    pub uv_rect: [f32; 4],
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PageKey {
    serial: u32,
    page: usize,
    level: usize,
}

struct ResidentPage {
    allocation: AllocId,
    corner: UVec2,
    is_ready: bool,
    last_used_frame: u64,
    /// The page's atlas. The reference is dead once that has been dropped or replaced.
    owner: Weak<LoadedAtlas>,
}

struct DecodeJob {
    key: PageKey,
    atlas: Weak<LoadedAtlas>,
    with_surface: bool,
}

pub struct PageCache {
    pub colors: TextureId,
    pub surfaces: TextureId,
    /// Whether missing pages are decoded at once, as a screenshot needs.
    pub is_blocking: bool,
    /// The level of detail that is drawn.
    level: usize,
    with_surfaces: bool,
    size: UVec2,
    allocator: AtlasAllocator,
    residents: FxHashMap<PageKey, ResidentPage>,
    frame: u64,
    decoder: Worker<DecodeJob, (PageKey, Option<PagePixels>)>,
}

fn decode(
    loaded: &LoadedAtlas,
    PageKey { page, level, .. }: PageKey,
    with_surface: bool,
) -> Option<PagePixels> {
    let warn = |error: &anyhow::Error| log::warn!("warning: a page of an atlas is left out: {error:#}");
    let mut pixels = loaded.atlas.decode_page(page, level, with_surface).inspect_err(warn).ok()?;
    images::premultiply(&mut pixels.color);
    Some(pixels)
}

impl PageCache {
    pub fn new(gpu: &mut Gpu, level: usize, with_surfaces: bool, is_blocking: bool) -> Self {
        let run_job = |job: DecodeJob| {
            let pixels = job.atlas.upgrade().and_then(|atlas| decode(&atlas, job.key, job.with_surface));
            (job.key, pixels)
        };
        let decoder =
            Worker::spawn("decode pages", MAX_PENDING_UPLOADS, run_job).expect("a thread can be started");
        let size = TEXTURE_SIZES[level].min(UVec2::splat(gpu.max_texture_size()));
        Self {
            colors: gpu.create_texture(size, FilterMode::Linear),
            surfaces: gpu
                .create_texture(if with_surfaces { size / 2 } else { UVec2::ONE }, FilterMode::Linear),
            is_blocking,
            level,
            with_surfaces,
            size,
            allocator: AtlasAllocator::new(size2(size.x as i32, size.y as i32)),
            residents: FxHashMap::default(),
            frame: EVICTION_GRACE_FRAMES,
            decoder,
        }
    }

    /// Uploads the pages that have been decoded. A change of level or of surfaces empties the cache.
    pub fn update(&mut self, gpu: &mut Gpu, level: usize, with_surfaces: bool) {
        if self.level != level || self.with_surfaces != with_surfaces {
            gpu.delete_texture(self.colors);
            gpu.delete_texture(self.surfaces);
            *self = Self::new(gpu, level, with_surfaces, self.is_blocking);
        }
        self.frame += 1;
        self.residents.retain(|_, resident| {
            let is_wanted = resident.owner.strong_count() > 0;
            if !is_wanted {
                self.allocator.deallocate(resident.allocation);
            }
            is_wanted
        });
        while let Some((key, pixels)) = self.decoder.try_recv() {
            self.upload(gpu, key, pixels);
        }
    }

    /// A damaged page keeps its allocation and is never ready, so that it is reported only once.
    fn upload(&mut self, gpu: &mut Gpu, key: PageKey, pixels: Option<PagePixels>) {
        if let (Some(resident), Some(pixels)) = (self.residents.get_mut(&key), pixels) {
            gpu.write_texture(self.colors, resident.corner, pixels.size, &pixels.color);
            if !pixels.surface.is_empty() {
                gpu.write_texture(self.surfaces, resident.corner / 2, pixels.size / 2, &pixels.surface);
            }
            resident.is_ready = true;
        }
    }

    /// Allocates room for a page, evicting the least recently used ones if allowed, and has it decoded.
    fn load_page(
        &mut self,
        gpu: &mut Gpu,
        loaded: &Arc<LoadedAtlas>,
        key: PageKey,
        at_once: bool,
        may_evict: bool,
    ) -> Option<()> {
        let size = images::halved(loaded.atlas.manifest.pages[key.page].used.into(), key.level + 1) * 2;
        let allocation = loop {
            if let Some(allocation) = self.allocator.allocate(size2(size.x as i32, size.y as i32)) {
                break allocation;
            }
            // A stand-in must find room, even at the cost of what was shown a moment ago.
            let latest = self.frame - if at_once { 1 } else { EVICTION_GRACE_FRAMES };
            let evictable =
                self.residents.iter().filter(|(_, page)| may_evict && page.last_used_frame <= latest);
            let oldest = *evictable.min_by_key(|(_, page)| page.last_used_frame)?.0;
            self.allocator.deallocate(self.residents.remove(&oldest)?.allocation);
        };
        let corner = UVec2::new(allocation.rectangle.min.x as u32, allocation.rectangle.min.y as u32);
        let owner = Arc::downgrade(loaded);
        let last_used_frame = if may_evict { self.frame } else { 0 };
        self.residents.insert(
            key,
            ResidentPage {
                allocation: allocation.id,
                corner,
                is_ready: false,
                last_used_frame,
                owner: owner.clone(),
            },
        );
        if at_once {
            self.upload(gpu, key, decode(loaded, key, self.with_surfaces));
        } else {
            self.decoder.send(DecodeJob { key, atlas: owner, with_surface: self.with_surfaces });
        }
        Some(())
    }

    /// The quad of a region, at the finest level that is ready. `None` if even the smallest level finds no
    /// room.
    pub fn sprite_quad(
        &mut self,
        gpu: &mut Gpu,
        loaded: &Arc<LoadedAtlas>,
        region: &Region,
    ) -> Option<SpriteQuad> {
        let mut is_loading = false;
        for level in self.level..LOD_COUNT {
            let key = PageKey { serial: loaded.serial, page: region.page, level };
            let is_last = level == LOD_COUNT - 1;
            if !self.residents.contains_key(&key) && (is_last || !is_loading) {
                let is_new = self.residents.keys().all(|key| key.serial != loaded.serial);
                self.load_page(gpu, loaded, key, is_last || self.is_blocking, true);
                if is_new && !self.is_blocking {
                    self.prefetch(gpu, loaded);
                }
            }
            let Some(resident) = self.residents.get_mut(&key) else { continue };
            resident.last_used_frame = self.frame;
            is_loading = true;
            if resident.is_ready {
                return Some(quad_of_region(region, resident.corner, level, self.size));
            }
        }
        None
    }

    /// Loads an atlas's other pages into free room, so that a model that turns shows no stand-in.
    fn prefetch(&mut self, gpu: &mut Gpu, loaded: &Arc<LoadedAtlas>) {
        for page in 0..loaded.atlas.manifest.pages.len() {
            let key = PageKey { serial: loaded.serial, page, level: self.level };
            if !self.residents.contains_key(&key) {
                self.load_page(gpu, loaded, key, false, false);
            }
        }
    }
}

fn quad_of_region(region: &Region, page: UVec2, level: usize, texture: UVec2) -> SpriteQuad {
    // Half a texel is left out all round, so that filtering never reaches another page.
    let level_scale = 1.0 / (1 << level) as f32;
    let size = UVec2::from(region.size).as_vec2();
    let inset = Vec2::splat(0.5 / level_scale).min(size / 2.0);
    let first = UVec2::from(region.corner).as_vec2() + inset;
    let [min, max] = [first, first + size - 2.0 * inset]
        .map(|texel| (page.as_vec2() + texel * level_scale) / texture.as_vec2());
    SpriteQuad {
        min: (inset - Vec2::from(region.pivot)) / region.scale,
        size: (size - 2.0 * inset) / region.scale,
        uv_rect: [min.x, min.y, max.x, max.y],
    }
}
