//! The behaviour of the game, as methods of [`crate::Game`]. `tick.rs` runs the systems in order.

mod actors;
mod combat;
mod commands;
mod dispatch;
mod items;
mod startup;
mod tick;
mod world;

pub use combat::{Contribution, Dose, Query, Release, Trigger};
pub use items::Parcel;
pub(crate) use world::INTERACT_RANGE;
