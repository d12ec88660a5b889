//! An atlas's manifest, arranged for finding a frame quickly.

use exile_art::Clip;
use exile_assets::{
    ArtSource, Atlas, AtlasRecipe,
    manifest::{Region, SpriteEntry},
};
use exile_data::Id;
use rustc_hash::FxHashMap;
use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

pub struct LoadedAtlas {
    /// A number that no other loaded atlas has.
    pub serial: u32,
    pub atlas: Atlas,
    pub frames: FxHashMap<Id, Arc<SpriteFrames>>,
}

#[derive(Clone, Copy)]
pub struct FrameRegions {
    pub body: Region,
    pub shadow: Option<Region>,
}

/// The frames of one model or pattern.
pub struct SpriteFrames {
    pub stride: f32,
    pub icon: Option<Region>,
    /// Whether the channels are weights for a tile's colours, rather than colours.
    pub uses_palette: bool,
    clips: [ClipFrames; Clip::ALL.len()],
}

#[derive(Default)]
struct ClipFrames {
    seconds: f32,
    /// The frames in each heading. A heading that was not baked is empty.
    by_heading: [Vec<FrameRegions>; 8],
}

impl LoadedAtlas {
    pub fn new(atlas: Atlas, recipe: &AtlasRecipe) -> Arc<Self> {
        static SERIALS: AtomicU32 = AtomicU32::new(0);
        let frames = |(id, source): (&Id, &ArtSource)| {
            let uses_palette = !matches!(source, ArtSource::Model { model, .. } if !model.palette);
            Some((id.clone(), Arc::new(SpriteFrames::new(atlas.manifest.sprites.get(&**id)?, uses_palette))))
        };
        let frames = recipe.sources.iter().filter_map(frames).collect();
        Arc::new(Self { serial: SERIALS.fetch_add(1, Ordering::Relaxed), atlas, frames })
    }
}

impl SpriteFrames {
    fn new(entry: &SpriteEntry, uses_palette: bool) -> Self {
        let clips = Clip::ALL.map(|clip| {
            let seconds =
                entry.clips.get(clip.word()).and_then(|timing| timing.seconds).unwrap_or(1.0).max(0.01);
            let mut frames = ClipFrames { seconds, ..ClipFrames::default() };
            for frame in entry.frames.iter().filter(|frame| frame.clip == clip.word()) {
                frames.by_heading[usize::from(frame.heading % 8)]
                    .push(FrameRegions { body: frame.body, shadow: frame.shadow });
            }
            frames
        });
        Self { stride: entry.stride.max(0.01), icon: entry.icon, uses_palette, clips }
    }

    pub fn has_clip(&self, clip: Clip) -> bool {
        self.clips[clip as usize].by_heading.iter().any(|strip| !strip.is_empty())
    }

    pub fn clip_seconds(&self, clip: Clip) -> f32 {
        self.clips[clip as usize].seconds
    }

    /// The first frame in each heading.
    pub fn variants(&self) -> impl Iterator<Item = FrameRegions> {
        self.clips[Clip::Idle as usize].by_heading.iter().filter_map(|strip| strip.first().copied())
    }

    /// The frame at `progress` through a clip, in the baked heading nearest to `eighths` of a turn. A missing
    /// clip gives the first idle frame.
    pub fn frame_at(&self, clip: Clip, progress: f32, eighths: f32) -> Option<FrameRegions> {
        let (clip, progress) = if self.has_clip(clip) { (clip, progress) } else { (Clip::Idle, 0.0) };
        let distance = |heading: usize| ((heading as f32 - eighths + 4.0).rem_euclid(8.0) - 4.0).abs();
        let candidates =
            self.clips[clip as usize].by_heading.iter().enumerate().filter(|(_, strip)| !strip.is_empty());
        let (_, strip) = candidates.min_by(|(a, _), (b, _)| distance(*a).total_cmp(&distance(*b)))?;
        Some(strip[((progress * strip.len() as f32) as usize).min(strip.len() - 1)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use exile_assets::manifest::SpriteFrame;

    #[test]
    fn shows_the_nearest_heading_that_a_clip_has() {
        let frame = |(clip, heading, index): (&str, u8, u32)| {
            let body = Region { corner: [heading.into(), index], ..Region::default() };
            SpriteFrame { clip: clip.into(), heading, index, body, shadow: None }
        };
        let candidates = [("idle", 3, 0), ("idle", 3, 1), ("death", 0, 0), ("death", 0, 1), ("death", 4, 0)];
        let frames = SpriteFrames::new(
            &SpriteEntry { frames: candidates.map(frame).into(), ..SpriteEntry::default() },
            false,
        );
        let corner_of =
            |clip, progress, eighths| frames.frame_at(clip, progress, eighths).unwrap().body.corner;
        assert_eq!(corner_of(Clip::Death, 5.0, 6.5), [0, 1]);
        assert_eq!(corner_of(Clip::Death, 0.0, -2.5), [4, 0]);
        assert_eq!(corner_of(Clip::Walk, 0.9, 0.0), [3, 0]);
    }
}
