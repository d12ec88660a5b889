//! Fuzzes the reader that the environment variable `READER` names.

#![no_main]

#[path = "../tests/game/readers/mod_files.rs"]
mod mod_files;
#[allow(dead_code, reason = "only the tests use some of it")]
#[path = "../tests/game/readers/targets.rs"]
mod targets;

use std::sync::LazyLock;

static READER: LazyLock<targets::Reader> = LazyLock::new(|| {
    let wanted = std::env::var("READER").unwrap_or_default();
    targets::READERS.iter().find(|(name, _)| *name == wanted).expect("READER names a reader").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    READER(bytes);
});
