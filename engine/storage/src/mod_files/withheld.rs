//! Files that may lie in a mod's folder, and must not be passed on with it. They are never packed, and guests get
//! one only if the mod names it.

use super::entry::IndexEntry;
use crate::{
    cache::CACHE_TAG,
    files::{self, is_hidden},
};
use exile_os::files as os;
use std::{collections::BTreeSet, path::Path};

/// The folder of art requests, which are only for the mod's own team.
pub const REQUESTS_FOLDER: &str = "requests";

pub const LINKED: &str = "a link leads to it, out of the mod";
const IN_DATA_DIR: &str = "it belongs to a data folder";

/// A folder with one of these files is a data folder.
const DATA_DIR_MARKERS: [&str; 4] = [CACHE_TAG, "cache/art.bin", "mods.toml", "server.key"];
/// The names of what the game keeps in a data folder. A mod may have its own files beside them, as in a folder `data`.
const DATA_DIR_NAMES: [&str; 7] =
    ["cache", "mods", "mods.toml", "replays", "saves", "settings.toml", "worlds"];

fn reason_by_name(path: &Path) -> Option<&'static str> {
    if path.starts_with(REQUESTS_FOLDER) {
        Some("it is among the art requests")
    } else if files::has_extension(path, &["key", "pem"]) {
        Some("it may be a key")
    } else if files::has_extension(path, &["fxs"]) {
        Some("it is a saved game")
    } else if files::has_extension(path, &["zip"]) {
        Some("it is a zip")
    } else {
        None
    }
}

/// The folders above a path that, if they are data folders, make it one of the game's own files.
fn possible_data_folders(path: &Path) -> impl Iterator<Item = &Path> {
    let is_data = |ancestor: &&Path| {
        ancestor.file_name().is_some_and(|name| DATA_DIR_NAMES.iter().any(|known| name == *known))
    };
    path.ancestors().filter(is_data).filter_map(Path::parent)
}

/// Sets the reason on each entry that must be withheld.
pub fn mark(entries: &mut [IndexEntry]) {
    let marked_folder = |entry: &IndexEntry| {
        let marker = DATA_DIR_MARKERS.iter().find(|marker| Path::new(&entry.path).ends_with(marker))?;
        Some(Path::new(entry.path.strip_suffix(marker)?).to_owned())
    };
    let data_folders: BTreeSet<_> = entries.iter().filter_map(marked_folder).collect();
    for entry in entries.iter_mut().filter(|entry| entry.withheld.is_none()) {
        let path = Path::new(&entry.path);
        let is_data = possible_data_folders(path).any(|folder| data_folders.contains(folder));
        entry.withheld = if is_data { Some(IN_DATA_DIR) } else { reason_by_name(path) };
    }
}

/// Whether a link's target would be withheld. The target is at the path `within` in the mod at `root`.
pub fn is_private(root: &Path, within: &Path) -> bool {
    let is_data_folder =
        |folder: &Path| DATA_DIR_MARKERS.iter().any(|marker| os::exists(&root.join(folder).join(marker)));
    within.iter().any(is_hidden)
        || reason_by_name(within).is_some()
        || possible_data_folders(within).any(is_data_folder)
}
