//! Files that are written from the API's declarations must not go stale.

use crate::harness::*;
use exile_script::reference;
use std::path::Path;

#[test]
fn the_types_and_the_reference_are_current() {
    let catalog = load_mods([]).unwrap().rules.catalog();
    for (path, command, expected) in [
        ("types/exile.lua", "mod types", reference::luals(&catalog)),
        ("docs/modders/reference.md", "mod reference", reference::markdown(&catalog)),
    ] {
        let committed = std::fs::read_to_string(Path::new(ROOT).join(path)).unwrap();
        assert!(committed.trim_end() == expected.trim_end(), "run: cargo run -- {command} > {path}");
    }
}
