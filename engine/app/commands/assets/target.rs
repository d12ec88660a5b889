//! Finding the mod and the models that an `assets` command works on.

use crate::{
    arguments::GlobalOptions,
    commands::modding::checking,
    setup::{BASE_FOLDER, resolve_id},
};
use anyhow::{Context, Result, ensure};
use exile_assets::{ArtKind, AtlasRecipe, AtlasRecipes};
use exile_data::Id;
use exile_script::{MANIFEST, Mod, Rules};
use std::path::PathBuf;

/// The mod that a command works on, loaded with its dependencies.
pub struct TargetMod {
    pub folder: PathBuf,
    pub source: Mod,
    pub rules: Rules,
}

impl TargetMod {
    pub fn find(global: &GlobalOptions) -> Result<Self> {
        let nearby = || {
            [".", BASE_FOLDER].map(PathBuf::from).into_iter().find(|folder| folder.join(MANIFEST).exists())
        };
        let path = global
            .mods
            .last()
            .cloned()
            .or_else(nearby)
            .context("there is no mod here; name one with --mod")?;
        let (source, rules) = checking::load(global, &path)?;
        let folder = PathBuf::from(&source.location);
        ensure!(folder.is_dir(), "{} is a zip; unpack it to work on it", path.display());
        Ok(Self { folder, source, rules })
    }
}

/// The full id of a model or pattern, and its recipe.
pub fn find_recipe<'a>(
    rules: &Rules,
    recipes: &'a AtlasRecipes,
    typed_id: &str,
) -> Result<(Id, &'a AtlasRecipe)> {
    let (id, kind) = match (resolve_id(rules, "model", typed_id), resolve_id(rules, "pattern", typed_id)) {
        (Ok(id), _) => (id, ArtKind::Model),
        (_, Ok(id)) => (id, ArtKind::Pattern),
        (Err(error), _) => return Err(error),
    };
    let recipe = recipes.recipe_of(kind, &id).with_context(|| format!("`{id}` has no atlas"))?;
    Ok((id, recipe))
}
