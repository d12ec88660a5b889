//! The pages of atlases that are on the GPU, all in one texture so that one call draws every sprite.
//! A second thread decodes them; until one arrives, its smallest level stands in for it.

use super::gpu::Gpu;
use crate::art::Baked;
use etagere::{AllocId, AtlasAllocator, size2};
use exile_assets::{LEVELS, PagePixels, images, manifest::Region};
use glam::{UVec2, Vec2};
use macroquad::miniquad::{FilterMode, TextureId};
use rustc_hash::FxHashMap;
use std::sync::{
    Arc, Weak,
    mpsc::{Receiver, Sender, channel, sync_channel},
};

/// The texture for each level: room for 32, 48 and 64 whole pages.
const SIZES: [UVec2; LEVELS] = [UVec2::new(8192, 4096), UVec2::new(4096, 3072), UVec2::new(2048, 2048)];
/// A page that was shown this few frames ago is not thrown out for another.
const GRACE: u64 = 30;
/// Of pages that are decoded and not yet on the GPU, which bounds their memory and a frame's uploads.
const MOST_WAITING: usize = 2;

/// A sprite in the texture. Its lengths are in pixels at zoom 1, from the model's origin.
#[derive(Clone, Copy, Default)]
pub struct Stamp {
    pub min: Vec2,
    pub size: Vec2,
    pub region: [f32; 4],
}

/// An atlas's serial, a page and a level.
type Key = (u32, usize, usize);

struct Resident {
    room: AllocId,
    corner: UVec2,
    is_ready: bool,
    last_shown: u64,
    /// Dead once the atlas has been dropped or replaced.
    owner: Weak<Baked>,
}

struct Job {
    key: Key,
    baked: Weak<Baked>,
    with_surface: bool,
}

pub struct Pages {
    pub colors: TextureId,
    pub surfaces: TextureId,
    /// Whether to decode on the spot what is missing, as a screenshot must.
    pub is_patient: bool,
    /// The level of detail, and whether surfaces are wanted.
    made_for: (usize, bool),
    size: UVec2,
    space: AtlasAllocator,
    residents: FxHashMap<Key, Resident>,
    frame: u64,
    jobs: Sender<Job>,
    decoded: Receiver<(Key, Option<PagePixels>)>,
}

fn decode(baked: &Baked, (_, page, level): Key, with_surface: bool) -> Option<PagePixels> {
    let damaged = |error: &anyhow::Error| log::warn!("warning: a page of an atlas is left out: {error:#}");
    let mut pixels = baked.atlas.decode(page, level, with_surface).inspect_err(damaged).ok()?;
    images::premultiply(&mut pixels.color);
    Some(pixels)
}

impl Pages {
    pub fn new(gpu: &mut Gpu, level: usize, with_surfaces: bool, is_patient: bool) -> Self {
        let ((jobs, waiting), (deliver, decoded)) = (channel::<Job>(), sync_channel(MOST_WAITING));
        std::thread::spawn(move || {
            let pixels = |job: &Job| decode(&*job.baked.upgrade()?, job.key, job.with_surface);
            waiting.into_iter().try_for_each(|job| deliver.send((job.key, pixels(&job))).ok())
        });
        let size = SIZES[level].min(UVec2::splat(gpu.largest_texture()));
        Self {
            colors: gpu.texture(size, FilterMode::Linear),
            surfaces: gpu.texture(if with_surfaces { size / 2 } else { UVec2::ONE }, FilterMode::Linear),
            is_patient,
            made_for: (level, with_surfaces),
            size,
            space: AtlasAllocator::new(size2(size.x as i32, size.y as i32)),
            residents: FxHashMap::default(),
            frame: GRACE,
            jobs,
            decoded,
        }
    }

    /// Starts afresh for another level, and takes in what has been decoded.
    pub fn update(&mut self, gpu: &mut Gpu, level: usize, with_surfaces: bool) {
        if self.made_for != (level, with_surfaces) {
            [self.colors, self.surfaces].into_iter().for_each(|texture| gpu.delete_texture(texture));
            *self = Self::new(gpu, level, with_surfaces, self.is_patient);
        }
        self.frame += 1;
        self.residents.retain(|_, resident| {
            let is_wanted = resident.owner.strong_count() > 0;
            (!is_wanted).then(|| self.space.deallocate(resident.room));
            is_wanted
        });
        while let Ok((key, pixels)) = self.decoded.try_recv() {
            self.upload(gpu, key, pixels);
        }
    }

    /// A damaged page keeps its room, never ready, so that it is reported once.
    fn upload(&mut self, gpu: &mut Gpu, key: Key, pixels: Option<PagePixels>) {
        if let (Some(resident), Some(pixels)) = (self.residents.get_mut(&key), pixels) {
            gpu.write_texture(self.colors, resident.corner, pixels.size, &pixels.color);
            if !pixels.surface.is_empty() {
                gpu.write_texture(self.surfaces, resident.corner / 2, pixels.size / 2, &pixels.surface);
            }
            resident.is_ready = true;
        }
    }

    /// Finds room for a page, if need be by throwing out those unseen for longest, and has it decoded.
    fn admit(
        &mut self,
        gpu: &mut Gpu,
        baked: &Arc<Baked>,
        key: Key,
        at_once: bool,
        may_evict: bool,
    ) -> Option<()> {
        let size = images::halved(baked.atlas.manifest.pages[key.1].used.into(), key.2 + 1) * 2;
        let room = loop {
            if let Some(room) = self.space.allocate(size2(size.x as i32, size.y as i32)) {
                break room;
            }
            // A stand-in must find room, even at the cost of what was shown a moment ago.
            let latest = self.frame - if at_once { 1 } else { GRACE };
            let old = self.residents.iter().filter(|(_, it)| may_evict && it.last_shown <= latest);
            let oldest = *old.min_by_key(|(_, it)| it.last_shown)?.0;
            self.space.deallocate(self.residents.remove(&oldest)?.room);
        };
        let (corner, owner) =
            (UVec2::new(room.rectangle.min.x as u32, room.rectangle.min.y as u32), Arc::downgrade(baked));
        let last_shown = if may_evict { self.frame } else { 0 };
        self.residents.insert(
            key,
            Resident { room: room.id, corner, is_ready: false, last_shown, owner: owner.clone() },
        );
        if at_once {
            self.upload(gpu, key, decode(baked, key, self.made_for.1));
        } else {
            // The thread ends only with these pages.
            let _ = self.jobs.send(Job { key, baked: owner, with_surface: self.made_for.1 });
        }
        Some(())
    }

    /// The region at the finest level that is ready. `None` if there is no room even for the smallest.
    pub fn stamp(&mut self, gpu: &mut Gpu, baked: &Arc<Baked>, region: &Region) -> Option<Stamp> {
        let mut is_coming = false;
        for level in self.made_for.0..LEVELS {
            let (key, is_last) = ((baked.serial, region.page, level), level == LEVELS - 1);
            if !self.residents.contains_key(&key) && (is_last || !is_coming) {
                let is_new = self.residents.keys().all(|(serial, ..)| *serial != baked.serial);
                self.admit(gpu, baked, key, is_last || self.is_patient, true);
                if is_new && !self.is_patient {
                    self.prefetch(gpu, baked);
                }
            }
            let Some(resident) = self.residents.get_mut(&key) else { continue };
            (resident.last_shown, is_coming) = (self.frame, true);
            if resident.is_ready {
                return Some(stamp(region, resident.corner, level, self.size));
            }
        }
        None
    }

    /// Asks for an atlas's other pages as far as there is free room, so that turning shows no stand-in.
    fn prefetch(&mut self, gpu: &mut Gpu, baked: &Arc<Baked>) {
        for page in 0..baked.atlas.manifest.pages.len() {
            let key = (baked.serial, page, self.made_for.0);
            if !self.residents.contains_key(&key) {
                self.admit(gpu, baked, key, false, false);
            }
        }
    }
}

fn stamp(region: &Region, page: UVec2, level: usize, texture: UVec2) -> Stamp {
    // Half a texel is left out all round, so that filtering never reaches another page.
    let (shrunk, size) = (1.0 / (1 << level) as f32, UVec2::from(region.size).as_vec2());
    let inset = Vec2::splat(0.5 / shrunk).min(size / 2.0);
    let first = UVec2::from(region.corner).as_vec2() + inset;
    let [min, max] =
        [first, first + size - 2.0 * inset].map(|at| (page.as_vec2() + at * shrunk) / texture.as_vec2());
    Stamp {
        min: (inset - Vec2::from(region.pivot)) / region.scale,
        size: (size - 2.0 * inset) / region.scale,
        region: [min.x, min.y, max.x, max.y],
    }
}
