//! The component of an item, whether it is on the ground or carried.

use exile_data::{EntityId, Value};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, sync::Arc};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub count: u32,
    pub level: u32,
    pub carrier: Option<EntityId>,
    /// The only hero who sees the item on the ground and can take it.
    pub owner: Option<EntityId>,
    /// The place where its carrier has put the item. `None` is at hand.
    pub place: Option<Arc<str>>,
    /// The values that rules show to the interface of whoever sees or carries the item.
    pub shown: Arc<BTreeMap<String, Value>>,
}
