//! Checks a mod's pictures and sounds by baking and decoding them, without a window.

use super::{
    baker::{BakeQuality, bake},
    recipes::{ArtKind, AtlasRecipes},
};
use anyhow::Result;
use exile_art::Sound;
use exile_data::{Media, Problem, Typed};
use exile_script::{Catalog, FileReference};

/// One problem for each file that this mod names and has, but that cannot be used.
pub fn check_media_files(catalog: &Catalog, owner: &str) -> Vec<Problem> {
    let files: Vec<&FileReference> =
        catalog.files.iter().filter(|file| *file.origin.owner == *owner && file.field == "file").collect();
    if files.is_empty() {
        return Vec::new();
    }
    let recipes = AtlasRecipes::new(catalog);
    let mut problems = Vec::new();
    for file in files {
        let Some(media) = &file.media else { continue };
        let result = if file.kind == "sound" {
            check_sound(catalog, file, media)
        } else {
            check_picture(&recipes, file)
        };
        if let Err(error) = result {
            let problem = Problem::new(format!("{} `{}`: {error:#}", file.kind, file.id));
            problems.push(Problem { origin: Some(file.origin.clone()), ..problem });
        }
    }
    problems
}

fn check_sound(catalog: &Catalog, file: &FileReference, media: &Media) -> Result<()> {
    if let Some(sound) = Sound::from_value(&catalog.definitions[file.kind][&file.id]) {
        exile_sound::render(&sound, Some(&(media.read)()?))?;
    }
    Ok(())
}

/// Bakes the one definition that names the picture.
fn check_picture(recipes: &AtlasRecipes, file: &FileReference) -> Result<()> {
    let kind = if file.kind == "model" { ArtKind::Model } else { ArtKind::Pattern };
    if let Some(recipe) = recipes.recipe_of(kind, &file.id).filter(|recipe| recipe.files.contains(file)) {
        let mut recipe = (**recipe).clone();
        recipe.sources.retain(|id, _| *id == file.id);
        bake(&recipe, BakeQuality::Full, &|_| true)?;
    }
    Ok(())
}
