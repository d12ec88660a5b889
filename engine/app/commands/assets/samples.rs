//! `assets sheet`, `export` and `sound`: definitions as files to look at and listen to.

use super::target::find_recipe;
use crate::{arguments::GlobalOptions, output, overwriting::OutputKind, setup};
use anyhow::{Context, Result, ensure};
use exile_art::Sound;
use exile_assets::{
    Atlas, AtlasRecipes, BakeQuality,
    contact::{self, Cell, RegionCutter},
    images::Encoding,
};
use exile_data::{Id, Typed};
use exile_script::Rules;
use exile_storage::files;
use serde_json::json;
use std::path::Path;

const CELLS_PER_ROW: usize = 8;

fn ensure_extension(path: &Path, extension: &str) -> Result<()> {
    ensure!(
        files::has_extension(path, &[extension]),
        "cannot write {}: its name must end in .{extension}",
        path.display()
    );
    Ok(())
}

/// Finds the atlas that holds a model or pattern, or else bakes that one alone.
fn find_or_bake(
    global: &GlobalOptions,
    rules: &Rules,
    recipes: &AtlasRecipes,
    typed_id: &str,
    quality: BakeQuality,
) -> Result<(Id, Atlas)> {
    let (id, recipe) = find_recipe(rules, recipes, typed_id)?;
    let mut recipe = recipe.clone();
    // An actor's atlas lacks its clips.
    if recipe.sources[&id].actor().is_none()
        && let Some(atlas) = global.atlas_store().find(&recipe, rules.mods())
    {
        return Ok((id, atlas));
    }
    recipe.sources.retain(|other, _| *other == id);
    let atlas =
        exile_assets::bake(&recipe, quality, &|_| true).with_context(|| format!("cannot bake `{id}`"))?;
    Ok((id, atlas))
}

pub fn contact_sheet(global: &GlobalOptions, ids: &[String], heading: u8, output: &Path) -> Result<()> {
    ensure_extension(output, "png")?;
    let rules = global.load_rules()?;
    let recipes = AtlasRecipes::new(&rules.catalog());
    let is_alone = ids.len() == 1;
    let quality = BakeQuality::Preview { heading, with_clips: is_alone };
    let mut rows = Vec::<Vec<Cell>>::new();
    for typed_id in ids {
        let (id, atlas) = find_or_bake(global, &rules, &recipes, typed_id, quality)?;
        let wearer = recipes.model(&id).and_then(|source| source.model.worn_by.as_ref());
        let wearer = wearer.map(|id| find_or_bake(global, &rules, &recipes, id, quality)).transpose()?;
        let mut layers: Vec<_> = wearer
            .iter()
            .map(|(id, atlas)| (id, atlas))
            .chain([(&id, &atlas)])
            .map(|(id, atlas)| (&atlas.manifest.sprites[&**id], RegionCutter::new(atlas)))
            .collect();
        let entry = &atlas.manifest.sprites[&*id];
        let strips = if is_alone {
            contact::strips(entry, heading)
        } else {
            vec![contact::idle_frame(entry, heading).into_iter().collect()]
        };
        for (number, strip) in strips.into_iter().enumerate() {
            let mut row = strip
                .into_iter()
                .map(|frame| contact::layered_frame(&mut layers, frame))
                .collect::<Result<Vec<_>>>()?;
            if number == 0
                && let Some(icon) = &entry.icon
            {
                row.push(RegionCutter::new(&atlas).icon(icon)?);
            }
            match rows.last_mut().filter(|last| !is_alone && last.len() < CELLS_PER_ROW) {
                Some(last) => last.extend(row),
                None => rows.push(row),
            }
        }
    }
    let picture = contact::lay_out(&rows)?;
    global.write_output(output, OutputKind::ContactSheet, &Encoding::Png.encode(&picture)?)?;
    output::report(
        &json!({ "file": output.to_string_lossy(), "width": picture.width(), "height": picture.height() }),
        global.json,
    )
}

pub fn export_model(global: &GlobalOptions, typed_id: &str, output: &Path) -> Result<()> {
    ensure_extension(output, "glb")?;
    let rules = global.load_rules()?;
    let id = setup::resolve_id(&rules, "model", typed_id)?;
    let bytes =
        exile_assets::export_model(&rules.catalog(), &id).with_context(|| format!("cannot export `{id}`"))?;
    global.write_output(output, OutputKind::Model, &bytes)?;
    output::report(&json!({ "file": output.to_string_lossy(), "bytes": bytes.len() }), global.json)
}

pub fn export_sound(global: &GlobalOptions, typed_id: &str, output: &Path) -> Result<()> {
    ensure_extension(output, "wav")?;
    let rules = global.load_rules()?;
    let id = setup::resolve_id(&rules, "sound", typed_id)?;
    let catalog = rules.catalog();
    let sound = Sound::from_value(&catalog.definitions["sound"][&id]).context("it is no sound")?;
    if let Some(file) = catalog.files.iter().find(|file| file.kind == "sound" && file.id == id) {
        ensure!(file.media.is_some() || file.is_missing, "{} cannot be used, as the warning says", file.path);
    }
    let bytes = catalog.media_of("sound", &id).map(|media| (media.read)()).transpose()?;
    let samples = exile_sound::render(&sound, bytes.as_deref())?;
    global.write_output(output, OutputKind::Sound, &samples.to_wav())?;
    output::measurements(
        json!({ "file": output.to_string_lossy(), "seconds": samples.seconds(), "peak": samples.peak() }),
        global.json,
    )
}
