//! Loading, reloading and containing mods, and the tools for them.

mod errors;
mod files;
mod games;
mod indexes;
mod libraries;
mod loading;
mod many_mods;
mod reloading;
mod removals;
mod sandbox;
mod tools;
mod upgrades;
