//! `map`: generating, describing and converting map files.

use crate::{
    arguments::{Common, Map},
    output, setup,
};
use anyhow::{Context, Result, bail};
use exile_data::Color;
use exile_host::{Trouble, files};
use exile_map::{Layout, fxm};
use exile_sim::Content;
use glam::IVec2;
use image::{ImageOutputFormat, Rgba, RgbaImage};
use serde_json::json;
use std::{collections::BTreeMap, io::Cursor, path::Path};

/// The longer side of a preview, in pixels, unless that would leave a tile less than one.
const PREVIEW_SIDE: i32 = 960;

pub fn run(common: &Common, command: Map) -> Result<()> {
    let rules = common.rules()?;
    let content = &rules.content;
    let (layout, destination) = match command {
        Map::Gen { zone, seed, output } => {
            let layout = rules.layout(&setup::resolve(&rules, "zone", &zone)?, seed);
            (
                layout.map_err(|problem| Trouble { problems: vec![problem], mods: rules.mods().clone() })?,
                Some(output),
            )
        }
        Map::Info { file } => (files::read_map(&file, &content.tile_set)?, None),
        Map::Convert { input, output } => (files::read_map(&input, &content.tile_set)?, Some(output)),
    };
    if let Some(path) = destination {
        files::write(
            &path,
            &encode(&layout, content, &path).with_context(|| format!("cannot write {}", path.display()))?,
        )?;
    }
    output::report(&describe(&layout), common.json)
}

fn encode(layout: &Layout, content: &Content, path: &Path) -> Result<Vec<u8>> {
    match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "fxm" => Ok(fxm::write(layout, &content.tile_set)?),
        "png" => png(&preview(layout, content)),
        _ => bail!("its name must end in .fxm or .png"),
    }
}

pub fn png(picture: &RgbaImage) -> Result<Vec<u8>> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageOutputFormat::Png)?;
    Ok(bytes.into_inner())
}

fn describe(layout: &Layout) -> serde_json::Value {
    let (grid, point) = (&layout.grid, |at: IVec2| json!({ "x": at.x, "y": at.y }));
    let mut tiles = BTreeMap::<&str, u32>::new();
    for tile in grid.bounds().tiles() {
        *tiles.entry(grid.id(tile)).or_default() += 1;
    }
    json!({
        "width": grid.size().x,
        "height": grid.size().y,
        "biome": layout.biome,
        "spawn": point(layout.spawn),
        "gate": layout.gate.map(point),
        "points_of_interest": layout.pois.len(),
        "encounter_areas": layout.areas.len(),
        "tiles": tiles,
    })
}

/// The map from above, in its biome's colours. Obstacles are darkened and the spawn is white.
fn preview(layout: &Layout, content: &Content) -> RgbaImage {
    let grid = &layout.grid;
    let colors: Vec<Color> =
        grid.legend().iter().map(|id| content.look(&layout.biome, id).map_color()).collect();
    let scale = (PREVIEW_SIDE / grid.size().max_element()).clamp(1, 16);
    let size = (grid.size() * scale).as_uvec2();
    RgbaImage::from_fn(size.x, size.y, |x, y| {
        let tile = IVec2::new(x as i32, y as i32) / scale;
        Rgba(if tile == layout.spawn { Color::WHITE } else { colors[usize::from(grid.cell(tile))] }.0)
    })
}
