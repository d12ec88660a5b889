//! The steps that people run on their own pictures. Each turns one picture into named files.

use crate::{
    AtlasBuilder, LOD_COUNT, LOSSY_BUDGET, SMALLEST_LEVEL_BUDGET, SpriteSlot, cleaning,
    grid::{GridSpec, SheetGrid},
    images::{self, Encoding},
    manifest, maps,
    sheets::SpriteSheet,
};
use anyhow::{Context, Result};
use exile_paint::{Pose, Sprite};
use glam::UVec2;
use image::RgbaImage;

const MAX_CLIP_FRAMES: u32 = 32;
const MAX_FRAMES: u32 = 4096;

#[derive(Clone, Debug)]
pub enum ImageTool {
    /// `folder` is where the results will lie within their mod.
    Import {
        grid: GridSpec,
        folder: String,
    },
    Clean,
    Maps,
    Levels,
    Mipmaps,
    Compress(Encoding),
}

#[derive(Default)]
pub struct ToolOutput {
    pub files: Vec<(String, Vec<u8>)>,
    /// The bytes that a budget is about, and those that they are measured against.
    pub measured: [usize; 2],
}

impl ImageTool {
    /// What is measured, and the most that it may be.
    pub fn budget(&self) -> Option<(&'static str, f64)> {
        match self {
            Self::Levels => Some(("the smallest level", SMALLEST_LEVEL_BUDGET)),
            Self::Compress(Encoding::Lossy(_)) => Some(("lossy WebP", LOSSY_BUDGET)),
            _ => None,
        }
    }

    /// `name` is the picture's path without its extension, with forward slashes.
    pub fn apply(&self, name: &str, bytes: &[u8]) -> Result<ToolOutput> {
        let mut picture = images::decode(bytes)?;
        let size = UVec2::from(picture.dimensions());
        let png = |suffix: &str, picture: &RgbaImage| {
            Ok((format!("{name}{suffix}.png"), Encoding::Png.encode(picture)?))
        };
        let derived = |picture: &RgbaImage| {
            [
                png("_normal", &maps::derive_normal(picture)),
                png("_roughness", &maps::derive_roughness(picture)),
                png("_emissive", &maps::derive_emissive(picture)),
            ]
        };
        if matches!(self, Self::Import { .. } | Self::Clean) && !cleaning::remove_background(&mut picture) {
            cleaning::remove_halo(&mut picture);
        }
        let halved = |times| images::resize(&picture, images::halved(size, times));
        let files: Vec<Result<(String, Vec<u8>)>> = match self {
            Self::Import { grid: cutting, folder } => {
                let grid = SheetGrid::detect(&picture, cutting)?.warn_if_ambiguous(name);
                let script = (format!("{name}.lua"), model_script(folder, name, &picture, &grid));
                [png("", &picture)].into_iter().chain(derived(&picture)).chain([Ok(script)]).collect()
            }
            Self::Clean => vec![png("", &picture)],
            Self::Maps => derived(&picture).into(),
            Self::Levels => {
                (0..LOD_COUNT).map(|level| png(&format!("_{}", 100 >> level), &halved(level))).collect()
            }
            Self::Mipmaps => (0..=images::mipmap_count(size))
                .map(|level| png(&format!("_mip{level}"), &halved(level)))
                .collect(),
            Self::Compress(format) => {
                vec![format.encode(&picture).map(|bytes| (format!("{name}.webp"), bytes))]
            }
        };
        let files = files.into_iter().collect::<Result<Vec<_>>>()?;
        Ok(ToolOutput { measured: [files.last().map_or(0, |(_, bytes)| bytes.len()), bytes.len()], files })
    }
}

/// A model whose rows are its headings, if there are eight of them, and whose frames all idle.
fn model_script(folder: &str, name: &str, picture: &RgbaImage, grid: &SheetGrid) -> Vec<u8> {
    let path = format!("{folder}{name}");
    let id: String =
        deunicode::deunicode(name).to_lowercase().replace(|it: char| !it.is_ascii_alphanumeric(), "_");
    let drawn: Vec<UVec2> =
        grid.cells_by_row(grid.cells.x).filter(|cell| grid.is_drawn(picture, *cell)).collect();
    let used = drawn.iter().copied().fold(UVec2::ZERO, UVec2::max) + 1;
    let last = drawn.last().copied().unwrap_or_default();
    let (headings, count) =
        if used.y == 8 { ("0, 1, 2, 3, 4, 5, 6, 7", used.x) } else { ("0", last.y * used.x + last.x + 1) };
    let mut layout = String::new();
    if grid.cells * grid.frame != picture.dimensions().into() {
        layout += &format!("    margin = {},\n    spacing = {},\n", grid.margin, grid.spacing);
    }
    if used.y > 1 && (used.x < grid.cells.x || count > MAX_CLIP_FRAMES) {
        layout +=
            &format!("    columns = {},\n", if used.y == 8 { used.x.min(MAX_CLIP_FRAMES) } else { used.x });
    }
    let quoted = |suffix: &str| format!("\"{}{suffix}.png\"", path.replace(['\\', '"', '\n', '\r'], "_"));
    let [file, normal, roughness, emissive] = ["", "_normal", "_roughness", "_emissive"].map(quoted);
    if count > MAX_CLIP_FRAMES {
        log::warn!("warning: {name} has {count} frames; its idle clip gets the first {MAX_CLIP_FRAMES}");
    }
    let (id, UVec2 { x: width, y: height }, count) =
        (&id[..id.len().min(64)], grid.frame, count.min(MAX_CLIP_FRAMES));
    let lua = format!(
        "exile.define.model(\"{id}\", {{
  image = {{
    file = {file},
    normal = {normal},
    roughness = {roughness},
    emissive = {emissive},
    frame = {{ {width}, {height} }},
{layout}  }},
  headings = {{ {headings} }},
  clips = {{ idle = {{ frames = {count} }} }},
}})
"
    );
    lua.into_bytes()
}

/// The frames of one picture, trimmed and with derived maps, to be packed.
pub fn cut_frames(name: &str, bytes: &[u8], cutting: &GridSpec) -> Result<Vec<Sprite>> {
    let picture = images::decode(bytes)?;
    let grid = SheetGrid::detect(&picture, cutting)?.warn_if_ambiguous(name);
    let count = grid.cells.element_product();
    anyhow::ensure!(count <= MAX_FRAMES, "it has {count} frames, and one picture can have {MAX_FRAMES}");
    let sheet = SpriteSheet::new(picture, Default::default())?;
    Ok(grid.cells_by_row(grid.cells.x).map(|cell| sheet.cut(&grid, cell, None, 1.0)).collect())
}

/// Pages with their levels and mipmaps, and a manifest, as loose files.
pub fn pack(pictures: Vec<(String, Vec<Sprite>)>, side: u32, format: Encoding) -> Result<ToolOutput> {
    let mut sprites = Vec::new();
    for (name, frames) in pictures {
        let oversized = frames.iter().find(|it| it.width.max(it.height) > side);
        oversized.map_or(Ok(()), |it| {
            None.context(format!("{name} is {}x{}, which does not fit a page of {side}", it.width, it.height))
        })?;
        let slot = |frame| SpriteSlot::Body(Pose { frame, heading: 0, ..Pose::STANDING });
        sprites
            .extend(frames.into_iter().zip(0..).map(|(sprite, frame)| (name.clone(), slot(frame), sprite)));
    }
    sprites.sort_by_key(|(.., sprite)| std::cmp::Reverse(sprite.height));
    let mut atlas = AtlasBuilder { hash: String::new(), entries: Default::default(), sprites }.build(
        side,
        format,
        &|_| (),
    )?;
    atlas.manifest.sprites.values_mut().for_each(|entry| entry.frames.sort_by_key(|frame| frame.index));
    let manifest = (manifest::FILE_NAME.to_owned(), serde_json::to_vec_pretty(&atlas.manifest)?);
    Ok(ToolOutput {
        files: atlas
            .files
            .into_iter()
            .map(|(name, bytes)| (name, bytes.into_owned()))
            .chain([manifest])
            .collect(),
        ..ToolOutput::default()
    })
}
