//! The models and recipes of a game. Each is made when it is first asked for, since a zone shows few of them.

use super::{
    imports,
    recipe::{ArtSource, AtlasRecipe, RecipeBuilder, canonical_bytes},
};
use exile_art::{Model, Pattern};
use exile_data::{Definition, Id, Typed};
use exile_os::threads;
use exile_paint::Figure;
use exile_script::{Catalog, FileReference, model_atlas, pattern_atlas};
use std::{
    collections::BTreeMap,
    sync::{Arc, OnceLock},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ArtKind {
    Model,
    Pattern,
}

/// A model with its wearer.
#[derive(Clone)]
pub struct ModelSource {
    pub model: Arc<Model>,
    pub wearer: Option<Arc<Model>>,
}

impl ModelSource {
    pub fn figure(&self) -> Figure<'_> {
        Figure { model: &self.model, wearer: self.wearer.as_deref() }
    }

    /// Whether both share their models, as those do that an update has kept.
    pub fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.model, &other.model)
    }
}

struct ArtEntry {
    definition: Arc<Definition>,
    atlas: String,
    /// The model, and why its file could not be imported.
    model: OnceLock<Option<(ModelSource, Option<String>)>>,
    /// The hashed bytes of a wearer, which go into the recipe of all that it wears.
    wearer_bytes: OnceLock<Vec<u8>>,
}

#[derive(Default)]
struct AtlasEntry {
    members: Vec<(ArtKind, Id)>,
    recipe: OnceLock<Arc<AtlasRecipe>>,
}

#[derive(Default)]
pub struct AtlasRecipes {
    /// The models, and the patterns.
    art: [BTreeMap<Id, ArtEntry>; 2],
    atlases: BTreeMap<String, AtlasEntry>,
    files: Vec<FileReference>,
}

const KINDS: [(ArtKind, &str); 2] = [(ArtKind::Model, "model"), (ArtKind::Pattern, "pattern")];

fn is_same(one: &Arc<Definition>, other: &Arc<Definition>) -> bool {
    Arc::ptr_eq(one, other) || one == other
}

impl AtlasRecipes {
    pub fn new(catalog: &Catalog) -> Self {
        let mut all = Self { files: catalog.files.clone(), ..Self::default() };
        for (kind, name) in KINDS {
            for (id, definition) in catalog.definitions.get(name).into_iter().flatten() {
                let atlas = match kind {
                    ArtKind::Model => model_atlas(id, definition),
                    ArtKind::Pattern => pattern_atlas(id),
                };
                all.atlases.entry(atlas.clone()).or_default().members.push((kind, id.clone()));
                let entry = ArtEntry {
                    definition: definition.clone(),
                    atlas,
                    model: OnceLock::new(),
                    wearer_bytes: OnceLock::new(),
                };
                all.art[kind as usize].insert(id.clone(), entry);
            }
        }
        all
    }

    /// The recipes for a catalog, which share with these all that has not changed. `None` if nothing has.
    pub fn updated(&self, catalog: &Catalog) -> Option<Self> {
        let has_same_definitions = |(kind, name): (ArtKind, &str)| {
            let own = self.art[kind as usize].iter().map(|(id, entry)| (id, &entry.definition));
            let theirs = catalog.definitions.get(name);
            own.len() == theirs.map_or(0, BTreeMap::len)
                && own
                    .zip(theirs.into_iter().flatten())
                    .all(|(own, theirs)| own.0 == theirs.0 && is_same(own.1, theirs.1))
        };
        if self.files == catalog.files && KINDS.into_iter().all(has_same_definitions) {
            return None;
        }
        let new = Self::new(catalog);
        let is_kept = |kind: ArtKind, id: &Id| {
            let wearer = new.entry(kind, id).and_then(|entry| new.wearer_of(entry));
            self.has_same_source(&new, kind, id)
                && wearer.is_none_or(|(wearer, _)| self.has_same_source(&new, kind, &wearer))
        };
        for (id, entry) in &self.art[ArtKind::Model as usize] {
            if let Some(model) = entry.model.get().filter(|_| is_kept(ArtKind::Model, id)) {
                new.art[ArtKind::Model as usize][id].model.get_or_init(|| model.clone());
            }
        }
        for (name, atlas) in &new.atlases {
            let old = self.atlases.get(name).filter(|old| old.members == atlas.members);
            if let Some(recipe) = old.and_then(|old| old.recipe.get())
                && atlas.members.iter().all(|(kind, id)| is_kept(*kind, id))
            {
                atlas.recipe.get_or_init(|| recipe.clone());
            }
        }
        Some(new)
    }

    /// Whether both have the same definition and files for an id.
    fn has_same_source(&self, other: &Self, kind: ArtKind, id: &Id) -> bool {
        let [own, theirs] = [self, other].map(|all| all.files.iter().filter(|file| file.id == *id));
        let entries = self.entry(kind, id).zip(other.entry(kind, id));
        entries.is_some_and(|(own, theirs)| is_same(&own.definition, &theirs.definition)) && own.eq(theirs)
    }

    fn entry(&self, kind: ArtKind, id: &Id) -> Option<&ArtEntry> {
        self.art[kind as usize].get(id)
    }

    pub fn model(&self, id: &Id) -> Option<&ModelSource> {
        self.imported_model(id).map(|(source, _)| source)
    }

    fn imported_model(&self, id: &Id) -> Option<&(ModelSource, Option<String>)> {
        let entry = self.entry(ArtKind::Model, id)?;
        let import = || {
            let defined = Arc::new(Model::from_value(&entry.definition.peek())?);
            let wearer = self.wearer_of(entry).and_then(|(id, _)| self.model(&id));
            let wearer = wearer.map(|wearer| wearer.model.clone());
            Some(match imports::complete(&self.files, id, &defined, wearer.as_ref()) {
                Ok(model) => (ModelSource { model, wearer }, None),
                Err(error) => {
                    (ModelSource { model: imports::stand_in(&defined), wearer }, Some(format!("{error:#}")))
                }
            })
        };
        entry.model.get_or_init(import).as_ref()
    }

    /// What is worn wears nothing, so no model waits for itself.
    fn wearer_of(&self, entry: &ArtEntry) -> Option<(Id, &ArtEntry)> {
        let id = Id::from(&**entry.definition.text("worn_by")?);
        let wearer = self.entry(ArtKind::Model, &id)?;
        wearer.definition.text("worn_by").is_none().then_some((id, wearer))
    }

    /// The recipe of the atlas that holds a model or a pattern.
    pub fn recipe_of(&self, kind: ArtKind, id: &Id) -> Option<&Arc<AtlasRecipe>> {
        self.named(&self.entry(kind, id)?.atlas)
    }

    pub fn named(&self, name: &str) -> Option<&Arc<AtlasRecipe>> {
        let atlas = self.atlases.get(name)?;
        Some(atlas.recipe.get_or_init(|| Arc::new(self.build(name, &atlas.members))))
    }

    /// Every recipe, by name.
    pub fn all(&self) -> Vec<&Arc<AtlasRecipe>> {
        threads::parallel_map(self.atlases.keys(), |name| self.named(name)).into_iter().flatten().collect()
    }

    fn build(&self, name: &str, members: &[(ArtKind, Id)]) -> AtlasRecipe {
        let mut builder = RecipeBuilder::new(name);
        for (kind, id) in members {
            let entry = &self.art[*kind as usize][id];
            if *kind == ArtKind::Model {
                self.add_model(&mut builder, id, entry);
            } else if let Some(pattern) = Pattern::from_value(&entry.definition) {
                let source = ArtSource::Pattern(Arc::new(pattern));
                builder.add_source(id, source, &[&canonical_bytes(&entry.definition)]);
                builder.add_files(&self.files, "pattern", id);
            }
        }
        builder.build()
    }

    fn add_model(&self, builder: &mut RecipeBuilder, id: &Id, entry: &ArtEntry) {
        let Some((source, failure)) = self.imported_model(id).cloned() else { return };
        let bytes = |entry: &ArtEntry| canonical_bytes(&entry.definition.peek());
        let wearer = self.wearer_of(entry);
        let wearer_bytes =
            wearer.as_ref().map_or(&[][..], |(_, wearer)| wearer.wearer_bytes.get_or_init(|| bytes(wearer)));
        let has_imported_wearer = source.wearer.as_ref().is_some_and(|wearer| wearer.gltf.is_some());
        let source = ArtSource::Model { model: source.model, wearer: source.wearer };
        builder.add_source(id, source, &[wearer_bytes, &bytes(entry)]);
        builder.add_files(&self.files, "model", id);
        builder.recipe.failures.extend(failure.map(|failure| (id.clone(), failure)));
        // A wearer's file has the bones that its attachments move with.
        if let Some((wearer, _)) = wearer.filter(|_| has_imported_wearer) {
            builder.add_files(&self.files, "model", &wearer);
        }
    }
}
