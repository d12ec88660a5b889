//! Trying a mod's pictures and sounds without a window.

use crate::{AtlasRecipes, BakeQuality, bake};
use exile_data::{Problem, Typed};
use exile_script::{Catalog, FileReference};
use exile_sound::Sound;

/// Why files that this mod names, and has, cannot be used.
pub fn check_media_files(catalog: &Catalog, owner: &str) -> Vec<Problem> {
    let own: Vec<&FileReference> =
        catalog.files.iter().filter(|it| *it.origin.owner == *owner && it.field == "file").collect();
    let book = if own.is_empty() { AtlasRecipes::default() } else { AtlasRecipes::new(catalog) };
    let fault = |file: &FileReference| {
        let media = file.media.as_ref()?;
        let message = if file.kind == "sound" {
            let sound = Sound::from_value(&catalog.definitions[file.kind][&file.id])?;
            let rendered = (media.read)()
                .map_err(anyhow::Error::from)
                .and_then(|bytes| Ok(exile_sound::render(&sound, Some(&bytes))?));
            rendered.err()?
        } else {
            let mut recipe = (**book.recipes.values().find(|recipe| recipe.files.contains(file))?).clone();
            recipe.sources.retain(|id, _| *id == file.id);
            bake(&recipe, BakeQuality::Full, &|_| true).err()?
        };
        Some(Problem {
            origin: Some(file.origin.clone()),
            ..Problem::new(format!("{} `{}`: {message:#}", file.kind, file.id))
        })
    };
    own.into_iter().filter_map(fault).collect()
}
