//! The atlases of the models and patterns that are in use. One that nobody has baked is baked in the
//! background, and until then its last edition stands in for it.

mod frames;
mod oven;

pub use frames::{FrameRegions, LoadedAtlas, SpriteFrames};

use exile_assets::{AtlasRecipe, AtlasRecipes, AtlasStore, BakeQuality, bake};
use exile_data::{Definition, Id};
use exile_script::{Catalog, FileReference, ModSet};
use oven::BakeQueue;
use rustc_hash::FxHashMap;
use std::sync::Arc;

#[derive(Default)]
pub struct AtlasCache {
    pub store: AtlasStore,
    /// Whether to wait for what must be baked, as a screenshot does.
    pub is_blocking: bool,
    /// Grows whenever an id may lead to other frames.
    pub revision: u32,
    /// Why atlases could not be baked, for the player to read.
    pub failures: Vec<String>,
    recipes: AtlasRecipes,
    mods: ModSet,
    /// What the book was made from.
    sources: (Vec<(Id, Arc<Definition>)>, Vec<FileReference>),
    /// By the name of the recipe.
    entries: FxHashMap<String, CacheEntry>,
    placeholder: Option<Arc<LoadedAtlas>>,
    bake_queue: BakeQueue,
}

#[derive(Default)]
struct CacheEntry {
    /// The hash of the sources that were last asked for.
    source_hash: String,
    atlas: Option<Arc<LoadedAtlas>>,
    is_in_use: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ArtKind {
    Model,
    Pattern,
}

/// A model or pattern, as it is defined.
type ArtDefinition = (Id, Arc<Definition>);

impl AtlasCache {
    pub fn new(store: AtlasStore, is_patient: bool) -> Self {
        Self { store, is_blocking: is_patient, ..Self::default() }
    }

    pub fn update(&mut self, catalog: &Catalog, mods: &ModSet) {
        let definitions =
            ["model", "pattern"].into_iter().filter_map(|kind| catalog.definitions.get(kind)).flatten();
        let values: Vec<_> = definitions.map(|(id, value)| (id.clone(), value.clone())).collect();
        let is_same = |(old, new): (&ArtDefinition, &ArtDefinition)| {
            old.0 == new.0 && (Arc::ptr_eq(&old.1, &new.1) || old.1 == new.1)
        };
        let (old_values, old_files) = &self.sources;
        if values.len() != old_values.len()
            || !old_values.iter().zip(&values).all(is_same)
            || *old_files != catalog.files
        {
            self.recipes = AtlasRecipes::new(catalog);
            self.revision += 1;
        }
        (self.sources, self.mods) = ((values, catalog.files.clone()), mods.clone());
    }

    /// Takes in what has been baked since the last frame.
    pub fn poll_bakes(&mut self) {
        while let Some((recipe, result)) = self.bake_queue.pop_finished() {
            let Some(held) =
                self.entries.get_mut(&recipe.name).filter(|held| held.source_hash == recipe.hash)
            else {
                continue;
            };
            match result {
                Ok(atlas) => {
                    (held.atlas, self.revision) = (Some(LoadedAtlas::new(atlas, &recipe)), self.revision + 1)
                }
                Err(error) => self.failures.push(format!("cannot bake {}: {error:#}", recipe.name)),
            }
        }
    }

    /// What is being baked, and what share of it is done.
    pub fn bake_progress(&self) -> Option<(String, f32)> {
        self.bake_queue.progress()
    }

    /// Marks every atlas as unused, as in a new zone.
    pub fn mark_all_unused(&mut self) {
        self.entries.values_mut().for_each(|held| held.is_in_use = false);
    }

    /// Drops the atlases that have not been asked for since then.
    pub fn drop_unused(&mut self) {
        self.entries.retain(|_, held| held.is_in_use);
    }

    /// The weight of the atlases in memory, still encoded.
    pub fn bytes(&self) -> usize {
        self.entries
            .values()
            .flat_map(|held| &held.atlas)
            .map(|baked| baked.atlas.size_of_files(baked.atlas.files.keys()))
            .sum()
    }

    /// A placeholder stands in for what is not defined or not baked yet.
    pub fn get(&mut self, sort: ArtKind, id: &Id) -> (Arc<LoadedAtlas>, Arc<SpriteFrames>) {
        let name = match sort {
            ArtKind::Model => self.recipes.models.get(id).map(|(_, name)| name),
            ArtKind::Pattern => self.recipes.patterns.get(id).map(|(_, name)| name),
        };
        let recipe = name.map(|name| self.recipes.recipes[name].clone());
        let found = recipe
            .and_then(|recipe| self.load(&recipe))
            .and_then(|baked| Some((baked.frames.get(id)?.clone(), baked)));
        found.map_or_else(|| self.placeholder(), |(frames, baked)| (baked, frames))
    }

    fn load(&mut self, recipe: &Arc<AtlasRecipe>) -> Option<Arc<LoadedAtlas>> {
        if !self.entries.contains_key(&recipe.name) {
            self.entries.insert(recipe.name.clone(), CacheEntry::default());
        }
        let held = self.entries.get_mut(&recipe.name)?;
        held.is_in_use = true;
        if held.source_hash != recipe.hash {
            held.source_hash.clone_from(&recipe.hash);
            match self.store.find(recipe, &self.mods) {
                Some(atlas) => held.atlas = Some(LoadedAtlas::new(atlas, recipe)),
                None if self.is_blocking => match oven::bake_and_cache(recipe, &self.store, &|_| true) {
                    Ok(atlas) => held.atlas = Some(LoadedAtlas::new(atlas, recipe)),
                    Err(error) => self.failures.push(format!("cannot bake {}: {error:#}", recipe.name)),
                },
                None => self.bake_queue.push(recipe.clone(), self.store.clone()),
            }
        }
        held.atlas.clone()
    }

    fn placeholder(&mut self) -> (Arc<LoadedAtlas>, Arc<SpriteFrames>) {
        let baked = self.placeholder.get_or_insert_with(|| {
            let recipe = AtlasRecipe::placeholder();
            LoadedAtlas::new(
                bake(&recipe, BakeQuality::Full, &|_| true).expect("the placeholder is one small box"),
                &recipe,
            )
        });
        (baked.clone(), baked.frames[&Id::from(AtlasRecipe::PLACEHOLDER)].clone())
    }
}
