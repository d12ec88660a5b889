//! What goes into each atlas, and the hash that says whether one is up to date.

use crate::atlas::Atlas;
use exile_art::{Model, Pattern};
use exile_data::{Id, Typed, Value};
use exile_paint::Figure;
use exile_script::FileReference;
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

/// Collects the sources of one atlas, and hashes them in the order in which they are added.
pub(super) struct RecipeBuilder {
    pub recipe: AtlasRecipe,
    hasher: Xxh3,
}

impl RecipeBuilder {
    pub fn new(name: &str) -> Self {
        Self { recipe: AtlasRecipe::empty(name), hasher: Xxh3::with_seed(BAKER_VERSION.into()) }
    }

    /// `definitions` holds the [`canonical_bytes`] of each definition that the source's pixels depend on.
    pub fn add_source(&mut self, id: &Id, source: ArtSource, definitions: &[&[u8]]) {
        self.recipe.sources.insert(id.clone(), source);
        hash_text(&mut self.hasher, id);
        for bytes in definitions {
            self.hasher.update(bytes);
        }
    }

    /// Adds the files that one definition names.
    pub fn add_files(&mut self, files: &[FileReference], kind: &str, id: &Id) {
        for file in files.iter().filter(|file| file.kind == kind && file.id == *id) {
            let contents = file.media.as_ref().map(|media| (media.read)().ok());
            // An empty or unreadable file must not pass for a missing one, whose placeholder may be cached.
            let length = contents.as_ref().map(|bytes| bytes.as_ref().map(|bytes| bytes.len()));
            hash_text(&mut self.hasher, &format!("{length:?}"));
            self.hasher.update(&[SHEET_VERSION]);
            self.hasher.update(&contents.flatten().unwrap_or_default());
            self.recipe.files.push(file.clone());
        }
    }

    pub fn build(self) -> AtlasRecipe {
        AtlasRecipe { hash: format!("{:032x}", self.hasher.digest128()), ..self.recipe }
    }
}

fn hash_text(hasher: &mut Xxh3, text: &str) {
    hasher.update(text.as_bytes());
    hasher.update(&[0]);
}

/// The bytes of a definition that are hashed.
pub(super) fn canonical_bytes(value: &Value) -> Vec<u8> {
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
