//! Art that is validated before the rules load, and packed so that it is small and can be stored.

use super::{Catalog, Draft, EXTENDS, files::references_file, validate::Wearers};
use crate::mods::ModSet;
use exile_data::{Id, SourceLocation, Typed};
use exile_os::threads;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, sync::Arc};

/// The kinds that `art.lua` may define.
pub(crate) const ART_KINDS: [&str; 3] = ["model", "pattern", "sound"];

/// How many definitions are packed at once. Their unpacked drafts are freed after each batch.
const BATCH: usize = 64;

/// All that the art stage adds to a catalog.
#[derive(Serialize, Deserialize)]
pub(crate) struct PackedArt {
    drafts: Vec<(String, BTreeMap<Id, Arc<Draft>>)>,
    removed: BTreeMap<(String, Id), SourceLocation>,
}

impl Catalog {
    /// Validates and packs the art that depends on nothing else, so that later loads can skip it. Flaws are left
    /// for the last pass, as a patch may still mend them.
    pub(crate) fn prevalidate_art(&mut self) {
        for kind in ART_KINDS {
            let unchecked: Vec<Id> =
                self.ids(kind).filter(|id| !self.is_still_checked(kind, id)).cloned().collect();
            for id in &unchecked {
                self.draft_mut(kind, id);
            }
            // Wearers come first, since what is worn is checked against them.
            let is_worn = |id: &Id| self.draft(kind, id).is_some_and(|it| !it.fields.get("worn_by").is_nil());
            let (worn, others): (Vec<Id>, Vec<Id>) = unchecked.into_iter().partition(is_worn);
            let wearers = Wearers::default();
            for ids in others.chunks(BATCH).chain(worn.chunks(BATCH)) {
                let results = threads::parallel_map(ids, |id| self.prevalidated(kind, id, &worn, &wearers));
                for (id, draft) in ids.iter().zip(results) {
                    if let Some(draft) = draft {
                        self.drafts.entry(kind.into()).or_default().insert(id.clone(), Arc::new(draft));
                    }
                }
            }
        }
    }

    /// A packed copy of a draft, with its checked definition if that is valid.
    fn prevalidated(&self, kind: &str, id: &Id, worn: &[Id], wearers: &Wearers) -> Option<Draft> {
        let find = |wearer: &Id| self.draft(kind, wearer)?.checked.clone();
        let valid = self.validate_definition(kind, id).ok().filter(|checked| {
            checked.get(EXTENDS).is_nil()
                && !references_file(checked)
                && Id::from_value(checked.get("worn_by"))
                    .is_none_or(|wearer| worn.binary_search(&wearer).is_err())
                && wearers.flaws_of(checked, find).is_none_or(|flaws| flaws.is_empty())
        });
        let Draft { fields, origin, callers, history, original, .. } = self.draft(kind, id)?;
        Some(Draft {
            fields: fields.packed(),
            origin: origin.clone(),
            callers: callers.clone(),
            history: history.clone(),
            original: original.clone(),
            wearer: valid.as_ref().and_then(|definition| Id::from_value(definition.get("worn_by"))),
            checked: valid.map(|definition| Arc::new(definition.packed())),
        })
    }

    /// Whether an earlier validation holds: neither the definition nor its wearer has changed, and nothing has been
    /// removed.
    fn is_still_checked(&self, kind: &str, id: &Id) -> bool {
        let checked = |id: &Id| self.draft(kind, id).filter(|draft| draft.checked.is_some());
        self.removed.is_empty()
            && checked(id).is_some_and(|draft| draft.wearer.as_ref().is_none_or(|id| checked(id).is_some()))
    }

    /// The art for storing. `None` if the art stage left more than packed definitions, such as a warning.
    pub(crate) fn packed_art(&self) -> Option<PackedArt> {
        let drafts: Vec<_> = ART_KINDS.map(|kind| (kind.to_owned(), self.drafts[kind].clone())).into();
        let is_packed =
            drafts.iter().flat_map(|(_, drafts)| drafts.values()).all(|draft| draft.fields.is_packed());
        (is_packed && self.warnings.is_empty()).then(|| PackedArt { drafts, removed: self.removed.clone() })
    }

    pub(crate) fn with_art(art: PackedArt) -> Self {
        let mut catalog = Self { removed: art.removed, ..Self::new(ModSet::default()) };
        catalog.drafts.extend(art.drafts);
        catalog
    }
}
