//! Where baked atlases are kept: in the binary, beside the scripts, in mods, and in the player's cache.

use crate::{Atlas, AtlasRecipe};
use anyhow::Result;
use exile_script::ModSet;
use exile_storage::{cache, files};
use include_dir::Dir;
use std::{borrow::Cow, path::PathBuf};

#[derive(Clone, Default)]
pub struct AtlasStore {
    pub built_in: Option<&'static Dir<'static>>,
    /// The base game's, where its scripts are read from disk.
    pub folder: Option<PathBuf>,
    pub cache: Option<PathBuf>,
}

impl AtlasStore {
    /// Where in a mod its atlases are.
    pub const FOLDER: &str = exile_script::ATLAS_FOLDER;

    /// An atlas that was baked from just what this recipe holds. A stale or damaged one is passed over.
    pub fn find(&self, recipe: &AtlasRecipe, mods: &ModSet) -> Option<Atlas> {
        let name = recipe.file_name();
        let built_in = self
            .built_in
            .and_then(|folder| folder.get_file(&name))
            .map(|file| Atlas::from_static_bytes(file.contents()));
        let shipped =
            mods.iter().filter_map(|found| (found.media(&format!("{}/{name}", Self::FOLDER))?.read)().ok());
        if let Some(path) = self.cache_path(recipe).filter(|path| path.exists()) {
            cache::touch(&path);
        }
        let paths = [self.folder.as_ref().map(|folder| folder.join(&name)), self.cache_path(recipe)];
        let on_disk = paths.into_iter().flatten().filter_map(|path| std::fs::read(path).ok()).map(Cow::from);
        let atlases =
            built_in.into_iter().chain(shipped.chain(on_disk).map(|bytes| Atlas::from_bytes(&bytes)));
        atlases
            .filter_map(|atlas| {
                atlas.inspect_err(|error| log::warn!("warning: {name} is passed over: {error:#}")).ok()
            })
            .find(|atlas| recipe.matches(atlas))
    }

    fn cache_path(&self, recipe: &AtlasRecipe) -> Option<PathBuf> {
        Some(self.cache.as_ref()?.join(format!("{}.atlas", recipe.hash)))
    }

    pub fn write_to_cache(&self, recipe: &AtlasRecipe, atlas: &Atlas) -> Result<()> {
        let (Some(folder), Some(path)) = (&self.cache, self.cache_path(recipe)) else { return Ok(()) };
        files::write_creating_dirs(&path, &atlas.to_bytes()?)?;
        cache::trim(folder, |name| !name.ends_with(".atlas") || path.ends_with(name));
        Ok(())
    }
}
