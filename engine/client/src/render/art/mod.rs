//! The atlases of the models and patterns that are in use. A missing atlas is baked in the background, and
//! until then its last version stands in for it.

mod bake_queue;
mod frames;

pub use exile_assets::ArtKind;
pub use frames::{LoadedAtlas, SpriteFrames};

use bake_queue::{BakeQueue, bake_and_cache};
use exile_assets::{AtlasRecipe, AtlasRecipes, AtlasStore, BakeQuality, bake};
use exile_data::Id;
use exile_script::{Catalog, ModSet};
use rustc_hash::FxHashMap;
use std::{rc::Rc, sync::Arc};

#[derive(Default)]
pub struct AtlasCache {
    pub store: AtlasStore,
    /// Whether to wait for missing atlases to be baked, as a screenshot needs.
    pub is_blocking: bool,
    /// A counter that grows whenever an id may lead to other frames.
    pub revision: u32,
    /// Why atlases could not be baked, for the player to read.
    pub failures: Vec<String>,
    pub recipes: Rc<AtlasRecipes>,
    mods: ModSet,
    /// The atlases, by the name of their recipe.
    entries: FxHashMap<String, CacheEntry>,
    placeholder: Option<Arc<LoadedAtlas>>,
    bake_queue: BakeQueue,
    /// The atlases that were asked for and are being downloaded, by name.
    awaited: FxHashMap<String, Arc<AtlasRecipe>>,
}

#[derive(Default)]
struct CacheEntry {
    /// The hash of the sources that were last asked for.
    source_hash: String,
    atlas: Option<Arc<LoadedAtlas>>,
    is_in_use: bool,
}

impl AtlasCache {
    pub fn new(store: AtlasStore, is_blocking: bool) -> Self {
        Self { store, is_blocking, ..Self::default() }
    }

    pub fn update(&mut self, catalog: &Catalog, mods: &ModSet) {
        if let Some(recipes) = self.recipes.updated(catalog) {
            self.recipes = Rc::new(recipes);
            self.revision += 1;
        }
        self.mods = mods.clone();
    }

    /// Collects the atlases that have been baked or downloaded since the last frame.
    pub fn poll_bakes(&mut self) {
        if self.awaited.extract_if(|_, recipe| !self.store.is_on_its_way(recipe)).count() > 0 {
            self.revision += 1;
        }
        self.bake_queue.poll();
        while let Some((recipe, result)) = self.bake_queue.pop_finished() {
            let Some(entry) =
                self.entries.get_mut(&recipe.name).filter(|entry| entry.source_hash == recipe.hash)
            else {
                continue;
            };
            match result {
                Ok(atlas) => {
                    entry.atlas = Some(LoadedAtlas::new(atlas, &recipe));
                    self.revision += 1;
                }
                Err(error) => self.failures.push(format!("cannot bake {}: {error:#}", recipe.name)),
            }
        }
    }

    /// The name of the atlas that is being baked, and the fraction that is done.
    pub fn bake_progress(&self) -> Option<(String, f32)> {
        self.bake_queue.progress()
    }

    /// Marks every atlas as unused, as in a new zone.
    pub fn mark_all_unused(&mut self) {
        for entry in self.entries.values_mut() {
            entry.is_in_use = false;
        }
    }

    /// Drops the atlases that have not been asked for since [`Self::mark_all_unused`].
    pub fn drop_unused(&mut self) {
        self.entries.retain(|_, entry| entry.is_in_use);
    }

    /// The size of the atlases in memory, where they are still encoded.
    pub fn bytes(&self) -> usize {
        self.entries
            .values()
            .flat_map(|entry| &entry.atlas)
            .map(|loaded| loaded.atlas.size_of_files(loaded.atlas.files.keys()))
            .sum()
    }

    /// The atlas and frames of a model or pattern. A placeholder stands in for one that is not defined or not
    /// baked yet.
    pub fn get(&mut self, kind: ArtKind, id: &Id) -> (Arc<LoadedAtlas>, Arc<SpriteFrames>) {
        let recipe = self.recipes.recipe_of(kind, id).cloned();
        let loaded = recipe.and_then(|recipe| self.load(&recipe));
        if let Some(loaded) = loaded
            && let Some(frames) = loaded.frames.get(id).cloned()
        {
            return (loaded, frames);
        }
        self.placeholder()
    }

    fn load(&mut self, recipe: &Arc<AtlasRecipe>) -> Option<Arc<LoadedAtlas>> {
        if !self.entries.contains_key(&recipe.name) {
            self.entries.insert(recipe.name.clone(), CacheEntry::default());
        }
        let entry = self.entries.get_mut(&recipe.name)?;
        entry.is_in_use = true;
        if entry.source_hash != recipe.hash && self.store.is_on_its_way(recipe) {
            self.awaited.insert(recipe.name.clone(), recipe.clone());
        } else if entry.source_hash != recipe.hash {
            entry.source_hash.clone_from(&recipe.hash);
            match self.store.find(recipe, &self.mods) {
                Some(atlas) => entry.atlas = Some(LoadedAtlas::new(atlas, recipe)),
                None if self.is_blocking => {
                    match exile_os::threads::finish(bake_and_cache(recipe, &self.store, &|_| true)) {
                        Ok(atlas) => entry.atlas = Some(LoadedAtlas::new(atlas, recipe)),
                        Err(error) => self.failures.push(format!("cannot bake {}: {error:#}", recipe.name)),
                    }
                }
                None => self.bake_queue.push(recipe.clone(), self.store.clone()),
            }
        }
        entry.atlas.clone()
    }

    fn placeholder(&mut self) -> (Arc<LoadedAtlas>, Arc<SpriteFrames>) {
        let loaded = self.placeholder.get_or_insert_with(|| {
            let recipe = AtlasRecipe::placeholder();
            LoadedAtlas::new(
                bake(&recipe, BakeQuality::Full, &|_| true).expect("the placeholder is one small box"),
                &recipe,
            )
        });
        (loaded.clone(), loaded.frames[&Id::from(AtlasRecipe::PLACEHOLDER)].clone())
    }
}
