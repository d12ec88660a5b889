//! The files of a mod that the engine runs by itself.

use crate::Mod;
use exile_data::Problem;

pub const RULES: &str = "init.lua";
pub const ART: &str = "art.lua";
pub const INTERFACE: &str = "interface.lua";
pub const TESTS_FOLDER: &str = "tests/";

/// A warning for a mod of which nothing would ever run. One that only gathers other mods, or tests, is fine.
pub fn missing_entry(found: &Mod) -> Option<Problem> {
    const MAX_LISTED: usize = 4;
    if [RULES, ART, INTERFACE].iter().any(|entry| found.file(entry).is_some()) {
        return None;
    }
    let scripts = found.files().map(|file| &*file.path).filter(|path| path.to_lowercase().ends_with(".lua"));
    let (tests, mut unrun): (Vec<&str>, Vec<&str>) =
        scripts.partition(|path| path.to_lowercase().starts_with(TESTS_FOLDER));
    let gathers_mods = found.manifest.predecessors().any(|other| other != exile_data::BASE_MOD);
    if unrun.is_empty() && (gathers_mods || !tests.is_empty()) {
        return None;
    }
    unrun.truncate(MAX_LISTED);
    let advice =
        if unrun.is_empty() { String::new() } else { format!("; nothing requires {}", unrun.join(", ")) };
    Some(Problem::new(format!(
        "mod `{}` does nothing, as it has no entry file: no {RULES}, {ART} or {INTERFACE} is beside {}/{}{advice}",
        found.id(),
        found.location,
        crate::MANIFEST
    )))
}
