//! What `manifest.json` says about an atlas. `docs/modders/assets.md` describes it for people.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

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
    /// The hash of all that it was baked from.
    pub source: String,
    pub pages: Vec<Page>,
    pub sprites: BTreeMap<String, SpriteEntry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Page {
    pub size: [u32; 2],
    /// How far from its top left anything is drawn.
    pub used: [u32; 2],
    /// What its colours weighed as a PNG, before any loss.
    pub png_bytes: usize,
    pub levels: Vec<Level>,
    /// The colours below the smallest level.
    pub mipmaps: Vec<Mipmap>,
}

/// The names of files. A map that would be blank is left out.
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
    /// `None` for a clip that follows an action or the ground.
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

/// In the pixels of the largest level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Region {
    pub page: usize,
    pub corner: [u32; 2],
    pub size: [u32; 2],
    /// From its corner to the model's origin, or to the middle of an icon.
    pub pivot: [f32; 2],
    /// Its pixels for each pixel at zoom 1, or for the side of an icon.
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
