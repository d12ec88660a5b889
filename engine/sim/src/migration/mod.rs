//! Runs a mod's migration for only the data that needs it, wholly or not at all.
//!
//! A migration is written for a whole game, but a hero travels, and so may be ahead of its world or behind it.
//! The migration then runs on a copy of the game, from which only the scope that was behind is kept.

mod item_versions;
mod relinking;
mod runner;
mod scope;

pub(crate) use item_versions::{VERSION_KEY_SUFFIX, version_key};
pub use scope::MigrationScope;
