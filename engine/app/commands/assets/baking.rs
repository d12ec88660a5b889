//! `assets bake`: keeping a mod's atlases in step with its models and patterns.

use super::target::{TargetMod, find_recipe};
use crate::{arguments::GlobalOptions, output, setup::PREBUILT_ART};
use anyhow::{Context, Result, ensure};
use exile_assets::{Atlas, AtlasRecipe, AtlasRecipes, AtlasSizes, AtlasStore, BakeQuality};
use exile_data::BASE_MOD;
use exile_script::{ArtCache, Diagnostics, ModSet};
use exile_storage::files;
use serde_json::json;
use std::path::{Path, PathBuf};

const STEPS_PER_RECIPE: usize = 100;

pub fn bake(
    global: &GlobalOptions,
    target: &TargetMod,
    ids: &[String],
    only_verifies: bool,
    bakes_all: bool,
) -> Result<()> {
    let all_recipes = AtlasRecipes::new(&target.rules.catalog());
    let named = ids
        .iter()
        .map(|id| Ok(&find_recipe(&target.rules, &all_recipes, id)?.1.name))
        .collect::<Result<Vec<_>>>()?;
    let (folder, recipes) = own_recipes(global, target, &all_recipes);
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
    let is_unused = |file: &PathBuf| {
        file.extension().is_some_and(|extension| extension == "atlas")
            && named.is_empty()
            && recipes.iter().all(|recipe| path(recipe) != *file)
            // Other programs use the extension too.
            && files::read(file).is_ok_and(|bytes| Atlas::from_bytes(&bytes).is_ok())
    };
    let unused: Vec<PathBuf> = entries.filter(is_unused).collect();

    let mut errors = Vec::new();
    let mut rows = Vec::new();
    if only_verifies {
        errors.extend(
            stale
                .iter()
                .map(|recipe| format!("{} is stale or missing; run `assets bake`", path(recipe).display())),
        );
        errors.extend(unused.iter().map(|path| format!("{} is unused; run `assets bake`", path.display())));
    } else {
        let bar = output::progress_bar(stale.len() * STEPS_PER_RECIPE);
        for (done, recipe) in stale.into_iter().enumerate() {
            bar.set_message(recipe.name.clone());
            let advance = |fraction: f32| {
                bar.set_position(((done as f32 + fraction) * STEPS_PER_RECIPE as f32) as u64);
                true
            };
            let atlas = exile_assets::bake(recipe, BakeQuality::Full, &advance)
                .with_context(|| format!("cannot bake {}", recipe.name))?;
            let before = read(recipe).map_or(0, |(_, bytes)| bytes);
            let bytes = atlas.to_bytes()?;
            files::write_creating_dirs(&path(recipe), &bytes)?;
            rows.push((recipe.file_name(), [before, bytes.len()]));
            output::finish_step(&bar, (done + 1) * STEPS_PER_RECIPE, &recipe.name);
        }
        bar.finish_and_clear();
        for path in &unused {
            log::info!("removing {}, which nothing uses", path.display());
            std::fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
    }
    if named.is_empty() {
        errors.extend(update_prebuilt_art(target, &folder.join(PREBUILT_ART), only_verifies)?);
    }
    let mut sizes = AtlasSizes::default();
    for (atlas, bytes) in recipes.iter().flat_map(read) {
        sizes.add(&atlas, bytes);
    }
    let summary = json!({
        "folder": folder.to_string_lossy(),
        "atlases": recipes.len(),
        "bytes": sizes.bytes,
        "smallest_level_share": sizes.smallest_level as f64 / sizes.largest_level.max(1) as f64,
        "webp_share": sizes.webp as f64 / sizes.png.max(1) as f64,
    });
    output::byte_table(&rows, summary, global.json)?;
    if only_verifies {
        errors.extend(sizes.budget_errors());
    }
    ensure!(errors.is_empty(), "{}", errors.join("\n       "));
    Ok(())
}

/// Keeps the result of the base game's `art.lua` in step, where a checkout has it. Returns what `--verify` reports.
fn update_prebuilt_art(target: &TargetMod, path: &Path, only_verifies: bool) -> Result<Option<String>> {
    if target.source.id() != BASE_MOD || !path.exists() {
        return Ok(None);
    }
    match ArtCache::prebuild(&target.source, &files::read(path)?).map_err(Diagnostics::from)? {
        Some(_) if only_verifies => {
            return Ok(Some(format!("{} is stale; run `assets bake`", path.display())));
        }
        Some(bytes) => files::write_creating_dirs(path, &bytes)?,
        None => {}
    }
    Ok(None)
}

/// The folder for the target's atlases, and the recipes that no other mod has an up-to-date atlas for.
fn own_recipes(
    global: &GlobalOptions,
    target: &TargetMod,
    all_recipes: &AtlasRecipes,
) -> (PathBuf, Vec<AtlasRecipe>) {
    let recipes = all_recipes
        .all()
        .into_iter()
        .filter(|recipe| recipe.is_worth_shipping())
        .map(|recipe| AtlasRecipe::clone(recipe));
    if target.source.id() == BASE_MOD {
        let parent =
            target.folder.parent().filter(|_| target.folder.file_name().is_some()).unwrap_or(Path::new(".."));
        return (parent.join(AtlasStore::FOLDER), recipes.collect());
    }
    let others =
        target.rules.mods().iter().filter(|other| other.id() != target.source.id()).cloned().collect();
    let store = AtlasStore { cache: None, ..global.atlas_store() };
    let others = ModSet::new(others).unwrap_or_default();
    (
        target.folder.join(AtlasStore::FOLDER),
        recipes.filter(|recipe| store.find(recipe, &others).is_none()).collect(),
    )
}
