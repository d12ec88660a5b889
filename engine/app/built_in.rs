//! The scripts that are part of the program.

use exile_host::Source;
use include_dir::{Dir, include_dir};

pub fn base_game() -> Source {
    static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/scripts");
    Source::BuiltIn(&SCRIPTS)
}
