//! Where baked atlases are kept: in the binary, beside the scripts, in mods, and in the player's cache.

use crate::{Atlas, Recipe};
use anyhow::Result;
use exile_host::files;
use exile_script::ModSet;
use include_dir::Dir;
use std::{borrow::Cow, cmp::Reverse, path::PathBuf};

/// Beyond this, the atlases that were baked longest ago are deleted.
const CACHE_BYTES: u64 = 512 << 20;

#[derive(Clone, Default)]
pub struct Store {
    pub built_in: Option<&'static Dir<'static>>,
    /// The base game's, where its scripts are read from disk.
    pub folder: Option<PathBuf>,
    pub cache: Option<PathBuf>,
}

impl Store {
    /// Where in a mod its atlases are.
    pub const FOLDER: &str = "assets";

    /// An atlas that was baked from just what this recipe holds. A stale or damaged one is passed over.
    pub fn find(&self, recipe: &Recipe, mods: &ModSet) -> Option<Atlas> {
        let name = recipe.file_name();
        let built_in = self
            .built_in
            .and_then(|folder| folder.get_file(&name))
            .map(|file| Atlas::built_in(file.contents()));
        let shipped =
            mods.iter().filter_map(|found| (found.media(&format!("{}/{name}", Self::FOLDER))?.read)().ok());
        let paths = [self.folder.as_ref().map(|folder| folder.join(&name)), self.cached(recipe)];
        let on_disk = paths.into_iter().flatten().filter_map(|path| std::fs::read(path).ok()).map(Cow::from);
        let atlases =
            built_in.into_iter().chain(shipped.chain(on_disk).map(|bytes| Atlas::from_bytes(&bytes)));
        atlases
            .filter_map(|atlas| {
                atlas.inspect_err(|error| log::warn!("warning: {name} is passed over: {error:#}")).ok()
            })
            .find(|atlas| recipe.has_made(atlas))
    }

    fn cached(&self, recipe: &Recipe) -> Option<PathBuf> {
        Some(self.cache.as_ref()?.join(format!("{}.atlas", recipe.source)))
    }

    pub fn keep(&self, recipe: &Recipe, atlas: &Atlas) -> Result<()> {
        let (Some(folder), Some(path)) = (&self.cache, self.cached(recipe)) else { return Ok(()) };
        files::write_within(&path, &atlas.to_bytes()?)?;

        let entries =
            std::fs::read_dir(folder)?.flatten().filter(|it| it.path().extension() == path.extension());
        let mut kept: Vec<_> =
            entries.filter_map(|entry| Some((entry.metadata().ok()?, entry.path()))).collect();
        kept.sort_by_key(|(facts, _)| Reverse(facts.modified().ok()));
        let mut bytes = 0;
        for (facts, path) in kept {
            bytes += facts.len();
            if bytes > CACHE_BYTES {
                std::fs::remove_file(path)?;
            }
        }
        Ok(())
    }
}
