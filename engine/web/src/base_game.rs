//! The base game's scripts, as part of the program, and the game that was exported with it.

use anyhow::Result;
use exile_storage::{Bundle, ModSource, ModSources};
use include_dir::{Dir, include_dir};
use std::path::Path;

static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../scripts");
pub const BUNDLE_DIR: &str = "/bundle";

pub fn source() -> ModSource {
    ModSource::BuiltIn(&SCRIPTS)
}

/// The page's own game, and no installed mod.
pub fn alone() -> Result<ModSources> {
    Ok(match Bundle::read(Path::new(BUNDLE_DIR))? {
        Some(bundle) => ModSources { game: Some(bundle.game), ..ModSources::new(source(), &bundle.mods) },
        None => ModSources::new(source(), &[]),
    })
}
