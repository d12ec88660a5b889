//! Painting every frame of a recipe, on all cores.

use crate::{
    ArtSource, Atlas, AtlasBuilder, AtlasRecipe, BAKED_ZOOM, MAX_PAGE_SIDE, SpriteSlot,
    grid::SheetGrid,
    images::{self, Encoding, LOSSY_QUALITY},
    manifest::{ClipTiming, SpriteEntry},
    recipe::placeholder_model,
    sheets::{self, SpriteSheet},
};
use anyhow::{Context, Result, ensure};
use exile_data::Id;
use exile_paint::{Clip, Figure, Image, Model, Pattern, Pose, Sprite, paint_pattern};
use rayon::prelude::*;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Three times what the largest boss takes.
const MAX_PIXELS: usize = 80_000_000;
/// The share of the time that goes into painting, as against encoding.
const PAINTING_SHARE: f32 = 0.6;

#[derive(Clone, Copy, PartialEq)]
pub enum BakeQuality {
    /// One frame for each heading, to show while the rest is made.
    Draft,
    /// What a contact sheet shows: a draft with the clips at one heading, or just one frame.
    Preview {
        heading: u8,
        with_clips: bool,
    },
    Full,
}

/// Is told what share is done, and answers whether to go on.
pub type ProgressCallback<'a> = &'a (dyn Fn(f32) -> bool + Sync);

type Sprites = Vec<(SpriteSlot, Sprite)>;

struct Baker<'a> {
    recipe: &'a AtlasRecipe,
    quality: BakeQuality,
    progress: ProgressCallback<'a>,
    total_frames: usize,
    painted: AtomicUsize,
    painted_pixels: AtomicUsize,
}

/// The same recipe gives the same bytes, on any number of cores.
pub fn bake(recipe: &AtlasRecipe, effort: BakeQuality, progress: ProgressCallback) -> Result<Atlas> {
    let frames = recipe.sources.values().map(|subject| match subject {
        ArtSource::Model { model, wearer } => poses_to_bake(wearer.as_ref().unwrap_or(model), effort).len(),
        ArtSource::Pattern(_) => 1,
    });
    let (painted, pixels) = Default::default();
    let oven = Baker {
        recipe,
        quality: effort,
        progress,
        total_frames: frames.sum(),
        painted,
        painted_pixels: pixels,
    };
    let baked = recipe.sources.par_iter().map(|(id, subject)| {
        let (entry, sprites) = match subject {
            ArtSource::Model { model, wearer } => {
                oven.bake_model(id, Figure { model, wearer: wearer.as_deref() })?
            }
            ArtSource::Pattern(pattern) => (SpriteEntry::default(), oven.bake_pattern(id, pattern)?),
        };
        Ok((id.to_string(), entry, sprites))
    });
    let mut assembly =
        AtlasBuilder { hash: recipe.hash.clone(), entries: Default::default(), sprites: Vec::new() };
    for (name, entry, sprites) in baked.collect::<Result<Vec<_>>>()? {
        assembly.sprites.extend(sprites.into_iter().map(|(slot, sprite)| (name.clone(), slot, sprite)));
        assembly.entries.insert(name, entry);
    }
    let encoded = AtomicUsize::new(0);
    assembly.build(MAX_PAGE_SIDE, Encoding::Lossy(LOSSY_QUALITY), &|pages| {
        let share = (encoded.fetch_add(1, Ordering::Relaxed) + 1) as f32 / pages as f32;
        progress(PAINTING_SHARE + (1.0 - PAINTING_SHARE) * share);
    })
}

fn poses_to_bake(model: &Model, effort: BakeQuality) -> Vec<Pose> {
    let mut poses = model.baked_poses();
    let is_standing = |pose: &Pose| (pose.clip, pose.frame) == (Clip::Idle, 0);
    let all = poses.clone();
    let is_nearest = |pose: &Pose, wanted: u8| {
        let baked = all.iter().filter(|other| other.clip == pose.clip).map(|other| other.heading);
        baked.min_by_key(|baked| baked.abs_diff(wanted)) == Some(pose.heading)
    };
    poses.retain(|pose| match effort {
        BakeQuality::Draft => is_standing(pose),
        BakeQuality::Preview { heading, with_clips: true } => is_standing(pose) || is_nearest(pose, heading),
        BakeQuality::Preview { heading, with_clips: false } => is_standing(pose) && is_nearest(pose, heading),
        BakeQuality::Full => true,
    });
    // A death is seen once, so its pages need not be in memory beside those of the fight.
    poses.sort_by_key(|pose| pose.clip == Clip::Death);
    poses
}

fn manifest_entry(rig: &Model) -> SpriteEntry {
    let timing = |clip: Clip| {
        let frames = rig.frame_count(clip);
        let hit_frame = matches!(clip, Clip::Attack | Clip::Cast).then_some(frames / 2);
        (
            clip.word().into(),
            ClipTiming { frames, loops: clip.is_looping(), seconds: rig.clip_seconds(clip), hit_frame },
        )
    };
    let clips = rig.clips.keys().copied().chain([Clip::Idle]).map(timing).collect();
    SpriteEntry { stride: rig.stride, clips, ..SpriteEntry::default() }
}

impl Baker<'_> {
    fn bake_model(&self, id: &Id, figure: Figure) -> Result<(SpriteEntry, Sprites)> {
        let Some(image) = &figure.model.image else {
            return Ok((manifest_entry(figure.rig()), self.painted(figure)?));
        };
        match self.load_sheet(id)? {
            Some(sheet) => {
                let sprites = self.cut_frames(&sheet, image, figure.model);
                Ok((
                    manifest_entry(figure.model),
                    sprites.with_context(|| format!("cannot use {}", image.file))?,
                ))
            }
            None => self.bake_model(id, (&placeholder_model()).into()),
        }
    }

    fn painted(&self, figure: Figure) -> Result<Sprites> {
        let frame = |pose: Pose| {
            let (body, shadow) = figure.paint(pose, BAKED_ZOOM * figure.model.detail);
            self.record_progress(&body)?;
            Ok([(SpriteSlot::Body(pose), body)]
                .into_iter()
                .chain(shadow.map(|shadow| (SpriteSlot::Shadow, shadow))))
        };
        let frames: Vec<_> =
            poses_to_bake(figure.rig(), self.quality).into_par_iter().map(frame).collect::<Result<_>>()?;
        let icon = figure.model.icon.as_ref().map(|icon| (SpriteSlot::Icon, figure.paint_icon(icon)));
        Ok(icon.into_iter().chain(frames.into_iter().flatten()).collect())
    }

    fn cut_frames(&self, sheet: &SpriteSheet, image: &Image, model: &Model) -> Result<Sprites> {
        let grid = SheetGrid::detect(&sheet.color, &image.into())?.warn_if_ambiguous(&image.file);
        let cells = grid
            .frame_cells(&sheet.color, image.columns, &sheets::frames_by_heading(model))?
            .warn_if_ambiguous(&image.file);
        let mut sprites = Sprites::new();
        if let Some(icon) = &model.icon {
            let first = cells.first().copied().unwrap_or_default();
            sprites.push((SpriteSlot::Icon, sheet.icon(&grid, first, icon.pixels)));
        }
        for (cell, pose) in cells.into_iter().zip(model.baked_poses()) {
            let body = sheet.frame(&grid, cell, image, model.scale);
            self.record_progress(&body)?;
            let shadow = model.shadow.then(|| (SpriteSlot::Shadow, sheets::project_shadow(&body)));
            sprites.extend([(SpriteSlot::Body(pose), body)].into_iter().chain(shadow));
        }
        Ok(sprites)
    }

    fn bake_pattern(&self, id: &Id, pattern: &Pattern) -> Result<Sprites> {
        let sprite =
            self.load_sheet(id)?.map_or_else(|| paint_pattern(pattern), |sheet| sheet.to_pattern(pattern));
        self.record_progress(&sprite)?;
        Ok(vec![(SpriteSlot::Body(Pose { heading: 0, ..Pose::STANDING }), sprite)])
    }

    /// `None` if the definition names no picture, or that is missing.
    fn load_sheet(&self, id: &Id) -> Result<Option<SpriteSheet>> {
        let read = |field: &str| {
            let file = self.recipe.files.iter().find(|file| file.id == *id && file.field == field)?;
            let picture =
                (file.media.as_ref()?.read)().map_err(Into::into).and_then(|bytes| images::decode(&bytes));
            Some(picture.with_context(|| format!("cannot use {}", file.path)))
        };
        let Some(color) = read("file").transpose()? else { return Ok(None) };
        let [normal, roughness, emissive] =
            ["normal", "roughness", "emissive"].map(|field| read(field).transpose());
        SpriteSheet::new(color, [normal?, roughness?, emissive?])
            .with_context(|| format!("cannot use the picture of `{id}`"))
            .map(Some)
    }

    fn record_progress(&self, sprite: &Sprite) -> Result<()> {
        let pixels = self.painted_pixels.fetch_add(sprite.rgba.len() / 4, Ordering::Relaxed);
        ensure!(
            pixels <= MAX_PIXELS,
            "its frames come to over {} million pixels; make it smaller, or give it fewer frames or headings",
            MAX_PIXELS / 1_000_000
        );
        let share = (self.painted.fetch_add(1, Ordering::Relaxed) + 1) as f32 / self.total_frames as f32;
        ensure!((self.progress)(PAINTING_SHARE * share.min(1.0)), "it is no longer wanted");
        Ok(())
    }
}
