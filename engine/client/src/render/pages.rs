//! The pages of atlases that are on the GPU, all in one texture so that one call draws every sprite.
//! A second thread decodes them; until one arrives, its smallest level stands in for it.

use super::gpu::Gpu;
use crate::render::art::LoadedAtlas;
use etagere::{AllocId, AtlasAllocator, size2};
use exile_assets::{LOD_COUNT, PagePixels, images, manifest::Region};
use glam::{UVec2, Vec2};
use macroquad::miniquad::{FilterMode, TextureId};
use rustc_hash::FxHashMap;
use std::sync::{
    Arc, Weak,
    mpsc::{Receiver, Sender, channel, sync_channel},
};

/// The texture for each level: room for 32, 48 and 64 whole pages.
const TEXTURE_SIZES: [UVec2; LOD_COUNT] =
    [UVec2::new(8192, 4096), UVec2::new(4096, 3072), UVec2::new(2048, 2048)];
/// A page that was shown this few frames ago is not thrown out for another.
const EVICTION_GRACE_FRAMES: u64 = 30;
/// Of pages that are decoded and not yet on the GPU, which bounds their memory and a frame's uploads.
const MAX_PENDING_UPLOADS: usize = 2;

/// A sprite in the texture. Its lengths are in pixels at zoom 1, from the model's origin.
#[derive(Clone, Copy, Default)]
pub struct SpriteQuad {
    pub min: Vec2,
    pub size: Vec2,
    pub uv_rect: [f32; 4],
}

/// An atlas's serial, a page and a level.
type PageKey = (u32, usize, usize);

struct ResidentPage {
    allocation: AllocId,
    corner: UVec2,
    is_ready: bool,
    last_used_frame: u64,
    /// Dead once the atlas has been dropped or replaced.
    owner: Weak<LoadedAtlas>,
}

struct DecodeJob {
    key: PageKey,
    baked: Weak<LoadedAtlas>,
    with_surface: bool,
}

pub struct PageCache {
    pub colors: TextureId,
    pub surfaces: TextureId,
    /// Whether to decode on the spot what is missing, as a screenshot must.
    pub is_blocking: bool,
    /// The level of detail, and whether surfaces are wanted.
    made_for: (usize, bool),
    size: UVec2,
    allocator: AtlasAllocator,
    residents: FxHashMap<PageKey, ResidentPage>,
    frame: u64,
    jobs: Sender<DecodeJob>,
    decoded: Receiver<(PageKey, Option<PagePixels>)>,
}

fn decode(baked: &LoadedAtlas, (_, page, level): PageKey, with_surface: bool) -> Option<PagePixels> {
    let damaged = |error: &anyhow::Error| log::warn!("warning: a page of an atlas is left out: {error:#}");
    let mut pixels = baked.atlas.decode_page(page, level, with_surface).inspect_err(damaged).ok()?;
    images::premultiply(&mut pixels.color);
    Some(pixels)
}

impl PageCache {
    pub fn new(gpu: &mut Gpu, level: usize, with_surfaces: bool, is_patient: bool) -> Self {
        let ((jobs, waiting), (deliver, decoded)) =
            (channel::<DecodeJob>(), sync_channel(MAX_PENDING_UPLOADS));
        std::thread::spawn(move || {
            let pixels = |job: &DecodeJob| decode(&*job.baked.upgrade()?, job.key, job.with_surface);
            waiting.into_iter().try_for_each(|job| deliver.send((job.key, pixels(&job))).ok())
        });
        let size = TEXTURE_SIZES[level].min(UVec2::splat(gpu.max_texture_size()));
        Self {
            colors: gpu.create_texture(size, FilterMode::Linear),
            surfaces: gpu
                .create_texture(if with_surfaces { size / 2 } else { UVec2::ONE }, FilterMode::Linear),
            is_blocking: is_patient,
            made_for: (level, with_surfaces),
            size,
            allocator: AtlasAllocator::new(size2(size.x as i32, size.y as i32)),
            residents: FxHashMap::default(),
            frame: EVICTION_GRACE_FRAMES,
            jobs,
            decoded,
        }
    }

    /// Starts afresh for another level, and takes in what has been decoded.
    pub fn update(&mut self, gpu: &mut Gpu, level: usize, with_surfaces: bool) {
        if self.made_for != (level, with_surfaces) {
            [self.colors, self.surfaces].into_iter().for_each(|texture| gpu.delete_texture(texture));
            *self = Self::new(gpu, level, with_surfaces, self.is_blocking);
        }
        self.frame += 1;
        self.residents.retain(|_, resident| {
            let is_wanted = resident.owner.strong_count() > 0;
            (!is_wanted).then(|| self.allocator.deallocate(resident.allocation));
            is_wanted
        });
        while let Ok((key, pixels)) = self.decoded.try_recv() {
            self.upload(gpu, key, pixels);
        }
    }

    /// A damaged page keeps its room, never ready, so that it is reported once.
    fn upload(&mut self, gpu: &mut Gpu, key: PageKey, pixels: Option<PagePixels>) {
        if let (Some(resident), Some(pixels)) = (self.residents.get_mut(&key), pixels) {
            gpu.write_texture(self.colors, resident.corner, pixels.size, &pixels.color);
            if !pixels.surface.is_empty() {
                gpu.write_texture(self.surfaces, resident.corner / 2, pixels.size / 2, &pixels.surface);
            }
            resident.is_ready = true;
        }
    }

    /// Finds room for a page, if need be by throwing out those unseen for longest, and has it decoded.
    fn load_page(
        &mut self,
        gpu: &mut Gpu,
        baked: &Arc<LoadedAtlas>,
        key: PageKey,
        at_once: bool,
        may_evict: bool,
    ) -> Option<()> {
        let size = images::halved(baked.atlas.manifest.pages[key.1].used.into(), key.2 + 1) * 2;
        let room = loop {
            if let Some(room) = self.allocator.allocate(size2(size.x as i32, size.y as i32)) {
                break room;
            }
            // A stand-in must find room, even at the cost of what was shown a moment ago.
            let latest = self.frame - if at_once { 1 } else { EVICTION_GRACE_FRAMES };
            let old = self.residents.iter().filter(|(_, it)| may_evict && it.last_used_frame <= latest);
            let oldest = *old.min_by_key(|(_, it)| it.last_used_frame)?.0;
            self.allocator.deallocate(self.residents.remove(&oldest)?.allocation);
        };
        let (corner, owner) =
            (UVec2::new(room.rectangle.min.x as u32, room.rectangle.min.y as u32), Arc::downgrade(baked));
        let last_shown = if may_evict { self.frame } else { 0 };
        self.residents.insert(
            key,
            ResidentPage {
                allocation: room.id,
                corner,
                is_ready: false,
                last_used_frame: last_shown,
                owner: owner.clone(),
            },
        );
        if at_once {
            self.upload(gpu, key, decode(baked, key, self.made_for.1));
        } else {
            // The thread ends only with these pages.
            let _ = self.jobs.send(DecodeJob { key, baked: owner, with_surface: self.made_for.1 });
        }
        Some(())
    }

    /// The region at the finest level that is ready. `None` if there is no room even for the smallest.
    pub fn sprite_quad(
        &mut self,
        gpu: &mut Gpu,
        baked: &Arc<LoadedAtlas>,
        region: &Region,
    ) -> Option<SpriteQuad> {
        let mut is_coming = false;
        for level in self.made_for.0..LOD_COUNT {
            let (key, is_last) = ((baked.serial, region.page, level), level == LOD_COUNT - 1);
            if !self.residents.contains_key(&key) && (is_last || !is_coming) {
                let is_new = self.residents.keys().all(|(serial, ..)| *serial != baked.serial);
                self.load_page(gpu, baked, key, is_last || self.is_blocking, true);
                if is_new && !self.is_blocking {
                    self.prefetch(gpu, baked);
                }
            }
            let Some(resident) = self.residents.get_mut(&key) else { continue };
            (resident.last_used_frame, is_coming) = (self.frame, true);
            if resident.is_ready {
                return Some(quad_of_region(region, resident.corner, level, self.size));
            }
        }
        None
    }

    /// Asks for an atlas's other pages as far as there is free room, so that turning shows no stand-in.
    fn prefetch(&mut self, gpu: &mut Gpu, baked: &Arc<LoadedAtlas>) {
        for page in 0..baked.atlas.manifest.pages.len() {
            let key = (baked.serial, page, self.made_for.0);
            if !self.residents.contains_key(&key) {
                self.load_page(gpu, baked, key, false, false);
            }
        }
    }
}

fn quad_of_region(region: &Region, page: UVec2, level: usize, texture: UVec2) -> SpriteQuad {
    // Half a texel is left out all round, so that filtering never reaches another page.
    let (shrunk, size) = (1.0 / (1 << level) as f32, UVec2::from(region.size).as_vec2());
    let inset = Vec2::splat(0.5 / shrunk).min(size / 2.0);
    let first = UVec2::from(region.corner).as_vec2() + inset;
    let [min, max] =
        [first, first + size - 2.0 * inset].map(|at| (page.as_vec2() + at * shrunk) / texture.as_vec2());
    SpriteQuad {
        min: (inset - Vec2::from(region.pivot)) / region.scale,
        size: (size - 2.0 * inset) / region.scale,
        uv_rect: [min.x, min.y, max.x, max.y],
    }
}
