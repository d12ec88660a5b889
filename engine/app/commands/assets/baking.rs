//! `assets bake`: keeping a mod's atlases in step with its models and patterns.

use super::{TargetMod, find_recipe, finish_step, progress_bar};
use crate::{arguments::GlobalOptions, output};
use anyhow::{Context, Result, ensure};
use exile_assets::{Atlas, AtlasRecipe, AtlasRecipes, AtlasSizes, AtlasStore, BakeQuality};
use exile_data::BASE_MOD;
use exile_script::ModSet;
use exile_storage::files;
use serde_json::json;
use std::path::{Path, PathBuf};

const STEPS_PER_RECIPE: usize = 100;

pub fn bake(
    common: &GlobalOptions,
    subject: &TargetMod,
    ids: &[String],
    only_verifies: bool,
    bakes_all: bool,
) -> Result<()> {
    let book = AtlasRecipes::new(&subject.rules.catalog());
    let named = ids
        .iter()
        .map(|id| Ok(&find_recipe(&subject.rules, &book, id)?.1.name))
        .collect::<Result<Vec<_>>>()?;
    let (folder, recipes) = own_recipes(common, subject, &book);
    let path = |recipe: &AtlasRecipe| folder.join(recipe.file_name());
    let read = |recipe: &AtlasRecipe| {
        files::read(&path(recipe)).and_then(|bytes| Ok((Atlas::from_bytes(&bytes)?, bytes.len())))
    };
    let is_fresh = |recipe: &AtlasRecipe| read(recipe).is_ok_and(|(atlas, _)| recipe.matches(&atlas));
    let stale: Vec<&AtlasRecipe> = recipes
        .iter()
        .filter(|recipe| {
            (named.is_empty() || named.contains(&&recipe.name)) && (bakes_all || !is_fresh(recipe))
        })
        .collect();
    let entries = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let is_unused = |found: &PathBuf| {
        found.extension().is_some_and(|it| it == "atlas")
            && named.is_empty()
            && recipes.iter().all(|recipe| path(recipe) != *found)
            // Other programs use the extension too.
            && files::read(found).is_ok_and(|bytes| Atlas::from_bytes(&bytes).is_ok())
    };
    let unused: Vec<PathBuf> = entries.filter(is_unused).collect();

    let (mut faults, mut rows) = (Vec::new(), Vec::new());
    if only_verifies {
        faults.extend(
            stale
                .iter()
                .map(|recipe| format!("{} is stale or missing; run `assets bake`", path(recipe).display())),
        );
        faults.extend(unused.iter().map(|path| format!("{} is unused; run `assets bake`", path.display())));
    } else {
        let bar = progress_bar(stale.len() * STEPS_PER_RECIPE);
        for (done, recipe) in stale.into_iter().enumerate() {
            bar.set_message(recipe.name.clone());
            let advance = |share: f32| {
                bar.set_position(((done as f32 + share) * STEPS_PER_RECIPE as f32) as u64);
                true
            };
            let atlas = exile_assets::bake(recipe, BakeQuality::Full, &advance)
                .with_context(|| format!("cannot bake {}", recipe.name))?;
            let (before, bytes) = (read(recipe).map_or(0, |(_, bytes)| bytes), atlas.to_bytes()?);
            files::write_creating_dirs(&path(recipe), &bytes)?;
            rows.push((recipe.file_name(), [before, bytes.len()]));
            finish_step(&bar, (done + 1) * STEPS_PER_RECIPE, &recipe.name);
        }
        bar.finish_and_clear();
        unused.iter().try_for_each(|path| {
            log::info!("removing {}, which nothing uses", path.display());
            std::fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))
        })?;
    }
    let mut weights = AtlasSizes::default();
    recipes.iter().flat_map(read).for_each(|(atlas, bytes)| weights.add(&atlas, bytes));
    let summary = json!({
        "folder": folder.to_string_lossy(),
        "atlases": recipes.len(),
        "bytes": weights.bytes,
        "smallest_level_share": weights.smallest_level as f64 / weights.largest_level.max(1) as f64,
        "webp_share": weights.webp as f64 / weights.png.max(1) as f64,
    });
    output::byte_table(&rows, summary, common.json)?;
    faults.extend(weights.budget_errors().into_iter().filter(|_| only_verifies));
    ensure!(faults.is_empty(), "{}", faults.join("\n       "));
    Ok(())
}

/// Where the subject's atlases go, and the recipes that no other mod has baked as they are now.
fn own_recipes(
    common: &GlobalOptions,
    subject: &TargetMod,
    book: &AtlasRecipes,
) -> (PathBuf, Vec<AtlasRecipe>) {
    let recipes = book.recipes.values().map(|recipe| AtlasRecipe::clone(recipe));
    if subject.source.id() == BASE_MOD {
        let beside = subject
            .folder
            .parent()
            .filter(|_| subject.folder.file_name().is_some())
            .unwrap_or(Path::new(".."));
        return (beside.join(AtlasStore::FOLDER), recipes.collect());
    }
    let others =
        subject.rules.mods().iter().filter(|other| other.id() != subject.source.id()).cloned().collect();
    let (store, others) =
        (AtlasStore { cache: None, ..common.atlas_store() }, ModSet::new(others).unwrap_or_default());
    (
        subject.folder.join(AtlasStore::FOLDER),
        recipes.filter(|recipe| store.find(recipe, &others).is_none()).collect(),
    )
}
