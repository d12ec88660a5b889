//! The state of a running game: everything that its future depends on, apart from its scripts.

mod game_state;
mod holder;
mod menu;
mod player;
mod quotas;
mod snapshot;
mod spatial_index;
mod zone;

pub use game_state::GameState;
pub use holder::DataHolder;
pub use menu::{Choice, Menu};
pub use player::{Character, PlayerId};
pub(crate) use player::{HomeIds, Player};
pub(crate) use quotas::{EventBytes, Quota, Quotas};
pub use snapshot::SnapshotError;
pub(crate) use spatial_index::{Collider, ColliderKind, SpatialIndex};
pub use zone::Zone;
