//! Art that is validated before the rules load, and packed so that it is small and can be stored.

use super::{Catalog, Draft, EXTENDS, files::references_file, validate::attachment_flaws};
use crate::mods::ModSet;
use exile_data::{Definition, Id, SourceLocation, Typed};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, sync::Arc};

/// The kinds that `art.lua` may define.
pub(crate) const ART_KINDS: [&str; 3] = ["model", "pattern", "sound"];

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
            let stands_alone = |id: &Id| {
                let checked = self.validate_definition(kind, id).ok()?;
                (checked.get(EXTENDS).is_nil() && !references_file(&checked)).then(|| (id.clone(), checked))
            };
            let checked: BTreeMap<_, _> = unchecked.iter().filter_map(stands_alone).collect();
            for id in &unchecked {
                let find = |wearer: &Id| {
                    checked.get(wearer).cloned().or_else(|| self.draft(kind, wearer)?.checked.clone())
                };
                let fits = |definition: &&Arc<Definition>| {
                    attachment_flaws(definition, find).is_none_or(|flaws| flaws.is_empty())
                };
                let valid = checked.get(id).filter(fits);
                let Some(draft) = self.draft_mut(kind, id) else { continue };
                draft.fields.pack();
                if let Some(definition) = valid {
                    draft.wearer = Id::from_value(definition.get("worn_by"));
                    let mut packed = (**definition).clone();
                    packed.pack();
                    draft.checked = Some(Arc::new(packed));
                }
            }
        }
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
