//! An atlas's manifest, arranged for finding a frame quickly.

use exile_art::{Clip, Model};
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
    /// The model that has the clips; the placeholder for a pattern.
    pub rig: Arc<Model>,
    pub icon: Option<Region>,
    /// Whether the channels are weights for a tile's colours, rather than colours.
    pub uses_palette: bool,
    /// The frames of each clip in each heading. A heading that was not baked is empty.
    clips: FxHashMap<Clip, [Vec<FrameRegions>; 8]>,
}

impl LoadedAtlas {
    pub fn new(atlas: Atlas, recipe: &AtlasRecipe) -> Arc<Self> {
        static SERIALS: AtomicU32 = AtomicU32::new(0);
        let frames = |(id, source): (&Id, &ArtSource)| {
            let entry = atlas.manifest.sprites.get(&**id)?;
            let frames = match source {
                ArtSource::Model { model, wearer } => {
                    SpriteFrames::new(entry, wearer.as_ref().unwrap_or(model).clone(), model.palette)
                }
                ArtSource::Pattern(_) => SpriteFrames::new(entry, Arc::default(), true),
            };
            Some((id.clone(), Arc::new(frames)))
        };
        let frames = recipe.sources.iter().filter_map(frames).collect();
        Arc::new(Self { serial: SERIALS.fetch_add(1, Ordering::Relaxed), atlas, frames })
    }
}

impl SpriteFrames {
    fn new(entry: &SpriteEntry, rig: Arc<Model>, uses_palette: bool) -> Self {
        let mut clips = FxHashMap::<Clip, [Vec<FrameRegions>; 8]>::default();
        for (clip, name) in rig.named_clips() {
            for frame in entry.frames.iter().filter(|frame| frame.clip == name) {
                clips.entry(clip).or_default()[usize::from(frame.heading % 8)]
                    .push(FrameRegions { body: frame.body, shadow: frame.shadow });
            }
        }
        Self { rig, icon: entry.icon, uses_palette, clips }
    }

    /// The first frame in each heading.
    pub fn variants(&self) -> impl Iterator<Item = FrameRegions> {
        self.clips.get(&Clip::Idle).into_iter().flatten().filter_map(|strip| strip.first().copied())
    }

    /// The frame at `progress` through a clip, in the baked heading nearest to `eighths` of a turn. A missing
    /// clip gives the first idle frame.
    pub fn frame_at(&self, clip: Clip, progress: f32, eighths: f32) -> Option<FrameRegions> {
        let (clip, progress) =
            if self.clips.contains_key(&clip) { (clip, progress) } else { (Clip::Idle, 0.0) };
        let distance = |heading: usize| ((heading as f32 - eighths + 4.0).rem_euclid(8.0) - 4.0).abs();
        let candidates = self.clips.get(&clip)?.iter().enumerate().filter(|(_, strip)| !strip.is_empty());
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
        let death = exile_art::Animation { frames: 2, seconds: None, headings: None, keys: Vec::new() };
        let frames = SpriteFrames::new(
            &SpriteEntry { frames: candidates.map(frame).into(), ..SpriteEntry::default() },
            Arc::new(Model { clips: [(Clip::Death, death)].into(), ..Model::default() }),
            false,
        );
        let corner_of =
            |clip, progress, eighths| frames.frame_at(clip, progress, eighths).unwrap().body.corner;
        assert_eq!(corner_of(Clip::Death, 5.0, 6.5), [0, 1]);
        assert_eq!(corner_of(Clip::Death, 0.0, -2.5), [4, 0]);
        assert_eq!(corner_of(Clip::Walk, 0.9, 0.0), [3, 0]);
    }
}
