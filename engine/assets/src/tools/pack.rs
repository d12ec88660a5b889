//! `assets pack`: packs the frames of many pictures into loose pages.

use super::image_tool::ToolOutput;
use crate::{
    atlas::{AtlasBuilder, PageFormat, SpriteSlot, manifest},
    picture::{
        grid::{GridSpec, SheetGrid},
        images::{self, Encoding},
        sheets::SpriteSheet,
    },
};
use anyhow::{Result, ensure};
use exile_paint::Sprite;

const MAX_FRAMES: u32 = 4096;

/// The frames of one picture, trimmed and with derived maps, to be packed.
pub fn cut_frames(name: &str, bytes: &[u8], spec: &GridSpec) -> Result<Vec<Sprite>> {
    let picture = images::decode(bytes)?;
    let grid = SheetGrid::detect(&picture, spec)?.warn_if_ambiguous(name);
    let count = grid.cells.element_product();
    ensure!(count <= MAX_FRAMES, "it has {count} frames, and one picture can have {MAX_FRAMES}");
    let sheet = SpriteSheet::new(picture, Default::default())?;
    Ok(grid.cells_by_row(grid.cells.x).map(|cell| sheet.cut(&grid, cell, None, 1.0)).collect())
}

/// Makes pages with their levels and mipmaps, and a manifest, as loose files.
pub fn pack(pictures: Vec<(String, Vec<Sprite>)>, side: u32, encoding: Encoding) -> Result<ToolOutput> {
    let mut builder = AtlasBuilder::default();
    for (name, frames) in pictures {
        for (sprite, frame) in frames.into_iter().zip(0..) {
            let Sprite { width, height, .. } = sprite;
            ensure!(
                width.max(height) <= side,
                "{name} is {width}x{height}, which does not fit a page of {side}"
            );
            builder.sprites.push((name.clone(), SpriteSlot::still(frame), sprite));
        }
    }
    builder.sprites.sort_by_key(|(.., sprite)| std::cmp::Reverse(sprite.height));
    let mut atlas =
        exile_os::threads::finish(builder.build(PageFormat { side, encoding, with_mipmaps: true }, &|_| ()))?;
    for entry in atlas.manifest.sprites.values_mut() {
        entry.frames.sort_by_key(|frame| frame.index);
    }
    let mut files: Vec<_> = atlas.files.into_iter().map(|(name, bytes)| (name, bytes.into_owned())).collect();
    files.push((manifest::FILE_NAME.to_owned(), serde_json::to_vec_pretty(&atlas.manifest)?));
    Ok(ToolOutput { files, ..ToolOutput::default() })
}
