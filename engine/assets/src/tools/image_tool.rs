//! The tools that turn one picture into named files.

use super::model_script::model_script;
use crate::{
    atlas::{
        budgets::{LOSSY_BUDGET, SMALLEST_LEVEL_BUDGET},
        manifest::LOD_COUNT,
    },
    picture::{
        cleaning,
        grid::{GridSpec, SheetGrid},
        images::{self, Encoding},
        maps,
    },
};
use anyhow::Result;
use glam::UVec2;
use image::RgbaImage;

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
    /// The two sizes that a budget compares: the last file's, and the input's.
    pub measured: [usize; 2],
}

impl ImageTool {
    /// The name of what the tool's budget measures, and the largest ratio allowed.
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
        let derived_maps = |picture: &RgbaImage| {
            [
                png("_normal", &maps::derive_normal(picture)),
                png("_roughness", &maps::derive_roughness(picture)),
                png("_emissive", &maps::derive_emissive(picture)),
            ]
        };
        if matches!(self, Self::Import { .. } | Self::Clean) {
            let had_background = cleaning::remove_background(&mut picture);
            if !had_background {
                cleaning::remove_halo(&mut picture);
            }
        }
        let halved = |times| images::resize(&picture, images::halved(size, times));
        let files: Vec<Result<(String, Vec<u8>)>> = match self {
            Self::Import { grid: spec, folder } => {
                let grid = SheetGrid::detect(&picture, spec)?.warn_if_ambiguous(name);
                let script = (format!("{name}.lua"), model_script(folder, name, &picture, &grid));
                [png("", &picture)].into_iter().chain(derived_maps(&picture)).chain([Ok(script)]).collect()
            }
            Self::Clean => vec![png("", &picture)],
            Self::Maps => derived_maps(&picture).into(),
            Self::Levels => {
                (0..LOD_COUNT).map(|level| png(&format!("_{}", 100 >> level), &halved(level))).collect()
            }
            Self::Mipmaps => (0..=images::mipmap_count(size))
                .map(|level| png(&format!("_mip{level}"), &halved(level)))
                .collect(),
            Self::Compress(encoding) => {
                vec![encoding.encode(&picture).map(|bytes| (format!("{name}.webp"), bytes))]
            }
        };
        let files = files.into_iter().collect::<Result<Vec<_>>>()?;
        Ok(ToolOutput { measured: [files.last().map_or(0, |(_, bytes)| bytes.len()), bytes.len()], files })
    }
}
