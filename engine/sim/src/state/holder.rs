//! The things that mods keep their data on.

use exile_data::{EntityId, ZoneId};
use serde::{Deserialize, Serialize};

/// The owner of some script data. The data is dropped with its holder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum DataHolder {
    World,
    Zone(ZoneId),
    Entity(EntityId),
}
