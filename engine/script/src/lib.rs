//! Mods, the sandbox that runs them, and the Lua API. This is the only crate that knows Lua.

mod api;
mod art_stage;
mod catalog;
mod chains;
mod console;
mod dangling;
mod diagnostics;
mod entries;
mod generating;
pub mod interface;
pub mod literals;
mod migrations;
mod mods;
pub mod reference;
mod report;
mod rules;
mod settings;
pub mod testing;
mod tokens;
mod vm;

pub use art_stage::{ArtCache, ArtStore};
pub use catalog::{
    ATLAS_FOLDER, Catalog, FieldChange, FileReference, TracedValue, model_atlas, pattern_atlas,
};
pub use diagnostics::Diagnostics;
pub use migrations::NewerData;
pub use mods::{
    API_VERSION, DependencyError, DependencyErrorKind, MANIFEST, Manifest, Mod, ModSet, dependency_errors,
};
pub use report::render;
pub use rules::Rules;
pub use settings::Setting;
pub use vm::{Cutoff, FunctionCost};
