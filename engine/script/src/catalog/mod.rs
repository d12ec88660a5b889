//! All definitions: their kinds, what each mod did to them, and the checked result.

mod blame;
mod declarations;
mod files;
mod history;
mod languages;
mod merge;
mod migrations;
mod packed_art;
mod preview;
mod reach;
mod trace;
mod usage;
mod validate;

pub use declarations::{FieldSpec, RecordSpec};
pub(crate) use packed_art::{ART_KINDS, PackedArt};
pub(crate) use preview::DefinitionRevision;
pub use trace::TracedValue;
pub use usage::{ATLAS_FOLDER, model_atlas, pattern_atlas};

use crate::mods::{LIBRARIES, ModSet, Setting};
use exile_art::{Model, Pattern, Sound};
use exile_data::{
    BASE_MOD, Callback, Definition, Field, Id, Media, Problem, Record, Shape, SourceLocation, Typed, Value,
    ValuePath, is_valid_name, suggest,
};
use exile_sim::{Content, content::Definitions, events};
use exile_text::FontFile;
use semver::Version;
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeMap,
    sync::{Arc, OnceLock},
};

const MAX_DEFINITIONS: usize = 200_000;
pub(crate) const EXTENDS: &str = "extends";

/// One value that a mod gave a field. Nil takes the field away.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FieldChange {
    pub origin: SourceLocation,
    /// The lines that led to the call of `define`. Empty for a patch.
    pub callers: Arc<[SourceLocation]>,
    pub path: ValuePath,
    pub value: Value,
}

/// A definition before inheritance and defaults.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Draft {
    fields: Definition,
    origin: SourceLocation,
    callers: Arc<[SourceLocation]>,
    /// The patches, in order.
    history: Vec<FieldChange>,
    /// The fields as `define` gave them. They are copied here at the first patch.
    original: Option<Value>,
    /// The finished definition, where the art stage has checked it and nothing has changed it since.
    checked: Option<Arc<Definition>>,
    /// The wearer that a worn model was validated against.
    wearer: Option<Id>,
}

#[derive(Clone, Debug)]
pub(crate) struct EventSchema {
    pub shape: Shape,
    pub is_hook: bool,
}

/// A function that was given to `exile.migrate`.
#[derive(Clone, Debug)]
pub(crate) struct Migration {
    pub owner: String,
    pub version: Version,
    pub callback: Callback,
}

/// A path that a definition gives. It is looked for in the mod that wrote it.
#[derive(Clone, Debug, PartialEq)]
pub struct FileReference {
    pub kind: &'static str,
    pub id: Id,
    pub field: &'static str,
    pub path: String,
    pub origin: SourceLocation,
    /// The file's contents. `None` while it is missing or cannot be used.
    pub media: Option<Media>,
    pub is_missing: bool,
}

/// The kinds, events and definitions of a set of mods.
#[derive(Clone, Debug, Default)]
pub struct Catalog {
    pub(crate) kinds: BTreeMap<String, Arc<Record>>,
    pub(crate) events: BTreeMap<Id, EventSchema>,
    /// Whether any name is taken for an id of the base game. The dialogs' VM has no definitions to check them against.
    trusts_ids: bool,
    pub mods: ModSet,
    drafts: BTreeMap<String, BTreeMap<Id, Arc<Draft>>>,
    removed: BTreeMap<(String, Id), SourceLocation>,
    pub definitions: Arc<Definitions>,
    pub(crate) migrations: Vec<Migration>,
    pub settings: Vec<Setting>,
    pub files: Vec<FileReference>,
    pub warnings: Vec<Problem>,
    /// The result of [`Self::used_mods`], which each reload asks of the old rules and the new.
    used_mods: OnceLock<ModSet>,
}

fn removal_notice(origin: &SourceLocation) -> String {
    format!("was removed at {origin}")
}

impl Catalog {
    pub(crate) fn new(mods: ModSet) -> Self {
        let event = |event: events::EventSpec| {
            (event.name.into(), EventSchema { shape: event.shape, is_hook: event.is_hook })
        };
        let mut catalog =
            Self { mods, events: events::all().into_iter().map(event).collect(), ..Self::default() };
        let art = [("model", Model::shape()), ("pattern", Pattern::shape()), ("sound", Sound::shape())];
        for (name, shape) in Content::kinds().into_iter().chain(art).chain([("font", FontFile::shape())]) {
            if let Shape::Record(record) = shape {
                catalog.add_kind(name, Arc::unwrap_or_clone(record));
            }
        }
        catalog
    }

    pub(crate) fn trusting_ids() -> Self {
        Self { trusts_ids: true, ..Self::default() }
    }

    fn add_kind(&mut self, name: &str, mut record: Record) {
        record.fields.push(Field {
            name: EXTENDS.into(),
            doc: "Another of its kind, whose fields it has unless it gives its own.".into(),
            shape: Shape::Optional(Box::new(Shape::Reference(name.into()))),
            default: Value::Nil,
        });
        self.kinds.insert(name.into(), Arc::new(record));
        self.drafts.insert(name.into(), BTreeMap::new());
    }

    pub fn kind(&self, name: &str) -> Result<Shape, String> {
        let unknown =
            || format!("there is no kind `{name}`{}", suggest(name, self.kinds.keys().map(String::as_str)));
        self.kinds.get(name).cloned().map(Shape::Record).ok_or_else(unknown)
    }

    pub fn kind_names(&self) -> impl Iterator<Item = &str> {
        self.kinds.keys().map(String::as_str)
    }

    /// The ids of a kind, in order.
    pub fn ids(&self, kind: &str) -> impl Iterator<Item = &Id> {
        self.drafts.get(kind).into_iter().flat_map(BTreeMap::keys)
    }

    /// The checked definitions of a kind, or a message saying that there is no such kind.
    pub fn definitions_of(&self, kind: &str) -> Result<&BTreeMap<Id, Arc<Definition>>, String> {
        self.kind(kind)?;
        self.definitions
            .get(kind)
            .ok_or_else(|| "definitions can be read only once all mods have loaded".into())
    }

    /// The ids that a name may mean: the mod's own, or else its game's. At the command line it may mean any
    /// mod's, the last to load first.
    fn candidates(&self, written: &str, mod_id: &str) -> Vec<Id> {
        if written.contains(':') || self.mods.get(mod_id).is_some() {
            self.mods.candidates(written, mod_id)
        } else {
            self.mods.iter().rev().map(|package| Id::new(package.id(), written)).collect()
        }
    }

    pub(crate) fn find(&self, kind: &str, written: &str, mod_id: &str) -> Option<Id> {
        if self.trusts_ids {
            return Id::candidates(written, mod_id).next();
        }
        let drafts = self.drafts.get(kind)?;
        self.candidates(written, mod_id).into_iter().find(|id| drafts.contains_key(id))
    }

    pub fn resolve(&self, kind: &str, written: &str, mod_id: &str) -> Result<Id, String> {
        self.find(kind, written, mod_id).ok_or_else(|| {
            let removal = self.candidates(written, mod_id).into_iter().find_map(|id| self.removal(kind, id));
            match (self.kind(kind), removal) {
                (Err(message), _) => message,
                (_, Some(origin)) => format!("the {kind} `{written}` {}", removal_notice(origin)),
                _ => match suggest(written, self.ids(kind).map(|id| &**id)).as_str() {
                    "" => format!("there is no {kind} `{written}`; `freeexile dump {kind}` lists them"),
                    hint => format!("there is no {kind} `{written}`{hint}"),
                },
            }
        })
    }

    pub(crate) fn resolve_event(&self, written: &str, mod_id: &str) -> Result<Id, String> {
        let mut names = self.candidates(written, mod_id).into_iter().chain([written.into()]);
        let unknown = || {
            format!("there is no event `{written}`{}", suggest(written, self.events.keys().map(|id| &**id)))
        };
        names.find(|name| self.events.contains_key(name)).ok_or_else(unknown)
    }

    /// The full id for something new, which must belong to the given mod.
    pub(crate) fn new_id(written: &str, mod_id: &str) -> Result<Id, String> {
        match written.split_once(':').unwrap_or((mod_id, written)) {
            (owner, _) if owner != mod_id => {
                Err(format!("`{written}` is not this mod's to define; patch it, or use a name of your own"))
            }
            (_, name) if !is_valid_name(name) => {
                Err(format!("the name {name:?} must be 1 to 64 of a-z, 0-9, `_` and `-`"))
            }
            (owner, name) => Ok(Id::new(owner, name)),
        }
    }

    pub(crate) fn define(
        &mut self,
        kind: &str,
        written: &str,
        fields: Value,
        callers: Arc<[SourceLocation]>,
    ) -> Result<Id, String> {
        let origin = callers.first().cloned().unwrap_or_default();
        // Without the base game, the interface kit's skin keeps its ids, and so its baked atlas.
        let is_free = Id::from(written).owner() == BASE_MOD
            && self.mods.get(BASE_MOD).is_none()
            && LIBRARIES.iter().any(|library| library.id == &*origin.owner);
        let id = Self::new_id(written, if is_free { BASE_MOD } else { &origin.owner })?;
        let drafts = self.drafts.entry(kind.into()).or_default();
        if let Some(first) = drafts.get(&id) {
            return Err(format!("the {kind} `{id}` is defined already, at {}", first.origin));
        }
        if drafts.len() >= MAX_DEFINITIONS {
            return Err(format!("there can be at most {MAX_DEFINITIONS} definitions of a kind"));
        }
        drafts.insert(
            id.clone(),
            Arc::new(Draft {
                fields: fields.into(),
                origin,
                callers,
                history: Vec::new(),
                original: None,
                checked: None,
                wearer: None,
            }),
        );

        Ok(id)
    }

    pub(crate) fn remove(&mut self, kind: &str, id: Id, origin: SourceLocation) {
        self.drafts.entry(kind.into()).or_default().remove(&id);
        self.removed.insert((kind.into(), id), origin);
    }

    /// The definitions that have been removed and not defined again.
    pub(crate) fn removals(&self) -> impl Iterator<Item = (&str, &Id)> {
        let all = self.removed.keys().map(|(kind, id)| (kind.as_str(), id));
        all.filter(|(kind, id)| self.draft(kind, id).is_none())
    }

    pub(crate) fn removal(&self, kind: &str, id: Id) -> Option<&SourceLocation> {
        self.removed.get(&(kind.into(), id))
    }

    /// Every change that a patch has made, with the kind and the id of what it changed.
    pub(crate) fn patches(&self) -> impl Iterator<Item = (&str, &Id, &FieldChange)> {
        let drafts =
            self.drafts.iter().flat_map(|(kind, all)| all.iter().map(move |(id, draft)| (kind, id, draft)));
        drafts
            .flat_map(|(kind, id, draft)| draft.history.iter().map(move |change| (kind.as_str(), id, change)))
    }

    fn draft(&self, kind: &str, id: &Id) -> Option<&Draft> {
        self.drafts.get(kind)?.get(id).map(Arc::as_ref)
    }
}
