//! One texture with the patterns of the ground and the pictures of what stands on it. It holds
//! weights and no colours, so a changed palette repaints nothing here.

use crate::{art::Art, render::gpu::Gpu};
use etagere::{AtlasAllocator, size2};
use exile_data::Id;
use exile_map::{Camera, TileRect};
use exile_paint::{Clip, PATTERN_SIZE, Pose, Sprite, paint, paint_pattern};
use glam::{IVec2, UVec2, Vec2};
use macroquad::miniquad::{FilterMode, TextureId};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use std::{collections::BTreeSet, f32::consts::TAU};

/// Also in `terrain.vert`.
const SIDE: u32 = 2048;
/// The texels by which a pattern repeats beyond its edges, for ripples to reach into.
const MARGIN: u32 = 10;
/// The cover below which a fringe shows nothing, so that its quad can end there.
pub const LEAST_COVER: f32 = 0.45;
/// A picture is cut into this many bands, each as narrow as it can be: pixels are what it costs.
pub const BANDS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Subject {
    Pattern(Option<Id>),
    Model(Id),
}

#[derive(Clone, Copy, Default)]
pub struct Picture {
    /// Where its origin lies in the atlas; for a pattern, its first texel.
    pub origin: Vec2,
    /// The corners of each band, in texels from the origin.
    pub bands: [(Vec2, Vec2); BANDS],
    /// Whether it covers its own tile, whose ground then need not be drawn.
    pub hides_ground: bool,
}

pub struct TerrainAtlas {
    pub texture: TextureId,
    /// Grows when all pictures are thrown away.
    pub edition: u32,
    /// Texels for each pixel at zoom 1.
    pub scale: f32,
    painted_for: Option<(u32, Id)>,
    space: AtlasAllocator,
    pictures: FxHashMap<Subject, Picture>,
}

impl TerrainAtlas {
    pub fn new(gpu: &mut Gpu) -> Self {
        Self {
            texture: gpu.texture(UVec2::splat(SIDE), FilterMode::Nearest),
            edition: 0,
            scale: 1.0,
            painted_for: None,
            space: AtlasAllocator::new(size2(SIDE as i32, SIDE as i32)),
            pictures: FxHashMap::default(),
        }
    }

    pub fn keep_current(&mut self, art: &Art, scale: f32, biome: &Id) {
        if self.scale != scale
            || self.painted_for.as_ref().is_none_or(|(edition, old)| *edition != art.edition || old != biome)
        {
            (self.scale, self.painted_for) = (scale, Some((art.edition, biome.clone())));
            self.edition += 1;
            self.space.clear();
            self.pictures.clear();
        }
    }

    /// Paints those of the subjects that are not here yet.
    pub fn provide(&mut self, gpu: &mut Gpu, art: &Art, mut subjects: BTreeSet<Subject>) {
        subjects.retain(|subject| !self.pictures.contains_key(subject));
        let pose = Pose { clip: Clip::Idle, frame: 0, heading: 0 };
        let paint_one = |subject: &Subject| match subject {
            Subject::Pattern(id) => {
                with_margin(&paint_pattern(art.pattern(id.as_ref())), self.pattern_side())
            }
            Subject::Model(id) if art.model(id).palette => paint(art.model(id), pose, self.scale),
            Subject::Model(id) => as_weights(paint(art.model(id), pose, self.scale)),
        };
        let sprites: Vec<Sprite> = subjects.par_iter().map(paint_one).collect();
        for (subject, sprite) in subjects.into_iter().zip(sprites) {
            let Some(room) = self.space.allocate(size2(sprite.width as i32, sprite.height as i32)) else {
                log::warn!("this zone's tiles have more pictures than fit; {subject:?} is left out");
                continue;
            };
            let at = UVec2::new(room.rectangle.min.x as u32, room.rectangle.min.y as u32);
            gpu.write_texture(self.texture, at, UVec2::new(sprite.width, sprite.height), &sprite.rgba);
            self.pictures.insert(
                subject,
                Picture {
                    origin: at.as_vec2() + Vec2::from(sprite.pivot),
                    bands: bands(&sprite),
                    hides_ground: hides_ground(&sprite, self.scale),
                },
            );
        }
    }

    /// From afar, patterns are halved: more texels than pixels would only glitter, and cost time.
    pub fn pattern_side(&self) -> u32 {
        if self.scale <= 1.1 { PATTERN_SIZE / 2 } else { PATTERN_SIZE }
    }

    pub fn picture(&self, subject: &Subject) -> Picture {
        self.pictures.get(subject).copied().unwrap_or_default()
    }
}

/// A model that has colours of its own takes the tile's instead, by its brightness.
fn as_weights(mut sprite: Sprite) -> Sprite {
    for pixel in sprite.rgba.chunks_exact_mut(4) {
        (pixel[0], pixel[1]) = (pixel[0].max(pixel[1]).max(pixel[2]), 0);
    }
    sprite
}

/// Repeats a pattern into its margin, and puts into blue the cover at which a fringe shows each texel.
fn with_margin(pattern: &[u8], period: u32) -> Sprite {
    let (side, step, pixels) = (period + 2 * MARGIN, PATTERN_SIZE / period, pattern.as_chunks::<4>().0);
    let texel = |index: u32| {
        let at = (UVec2::new(index % side, index / side) + period - MARGIN) % period * step;
        let block = (0..step * step)
            .map(|part| pixels[((at.y + part / step) * PATTERN_SIZE + at.x + part % step) as usize]);
        let [grey, accent] = [0, 1].map(|channel| {
            (block.clone().map(|pixel| u32::from(pixel[channel])).sum::<u32>() / (step * step)) as u8
        });
        let turn = at.as_vec2() / PATTERN_SIZE as f32 * TAU;
        let wave =
            |x: f32, y: f32, bend: f32| (turn.x * x + turn.y * y + (turn.x * y - turn.y * bend).sin()).sin();
        let ragged = wave(3.0, 2.0, 1.0) * 0.11 + wave(-5.0, 7.0, 4.0) * 0.07 + wave(13.0, 9.0, 11.0) * 0.04;
        // Bright texels, the tops of stones and leaves, reach farthest.
        let threshold = 0.66 + ragged + (0.5 - f32::from(grey) / 255.0) * 0.4;
        [grey, accent, (threshold.clamp(LEAST_COVER, 0.86) * 255.0) as u8, u8::MAX]
    };
    Sprite {
        width: side,
        height: side,
        pivot: [MARGIN as f32; 2],
        rgba: (0..side * side).flat_map(texel).collect(),
    }
}

fn hides_ground(sprite: &Sprite, scale: f32) -> bool {
    let samples = TileRect::single(IVec2::ZERO).grown(3).tiles().map(|step| step.as_vec2() / 7.0);
    let is_bare = |point: &Vec2| {
        let at = (Camera::flatten(*point) * scale + Vec2::from(sprite.pivot)).floor().as_ivec2();
        let size = IVec2::new(sprite.width as i32, sprite.height as i32);
        TileRect { min: IVec2::ZERO, max: size - 1 }
            .index(at)
            .is_none_or(|index| sprite.rgba[index * 4 + 3] < 128)
    };
    // A chink or two of darkness at a wall's foot passes for shadow.
    samples.filter(is_bare).count() <= 3
}

fn bands(sprite: &Sprite) -> [(Vec2, Vec2); BANDS] {
    let pixels = sprite.rgba.as_chunks::<4>().0;
    // The top and the foot of a picture taper; its middle is about as wide throughout.
    let cuts = [0, sprite.height / 6, sprite.height * 5 / 6, sprite.height];
    std::array::from_fn(|band| {
        let rows = cuts[band]..cuts[band + 1];
        let is_solid = |x: &u32| rows.clone().any(|y| pixels[(y * sprite.width + x) as usize][3] >= 128);
        let left = (0..sprite.width).find(is_solid).unwrap_or(0);
        let right = (0..sprite.width).rfind(is_solid).map_or(0, |last| last + 1);
        let from_origin = |x: u32, y: u32| UVec2::new(x, y).as_vec2() - Vec2::from(sprite.pivot);
        (from_origin(left, rows.start), from_origin(right, rows.end))
    })
}
