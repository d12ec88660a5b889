//! Where baked atlases are kept: in the binary, beside the scripts, in mods, and in the player's cache.

use super::recipe::AtlasRecipe;
use crate::atlas::Atlas;
use anyhow::Result;
use exile_os::files;
use exile_script::ModSet;
use exile_storage::{cache, files::write_creating_dirs};
use include_dir::Dir;
use std::path::PathBuf;

#[derive(Clone, Default)]
pub struct AtlasStore {
    pub built_in: Option<&'static Dir<'static>>,
    /// The folder of the base game's atlases, if its scripts are read from disk.
    pub folder: Option<PathBuf>,
    pub cache: Option<PathBuf>,
    /// Asks for a file of `folder` that is still on a server. Returns whether the file is on its way.
    pub fetch: Option<fn(&str) -> bool>,
}

impl AtlasStore {
    /// The folder of atlases within a mod.
    pub const FOLDER: &str = exile_script::ATLAS_FOLDER;

    /// Whether the atlas is being downloaded, and so must not be baked.
    pub fn is_on_its_way(&self, recipe: &AtlasRecipe) -> bool {
        self.fetch.is_some_and(|fetch| fetch(&recipe.file_name()))
    }

    /// Finds an atlas that was baked from this recipe. A stale or damaged atlas is skipped.
    pub fn find(&self, recipe: &AtlasRecipe, mods: &ModSet) -> Option<Atlas> {
        let name = recipe.file_name();
        let cache_path = self.cache.as_ref().map(|folder| folder.join(cache_file_name(recipe)));
        if let Some(path) = &cache_path
            && files::exists(path)
        {
            cache::touch(path);
        }
        let accept = |parsed: Result<Atlas>| {
            let atlas =
                parsed.inspect_err(|error| log::warn!("warning: {name} is passed over: {error:#}")).ok()?;
            recipe.matches(&atlas).then_some(atlas)
        };
        let in_binary = || accept(Atlas::from_static_bytes(self.built_in?.get_file(&name)?.contents()));
        let in_mods = || {
            let path = format!("{}/{name}", Self::FOLDER);
            mods.iter().find_map(|source| accept(Atlas::from_bytes(&(source.media(&path)?.read)().ok()?)))
        };
        let on_disk = |path: &PathBuf| accept(Atlas::from_bytes(&files::read(path).ok()?));
        in_binary()
            .or_else(in_mods)
            .or_else(|| on_disk(&self.folder.as_ref()?.join(&name)))
            .or_else(|| on_disk(cache_path.as_ref()?))
    }

    pub fn write_to_cache(&self, recipe: &AtlasRecipe, atlas: &Atlas) -> Result<()> {
        let Some(folder) = &self.cache else { return Ok(()) };
        let path = folder.join(cache_file_name(recipe));
        write_creating_dirs(&path, &atlas.to_bytes()?)?;
        cache::trim(folder, |name| !name.ends_with(".atlas") || path.ends_with(name));
        Ok(())
    }
}

fn cache_file_name(recipe: &AtlasRecipe) -> String {
    format!("{}.atlas", recipe.hash)
}
