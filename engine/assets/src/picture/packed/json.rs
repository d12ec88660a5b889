//! Reads the frames of a sheet's JSON, and the runs of them that its tags or their names make.

use anyhow::{Context, Result, anyhow, bail, ensure};
use glam::{UVec2, Vec2};
use serde::Deserialize;
use serde_json::Value as Json;
use std::collections::BTreeMap;

const MAX_FRAMES: usize = 4096;
const MAX_TAGS: usize = 1024;

#[derive(Clone, Copy, Deserialize)]
pub struct Rectangle {
    #[serde(default)]
    pub x: u16,
    #[serde(default)]
    pub y: u16,
    pub w: u16,
    pub h: u16,
}

#[derive(Clone, Copy, Deserialize)]
struct Point {
    x: f32,
    y: f32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    #[serde(default)]
    filename: String,
    /// Its place in the picture, and its size before it was turned.
    pub frame: Rectangle,
    /// Whether it lies turned a quarter clockwise.
    #[serde(default)]
    pub rotated: bool,
    /// Where it lay before it was trimmed.
    pub sprite_source_size: Option<Rectangle>,
    source_size: Option<Rectangle>,
    /// In milliseconds. Only Aseprite gives it.
    pub duration: Option<u16>,
    /// As shares of its untrimmed size.
    #[serde(alias = "anchor")]
    pivot: Option<Point>,
}

#[derive(Deserialize)]
struct Tag {
    name: String,
    from: usize,
    to: usize,
    #[serde(default)]
    direction: String,
}

pub struct SheetData {
    pub frames: Vec<Frame>,
    /// The indices of the frames of each run, by its name.
    pub runs: BTreeMap<String, Vec<usize>>,
    /// In pixels. It is that of Aseprite's first slice that has one.
    slice_pivot: Option<Vec2>,
}

impl Rectangle {
    pub fn corner(self) -> UVec2 {
        UVec2::new(self.x.into(), self.y.into())
    }

    pub fn size(self) -> UVec2 {
        UVec2::new(self.w.into(), self.h.into())
    }
}

impl Frame {
    pub fn untrimmed_size(&self) -> UVec2 {
        self.source_size.unwrap_or(self.frame).size()
    }

    /// `golem/walk_se_03.png` is number 3 of the run `golem/walk_se`.
    fn run_and_number(&self) -> (&str, u64) {
        let is_extension = |(_, end): &(&str, &str)| end.chars().all(char::is_alphabetic);
        let stem =
            self.filename.rsplit_once('.').filter(is_extension).map_or(&*self.filename, |(stem, _)| stem);
        let run = stem.trim_end_matches(|letter: char| letter.is_ascii_digit());
        (run, stem[run.len()..].parse().unwrap_or_default())
    }
}

fn tagged_run(tag: &Tag, count: usize) -> Result<Vec<usize>> {
    ensure!(
        tag.from <= tag.to && tag.to < count,
        "its tag {:.60} names frames that it lacks",
        format!("{:?}", tag.name)
    );
    let mut run: Vec<usize> = (tag.from..=tag.to).collect();
    if tag.direction.ends_with("reverse") {
        run.reverse();
    }
    if tag.direction.starts_with("pingpong") && run.len() > 2 {
        let back: Vec<usize> = run[1..run.len() - 1].iter().rev().copied().collect();
        run.extend(back);
    }
    Ok(run)
}

impl SheetData {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let text = exile_data::decode_text(bytes).ok().context("it is no text")?;
        let mut json: Json =
            serde_json::from_str(&text).map_err(|error| anyhow!("it is no JSON ({error})"))?;
        let named: Vec<(String, Json)> = match json.get_mut("frames").map(Json::take) {
            Some(Json::Object(frames)) => frames.into_iter().collect(),
            Some(Json::Array(frames)) => frames.into_iter().map(|frame| (String::new(), frame)).collect(),
            _ => bail!(
                "it lists no `frames`; export it as \"JSON (Hash)\" or \"JSON (Array)\", without multipack"
            ),
        };
        ensure!((1..=MAX_FRAMES).contains(&named.len()), "it must have 1 to {MAX_FRAMES} frames");
        let mut frames = Vec::new();
        for ((name, frame), number) in named.into_iter().zip(1..) {
            ensure!(
                frame.get("triangles").is_none(),
                "its frames are polygons; set the trim mode to \"Trim\""
            );
            let frame = Frame::deserialize(frame)
                .map_err(|error| anyhow!("its frame {number} is wrong ({error})"))?;
            frames.push(if name.is_empty() { frame } else { Frame { filename: name, ..frame } });
        }
        let meta = &json["meta"];
        let tags = Option::<Vec<Tag>>::deserialize(&meta["frameTags"])
            .context("its tags are wrong")?
            .unwrap_or_default();
        ensure!(tags.len() <= MAX_TAGS, "it has more than {MAX_TAGS} tags");
        let mut runs = BTreeMap::<String, Vec<usize>>::new();
        for tag in &tags {
            runs.insert(tag.name.clone(), tagged_run(tag, frames.len())?);
        }
        if tags.is_empty() {
            let mut order: Vec<usize> = (0..frames.len()).collect();
            order.sort_by_key(|index| frames[*index].run_and_number());
            for index in order {
                // Aseprite names every frame after its file.
                let name =
                    if frames[index].duration.is_some() { "idle" } else { frames[index].run_and_number().0 };
                runs.entry(name.into()).or_default().push(index);
            }
        }
        let slice_pivot = meta["slices"].as_array().into_iter().flatten().find_map(|slice| {
            let key = &slice["keys"][0];
            let [corner, pivot] = ["bounds", "pivot"].map(|name| Point::deserialize(&key[name]).ok());
            Some(Vec2::new(corner?.x + pivot?.x, corner?.y + pivot?.y))
        });
        Ok(Self { frames, runs, slice_pivot })
    }

    /// Where the feet are in a frame, in pixels, if the file says so. TexturePacker gives the middle unless it is told otherwise.
    pub fn pivot(&self, frame: &Frame) -> Option<Vec2> {
        let shares =
            frame.pivot.map(|Point { x, y }| Vec2::new(x, y)).filter(|shares| *shares != Vec2::splat(0.5));
        shares
            .map(|shares| shares * frame.untrimmed_size().as_vec2())
            .or(self.slice_pivot)
            .filter(|it| it.abs().max_element() < 8192.0)
    }
}
