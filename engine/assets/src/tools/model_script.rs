//! The Lua definition that `assets import` writes beside a sprite sheet.

use crate::picture::grid::SheetGrid;
use glam::UVec2;
use image::RgbaImage;

const MAX_CLIP_FRAMES: u32 = 32;

/// Defines a model with all frames in its idle clip. If the sheet has eight rows, they are the model's headings.
pub fn model_script(folder: &str, name: &str, picture: &RgbaImage, grid: &SheetGrid) -> Vec<u8> {
    let path = format!("{folder}{name}");
    let id: String = deunicode::deunicode(name)
        .to_lowercase()
        .replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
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
    let id = &id[..id.len().min(64)];
    let UVec2 { x: width, y: height } = grid.frame;
    let count = count.min(MAX_CLIP_FRAMES);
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
