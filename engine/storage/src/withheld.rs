//! What may lie in a mod's folder, and is not the mod's to pass on. It is never packed, and guests get it only
//! where the mod names it.

use crate::{
    REQUESTS_FOLDER, files,
    listing::{IndexEntry, is_hidden},
};
use std::{collections::BTreeSet, path::Path};

pub(crate) const HIDDEN: &str = "it is hidden";
pub(crate) const LINKED: &str = "a link leads to it, out of the mod";
const IN_DATA_DIR: &str = "it belongs to a data folder";

/// A folder with one of these is a data folder.
const DATA_DIR_MARKERS: [&str; 3] = ["cache/art.bin", "mods.toml", "server.key"];
/// What the game keeps in one. A mod may have files of its own beside them, as in a folder `data`.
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

/// The folders above a path in which it would be one of the game's own files, were they data folders.
fn possible_data_folders(path: &Path) -> impl Iterator<Item = &Path> {
    let is_data =
        |it: &&Path| it.file_name().is_some_and(|name| DATA_DIR_NAMES.iter().any(|known| name == *known));
    path.ancestors().filter(is_data).filter_map(Path::parent)
}

pub(crate) fn mark(entries: &mut [IndexEntry]) {
    let folder_of_sign = |entry: &IndexEntry| {
        let sign = DATA_DIR_MARKERS.iter().find(|sign| Path::new(&entry.path).ends_with(sign))?;
        Some(Path::new(entry.path.strip_suffix(sign)?).to_owned())
    };
    let data_folders: BTreeSet<_> = entries.iter().filter_map(folder_of_sign).collect();
    for entry in entries.iter_mut().filter(|entry| entry.withheld.is_none()) {
        let path = Path::new(&entry.path);
        let is_data = possible_data_folders(path).any(|folder| data_folders.contains(folder));
        entry.withheld = if is_data { Some(IN_DATA_DIR) } else { reason_by_name(path) };
    }
}

/// The same judgement for the target of a link, which is at `within` in the mod at `root`.
pub(crate) fn is_private(root: &Path, within: &Path) -> bool {
    let is_data_folder =
        |folder: &Path| DATA_DIR_MARKERS.iter().any(|sign| root.join(folder).join(sign).exists());
    within.iter().any(is_hidden)
        || reason_by_name(within).is_some()
        || possible_data_folders(within).any(is_data_folder)
}
