//! The atlas pages that are in the sprite texture. A worker decodes them. Until a page is ready, its smallest level
//! stands in for it.

use super::{
    coverage::Coverage,
    texture::{Blocks, STRIPS, Slot, SpriteQuad, SpriteTexture},
};
use crate::render::{art::LoadedAtlas, gpu::Gpu};
use exile_assets::{LOD_COUNT, PagePixels, images, manifest::Region};
use exile_os::threads::Worker;
use glam::{UVec2, Vec2};
use rustc_hash::FxHashMap;
use std::sync::{Arc, Weak};

/// The most blocks of the texture for each level of detail: room for 32, 48 and 64 whole pages.
const MAX_BLOCKS: [usize; LOD_COUNT] = [8, 3, 1];
/// A page that was used within this many frames is not evicted.
const EVICTION_GRACE_FRAMES: u64 = 30;
/// A page that was not used for this many frames is evicted before the texture grows.
const STALE_FRAMES: u64 = 600;
/// The most decoded pages that wait for upload. It bounds their memory and a frame's uploads.
const MAX_PENDING_UPLOADS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PageKey {
    serial: u32,
    page: usize,
    level: usize,
}

struct ResidentPage {
    slot: Slot,
    /// `None` until its pixels are there.
    coverage: Option<Coverage>,
    last_used_frame: u64,
    /// The page's atlas. The reference is dead once that has been dropped or replaced.
    owner: Weak<LoadedAtlas>,
}

type DecodedPage = (PagePixels, Coverage);

struct DecodeJob {
    key: PageKey,
    atlas: Weak<LoadedAtlas>,
    with_surface: bool,
}

pub struct PageCache {
    /// Whether missing pages are decoded at once, as a screenshot needs.
    pub is_blocking: bool,
    /// The level of detail that is drawn.
    level: usize,
    with_surfaces: bool,
    blocks: Blocks,
    residents: FxHashMap<PageKey, ResidentPage>,
    frame: u64,
    decoder: Worker<DecodeJob, (PageKey, Option<DecodedPage>)>,
}

fn decode(
    loaded: &LoadedAtlas,
    PageKey { page, level, .. }: PageKey,
    with_surface: bool,
) -> Option<DecodedPage> {
    let warn = |error: &anyhow::Error| log::warn!("warning: a page of an atlas is left out: {error:#}");
    let mut pixels = loaded.atlas.decode_page(page, level, with_surface).inspect_err(warn).ok()?;
    images::premultiply(&mut pixels.color);
    let coverage = Coverage::new(pixels.size, &pixels.color);
    Some((pixels, coverage))
}

impl PageCache {
    pub fn new(is_blocking: bool) -> Self {
        let run_job = |job: DecodeJob| {
            let pixels = job.atlas.upgrade().and_then(|atlas| decode(&atlas, job.key, job.with_surface));
            (job.key, pixels)
        };
        let decoder =
            Worker::spawn("decode pages", MAX_PENDING_UPLOADS, run_job).expect("a thread can be started");
        Self {
            is_blocking,
            level: LOD_COUNT - 1,
            with_surfaces: false,
            blocks: Blocks::default(),
            residents: FxHashMap::default(),
            frame: STALE_FRAMES,
            decoder,
        }
    }

    /// Uploads the pages that have been decoded. A change of level or of surfaces empties the cache.
    pub fn update(&mut self, gpu: &mut Gpu, texture: &SpriteTexture, level: usize, with_surfaces: bool) {
        let has_changed = self.level != level || self.with_surfaces != with_surfaces;
        if has_changed {
            // A new worker, since the old one's results may lack their surfaces.
            let blocks = std::mem::take(&mut self.blocks);
            let residents = std::mem::take(&mut self.residents);
            *self = Self { level, with_surfaces, blocks, residents, ..Self::new(self.is_blocking) };
        }
        self.frame += 1;
        for (_, resident) in
            self.residents.extract_if(|_, page| has_changed || page.owner.strong_count() == 0)
        {
            self.blocks.free(resident.slot);
        }
        while let Some((key, pixels)) = self.decoder.try_recv() {
            self.upload(gpu, texture, key, pixels);
        }
    }

    /// A damaged page keeps its allocation and is never ready, so that it is reported only once.
    fn upload(&mut self, gpu: &mut Gpu, texture: &SpriteTexture, key: PageKey, pixels: Option<DecodedPage>) {
        if let (Some(resident), Some((pixels, coverage))) = (self.residents.get_mut(&key), pixels) {
            gpu.write_texture(texture.colors.colors, resident.slot.corner, pixels.size, &pixels.color);
            if !pixels.surface.is_empty() {
                gpu.write_texture(
                    texture.surfaces.colors,
                    resident.slot.corner / 2,
                    pixels.size / 2,
                    &pixels.surface,
                );
            }
            resident.coverage = Some(coverage);
        }
    }

    /// Allocates room for a page, evicting others and growing the texture if allowed, and has it decoded.
    fn load_page(
        &mut self,
        gpu: &mut Gpu,
        texture: &mut SpriteTexture,
        loaded: &Arc<LoadedAtlas>,
        key: PageKey,
        at_once: bool,
        may_evict: bool,
    ) -> Option<()> {
        let size = images::halved(loaded.atlas.manifest.pages[key.page].used.into(), key.level + 1) * 2;
        let slot = loop {
            if let Some(slot) = self.blocks.allocate(size) {
                break slot;
            }
            // A stand-in must find room, even at the cost of what was shown a moment ago.
            let grace = if at_once { 1 } else { EVICTION_GRACE_FRAMES };
            let has_made_room = may_evict
                && (self.evict_unused_for(STALE_FRAMES)
                    || self.blocks.grow(gpu, texture, MAX_BLOCKS[self.level])
                    || self.evict_unused_for(grace));
            if !has_made_room {
                return None;
            }
        };
        let owner = Arc::downgrade(loaded);
        let last_used_frame = if may_evict { self.frame } else { 0 };
        self.residents
            .insert(key, ResidentPage { slot, coverage: None, last_used_frame, owner: owner.clone() });
        if at_once {
            self.upload(gpu, texture, key, decode(loaded, key, self.with_surfaces));
        } else {
            self.decoder.send(DecodeJob { key, atlas: owner, with_surface: self.with_surfaces });
        }
        Some(())
    }

    /// Lets any page make room for new ones until it is shown again, as in a new zone.
    pub fn mark_all_stale(&mut self) {
        for page in self.residents.values_mut() {
            page.last_used_frame = 0;
        }
    }

    /// Evicts the page that was shown longest ago, if that was at least so many frames ago.
    fn evict_unused_for(&mut self, frames: u64) -> bool {
        let unused = self.residents.iter().filter(|(_, page)| page.last_used_frame + frames <= self.frame);
        let oldest = unused.min_by_key(|(_, page)| page.last_used_frame).map(|(key, _)| *key);
        let Some(page) = oldest.and_then(|key| self.residents.remove(&key)) else { return false };
        self.blocks.free(page.slot);
        true
    }

    /// The strips of a region, at the finest level that is ready. `None` if even the smallest level finds no
    /// room.
    pub fn sprite_strips(
        &mut self,
        gpu: &mut Gpu,
        texture: &mut SpriteTexture,
        loaded: &Arc<LoadedAtlas>,
        region: &Region,
    ) -> Option<[SpriteQuad; STRIPS]> {
        let mut is_loading = false;
        for level in self.level..LOD_COUNT {
            let key = PageKey { serial: loaded.serial, page: region.page, level };
            let is_last = level == LOD_COUNT - 1;
            if !self.residents.contains_key(&key) && (is_last || !is_loading) {
                let is_new = self.residents.keys().all(|key| key.serial != loaded.serial);
                self.load_page(gpu, texture, loaded, key, is_last || self.is_blocking, true);
                if is_new && !self.is_blocking {
                    self.prefetch(gpu, texture, loaded);
                }
            }
            let Some(resident) = self.residents.get_mut(&key) else { continue };
            resident.last_used_frame = self.frame;
            is_loading = true;
            if let Some(coverage) = &resident.coverage {
                let corner = resident.slot.corner;
                return Some(coverage.strips(quad_of_region(region, corner, level), corner));
            }
        }
        None
    }

    /// Loads an atlas's other pages into free room, so that a model that turns shows no stand-in.
    fn prefetch(&mut self, gpu: &mut Gpu, texture: &mut SpriteTexture, loaded: &Arc<LoadedAtlas>) {
        for page in 0..loaded.atlas.manifest.pages.len() {
            let key = PageKey { serial: loaded.serial, page, level: self.level };
            if !self.residents.contains_key(&key) {
                self.load_page(gpu, texture, loaded, key, false, false);
            }
        }
    }
}

fn quad_of_region(region: &Region, page: UVec2, level: usize) -> SpriteQuad {
    // Half a texel is left out all round, so that filtering never reaches another page.
    let level_scale = 1.0 / (1 << level) as f32;
    let size = UVec2::from(region.size).as_vec2();
    let inset = Vec2::splat(0.5 / level_scale).min(size / 2.0);
    let first = UVec2::from(region.corner).as_vec2() + inset;
    let [min, max] = [first, first + size - 2.0 * inset].map(|texel| page.as_vec2() + texel * level_scale);
    SpriteQuad {
        min: (inset - Vec2::from(region.pivot)) / region.scale,
        size: (size - 2.0 * inset) / region.scale,
        texels: [min.x, min.y, max.x, max.y],
    }
}
