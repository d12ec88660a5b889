//! The files of a mod that the engine runs by itself.

use super::manifest::MANIFEST;

pub const RULES_ENTRY: &str = "init.lua";
pub const ART_ENTRY: &str = "art.lua";
pub const INTERFACE_ENTRY: &str = "interface.lua";
pub const TESTS_FOLDER: &str = "tests/";

/// The files that the engine looks for by name. All others are used only if one of these leads to them.
pub const ENTRIES: [&str; 4] = [MANIFEST, RULES_ENTRY, ART_ENTRY, INTERFACE_ENTRY];

/// The owner of code that was typed into the console. No mod can have this id.
pub const CONSOLE: &str = "(console)";
