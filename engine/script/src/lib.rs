//! Mods, the sandbox that runs them, and the Lua API. This is the only crate that knows Lua.
//!
//! From the bottom: `syntax`, `mods` and `translation` know files, `catalog` knows definitions, `vm` runs Lua, and `api` is what
//! scripts call. `loader` and `rules` make a game's rules of these. The interface and the tools come on top.

mod api;
mod catalog;
mod console;
mod dangling;
pub mod debug;
mod diagnostics;
pub mod extraction;
pub mod interface;
mod loader;
mod map_generation;
mod mods;
pub mod reference;
mod rules;
pub mod syntax;
pub mod testing;
pub mod translation;
mod vm;

pub use catalog::{
    ATLAS_FOLDER, Catalog, FieldChange, FileReference, TracedValue, model_atlas, pattern_atlas,
};
pub use diagnostics::{Diagnostics, render};
pub use loader::{ArtCache, ArtStore};
pub use mods::{
    API_VERSION, DependencyError, DependencyErrorKind, LIBRARIES, MANIFEST, Manifest, Mod, ModSet, NewerData,
    Setting, decode_script, dependency_errors, is_in_range, library,
};
pub use rules::Rules;
pub use syntax::literals;
pub use vm::{Cutoff, FunctionCost};

/// The target under which Lua's `print` is logged.
pub const PRINT_LOG_TARGET: &str = "exile_script::print";
