//! What goes into each atlas, and the hash that says whether one is up to date.

use exile_data::{Id, TableKey, Typed, Value};
use exile_paint::{Model, Pattern};
use exile_script::{Catalog, FileReference, model_atlas, pattern_atlas};
use rayon::prelude::*;
use std::{collections::BTreeMap, sync::Arc};
use xxhash_rust::xxh3::Xxh3;

/// Raise it when the same sources would bake to other pixels; a test says when.
const BAKER_VERSION: u32 = 1;
/// Likewise, for what is cut from pictures alone.
const SHEET_VERSION: u8 = 2;

#[derive(Clone, Debug)]
pub enum ArtSource {
    Model { model: Arc<Model>, wearer: Option<Arc<Model>> },
    Pattern(Arc<Pattern>),
}

#[derive(Clone, Debug)]
pub struct AtlasRecipe {
    /// Such as `base.hero` or `base.ground.sand`.
    pub name: String,
    pub hash: String,
    pub sources: BTreeMap<Id, ArtSource>,
    pub files: Vec<FileReference>,
}

/// The recipes for all of a game's art.
#[derive(Default)]
pub struct AtlasRecipes {
    pub recipes: BTreeMap<String, Arc<AtlasRecipe>>,
    /// Each with the name of its recipe.
    pub models: BTreeMap<Id, (Arc<Model>, String)>,
    pub patterns: BTreeMap<Id, (Arc<Pattern>, String)>,
}

impl AtlasRecipe {
    pub fn file_name(&self) -> String {
        format!("{}.atlas", self.name)
    }

    /// Whether a draft of it is much quicker to make than the whole.
    pub fn has_draft(&self) -> bool {
        let moves = |model: &Model| model.image.is_none() && !model.clips.is_empty();
        self.sources.values().any(
            |it| matches!(it, ArtSource::Model { model, wearer } if moves(wearer.as_ref().unwrap_or(model))),
        )
    }

    /// The id under which the placeholder's frames are found.
    pub const PLACEHOLDER: &str = "placeholder";

    pub fn placeholder() -> Self {
        let subject = ArtSource::Model { model: Arc::new(placeholder_model()), wearer: None };
        let (name, subjects) = (Self::PLACEHOLDER.into(), [(Self::PLACEHOLDER.into(), subject)].into());
        Self { name, hash: String::new(), sources: subjects, files: Vec::new() }
    }
}

pub(crate) fn placeholder_model() -> Model {
    Model { headings: Some(vec![0]), icon: Typed::from_defaults(), ..Model::default() }
}

impl AtlasRecipe {
    pub fn matches(&self, atlas: &crate::Atlas) -> bool {
        let is_there = |(id, subject): (&Id, &ArtSource)| {
            matches!(subject, ArtSource::Pattern(_)) || atlas.manifest.sprites.contains_key(&**id)
        };
        atlas.manifest.source == self.hash && self.sources.iter().all(is_there)
    }
}

impl AtlasRecipes {
    pub fn new(catalog: &Catalog) -> Self {
        let values = |kind| catalog.definitions.get(kind).into_iter().flatten();
        let models: Vec<_> = values("model").collect();
        let models: BTreeMap<&Id, (Arc<Model>, Vec<u8>)> = models
            .into_par_iter()
            .map(|(id, definition)| (id, definition.peek()))
            .filter_map(|(id, value)| {
                Some((id, (Arc::new(Model::from_value(&value)?), canonical_bytes(&value))))
            })
            .collect();
        let (mut book, mut drafts) = (Self::default(), BTreeMap::<String, (AtlasRecipe, Xxh3)>::new());
        let mut add = |name: &String, kind: &str, id: &Id, subject: ArtSource, sources: &[&Vec<u8>]| {
            let blank = || AtlasRecipe {
                name: name.clone(),
                hash: String::new(),
                sources: BTreeMap::new(),
                files: Vec::new(),
            };
            let (recipe, hasher) = drafts
                .entry(name.clone())
                .or_insert_with(|| (blank(), Xxh3::with_seed(BAKER_VERSION.into())));
            recipe.sources.insert(id.clone(), subject);
            hash_text(hasher, id);
            sources.iter().for_each(|source| hasher.update(source));
            for file in catalog.files.iter().filter(|file| file.kind == kind && file.id == *id) {
                let bytes = file.media.as_ref().map(|media| (media.read)().ok());
                // An empty or unreadable file must not pass for a missing one, whose placeholder may be kept.
                hash_text(
                    hasher,
                    &format!("{:?}", bytes.as_ref().map(|read| read.as_ref().map(|it| it.len()))),
                );
                hasher.update(&[SHEET_VERSION]);
                hasher.update(&bytes.flatten().unwrap_or_default());
                recipe.files.push(file.clone());
            }
        };
        for (id, (model, value)) in &models {
            let name = model_atlas(id, model.atlas.as_deref());
            let wearer = model.worn_by.as_ref().and_then(|id| models.get(id));
            let sources: Vec<_> = wearer.map(|(_, value)| value).into_iter().chain([value]).collect();
            let subject =
                ArtSource::Model { model: model.clone(), wearer: wearer.map(|(model, _)| model.clone()) };
            add(&name, "model", id, subject, &sources);
            book.models.insert((*id).clone(), (model.clone(), name));
        }
        for (id, value) in values("pattern") {
            let Some(pattern) = Pattern::from_value(value).map(Arc::new) else { continue };
            let name = pattern_atlas(id);
            add(&name, "pattern", id, ArtSource::Pattern(pattern.clone()), &[&canonical_bytes(value)]);
            book.patterns.insert(id.clone(), (pattern, name));
        }
        let sealed = |(name, (recipe, hasher)): (String, (AtlasRecipe, Xxh3))| {
            (name, Arc::new(AtlasRecipe { hash: format!("{:032x}", hasher.digest128()), ..recipe }))
        };
        Self { recipes: drafts.into_iter().map(sealed).collect(), ..book }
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
            Value::List(items) => items.iter().for_each(|item| write(bytes, item)),
            Value::Map(fields) => fields.iter().for_each(|(key, field): (&TableKey, _)| {
                write(bytes, &key.to_value());
                write(bytes, field);
            }),
            _ => {}
        }
        bytes.push(0xff);
    }
    let mut bytes = Vec::new();
    write(&mut bytes, value);
    bytes
}
