//! Sheets with the JSON of Aseprite and of TexturePacker.

use crate::harness::{pictures::*, *};
use exile_assets::{AtlasRecipes, BakeQuality, contact::RegionCutter};
use exile_storage::ModSource;
use image::{Rgba, RgbaImage};
use serde_json::{Value as Json, json};

/// Four cells of 16x16. Cell n has a red of 60 n, and a green top row.
fn picture() -> RgbaImage {
    RgbaImage::from_fn(64, 16, |x, y| Rgba([(x / 16 * 60) as u8, if y < 4 { 255 } else { 0 }, 0, 255]))
}

/// A baked frame's clip, its heading, the cell that it shows, and its pivot.
type Frame = (String, u8, u8, [f32; 2]);

/// The baked frames, the idle's seconds and the page.
fn bake(data: impl AsRef<[u8]>) -> Result<(Vec<Frame>, Option<f32>, RgbaImage), String> {
    let dir = TestDir::new();
    dir.write_mod("it", "exile.define.model('it', { image = { file = 'it.png', data = 'it.json' } })");
    dir.write("it/it.png", png(&picture()));
    dir.write("it/it.json", data);
    let catalog = load_mods([ModSource::from_path(&dir.path("it")).read().unwrap()]).unwrap().rules.catalog();
    assert!(catalog.used_mods().get("it").unwrap().media("it.json").is_some());
    let recipes = AtlasRecipes::new(&catalog);
    let atlas = exile_assets::bake(recipes.named("it.it").unwrap(), BakeQuality::Full, &|_| true)
        .map_err(|error| format!("{error:#}"))?;
    let entry = &atlas.manifest.sprites["it:it"];
    let mut cutter = RegionCutter::new(&atlas);
    let mut last = RgbaImage::default();
    let frames = entry.frames.iter().map(|frame| {
        last = cutter.cut(&frame.body, 1.0).unwrap().image;
        (frame.clip.clone(), frame.heading, (last[(8, 8)][0] + 30) / 60, frame.body.pivot)
    });
    Ok((frames.collect(), entry.clips["idle"].seconds, last))
}

fn frame(cell: u32, more: Json) -> Json {
    let mut frame =
        json!({ "frame": { "x": cell * 16, "y": 0, "w": 16, "h": 16 }, "sourceSize": { "w": 16, "h": 16 } });
    frame.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    frame
}

#[test]
fn aseprites_tags_and_durations_become_clips() {
    let frames: Vec<Json> =
        (0..).zip([100, 300, 50, 50]).map(|(cell, time)| frame(cell, json!({ "duration": time }))).collect();
    let tags = json!([
        { "name": "Idle", "from": 0, "to": 1, "direction": "forward" },
        { "name": "walk SW", "from": 2, "to": 3, "direction": "reverse" },
    ]);
    let slices =
        json!([{ "keys": [{ "bounds": { "x": 2, "y": 4, "w": 4, "h": 4 }, "pivot": { "x": 1, "y": 1 } }] }]);
    let text = json!({ "frames": frames, "meta": { "frameTags": tags, "slices": slices } }).to_string();
    let (frames, seconds, _) = bake(format!("\u{feff}{text}\r\n")).unwrap();
    let shown: Vec<String> =
        frames.iter().map(|(clip, heading, cell, _)| format!("{clip}{heading}:{cell}")).collect();
    assert_eq!(shown.join(" "), "idle0:0 idle0:1 idle0:1 idle0:1 walk2:3 walk2:2");
    assert_eq!((seconds, frames[0].3), (Some(0.4), [3.0, 5.0]));
    assert!(bake(text.replace("\"to\":3", "\"to\":4")).unwrap_err().contains("names frames that it lacks"));
    assert!(bake(text.replace("\"x\":48", "\"x\":49")).unwrap_err().contains("export the two together"));
}

#[test]
fn texturepackers_names_trimming_and_turning_are_undone() {
    let trimmed = json!({ "rotated": true, "spriteSourceSize": { "x": 10, "y": 4, "w": 16, "h": 16 },
        "sourceSize": { "w": 40, "h": 20 }, "pivot": { "x": 0.5, "y": 1 } });
    let frames = json!({
        "imp/idle_n_10.png": frame(0, json!({})),
        "imp/idle_n_9.png": frame(1, json!({})),
        "imp/slam_n_1.png": frame(2, trimmed),
    });
    let (frames, _, last) = bake(json!({ "frames": frames, "meta": {} }).to_string()).unwrap();
    let shown: Vec<String> =
        frames.iter().map(|(clip, heading, cell, _)| format!("{clip}{heading}:{cell}")).collect();
    assert_eq!(shown.join(" "), "idle5:1 idle5:0 slam5:2");
    assert_eq!(frames[2].3, [10.0, 16.0]);
    assert!(last[(1, 8)][1] > 200 && last[(12, 1)][1] < 50);
}
