//! `map`: generating, describing and converting map files.

use super::map_pictures::{self, encode_png};
use crate::{
    arguments::{GlobalOptions, MapCommand},
    output,
    overwriting::OutputKind,
    setup,
};
use anyhow::{Context, Result, bail, ensure};
use exile_map::{MapLayout, fxm, tmx};
use exile_script::{Diagnostics, Rules};
use exile_sim::Content;
use exile_storage::files;
use glam::IVec2;
use serde_json::json;
use std::{collections::BTreeMap, path::Path};

const PREVIEW_SIDE: i32 = 960;
const SHEET_SIDE: i32 = 2400;

pub fn run(global: &GlobalOptions, command: MapCommand) -> Result<()> {
    let mut rules = global.load_rules()?;
    let content = &rules.content;
    let layout = match command {
        MapCommand::Gen { zone, seed, seeds: Some(count), output } => {
            let seeds: Vec<u64> = (0..count).map(|index| seed.wrapping_add(index.into())).collect();
            return output::report(&draw_sheet(global, &rules, &zone, &seeds, &output)?, global.json);
        }
        MapCommand::Gen { zone, seed, output, .. } => {
            let layout = generate(&rules, &zone, seed)?;
            write_map(global, &layout, content, &output)?;
            layout
        }
        MapCommand::Info { file } => read_strict(&file, content)?,
        MapCommand::Convert { input, output } => {
            let layout = read_strict(&input, content)?;
            write_map(global, &layout, content, &output)?;
            layout
        }
    };
    output::report(&describe(&layout), global.json)?;
    let problems = rules.take_problems();
    setup::ensure_no_problems(problems, &rules)
}

/// Reads a map, and fails on a bad object. A game would skip that object, but a check or a copy must not.
fn read_strict(path: &Path, content: &Content) -> Result<MapLayout> {
    let tmx::ImportedMap { layout, skipped_objects } = files::inspect_map(path, content)?;
    ensure!(
        skipped_objects.is_empty(),
        "cannot read all of the map {}: {}",
        path.display(),
        skipped_objects.join("\n       ")
    );
    Ok(layout)
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn write_map(global: &GlobalOptions, layout: &MapLayout, content: &Content, path: &Path) -> Result<()> {
    match extension(path).as_str() {
        "fxm" => {
            let bytes = fxm::write(layout, &content.tile_set);
            global.write_output(
                path,
                OutputKind::MapFile,
                &bytes.with_context(|| format!("cannot write {}", path.display()))?,
            )
        }
        "png" => global.write_output(
            path,
            OutputKind::MapPicture,
            &encode_png(&map_pictures::preview(layout, content, PREVIEW_SIDE))?,
        ),
        "tmx" => {
            let picture = path.with_extension("tiles.png");
            let text = tmx::write(
                layout,
                &content.tile_set,
                &picture.file_name().unwrap_or_default().to_string_lossy(),
            );
            // Either both are written or neither, as the map counts on the order of the picture's tiles.
            global.ensure_replaceable(path, OutputKind::TiledMap, Some(text.as_bytes()))?;
            global.write_output(
                &picture,
                OutputKind::Tileset,
                &encode_png(&map_pictures::tileset(&layout.biome, content))?,
            )?;
            global.write_output(path, OutputKind::TiledMap, text.as_bytes())
        }
        _ => bail!("cannot write {}: its name must end in .fxm, .tmx or .png", path.display()),
    }
}

fn generate(rules: &Rules, zone: &str, seed: u64) -> Result<MapLayout> {
    let layout = rules.layout(&setup::resolve_id(rules, "zone", zone)?, seed);
    Ok(layout.map_err(|problem| Diagnostics { problems: vec![problem], mods: rules.mods().clone() })?)
}

fn draw_sheet(
    global: &GlobalOptions,
    rules: &Rules,
    zone: &str,
    seeds: &[u64],
    path: &Path,
) -> Result<serde_json::Value> {
    ensure!(extension(path) == "png", "cannot write {}: a sheet's name must end in .png", path.display());
    let side = (SHEET_SIDE / (seeds.len() as f64).sqrt().ceil() as i32).min(PREVIEW_SIDE);
    let cell = |seed: &u64| {
        Ok((seed.to_string(), map_pictures::preview(&generate(rules, zone, *seed)?, &rules.content, side)))
    };
    let sheet = map_pictures::sheet(&seeds.iter().map(cell).collect::<Result<Vec<_>>>()?);
    global.write_output(path, OutputKind::MapPicture, &encode_png(&sheet)?)?;
    Ok(json!({ "seeds": seeds.len(), "width": sheet.width(), "height": sheet.height() }))
}

fn describe(layout: &MapLayout) -> serde_json::Value {
    let grid = &layout.grid;
    let point = |tile: IVec2| json!({ "x": tile.x, "y": tile.y });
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
        "objects": layout.objects.len(),
        "tiles": tiles,
    })
}
