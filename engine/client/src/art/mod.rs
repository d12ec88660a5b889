//! The atlases of the models and patterns that are in use. One that nobody has baked is baked in the
//! background, and until then its last edition stands in for it.

mod frames;
mod oven;

pub use frames::{Baked, Frames, Shown};

use exile_assets::{Cookbook, Effort, Recipe, Store, bake};
use exile_data::{Definition, Id};
use exile_script::{Catalog, ModSet, NamedFile};
use oven::Oven;
use rustc_hash::FxHashMap;
use std::sync::Arc;

#[derive(Default)]
pub struct Art {
    pub store: Store,
    /// Whether to wait for what must be baked, as a screenshot does.
    pub is_patient: bool,
    /// Grows whenever an id may lead to other frames.
    pub edition: u32,
    /// Why atlases could not be baked, for the player to read.
    pub failures: Vec<String>,
    book: Cookbook,
    mods: ModSet,
    /// What the book was made from.
    sources: (Vec<(Id, Arc<Definition>)>, Vec<NamedFile>),
    /// By the name of the recipe.
    held: FxHashMap<String, Held>,
    placeholder: Option<Arc<Baked>>,
    oven: Oven,
}

#[derive(Default)]
struct Held {
    /// The hash of the sources that were last asked for.
    source: String,
    baked: Option<Arc<Baked>>,
    is_in_use: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Sort {
    Model,
    Pattern,
}

/// A model or pattern, as it is defined.
type Source = (Id, Arc<Definition>);

impl Art {
    pub fn new(store: Store, is_patient: bool) -> Self {
        Self { store, is_patient, ..Self::default() }
    }

    pub fn update(&mut self, catalog: &Catalog, mods: &ModSet) {
        let definitions =
            ["model", "pattern"].into_iter().filter_map(|kind| catalog.definitions.get(kind)).flatten();
        let values: Vec<_> = definitions.map(|(id, value)| (id.clone(), value.clone())).collect();
        let is_same = |(old, new): (&Source, &Source)| {
            old.0 == new.0 && (Arc::ptr_eq(&old.1, &new.1) || old.1 == new.1)
        };
        let (old_values, old_files) = &self.sources;
        if values.len() != old_values.len()
            || !old_values.iter().zip(&values).all(is_same)
            || *old_files != catalog.files
        {
            self.book = Cookbook::new(catalog);
            self.edition += 1;
        }
        (self.sources, self.mods) = ((values, catalog.files.clone()), mods.clone());
    }

    /// Takes in what has been baked since the last frame.
    pub fn collect(&mut self) {
        while let Some((recipe, result)) = self.oven.take() {
            let Some(held) = self.held.get_mut(&recipe.name).filter(|held| held.source == recipe.source)
            else {
                continue;
            };
            match result {
                Ok(atlas) => {
                    (held.baked, self.edition) = (Some(Baked::new(atlas, &recipe)), self.edition + 1)
                }
                Err(error) => self.failures.push(format!("cannot bake {}: {error:#}", recipe.name)),
            }
        }
    }

    /// What is being baked, and what share of it is done.
    pub fn baking(&self) -> Option<(String, f32)> {
        self.oven.progress()
    }

    /// Marks every atlas as unused, as in a new zone.
    pub fn forget_uses(&mut self) {
        self.held.values_mut().for_each(|held| held.is_in_use = false);
    }

    /// Drops the atlases that have not been asked for since then.
    pub fn drop_unused(&mut self) {
        self.held.retain(|_, held| held.is_in_use);
    }

    /// The weight of the atlases in memory, still encoded.
    pub fn bytes(&self) -> usize {
        self.held
            .values()
            .flat_map(|held| &held.baked)
            .map(|baked| baked.atlas.bytes_of(baked.atlas.files.keys()))
            .sum()
    }

    /// A placeholder stands in for what is not defined or not baked yet.
    pub fn find(&mut self, sort: Sort, id: &Id) -> (Arc<Baked>, Arc<Frames>) {
        let name = match sort {
            Sort::Model => self.book.models.get(id).map(|(_, name)| name),
            Sort::Pattern => self.book.patterns.get(id).map(|(_, name)| name),
        };
        let recipe = name.map(|name| self.book.recipes[name].clone());
        let found = recipe
            .and_then(|recipe| self.hold(&recipe))
            .and_then(|baked| Some((baked.frames.get(id)?.clone(), baked)));
        found.map_or_else(|| self.placeholder(), |(frames, baked)| (baked, frames))
    }

    fn hold(&mut self, recipe: &Arc<Recipe>) -> Option<Arc<Baked>> {
        if !self.held.contains_key(&recipe.name) {
            self.held.insert(recipe.name.clone(), Held::default());
        }
        let held = self.held.get_mut(&recipe.name)?;
        held.is_in_use = true;
        if held.source != recipe.source {
            held.source.clone_from(&recipe.source);
            match self.store.find(recipe, &self.mods) {
                Some(atlas) => held.baked = Some(Baked::new(atlas, recipe)),
                None if self.is_patient => match oven::bake_and_keep(recipe, &self.store, &|_| true) {
                    Ok(atlas) => held.baked = Some(Baked::new(atlas, recipe)),
                    Err(error) => self.failures.push(format!("cannot bake {}: {error:#}", recipe.name)),
                },
                None => self.oven.order(recipe.clone(), self.store.clone()),
            }
        }
        held.baked.clone()
    }

    fn placeholder(&mut self) -> (Arc<Baked>, Arc<Frames>) {
        let baked = self.placeholder.get_or_insert_with(|| {
            let recipe = Recipe::placeholder();
            Baked::new(
                bake(&recipe, Effort::Full, &|_| true).expect("the placeholder is one small box"),
                &recipe,
            )
        });
        (baked.clone(), baked.frames[&Id::from(Recipe::PLACEHOLDER)].clone())
    }
}
