//! The base game's scripts, as part of the program.

use exile_storage::{ModSource, ModSources};
use include_dir::{Dir, include_dir};

static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../scripts");

pub fn source() -> ModSource {
    ModSource::BuiltIn(&SCRIPTS)
}

/// The base game, and no mod.
pub fn alone() -> ModSources {
    ModSources::new(source(), &[])
}
