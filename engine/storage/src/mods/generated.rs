//! Mods that the engine makes, such as from a command-line option.

use exile_data::Problem;
use exile_script::{API_VERSION, MANIFEST, Mod};

/// The location of a generated mod, which is in no folder.
pub const GENERATED_LOCATION: &str = "(command line)";

pub fn is_generated(game_mod: &Mod) -> bool {
    game_mod.location == GENERATED_LOCATION
}

/// Makes a mod from these Lua files. It loads after the mods whose ids are in `after`.
pub fn generate_mod<'a>(
    id: &str,
    after: impl IntoIterator<Item = &'a str>,
    files: impl IntoIterator<Item = (String, Vec<u8>)>,
) -> Result<Mod, Problem> {
    let after: String = after.into_iter().map(|other| format!("{other} = '*'\n")).collect();
    let manifest = format!(
        "id = '{id}'\nname = '{id}'\nversion = '1.0.0'\napi = {API_VERSION}\n[optional_dependencies]\n{after}"
    );
    Mod::new(GENERATED_LOCATION, files.into_iter().chain([(MANIFEST.into(), manifest.into())]))
}
