//! The sprites of models, painted when first needed and kept in one texture. A second thread
//! paints; until a frame arrives, the model's nearest one stands in for it.

use super::gpu::Gpu;
use crate::art::Art;
use etagere::{AtlasAllocator, size2};
use exile_data::Id;
use exile_paint::{Clip, Model, Pose, Sprite, paint};
use glam::{UVec2, Vec2};
use macroquad::miniquad::{FilterMode, TextureId};
use rustc_hash::FxHashMap;
use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
    mpsc::{Receiver, Sender, channel},
};

const SIDE: u32 = 4096;
const DOT_SIDE: u32 = 32;

/// A sprite in the atlas. Its lengths are in pixels at zoom 1, from the model's origin.
#[derive(Clone, Copy, Default)]
pub struct Stamp {
    pub min: Vec2,
    pub size: Vec2,
    pub region: [f32; 4],
}

struct Job {
    edition: u32,
    id: Id,
    model: Arc<Model>,
    pose: Pose,
    scale: f32,
}

pub struct Gallery {
    pub texture: TextureId,
    /// A soft white spot 2 pixels across, for sparks and beams.
    pub dot: Stamp,
    /// Whether to paint on the spot what is missing, as a screenshot must.
    pub is_patient: bool,
    space: AtlasAllocator,
    /// `None` for a pose that is being painted.
    stamps: FxHashMap<Id, FxHashMap<Pose, Option<Stamp>>>,
    /// The edition of the art, and the texels for each pixel at zoom 1.
    painted_for: (u32, f32),
    is_full: bool,
    /// Grows when the atlas is emptied, which makes older jobs moot.
    edition: Arc<AtomicU32>,
    jobs: Sender<Job>,
    finished: Receiver<(Job, Sprite)>,
}

impl Gallery {
    pub fn new(gpu: &mut Gpu) -> Self {
        let ((jobs, waiting), (deliver, finished)) = (channel::<Job>(), channel());
        let edition = Arc::new(AtomicU32::new(0));
        let current = edition.clone();
        std::thread::spawn(move || {
            let wanted = waiting.into_iter().filter(|job| job.edition == current.load(Ordering::Relaxed));
            wanted
                .map(|job| (paint(&job.model, job.pose, job.scale), job))
                .try_for_each(|(sprite, job)| deliver.send((job, sprite)).ok())
        });
        Self {
            texture: gpu.texture(UVec2::splat(SIDE), FilterMode::Linear),
            dot: Stamp::default(),
            is_patient: false,
            space: AtlasAllocator::new(size2(SIDE as i32, SIDE as i32)),
            stamps: FxHashMap::default(),
            painted_for: (0, 0.0),
            is_full: false,
            edition,
            jobs,
            finished,
        }
    }

    /// Starts afresh if it is out of date or full, and takes in what has been painted.
    pub fn update(&mut self, gpu: &mut Gpu, art: &Art, scale: f32) {
        if std::mem::take(&mut self.is_full) || self.painted_for != (art.edition, scale) {
            self.painted_for = (art.edition, scale);
            self.edition.fetch_add(1, Ordering::Relaxed);
            self.space.clear();
            self.stamps.clear();
            self.dot = Stamp { min: Vec2::NEG_ONE, size: Vec2::splat(2.0), ..self.hang(gpu, &dot()) };
        }
        while let Ok((job, sprite)) = self.finished.try_recv() {
            if job.edition == self.edition.load(Ordering::Relaxed) && self.find(&job.id, job.pose).is_none() {
                let stamp = self.hang(gpu, &sprite);
                self.stamps.entry(job.id).or_default().insert(job.pose, Some(stamp));
            }
        }
    }

    fn hang(&mut self, gpu: &mut Gpu, sprite: &Sprite) -> Stamp {
        let Some(room) = self.space.allocate(size2(sprite.width as i32, sprite.height as i32)) else {
            self.is_full = true;
            return Stamp::default();
        };
        let (at, size) = (
            UVec2::new(room.rectangle.min.x as u32, room.rectangle.min.y as u32),
            UVec2::new(sprite.width, sprite.height),
        );
        gpu.write_texture(self.texture, at, size, &sprite.rgba);
        // Half a texel of the clear border is left out, so filtering never reaches a neighbour.
        let (min, max, scale) = (
            (at.as_vec2() + 0.5) / SIDE as f32,
            ((at + size).as_vec2() - 0.5) / SIDE as f32,
            self.painted_for.1,
        );
        Stamp {
            min: (0.5 - Vec2::from(sprite.pivot)) / scale,
            size: (size.as_vec2() - 1.0) / scale,
            region: [min.x, min.y, max.x, max.y],
        }
    }

    fn find(&self, id: &Id, pose: Pose) -> Option<Stamp> {
        *self.stamps.get(id)?.get(&pose)?
    }

    pub fn stamp(&mut self, gpu: &mut Gpu, id: &Id, model: &Arc<Model>, pose: Pose) -> Stamp {
        if let Some(stamp) = self.find(id, pose) {
            return stamp;
        }
        let (edition, scale) = (self.edition.load(Ordering::Relaxed), self.painted_for.1);
        let poses = self.stamps.entry(id.clone()).or_default();
        let frames = model.frames(pose.clip);
        for pose in (0..frames).map(|ahead| Pose { frame: (pose.frame + ahead) % frames, ..pose }) {
            if !self.is_patient && !poses.contains_key(&pose) {
                poses.insert(pose, None);
                // The painter ends only with this gallery.
                let _ = self.jobs.send(Job { edition, id: id.clone(), model: model.clone(), pose, scale });
            }
        }
        let likeness = |other: &Pose| (other.clip != pose.clip, other.frame.abs_diff(pose.frame), other.clip);
        let can_stand_in = |other: &Pose| {
            other.heading == pose.heading && (other.clip == pose.clip || other.clip != Clip::Death)
        };
        let painted = poses.iter().filter_map(|(other, stamp)| Some((other, (*stamp)?)));
        match painted.filter(|(other, _)| can_stand_in(other)).min_by_key(|(other, _)| likeness(other)) {
            Some((_, nearest)) if !self.is_patient => nearest,
            _ => {
                let stamp = self.hang(gpu, &paint(model, pose, scale));
                self.stamps.entry(id.clone()).or_default().insert(pose, Some(stamp));
                stamp
            }
        }
    }
}

fn dot() -> Sprite {
    let texel = |index: u32| {
        let from_centre =
            (UVec2::new(index % DOT_SIDE, index / DOT_SIDE).as_vec2() + 0.5) / (DOT_SIDE / 2) as f32 - 1.0;
        [((1.0 - from_centre.length() * 1.05).max(0.0).powf(1.6) * 255.0) as u8; 4]
    };
    Sprite {
        width: DOT_SIDE,
        height: DOT_SIDE,
        pivot: [0.0; 2],
        rgba: (0..DOT_SIDE * DOT_SIDE).flat_map(texel).collect(),
    }
}
