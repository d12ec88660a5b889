//! `assets sheet` and `assets sound`: definitions as files to look at and listen to.

use crate::{arguments::GlobalOptions, output, overwriting::OutputKind, setup};
use anyhow::{Context, Result, ensure};
use exile_assets::{
    Atlas, AtlasRecipes, BakeQuality,
    contact::{self, Cell, RegionCutter},
    images::Encoding,
};
use exile_data::{Id, Typed};
use exile_script::Rules;
use exile_sound::Sound;
use exile_storage::files;
use serde_json::json;
use std::path::Path;

const CELLS_PER_ROW: usize = 8;

fn ensure_extension(path: &Path, wanted: &str) -> Result<()> {
    ensure!(
        files::has_extension(path, &[wanted]),
        "cannot write {}: its name must end in .{wanted}",
        path.display()
    );
    Ok(())
}

/// Finds a model or pattern baked, or bakes it alone.
fn find_or_bake(
    common: &GlobalOptions,
    rules: &Rules,
    book: &AtlasRecipes,
    written: &str,
    effort: BakeQuality,
) -> Result<(Id, Atlas)> {
    let (id, recipe) = super::find_recipe(rules, book, written)?;
    let mut recipe = recipe.clone();
    if let Some(atlas) = common.atlas_store().find(&recipe, rules.mods()) {
        return Ok((id, atlas));
    }
    recipe.sources.retain(|other, _| *other == id);
    let atlas =
        exile_assets::bake(&recipe, effort, &|_| true).with_context(|| format!("cannot bake `{id}`"))?;
    Ok((id, atlas))
}

pub fn contact_sheet(common: &GlobalOptions, ids: &[String], heading: u8, output: &Path) -> Result<()> {
    ensure_extension(output, "png")?;
    let rules = common.load_rules()?;
    let (book, is_alone) = (AtlasRecipes::new(&rules.catalog()), ids.len() == 1);
    let mut rows = Vec::<Vec<Cell>>::new();
    for written in ids {
        let (id, atlas) = find_or_bake(
            common,
            &rules,
            &book,
            written,
            BakeQuality::Preview { heading, with_clips: is_alone },
        )?;
        let wearer = book.models.get(&id).and_then(|(model, _)| model.worn_by.as_ref());
        let wearer = wearer
            .map(|id| {
                find_or_bake(
                    common,
                    &rules,
                    &book,
                    id,
                    BakeQuality::Preview { heading, with_clips: is_alone },
                )
            })
            .transpose()?;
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
            row.extend(
                entry
                    .icon
                    .filter(|_| number == 0)
                    .map(|icon| RegionCutter::new(&atlas).icon(&icon))
                    .transpose()?,
            );
            match rows.last_mut().filter(|last| !is_alone && last.len() < CELLS_PER_ROW) {
                Some(last) => last.extend(row),
                None => rows.push(row),
            }
        }
    }
    let picture = contact::lay_out(&rows)?;
    common.write_output(output, OutputKind::ContactSheet, &Encoding::Png.encode(&picture)?)?;
    output::report(
        &json!({ "file": output.to_string_lossy(), "width": picture.width(), "height": picture.height() }),
        common.json,
    )
}

pub fn export_sound(common: &GlobalOptions, written: &str, output: &Path) -> Result<()> {
    ensure_extension(output, "wav")?;
    let rules = common.load_rules()?;
    let (id, catalog) = (setup::resolve_id(&rules, "sound", written)?, rules.catalog());
    let sound = Sound::from_value(&catalog.definitions["sound"][&id]).context("it is no sound")?;
    if let Some(file) = catalog.files.iter().find(|file| file.kind == "sound" && file.id == id) {
        ensure!(file.media.is_some() || file.is_missing, "{} cannot be used, as the warning says", file.path);
    }
    let bytes = catalog.media_of("sound", &id).map(|media| (media.read)()).transpose()?;
    let samples = exile_sound::render(&sound, bytes.as_deref())?;
    common.write_output(output, OutputKind::Sound, &samples.to_wav())?;
    output::measurements(
        json!({ "file": output.to_string_lossy(), "seconds": samples.seconds(), "peak": samples.peak() }),
        common.json,
    )
}
