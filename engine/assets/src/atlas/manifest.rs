//! The contents of an atlas's `manifest.json`. `docs/modders/assets.md` describes it for people.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The zoom at which sprites are baked: the default zoom in a window of 1920x1080.
pub const BAKED_ZOOM: f32 = 2.5;
/// The levels of detail: full size, half and quarter.
pub const LOD_COUNT: usize = 3;
/// The largest side of a baked page.
pub const MAX_PAGE_SIDE: u32 = 1024;

pub const FILE_NAME: &str = "manifest.json";
pub const FORMAT_VERSION: u32 = 1;
pub const MAP_NAMES: [&str; 3] = ["normal", "roughness", "emissive"];

/// How often each map of a level is halved from the page's size. Roughness needs the least detail.
pub fn map_halvings(level: usize) -> [usize; 3] {
    [level + 1, (level + 1).max(2), level + 1]
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    pub format: u32,
    /// The hash of everything that the atlas was baked from.
    pub source: String,
    pub pages: Vec<Page>,
    pub sprites: BTreeMap<String, SpriteEntry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Page {
    pub size: [u32; 2],
    /// The size of the part, from the top left corner, in which anything is drawn.
    pub used: [u32; 2],
    /// The size of the page's colours as a PNG, for the budget of lossy WebP.
    pub png_bytes: usize,
    pub levels: Vec<Level>,
    /// The colours below the smallest level. Only `assets pack` writes any: the renderer uses the levels alone.
    pub mipmaps: Vec<Mipmap>,
}

/// One level of detail of a page, as names of files. A map that would be blank is left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Level {
    pub scale: f32,
    pub color: String,
    pub normal: Option<String>,
    pub roughness: Option<String>,
    pub emissive: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mipmap {
    pub size: [u32; 2],
    pub color: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SpriteEntry {
    /// The tiles covered by one walk cycle.
    pub stride: f32,
    pub clips: BTreeMap<String, ClipTiming>,
    pub frames: Vec<SpriteFrame>,
    pub icon: Option<Region>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClipTiming {
    pub frames: u32,
    pub loops: bool,
    /// The duration; `None` for a clip that is timed by an action or by walking speed.
    pub seconds: Option<f32>,
    pub hit_frame: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SpriteFrame {
    pub clip: String,
    pub heading: u8,
    pub index: u32,
    pub body: Region,
    pub shadow: Option<Region>,
}

/// A rectangle of a page, in the pixels of the largest level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Region {
    pub page: usize,
    pub corner: [u32; 2],
    pub size: [u32; 2],
    /// The offset from the corner to the model's origin, or to the middle of an icon.
    pub pivot: [f32; 2],
    /// The region's pixels for each screen pixel at zoom 1, or for the side of an icon.
    pub scale: f32,
}

impl Level {
    pub fn maps(&self) -> [Option<&String>; 3] {
        [&self.normal, &self.roughness, &self.emissive].map(Option::as_ref)
    }

    pub fn files(&self) -> impl Iterator<Item = &String> {
        self.maps().into_iter().flatten().chain([&self.color])
    }
}

impl SpriteEntry {
    pub fn regions(&self) -> impl Iterator<Item = &Region> {
        self.frames.iter().flat_map(|frame| frame.shadow.iter().chain([&frame.body])).chain(&self.icon)
    }
}
