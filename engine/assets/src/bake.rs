//! Painting every frame of a recipe, on all cores.

use crate::{
    Assembly, Atlas, BAKED_ZOOM, PAGE_SIDE, Recipe, Slot, Subject,
    grid::Grid,
    images::{self, Format, LOSSY_QUALITY},
    manifest::{Entry, Timing},
    recipe::placeholder_model,
    sheets::{self, Sheet},
};
use anyhow::{Context, Result, ensure};
use exile_data::Id;
use exile_paint::{Clip, Figure, Image, Model, Pattern, Pose, Sprite, paint_pattern};
use rayon::prelude::*;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Three times what the largest boss takes.
const MOST_PIXELS: usize = 80_000_000;
/// The share of the time that goes into painting, as against encoding.
const PAINTING_SHARE: f32 = 0.6;

#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// One frame for each heading, to show while the rest is made.
    Draft,
    /// What a contact sheet shows: a draft with the clips at one heading, or just one frame.
    Sample {
        heading: u8,
        with_clips: bool,
    },
    Full,
}

/// Is told what share is done, and answers whether to go on.
pub type Progress<'a> = &'a (dyn Fn(f32) -> bool + Sync);

type Sprites = Vec<(Slot, Sprite)>;

struct Oven<'a> {
    recipe: &'a Recipe,
    effort: Effort,
    progress: Progress<'a>,
    frames: usize,
    painted: AtomicUsize,
    pixels: AtomicUsize,
}

/// The same recipe gives the same bytes, on any number of cores.
pub fn bake(recipe: &Recipe, effort: Effort, progress: Progress) -> Result<Atlas> {
    let frames = recipe.subjects.values().map(|subject| match subject {
        Subject::Model { model, wearer } => poses(wearer.as_ref().unwrap_or(model), effort).len(),
        Subject::Pattern(_) => 1,
    });
    let (painted, pixels) = Default::default();
    let oven = Oven { recipe, effort, progress, frames: frames.sum(), painted, pixels };
    let baked = recipe.subjects.par_iter().map(|(id, subject)| {
        let (entry, sprites) = match subject {
            Subject::Model { model, wearer } => {
                oven.model(id, Figure { model, wearer: wearer.as_deref() })?
            }
            Subject::Pattern(pattern) => (Entry::default(), oven.pattern(id, pattern)?),
        };
        Ok((id.to_string(), entry, sprites))
    });
    let mut assembly =
        Assembly { source: recipe.source.clone(), entries: Default::default(), sprites: Vec::new() };
    for (name, entry, sprites) in baked.collect::<Result<Vec<_>>>()? {
        assembly.sprites.extend(sprites.into_iter().map(|(slot, sprite)| (name.clone(), slot, sprite)));
        assembly.entries.insert(name, entry);
    }
    let encoded = AtomicUsize::new(0);
    assembly.finish(PAGE_SIDE, Format::Lossy(LOSSY_QUALITY), &|pages| {
        let share = (encoded.fetch_add(1, Ordering::Relaxed) + 1) as f32 / pages as f32;
        progress(PAINTING_SHARE + (1.0 - PAINTING_SHARE) * share);
    })
}

fn poses(model: &Model, effort: Effort) -> Vec<Pose> {
    let mut poses = model.poses();
    let is_standing = |pose: &Pose| (pose.clip, pose.frame) == (Clip::Idle, 0);
    let all = poses.clone();
    let is_nearest = |pose: &Pose, wanted: u8| {
        let baked = all.iter().filter(|other| other.clip == pose.clip).map(|other| other.heading);
        baked.min_by_key(|baked| baked.abs_diff(wanted)) == Some(pose.heading)
    };
    poses.retain(|pose| match effort {
        Effort::Draft => is_standing(pose),
        Effort::Sample { heading, with_clips: true } => is_standing(pose) || is_nearest(pose, heading),
        Effort::Sample { heading, with_clips: false } => is_standing(pose) && is_nearest(pose, heading),
        Effort::Full => true,
    });
    // A death is seen once, so its pages need not be in memory beside those of the fight.
    poses.sort_by_key(|pose| pose.clip == Clip::Death);
    poses
}

fn entry(rig: &Model) -> Entry {
    let timing = |clip: Clip| {
        let frames = rig.frames(clip);
        let hit_frame = matches!(clip, Clip::Attack | Clip::Cast).then_some(frames / 2);
        (clip.word().into(), Timing { frames, loops: clip.loops(), seconds: rig.seconds(clip), hit_frame })
    };
    let clips = rig.clips.keys().copied().chain([Clip::Idle]).map(timing).collect();
    Entry { stride: rig.stride, clips, ..Entry::default() }
}

impl Oven<'_> {
    fn model(&self, id: &Id, figure: Figure) -> Result<(Entry, Sprites)> {
        let Some(image) = &figure.model.image else {
            return Ok((entry(figure.rig()), self.painted(figure)?));
        };
        match self.sheet(id)? {
            Some(sheet) => {
                let sprites = self.cut(&sheet, image, figure.model);
                Ok((entry(figure.model), sprites.with_context(|| format!("cannot use {}", image.file))?))
            }
            None => self.model(id, (&placeholder_model()).into()),
        }
    }

    fn painted(&self, figure: Figure) -> Result<Sprites> {
        let frame = |pose: Pose| {
            let (body, shadow) = figure.paint(pose, BAKED_ZOOM * figure.model.detail);
            self.count(&body)?;
            Ok([(Slot::Body(pose), body)].into_iter().chain(shadow.map(|shadow| (Slot::Shadow, shadow))))
        };
        let frames: Vec<_> =
            poses(figure.rig(), self.effort).into_par_iter().map(frame).collect::<Result<_>>()?;
        let icon = figure.model.icon.as_ref().map(|icon| (Slot::Icon, figure.paint_icon(icon)));
        Ok(icon.into_iter().chain(frames.into_iter().flatten()).collect())
    }

    fn cut(&self, sheet: &Sheet, image: &Image, model: &Model) -> Result<Sprites> {
        let grid = Grid::of(&sheet.color, &image.into())?.accept(&image.file);
        let cells =
            grid.place(&sheet.color, image.columns, &sheets::frames_by_heading(model))?.accept(&image.file);
        let mut sprites = Sprites::new();
        if let Some(icon) = &model.icon {
            let first = cells.first().copied().unwrap_or_default();
            sprites.push((Slot::Icon, sheet.icon(&grid, first, icon.pixels)));
        }
        for (cell, pose) in cells.into_iter().zip(model.poses()) {
            let body = sheet.frame(&grid, cell, image, model.scale);
            self.count(&body)?;
            let shadow = model.shadow.then(|| (Slot::Shadow, sheets::shadow_of(&body)));
            sprites.extend([(Slot::Body(pose), body)].into_iter().chain(shadow));
        }
        Ok(sprites)
    }

    fn pattern(&self, id: &Id, pattern: &Pattern) -> Result<Sprites> {
        let sprite = self.sheet(id)?.map_or_else(|| paint_pattern(pattern), |sheet| sheet.ground(pattern));
        self.count(&sprite)?;
        Ok(vec![(Slot::Body(Pose { heading: 0, ..Pose::STANDING }), sprite)])
    }

    /// `None` if the definition names no picture, or that is missing.
    fn sheet(&self, id: &Id) -> Result<Option<Sheet>> {
        let read = |field: &str| {
            let file = self.recipe.files.iter().find(|file| file.id == *id && file.field == field)?;
            let picture =
                (file.media.as_ref()?.read)().map_err(Into::into).and_then(|bytes| images::decode(&bytes));
            Some(picture.with_context(|| format!("cannot use {}", file.path)))
        };
        let Some(color) = read("file").transpose()? else { return Ok(None) };
        let [normal, roughness, emissive] =
            ["normal", "roughness", "emissive"].map(|field| read(field).transpose());
        Sheet::new(color, [normal?, roughness?, emissive?])
            .with_context(|| format!("cannot use the picture of `{id}`"))
            .map(Some)
    }

    fn count(&self, sprite: &Sprite) -> Result<()> {
        let pixels = self.pixels.fetch_add(sprite.rgba.len() / 4, Ordering::Relaxed);
        ensure!(
            pixels <= MOST_PIXELS,
            "its frames come to over {} million pixels; make it smaller, or give it fewer frames or headings",
            MOST_PIXELS / 1_000_000
        );
        let share = (self.painted.fetch_add(1, Ordering::Relaxed) + 1) as f32 / self.frames as f32;
        ensure!((self.progress)(PAINTING_SHARE * share.min(1.0)), "it is no longer wanted");
        Ok(())
    }
}
