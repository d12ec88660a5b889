//! The parts of the base game that other games can depend on. Each is a mod that is cut from the base game's files.

use super::{
    contents::Mod,
    entries::{ART_ENTRY, INTERFACE_ENTRY, RULES_ENTRY},
    manifest::{API_VERSION, MANIFEST},
};

/// A library's entry files are in the base game's `libraries/ID/`.
pub struct Library {
    pub id: &'static str,
    name: &'static str,
    /// Whether it can load beside the base game. If not, the two would define the same things.
    pub goes_with_base: bool,
}

pub const LIBRARIES: [Library; 2] = [
    Library { id: "model_kit", name: "Model kit", goes_with_base: true },
    Library { id: "ui_kit", name: "Interface kit", goes_with_base: false },
];

/// `None` if the base game is a conversion without that library.
pub fn library(base: &Mod, Library { id, name, .. }: &Library) -> Option<Mod> {
    let entry_file = |entry: &str| {
        let path = format!("libraries/{id}/{entry}");
        base.file(&path).map(|_| (entry.to_owned(), format!("require(\"{path}\")\n")))
    };
    let mut files: Vec<_> =
        [ART_ENTRY, RULES_ENTRY, INTERFACE_ENTRY].into_iter().filter_map(entry_file).collect();
    if files.is_empty() {
        return None;
    }
    let version = &base.manifest.version;
    files.push((
        MANIFEST.into(),
        format!("id = '{id}'\nname = '{name}'\nversion = '{version}'\napi = {API_VERSION}\n"),
    ));
    let modules = base.files().filter(|file| !Mod::is_entry(&file.path) && file.path.ends_with(".lua"));
    files.extend(modules.map(|file| (file.path.to_string(), file.text.clone())));
    let whole =
        Mod::new(&base.location, files.into_iter().map(|(path, text)| (path, text.into_bytes()))).ok()?;
    Some(whole.reduced_to(whole.reachable_scripts()))
}
