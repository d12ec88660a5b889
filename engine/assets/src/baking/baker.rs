//! Paints every frame of a recipe, on all cores.

use super::recipe::{ArtSource, AtlasRecipe, placeholder_model};
use crate::{
    atlas::{
        Atlas, AtlasBuilder, PageFormat, SpriteSlot,
        manifest::{BAKED_ZOOM, ClipTiming, MAX_PAGE_SIDE, SpriteEntry},
    },
    picture::{
        grid::SheetGrid,
        images::{self, Encoding, LOSSY_QUALITY},
        packed::PackedSheet,
        sheets::{self, SpriteSheet},
    },
};
use anyhow::{Context, Result, bail, ensure};
use exile_art::{Clip, Image, Model, Pattern, Pose};
use exile_data::Id;
use exile_os::threads;
use exile_paint::{Figure, Sprite, paint_pattern};
use exile_script::FileReference;
use glam::{UVec2, Vec2};
use std::{
    borrow::Cow,
    sync::atomic::{AtomicUsize, Ordering},
};

/// The limit on the frames of one atlas: three times what the largest boss takes.
const MAX_PIXELS: usize = 80_000_000;
/// The share of the time that goes into painting. The rest goes into encoding.
const PAINTING_SHARE: f32 = 0.6;
const PAGE_FORMAT: PageFormat =
    PageFormat { side: MAX_PAGE_SIDE, encoding: Encoding::Lossy(LOSSY_QUALITY), with_mipmaps: false };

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

/// The callback gets the share that is done, and returns whether to go on.
pub type ProgressCallback<'a> = &'a (dyn Fn(f32) -> bool + Sync);

type Sprites = Vec<(SpriteSlot, Sprite)>;

struct Baker<'a> {
    recipe: &'a AtlasRecipe,
    quality: BakeQuality,
    progress: ProgressCallback<'a>,
    total_frames: usize,
    painted_frames: AtomicUsize,
    painted_pixels: AtomicUsize,
}

/// The same recipe gives the same bytes, on any number of cores.
pub fn bake(recipe: &AtlasRecipe, quality: BakeQuality, progress: ProgressCallback) -> Result<Atlas> {
    threads::finish(bake_in_steps(recipe, quality, progress))
}

pub async fn bake_in_steps(
    recipe: &AtlasRecipe,
    quality: BakeQuality,
    progress: ProgressCallback<'_>,
) -> Result<Atlas> {
    let frame_counts = recipe.sources.values().map(|source| match source {
        ArtSource::Model { model, wearer } => {
            poses_to_bake(Figure { model, wearer: wearer.as_deref() }, quality).len()
        }
        ArtSource::Pattern(_) => 1,
    });
    let baker = Baker {
        recipe,
        quality,
        progress,
        total_frames: frame_counts.sum(),
        painted_frames: AtomicUsize::new(0),
        painted_pixels: AtomicUsize::new(0),
    };
    let baked =
        threads::try_map_in_steps(&recipe.sources, async |(id, source)| baker.bake_source(id, source).await)
            .await?;

    let mut builder = AtlasBuilder { hash: recipe.hash.clone(), ..AtlasBuilder::default() };
    for (id, (entry, sprites)) in recipe.sources.keys().zip(baked) {
        builder.sprites.extend(sprites.into_iter().map(|(slot, sprite)| (id.to_string(), slot, sprite)));
        builder.entries.insert(id.to_string(), entry);
    }
    let encoded_pages = AtomicUsize::new(0);
    builder
        .build(PAGE_FORMAT, &|page_count| {
            let share = (encoded_pages.fetch_add(1, Ordering::Relaxed) + 1) as f32 / page_count as f32;
            progress(PAINTING_SHARE + (1.0 - PAINTING_SHARE) * share);
        })
        .await
}

fn poses_to_bake(figure: Figure, quality: BakeQuality) -> Vec<Pose> {
    let mut poses = figure.rig().baked_poses();
    let is_standing = |pose: &Pose| (pose.clip, pose.frame) == (Clip::Idle, 0);
    let all_poses = poses.clone();
    let is_nearest = |pose: &Pose, wanted: u8| {
        let headings = all_poses.iter().filter(|other| other.clip == pose.clip).map(|other| other.heading);
        headings.min_by_key(|heading| heading.abs_diff(wanted)) == Some(pose.heading)
    };
    poses.retain(|pose| match quality {
        BakeQuality::Draft => is_standing(pose),
        BakeQuality::Preview { heading, with_clips: true } => is_standing(pose) || is_nearest(pose, heading),
        BakeQuality::Preview { heading, with_clips: false } => is_standing(pose) && is_nearest(pose, heading),
        // An actor moves as a mesh. Its standing frames serve menus and tiles.
        BakeQuality::Full => !figure.is_actor() || is_standing(pose),
    });
    // A death is seen once, so its pages need not be in memory beside those of the fight.
    poses.sort_by_key(|pose| pose.clip == Clip::Death);
    poses
}

fn manifest_entry(rig: &Model) -> SpriteEntry {
    let named_timing = |(clip, name): (Clip, &str)| {
        let frames = rig.frame_count(clip);
        let hit_frame = clip.has_blow().then_some(frames / 2);
        let timing =
            ClipTiming { frames, loops: clip.is_looping(), seconds: rig.clip_seconds(clip), hit_frame };
        (name.into(), timing)
    };
    let clips = rig.named_clips().map(named_timing).collect();
    SpriteEntry { stride: rig.stride, clips, ..SpriteEntry::default() }
}

fn push_frame(sprites: &mut Sprites, rig: &Model, pose: Pose, body: Sprite, shadow: Option<Sprite>) {
    let Pose { clip, heading, frame } = pose;
    sprites.push((SpriteSlot::Body { clip: rig.clip_name(clip).into(), heading, frame }, body));
    if let Some(shadow) = shadow {
        sprites.push((SpriteSlot::Shadow, shadow));
    }
}

impl Baker<'_> {
    async fn bake_source(&self, id: &Id, source: &ArtSource) -> Result<(SpriteEntry, Sprites)> {
        match source {
            ArtSource::Model { model, wearer } => {
                self.bake_model(id, Figure { model, wearer: wearer.as_deref() }).await
            }
            ArtSource::Pattern(pattern) => Ok((SpriteEntry::default(), self.bake_pattern(id, pattern)?)),
        }
    }

    async fn bake_model(&self, id: &Id, figure: Figure<'_>) -> Result<(SpriteEntry, Sprites)> {
        if let Some(failure) = self.recipe.failures.get(id) {
            bail!("{failure}");
        }
        let Some(image) = &figure.model.image else {
            return Ok((manifest_entry(figure.rig()), self.paint_frames(figure).await?));
        };
        let packed = self.read_file(id, "data").map(|bytes| PackedSheet::parse(&bytes?)).transpose()?;
        let Some(sheet) = self.load_sheet(id, packed.as_ref())? else {
            let placeholder = placeholder_model();
            return Ok((manifest_entry(&placeholder), self.paint_frames(Figure::from(&placeholder)).await?));
        };
        let sprites = self
            .cut_frames(&sheet, image, figure.model, packed.as_ref())
            .with_context(|| format!("cannot use {}", image.file))?;
        Ok((manifest_entry(figure.model), sprites))
    }

    async fn paint_frames(&self, figure: Figure<'_>) -> Result<Sprites> {
        let frames = threads::try_map_in_steps(poses_to_bake(figure, self.quality), async |pose| {
            let (body, shadow) = figure.paint(pose, BAKED_ZOOM * figure.model.detail);
            let shadow = shadow.or_else(|| figure.model.shadow.then(|| sheets::project_shadow(&body)));
            self.record_progress(&body).map(|()| (pose, body, shadow))
        })
        .await?;
        let mut sprites = Sprites::new();
        if let Some(icon) = &figure.model.icon {
            sprites.push((SpriteSlot::Icon, figure.paint_icon(icon)));
        }
        for (pose, body, shadow) in frames {
            push_frame(&mut sprites, figure.rig(), pose, body, shadow);
        }
        Ok(sprites)
    }

    fn cut_frames(
        &self,
        sheet: &SpriteSheet,
        image: &Image,
        model: &Model,
        packed: Option<&PackedSheet>,
    ) -> Result<Sprites> {
        let (grid, cells): (SheetGrid, Vec<(UVec2, Option<Vec2>)>) = match packed {
            Some(packed) => {
                ensure!(packed.fill(model) == *model, "its JSON has changed meanwhile");
                let frames = model.baked_poses().into_iter().map(|pose| packed.frame_of(model, pose));
                (packed.grid(), frames.map(|(cell, pivot)| (cell, Some(pivot))).collect())
            }
            None => {
                let grid = SheetGrid::detect(&sheet.color, &image.into())?.warn_if_ambiguous(&image.file);
                let cells =
                    grid.frame_cells(&sheet.color, image.columns, &sheets::frames_by_heading(model))?;
                (grid, cells.warn_if_ambiguous(&image.file).into_iter().map(|cell| (cell, None)).collect())
            }
        };
        let mut sprites = Sprites::new();
        if let Some(icon) = &model.icon {
            let (first, _) = cells.first().copied().unwrap_or_default();
            sprites.push((SpriteSlot::Icon, sheet.icon(&grid, first, icon.pixels)));
        }
        for ((cell, pivot), pose) in cells.into_iter().zip(model.baked_poses()) {
            let pivot = image.pivot.clone().or(pivot.map(|pivot| pivot.to_array().into()));
            let body = sheet.frame(&grid, cell, &Image { pivot, ..image.clone() }, model.scale, BAKED_ZOOM);
            self.record_progress(&body)?;
            let shadow = model.shadow.then(|| sheets::project_shadow(&body));
            push_frame(&mut sprites, model, pose, body, shadow);
        }
        Ok(sprites)
    }

    fn bake_pattern(&self, id: &Id, pattern: &Pattern) -> Result<Sprites> {
        let sprite = self
            .load_sheet(id, None)?
            .map_or_else(|| paint_pattern(pattern), |sheet| sheet.to_pattern(pattern));
        self.record_progress(&sprite)?;
        Ok(vec![(SpriteSlot::still(0), sprite)])
    }

    fn file(&self, id: &Id, field: &str) -> Option<&FileReference> {
        self.recipe.files.iter().find(|file| file.id == *id && file.field == field)
    }

    fn read_file(&self, id: &Id, field: &str) -> Option<Result<Cow<'static, [u8]>>> {
        Some((self.file(id, field)?.media.as_ref()?.read)().map_err(Into::into))
    }

    /// Returns `None` if the definition names no picture, or if the picture is missing.
    fn load_sheet(&self, id: &Id, packed: Option<&PackedSheet>) -> Result<Option<SpriteSheet>> {
        let read = |field: &str| {
            let path = &self.file(id, field)?.path;
            let picture = self.read_file(id, field)?.and_then(|bytes| images::decode(&bytes));
            let unpack =
                |picture| if let Some(packed) = packed { packed.unpack(&picture) } else { Ok(picture) };
            Some(picture.and_then(unpack).with_context(|| format!("cannot use {path}")))
        };
        let Some(color) = read("file").transpose()? else { return Ok(None) };
        let [normal, roughness, emissive] =
            ["normal", "roughness", "emissive"].map(|field| read(field).transpose());
        SpriteSheet::new(color, [normal?, roughness?, emissive?])
            .with_context(|| format!("cannot use the picture of `{id}`"))
            .map(Some)
    }

    /// Counts a finished frame. Fails if the atlas is too large, or if the bake was cancelled.
    fn record_progress(&self, sprite: &Sprite) -> Result<()> {
        let pixels = self.painted_pixels.fetch_add(sprite.rgba.len() / 4, Ordering::Relaxed);
        ensure!(
            pixels <= MAX_PIXELS,
            "its frames come to over {} million pixels; make it smaller, or give it fewer frames or headings",
            MAX_PIXELS / 1_000_000
        );
        let share =
            (self.painted_frames.fetch_add(1, Ordering::Relaxed) + 1) as f32 / self.total_frames as f32;
        ensure!((self.progress)(PAINTING_SHARE * share.min(1.0)), "it is no longer wanted");
        Ok(())
    }
}
