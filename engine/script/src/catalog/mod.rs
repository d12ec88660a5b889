//! All definitions: their kinds, what each mod did to them, and the checked result.

mod blaming;
mod declaring;
mod files;
mod finishing;
mod merging;
mod packing;
mod previewing;
mod tracing;
mod usage;

pub use declaring::{FieldSpec, RecordSpec};
pub use files::FileReference;
pub(crate) use packing::PackedArt;
pub(crate) use previewing::DefinitionRevision;
pub use tracing::TracedValue;
pub use usage::{ATLAS_FOLDER, model_atlas, pattern_atlas};

use crate::{ModSet, Setting, migrations::Migration};
use exile_data::{
    Callback, Definition, Field, Id, Problem, Record, Shape, SourceLocation, Typed, Value, ValuePath,
    is_valid_name, suggest,
};
use exile_paint::{Model, Pattern};
use exile_sim::{Content, content::Definitions, events};
use exile_sound::Sound;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, sync::Arc};

const MAX_DEFINITIONS: usize = 200_000;
/// The bytes of all definitions together, with what they inherit.
const MAX_TOTAL_BYTES: usize = 512 << 20;
const MAX_INHERITANCE_DEPTH: usize = 32;
pub(crate) const EXTENDS: &str = "extends";

/// One value that a mod gave a field. Nil takes the field away.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FieldChange {
    pub origin: SourceLocation,
    /// For a value of `define`, the lines that led to that call.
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
    /// What `define` gave, kept from the first patch on.
    original: Option<Value>,
    /// The finished definition, where the art stage has checked it and nothing has changed it since.
    checked: Option<Arc<Definition>>,
    /// The model that it was found to fit then, if it is worn.
    wearer: Option<Id>,
}

#[derive(Clone, Debug)]
pub(crate) struct EventSchema {
    pub shape: Shape,
    pub is_hook: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct EventHandler {
    pub callback: Callback,
    /// It runs only in those ticks of a zone that are a multiple of this.
    pub period: u64,
}

/// What a mod asked for, to be done once all of its own definitions are known.
#[derive(Clone, Debug)]
pub(crate) enum LoadRequest {
    QualifyNames { kind: String, id: Id },
    Patch { kind: String, written: String, patch: Value },
    Remove { kind: String, written: String },
    AddHandler { written: String, handler: Callback },
    AddTickHandler(EventHandler),
}

impl LoadRequest {
    /// The kind of definition that it is about, if any.
    pub fn kind(&self) -> &str {
        match self {
            Self::QualifyNames { kind, .. } | Self::Patch { kind, .. } | Self::Remove { kind, .. } => kind,
            Self::AddHandler { .. } | Self::AddTickHandler(_) => "",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Catalog {
    pub(crate) kinds: BTreeMap<String, Arc<Record>>,
    pub(crate) events: BTreeMap<Id, EventSchema>,
    pub(crate) requests: Vec<(SourceLocation, LoadRequest)>,
    /// Patches to every definition of a kind, made after the last mod has loaded.
    pub(crate) global_patches: Vec<(SourceLocation, String, Callback)>,
    pub mods: ModSet,
    pub(crate) is_art_stage: bool,
    drafts: BTreeMap<String, BTreeMap<Id, Arc<Draft>>>,
    removed: BTreeMap<(String, Id), SourceLocation>,
    pub definitions: Arc<Definitions>,
    pub(crate) migrations: Vec<Migration>,
    pub settings: Vec<Setting>,
    pub files: Vec<FileReference>,
    pub warnings: Vec<Problem>,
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
        for (name, shape) in Content::kinds().into_iter().chain(art) {
            if let Shape::Record(record) = shape {
                catalog.add_kind(name, Arc::unwrap_or_clone(record));
            }
        }
        catalog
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

    /// What a name may mean: the writer's own or else the base game's. Someone who is no mod, at
    /// the command line, may mean any mod's, the last to load first.
    fn candidates(&self, written: &str, writer: &str) -> Vec<Id> {
        if written.contains(':') || self.mods.get(writer).is_some() {
            Id::candidates(written, writer).collect()
        } else {
            self.mods.iter().rev().map(|found| Id::new(found.id(), written)).collect()
        }
    }

    pub(crate) fn find(&self, kind: &str, written: &str, writer: &str) -> Option<Id> {
        let drafts = self.drafts.get(kind)?;
        self.candidates(written, writer).into_iter().find(|id| drafts.contains_key(id))
    }

    pub fn resolve(&self, kind: &str, written: &str, writer: &str) -> Result<Id, String> {
        self.find(kind, written, writer).ok_or_else(|| {
            let removal = self.candidates(written, writer).into_iter().find_map(|id| self.removal(kind, id));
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

    pub(crate) fn resolve_event(&self, written: &str, writer: &str) -> Result<Id, String> {
        let mut names = self.candidates(written, writer).into_iter().chain([written.into()]);
        let unknown = || {
            format!("there is no event `{written}`{}", suggest(written, self.events.keys().map(|id| &**id)))
        };
        names.find(|name| self.events.contains_key(name)).ok_or_else(unknown)
    }

    /// The full id for something new, which must be the writer's own.
    pub(crate) fn new_id(written: &str, writer: &str) -> Result<Id, String> {
        match written.split_once(':').unwrap_or((writer, written)) {
            (owner, _) if owner != writer => {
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
        own: Value,
        callers: Arc<[SourceLocation]>,
    ) -> Result<Id, String> {
        let origin = callers.first().cloned().unwrap_or_default();
        let (id, drafts) =
            (Self::new_id(written, &origin.owner)?, self.drafts.entry(kind.into()).or_default());
        if let Some(first) = drafts.get(&id) {
            return Err(format!("the {kind} `{id}` is defined already, at {}", first.origin));
        }
        if drafts.len() >= MAX_DEFINITIONS {
            return Err(format!("there can be at most {MAX_DEFINITIONS} definitions of a kind"));
        }
        drafts.insert(
            id.clone(),
            Arc::new(Draft {
                fields: own.into(),
                origin: origin.clone(),
                callers,
                history: Vec::new(),
                original: None,
                checked: None,
                wearer: None,
            }),
        );
        self.requests.push((origin, LoadRequest::QualifyNames { kind: kind.into(), id: id.clone() }));
        Ok(id)
    }

    pub(crate) fn remove(&mut self, kind: &str, id: Id, origin: SourceLocation) {
        self.drafts.entry(kind.into()).or_default().remove(&id);
        self.removed.insert((kind.into(), id), origin);
    }

    /// What has been removed, and not defined anew.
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
