//! Art that has been checked ahead of the rules, and packed so that it is small and can be stored.

use super::{Catalog, Draft, EXTENDS, files::names_a_file, finishing::attachment_flaws};
use crate::{ModSet, art_stage::KINDS};
use exile_data::{Id, Origin, Typed};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, sync::Arc};

/// All that the art stage adds to a catalog.
#[derive(Serialize, Deserialize)]
pub(crate) struct PackedArt {
    drafts: Vec<(String, BTreeMap<Id, Arc<Draft>>)>,
    removed: BTreeMap<(String, Id), Origin>,
}

impl Catalog {
    /// Checks the art that depends on nothing else, so that later loads need not. Flaws wait for the
    /// end, as a patch may yet mend them.
    pub(crate) fn check_art_ahead(&mut self) {
        for kind in KINDS {
            let stands_alone = |id: &Id| {
                let checked = self.check(kind, id).ok()?;
                (checked.get(EXTENDS).is_nil() && !names_a_file(&checked)).then(|| (id.clone(), checked))
            };
            let checked: BTreeMap<_, _> = self.ids(kind).filter_map(stands_alone).collect();
            for id in self.ids(kind).cloned().collect::<Vec<_>>() {
                let Some(draft) = self.draft_mut(kind, &id) else { continue };
                draft.own.pack();
                let Some(definition) = checked.get(&id) else { continue };
                let flaws = attachment_flaws(definition, |wearer| checked.get(wearer).cloned());
                if flaws.is_none_or(|flaws| flaws.is_empty()) {
                    draft.wearer = Id::from_value(definition.get("worn_by"));
                    let mut packed = (**definition).clone();
                    packed.pack();
                    draft.checked = Some(Arc::new(packed));
                }
            }
        }
    }

    /// `None` if the art stage left more than packed definitions, such as a warning.
    pub(crate) fn packed_art(&self) -> Option<PackedArt> {
        let drafts: Vec<_> = KINDS.map(|kind| (kind.to_owned(), self.drafts[kind].clone())).into();
        let is_packed = drafts.iter().flat_map(|(_, drafts)| drafts.values()).all(|it| it.own.is_packed());
        (is_packed && self.warnings.is_empty()).then(|| PackedArt { drafts, removed: self.removed.clone() })
    }

    pub(crate) fn with_art(mods: ModSet, art: PackedArt) -> Self {
        let mut catalog = Self { removed: art.removed, ..Self::new(mods) };
        catalog.drafts.extend(art.drafts);
        catalog
    }
}
