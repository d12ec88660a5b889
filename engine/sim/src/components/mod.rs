//! The components that entities are made of. They hold data, and the systems act on them.

mod actor;
mod cast;
mod common;
mod component;
mod creature;
mod item;
mod modifier_store;
mod path_follower;
mod row;
mod strike;

pub use actor::{Action, Actor, Order, SkillUse};
pub use cast::Cast;
pub(crate) use cast::{Flight, Volley};
pub use common::{Body, Identity};
pub use component::Component;
pub(crate) use creature::{ActiveEffect, Ai, Loadout};
pub use creature::{Effects, Stats, Vitals};
pub use item::Item;
pub(crate) use modifier_store::{ModifierOrigin, ModifierSource, ModifierStore};
pub(crate) use path_follower::{PathFollower, WAYPOINT_TOLERANCE};
pub(crate) use row::EntityRow;
pub(crate) use strike::{DelayedStrike, Projectile, Strike};
