//! The scripts that are part of the program.

use exile_storage::ModSource;
use include_dir::{Dir, include_dir};

pub fn base_game() -> ModSource {
    static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/scripts");
    ModSource::BuiltIn(&SCRIPTS)
}
