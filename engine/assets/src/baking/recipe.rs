//! What goes into each atlas, and the hash that says whether one is up to date.

use super::imports;
use crate::atlas::Atlas;
use exile_art::{Model, Pattern};
use exile_data::{Id, Typed, Value};
use exile_os::threads;
use exile_paint::Figure;
use exile_script::{Catalog, FileReference, model_atlas, pattern_atlas};
use std::{collections::BTreeMap, sync::Arc};
use xxhash_rust::xxh3::Xxh3;

/// Raise this when the same sources would bake to other pixels. A test says when.
const BAKER_VERSION: u32 = 1;
/// Raise this instead if only frames that are cut from people's pictures would change.
const SHEET_VERSION: u8 = 2;

#[derive(Clone, Debug)]
pub enum ArtSource {
    Model { model: Arc<Model>, wearer: Option<Arc<Model>> },
    Pattern(Arc<Pattern>),
}

impl ArtSource {
    /// The model with its wearer, if the game draws it from a mesh.
    pub fn actor(&self) -> Option<Figure<'_>> {
        let Self::Model { model, wearer } = self else { return None };
        Some(Figure { model, wearer: wearer.as_deref() }).filter(|figure| figure.is_actor())
    }
}

#[derive(Clone, Debug)]
pub struct AtlasRecipe {
    /// The name of the atlas, such as `base.hero` or `base.ground.sand`.
    pub name: String,
    /// The hash of the definitions, as Lua values, and of their files. No Rust name is part of it.
    pub hash: String,
    pub sources: BTreeMap<Id, ArtSource>,
    pub files: Vec<FileReference>,
    /// Why a model's file could not be imported. Baking fails with it.
    pub failures: BTreeMap<Id, String>,
}

/// The recipes for all of a game's art.
#[derive(Default)]
pub struct AtlasRecipes {
    pub recipes: BTreeMap<String, Arc<AtlasRecipe>>,
    /// Each model and pattern, with the name of its recipe.
    pub models: BTreeMap<Id, (Arc<Model>, String)>,
    pub patterns: BTreeMap<Id, (Arc<Pattern>, String)>,
}

impl AtlasRecipe {
    /// The id under which the placeholder's frames are found.
    pub const PLACEHOLDER: &str = "placeholder";

    fn empty(name: &str) -> Self {
        Self {
            name: name.into(),
            hash: String::new(),
            sources: BTreeMap::new(),
            files: Vec::new(),
            failures: BTreeMap::new(),
        }
    }

    pub fn placeholder() -> Self {
        let source = ArtSource::Model { model: Arc::new(placeholder_model()), wearer: None };
        Self { sources: [(Self::PLACEHOLDER.into(), source)].into(), ..Self::empty(Self::PLACEHOLDER) }
    }

    pub fn file_name(&self) -> String {
        format!("{}.atlas", self.name)
    }

    /// Whether a mod has a reason to ship the atlas. That of an actor without an icon is baked only if a menu or a
    /// tile shows the model.
    pub fn is_worth_shipping(&self) -> bool {
        self.sources.values().any(|source| source.actor().is_none_or(|actor| actor.model.icon.is_some()))
    }

    /// Whether a draft is much quicker to bake than the whole atlas.
    pub fn has_draft(&self) -> bool {
        let has_painted_clips = |model: &Model| model.image.is_none() && !model.clips.is_empty();
        self.sources.values().any(|source| match source {
            _ if source.actor().is_some() => false,
            ArtSource::Model { model, wearer } => has_painted_clips(wearer.as_ref().unwrap_or(model)),
            ArtSource::Pattern(_) => false,
        })
    }

    /// Whether the atlas was baked from this recipe.
    pub fn matches(&self, atlas: &Atlas) -> bool {
        let has_entry = |(id, source): (&Id, &ArtSource)| {
            matches!(source, ArtSource::Pattern(_)) || atlas.manifest.sprites.contains_key(&**id)
        };
        atlas.manifest.source == self.hash && self.sources.iter().all(has_entry)
    }
}

pub(super) fn placeholder_model() -> Model {
    Model { headings: Some(vec![0]), icon: Typed::from_defaults(), ..Model::default() }
}

impl AtlasRecipes {
    pub fn new(catalog: &Catalog) -> Self {
        let definitions = |kind| catalog.definitions.get(kind).into_iter().flatten();
        let parsed_models = threads::parallel_map(definitions("model"), |(id, definition)| {
            let value = definition.peek();
            Some((id, (Arc::new(Model::from_value(&value)?), canonical_bytes(&value))))
        });
        let mut models: BTreeMap<&Id, (Arc<Model>, Vec<u8>)> = parsed_models.into_iter().flatten().collect();
        let mut failures = import_files(catalog, &mut models);

        let mut all = Self::default();
        let mut builders = BTreeMap::new();
        for (&id, (model, bytes)) in &models {
            let name = model_atlas(id, model.atlas.as_deref());
            let wearer = model.worn_by.as_ref().and_then(|id| models.get(id));
            let wearer_bytes = wearer.map_or(&[][..], |(_, bytes)| bytes);
            let source =
                ArtSource::Model { model: model.clone(), wearer: wearer.map(|(model, _)| model.clone()) };
            let builder = builders.entry(name.clone()).or_insert_with(|| RecipeBuilder::new(&name));
            builder.add_source(id, source, &[wearer_bytes, bytes]);
            builder.add_files(catalog, "model", id);
            builder.recipe.failures.extend(failures.remove_entry(id));
            // A wearer's file has the bones that its attachments move with.
            if let Some(wearer) =
                model.worn_by.as_ref().filter(|_| wearer.is_some_and(|(it, _)| it.gltf.is_some()))
            {
                builder.add_files(catalog, "model", wearer);
            }
            all.models.insert(id.clone(), (model.clone(), name));
        }
        for (id, value) in definitions("pattern") {
            let Some(pattern) = Pattern::from_value(value).map(Arc::new) else { continue };
            let name = pattern_atlas(id);
            let builder = builders.entry(name.clone()).or_insert_with(|| RecipeBuilder::new(&name));
            builder.add_source(id, ArtSource::Pattern(pattern.clone()), &[&canonical_bytes(value)]);
            builder.add_files(catalog, "pattern", id);
            all.patterns.insert(id.clone(), (pattern, name));
        }
        all.recipes = builders.into_iter().map(|(name, builder)| (name, Arc::new(builder.build()))).collect();
        all
    }
}

/// Completes the models that come from files, wearers first. Returns why any could not be.
fn import_files(
    catalog: &Catalog,
    models: &mut BTreeMap<&Id, (Arc<Model>, Vec<u8>)>,
) -> BTreeMap<Id, String> {
    let mut ids: Vec<&Id> = models.keys().copied().collect();
    ids.sort_by_key(|id| models[id].0.worn_by.is_some());
    let mut failures = BTreeMap::new();
    for id in ids {
        let definition = &models[id].0;
        let wearer = definition.worn_by.as_ref().and_then(|wearer| Some(&models.get(wearer)?.0));
        let model = imports::complete(catalog, id, definition, wearer).unwrap_or_else(|error| {
            failures.insert(id.clone(), format!("{error:#}"));
            imports::stand_in(definition)
        });
        models.entry(id).and_modify(|(old, _)| *old = model);
    }
    failures
}

/// Collects the sources of one atlas, and hashes them in the order in which they are added.
struct RecipeBuilder {
    recipe: AtlasRecipe,
    hasher: Xxh3,
}

impl RecipeBuilder {
    fn new(name: &str) -> Self {
        Self { recipe: AtlasRecipe::empty(name), hasher: Xxh3::with_seed(BAKER_VERSION.into()) }
    }

    /// `definitions` holds the [`canonical_bytes`] of each definition that the source's pixels depend on.
    fn add_source(&mut self, id: &Id, source: ArtSource, definitions: &[&[u8]]) {
        self.recipe.sources.insert(id.clone(), source);
        hash_text(&mut self.hasher, id);
        for bytes in definitions {
            self.hasher.update(bytes);
        }
    }

    /// Adds the files that one definition names.
    fn add_files(&mut self, catalog: &Catalog, kind: &str, id: &Id) {
        for file in catalog.files.iter().filter(|file| file.kind == kind && file.id == *id) {
            let contents = file.media.as_ref().map(|media| (media.read)().ok());
            // An empty or unreadable file must not pass for a missing one, whose placeholder may be cached.
            let length = contents.as_ref().map(|bytes| bytes.as_ref().map(|bytes| bytes.len()));
            hash_text(&mut self.hasher, &format!("{length:?}"));
            self.hasher.update(&[SHEET_VERSION]);
            self.hasher.update(&contents.flatten().unwrap_or_default());
            self.recipe.files.push(file.clone());
        }
    }

    fn build(self) -> AtlasRecipe {
        AtlasRecipe { hash: format!("{:032x}", self.hasher.digest128()), ..self.recipe }
    }
}

fn hash_text(hasher: &mut Xxh3, text: &str) {
    hasher.update(text.as_bytes());
    hasher.update(&[0]);
}

/// The bytes of a definition that are hashed.
fn canonical_bytes(value: &Value) -> Vec<u8> {
    fn write(bytes: &mut Vec<u8>, value: &Value) {
        match value {
            Value::Bool(flag) => bytes.extend([1, u8::from(*flag)]),
            // Lua's sines differ in their last bits between systems, which must not make shipped art stale.
            Value::Number(number) => bytes.extend(((number * 65536.0).round() as i64).to_le_bytes()),
            Value::Text(text) => bytes.extend(text.bytes().chain([0])),
            Value::List(items) => {
                for item in items {
                    write(bytes, item);
                }
            }
            Value::Map(fields) => {
                for (key, field) in fields.iter() {
                    write(bytes, &key.to_value());
                    write(bytes, field);
                }
            }
            _ => {}
        }
        bytes.push(0xff);
    }
    let mut bytes = Vec::new();
    write(&mut bytes, value);
    bytes
}
