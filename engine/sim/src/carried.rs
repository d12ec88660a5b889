//! Each hero's list of items is kept from view to view, so that a full stash costs a frame nothing.

use crate::{components::Item, error::SimError};
use exile_data::{EntityId, Id};
use rustc_hash::FxHashMap;
use std::{cell::RefCell, sync::Arc};

/// An item as an inventory lists it.
#[derive(Clone, Debug, PartialEq)]
pub struct ItemView {
    pub id: EntityId,
    pub definition: Id,
    pub name: String,
    pub item: Item,
}

struct Carried {
    ids: Vec<EntityId>,
    views: Arc<[ItemView]>,
}

#[derive(Default)]
pub(crate) struct CarriedCache(RefCell<FxHashMap<EntityId, Carried>>);

impl CarriedCache {
    /// Call it whenever a carried item may change.
    pub fn clear(&mut self) {
        self.0.get_mut().clear();
    }

    pub fn get(
        &self,
        hero: EntityId,
        ids: &[EntityId],
        build: impl Fn(EntityId) -> Result<ItemView, SimError>,
    ) -> Result<Arc<[ItemView]>, SimError> {
        if let Some(carried) = self.0.borrow().get(&hero).filter(|carried| carried.ids == ids) {
            return Ok(carried.views.clone());
        }
        let views: Arc<[ItemView]> = ids.iter().copied().map(build).collect::<Result<_, _>>()?;
        self.0.borrow_mut().insert(hero, Carried { ids: ids.to_vec(), views: views.clone() });
        Ok(views)
    }
}
