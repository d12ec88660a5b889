//! The steps that people run on their own pictures. Each turns one picture into named files.

use crate::{
    Assembly, LEVELS, LOSSY_BUDGET, SMALLEST_LEVEL_BUDGET, Slot, cleaning,
    grid::{Cutting, Grid},
    images::{self, Format},
    manifest, maps,
    sheets::Sheet,
};
use anyhow::{Context, Result};
use exile_paint::{Pose, Sprite};
use glam::UVec2;
use image::RgbaImage;

const LONGEST_CLIP: u32 = 32;
const MOST_FRAMES: u32 = 4096;

#[derive(Clone, Debug)]
pub enum Tool {
    /// `folder` is where the results will lie within their mod.
    Import {
        cutting: Cutting,
        folder: String,
    },
    Clean,
    Maps,
    Levels,
    Mipmaps,
    Compress(Format),
}

#[derive(Default)]
pub struct Made {
    pub files: Vec<(String, Vec<u8>)>,
    /// The bytes that a budget is about, and those that they are measured against.
    pub measured: [usize; 2],
}

impl Tool {
    /// What is measured, and the most that it may be.
    pub fn budget(&self) -> Option<(&'static str, f64)> {
        match self {
            Self::Levels => Some(("the smallest level", SMALLEST_LEVEL_BUDGET)),
            Self::Compress(Format::Lossy(_)) => Some(("lossy WebP", LOSSY_BUDGET)),
            _ => None,
        }
    }

    /// `name` is the picture's path without its extension, with forward slashes.
    pub fn apply(&self, name: &str, bytes: &[u8]) -> Result<Made> {
        let mut picture = images::decode(bytes)?;
        let size = UVec2::from(picture.dimensions());
        let png = |suffix: &str, picture: &RgbaImage| {
            Ok((format!("{name}{suffix}.png"), Format::Png.encode(picture)?))
        };
        let derived = |picture: &RgbaImage| {
            [
                png("_normal", &maps::normal(picture)),
                png("_roughness", &maps::roughness(picture)),
                png("_emissive", &maps::emissive(picture)),
            ]
        };
        if matches!(self, Self::Import { .. } | Self::Clean) && !cleaning::remove_background(&mut picture) {
            cleaning::remove_halo(&mut picture);
        }
        let halved = |times| images::resize(&picture, images::halved(size, times));
        let files: Vec<Result<(String, Vec<u8>)>> = match self {
            Self::Import { cutting, folder } => {
                let grid = Grid::of(&picture, cutting)?.accept(name);
                let script = (format!("{name}.lua"), definition(folder, name, &picture, &grid));
                [png("", &picture)].into_iter().chain(derived(&picture)).chain([Ok(script)]).collect()
            }
            Self::Clean => vec![png("", &picture)],
            Self::Maps => derived(&picture).into(),
            Self::Levels => {
                (0..LEVELS).map(|level| png(&format!("_{}", 100 >> level), &halved(level))).collect()
            }
            Self::Mipmaps => (0..=images::mipmap_count(size))
                .map(|level| png(&format!("_mip{level}"), &halved(level)))
                .collect(),
            Self::Compress(format) => {
                vec![format.encode(&picture).map(|bytes| (format!("{name}.webp"), bytes))]
            }
        };
        let files = files.into_iter().collect::<Result<Vec<_>>>()?;
        Ok(Made { measured: [files.last().map_or(0, |(_, bytes)| bytes.len()), bytes.len()], files })
    }
}

/// A model whose rows are its headings, if there are eight of them, and whose frames all idle.
fn definition(folder: &str, name: &str, picture: &RgbaImage, grid: &Grid) -> Vec<u8> {
    let path = format!("{folder}{name}");
    let id: String =
        deunicode::deunicode(name).to_lowercase().replace(|it: char| !it.is_ascii_alphanumeric(), "_");
    let drawn: Vec<UVec2> = grid.lines(grid.cells.x).filter(|cell| grid.is_drawn(picture, *cell)).collect();
    let used = drawn.iter().copied().fold(UVec2::ZERO, UVec2::max) + 1;
    let last = drawn.last().copied().unwrap_or_default();
    let (headings, count) =
        if used.y == 8 { ("0, 1, 2, 3, 4, 5, 6, 7", used.x) } else { ("0", last.y * used.x + last.x + 1) };
    let mut layout = String::new();
    if grid.cells * grid.frame != picture.dimensions().into() {
        layout += &format!("    margin = {},\n    spacing = {},\n", grid.margin, grid.spacing);
    }
    if used.y > 1 && (used.x < grid.cells.x || count > LONGEST_CLIP) {
        layout +=
            &format!("    columns = {},\n", if used.y == 8 { used.x.min(LONGEST_CLIP) } else { used.x });
    }
    let quoted = |suffix: &str| format!("\"{}{suffix}.png\"", path.replace(['\\', '"', '\n', '\r'], "_"));
    let [file, normal, roughness, emissive] = ["", "_normal", "_roughness", "_emissive"].map(quoted);
    if count > LONGEST_CLIP {
        log::warn!("warning: {name} has {count} frames; its idle clip gets the first {LONGEST_CLIP}");
    }
    let (id, UVec2 { x: width, y: height }, count) =
        (&id[..id.len().min(64)], grid.frame, count.min(LONGEST_CLIP));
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
pub fn frames(name: &str, bytes: &[u8], cutting: &Cutting) -> Result<Vec<Sprite>> {
    let picture = images::decode(bytes)?;
    let grid = Grid::of(&picture, cutting)?.accept(name);
    let count = grid.cells.element_product();
    anyhow::ensure!(count <= MOST_FRAMES, "it has {count} frames, and one picture can have {MOST_FRAMES}");
    let sheet = Sheet::new(picture, Default::default())?;
    Ok(grid.lines(grid.cells.x).map(|cell| sheet.cut(&grid, cell, None, 1.0)).collect())
}

/// Pages with their levels and mipmaps, and a manifest, as loose files.
pub fn pack(pictures: Vec<(String, Vec<Sprite>)>, side: u32, format: Format) -> Result<Made> {
    let mut sprites = Vec::new();
    for (name, frames) in pictures {
        let oversized = frames.iter().find(|it| it.width.max(it.height) > side);
        oversized.map_or(Ok(()), |it| {
            None.context(format!("{name} is {}x{}, which does not fit a page of {side}", it.width, it.height))
        })?;
        let slot = |frame| Slot::Body(Pose { frame, heading: 0, ..Pose::STANDING });
        sprites
            .extend(frames.into_iter().zip(0..).map(|(sprite, frame)| (name.clone(), slot(frame), sprite)));
    }
    sprites.sort_by_key(|(.., sprite)| std::cmp::Reverse(sprite.height));
    let mut atlas = Assembly { source: String::new(), entries: Default::default(), sprites }.finish(
        side,
        format,
        &|_| (),
    )?;
    atlas.manifest.sprites.values_mut().for_each(|entry| entry.frames.sort_by_key(|frame| frame.index));
    let manifest = (manifest::FILE.to_owned(), serde_json::to_vec_pretty(&atlas.manifest)?);
    Ok(Made {
        files: atlas
            .files
            .into_iter()
            .map(|(name, bytes)| (name, bytes.into_owned()))
            .chain([manifest])
            .collect(),
        ..Made::default()
    })
}
