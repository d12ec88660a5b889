//! Turns a packed sheet into a model's clips and headings, and into a plain grid of frames.

use super::json::SheetData;
use crate::picture::grid::SheetGrid;
use anyhow::{Result, ensure};
use exile_art::{Animation, Clip, Model, Pose};
use exile_data::Typed;
use glam::{UVec2, Vec2};
use image::{RgbaImage, imageops};
use std::collections::{BTreeMap, BTreeSet};

/// The game shows a clip's frames for equal times, so a long frame is repeated, up to this many in all.
const MAX_SLOTS: u32 = 64;
const MAX_CLIPS: usize = 128;
const MAX_POSES: u64 = 16_384;
const MAX_PIXELS: u64 = 128_000_000;
const GRID_COLUMNS: u32 = 16;
/// The words for each heading, clockwise from the lower right.
const HEADINGS: [[&str; 3]; 8] = [
    ["0", "se", "southeast"],
    ["1", "s", "south"],
    ["2", "sw", "southwest"],
    ["3", "w", "west"],
    ["4", "nw", "northwest"],
    ["5", "n", "north"],
    ["6", "ne", "northeast"],
    ["7", "e", "east"],
];
const SIDES: [(&str, u8); 4] = [("down", 1), ("left", 3), ("up", 5), ("right", 7)];

pub struct PackedSheet {
    data: SheetData,
    /// The frames of each clip, by its name and then by heading.
    clips: BTreeMap<String, BTreeMap<u8, Vec<usize>>>,
}

/// `Golem/Walk SE` is the clip `walk` at heading 0, and `heavy_swing_left` is a gesture at heading 3.
fn clip_and_heading(run: &str) -> (String, u8) {
    let run = run.to_lowercase();
    let mut words: Vec<&str> =
        run.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let heading = words.last().and_then(|last| {
        let side = SIDES.iter().find(|(word, _)| word == last).map(|(_, heading)| *heading);
        side.or((0..).zip(HEADINGS).find(|(_, names)| names.contains(last)).map(|(heading, _)| heading))
    });
    words.truncate(words.len() - usize::from(heading.is_some()));
    let name = words.join("_");
    (if name.is_empty() { "idle".into() } else { name }, heading.unwrap_or_default())
}

fn greatest_common_divisor(first: u32, second: u32) -> u32 {
    if second == 0 { first } else { greatest_common_divisor(second, first % second) }
}

impl PackedSheet {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let data = SheetData::parse(bytes)?;
        let named: Vec<_> = data.runs.iter().map(|(run, frames)| (clip_and_heading(run), frames)).collect();
        // The names may all begin with the creature's, as in `golem_idle` and `golem_walk`.
        let prefix = named.iter().find_map(|((name, _), _)| name.strip_suffix("idle")).unwrap_or_default();
        let mut clips = BTreeMap::<String, BTreeMap<u8, Vec<usize>>>::new();
        for ((name, heading), frames) in &named {
            let name = name.strip_prefix(prefix).unwrap_or(name);
            clips.entry(name.into()).or_default().insert(*heading, frames.to_vec());
        }
        ensure!(clips.len() <= MAX_CLIPS, "it has more than {MAX_CLIPS} clips");
        if !clips.contains_key("idle") {
            let stands_in = clips.get("walk").or(clips.values().next()).cloned().unwrap_or_default();
            let length = if clips.len() == 1 && !clips.contains_key("walk") { usize::MAX } else { 1 };
            let first =
                |(heading, frames): (u8, Vec<usize>)| (heading, frames.into_iter().take(length).collect());
            clips.insert("idle".into(), stands_in.into_iter().map(first).collect());
        }
        let sheet = Self { data, clips };
        let poses: u64 =
            sheet.clips.values().map(|runs| u64::from(sheet.slots(runs)) * runs.len() as u64).sum();
        ensure!(poses <= MAX_POSES, "its clips come to over {MAX_POSES} frames, with the long ones repeated");
        let grid = sheet.grid();
        let pixels =
            grid.frame.as_u64vec2().element_product() * poses.max(grid.cells.element_product().into());
        ensure!(pixels <= MAX_PIXELS, "its frames come to over {} million pixels", MAX_PIXELS / 1_000_000);
        Ok(sheet)
    }

    fn durations(&self, run: &[usize]) -> impl Iterator<Item = u32> + Clone {
        run.iter().map(|index| self.data.frames[*index].duration.map_or(100, u32::from).max(1))
    }

    /// How many frames of equal length a clip has in each heading.
    fn slots(&self, runs: &BTreeMap<u8, Vec<usize>>) -> u32 {
        let of_run = |run: &Vec<usize>| {
            let even =
                self.durations(run).sum::<u32>() / self.durations(run).fold(0, greatest_common_divisor);
            even.min(MAX_SLOTS).max(run.len() as u32)
        };
        runs.values().map(of_run).max().unwrap_or(1)
    }

    /// The definition, with the sheet's clips and headings.
    pub fn fill(&self, definition: &Model) -> Model {
        let headings: BTreeSet<u8> = self.clips.values().flat_map(|runs| runs.keys().copied()).collect();
        let mut model = Model { headings: Some(headings.into_iter().collect()), ..definition.clone() };
        for (name, runs) in &self.clips {
            let total = |run: &Vec<usize>| self.durations(run).sum::<u32>();
            let animation = Animation {
                frames: self.slots(runs),
                seconds: runs.values().map(total).max().map(|milliseconds| milliseconds as f32 / 1000.0),
                headings: Some(runs.keys().copied().collect()),
                keys: Vec::new(),
            };
            match Clip::from_value(&name.as_str().into()) {
                Some(clip) => model.clips.insert(clip, animation),
                None => model.gestures.insert(name.clone(), animation),
            };
        }
        model
    }

    /// A cell for each frame, as large as the largest was before trimming.
    pub fn grid(&self) -> SheetGrid {
        let count = self.data.frames.len() as u32;
        let frame = self.data.frames.iter().map(|frame| frame.untrimmed_size()).fold(UVec2::ONE, UVec2::max);
        SheetGrid {
            frame,
            margin: 0,
            spacing: 2,
            cells: UVec2::new(count.min(GRID_COLUMNS), count.div_ceil(GRID_COLUMNS)),
        }
    }

    fn cell(index: usize) -> UVec2 {
        UVec2::new(index as u32 % GRID_COLUMNS, index as u32 / GRID_COLUMNS)
    }

    /// The picture's frames, upright and untrimmed, on [`Self::grid`].
    pub fn unpack(&self, picture: &RgbaImage) -> Result<RgbaImage> {
        let grid = self.grid();
        let size = grid.corner(grid.cells);
        let mut unpacked = RgbaImage::new(size.x, size.y);
        for (index, frame) in self.data.frames.iter().enumerate() {
            let corner = frame.frame.corner();
            let upright = frame.frame.size();
            let stored = if frame.rotated { UVec2::new(upright.y, upright.x) } else { upright };
            let offset = frame.sprite_source_size.map_or(UVec2::ZERO, |trimmed| trimmed.corner());
            ensure!(
                (corner + stored).cmple(picture.dimensions().into()).all()
                    && (offset + upright).cmple(grid.frame).all(),
                "frame {} of its JSON does not fit it; export the two together",
                index + 1
            );
            let cut = imageops::crop_imm(picture, corner.x, corner.y, stored.x, stored.y).to_image();
            let place = grid.corner(Self::cell(index)) + offset;
            let cut = if frame.rotated { imageops::rotate270(&cut) } else { cut };
            imageops::replace(&mut unpacked, &cut, place.x.into(), place.y.into());
        }
        Ok(unpacked)
    }

    /// The cell that shows a pose of the filled model, and where the feet are in it.
    pub fn frame_of(&self, model: &Model, pose: Pose) -> (UVec2, Vec2) {
        let run = &self.clips[model.clip_name(pose.clip)][&pose.heading];
        let durations = self.durations(run);
        let time = (pose.frame as f32 + 0.5) / model.frame_count(pose.clip) as f32
            * durations.clone().sum::<u32>() as f32;
        let ends = durations.scan(0, |end, duration| {
            *end += duration;
            Some(*end)
        });
        let index = run[ends.take_while(|end| *end as f32 <= time).count().min(run.len() - 1)];
        let frame = &self.data.frames[index];
        (
            Self::cell(index),
            self.data.pivot(frame).unwrap_or(frame.untrimmed_size().as_vec2() * Vec2::new(0.5, 0.9)),
        )
    }
}
