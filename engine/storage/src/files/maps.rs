//! Reads map files: `.fxm`, and Tiled's formats.

use super::{kinds::is_tiled, read_write::read_text};
use anyhow::{Context, Result};
use exile_map::{MapLayout, fxm, tmx};
use exile_os::files as os;
use exile_sim::Content;
use std::{
    io::Read,
    path::{Path, PathBuf},
};

/// Reads a map to play on. Its bad objects are logged and left out.
pub fn read_map(path: &Path, content: &Content) -> Result<MapLayout> {
    let tmx::ImportedMap { layout, skipped_objects } = inspect_map(path, content)?;
    if !skipped_objects.is_empty() {
        log::warn!("warning: {}: {}", path.display(), tmx::describe_skipped(&skipped_objects));
    }
    Ok(layout)
}

/// Reads a map, and returns what is wrong with the objects that were left out too.
pub fn inspect_map(path: &Path, content: &Content) -> Result<tmx::ImportedMap> {
    let map = if is_tiled(path) { read_tiled(path, content) } else { read_fxm(path, content) };
    map.with_context(|| format!("cannot read the map {}", path.display()))
}

fn read_tiled(path: &Path, content: &Content) -> Result<tmx::ImportedMap> {
    let open =
        |path: &Path| read_text(&resolve_ignoring_case(path)).map_err(|error| error.root_cause().to_string());
    let dictionary = content.tiled_dictionary(&content.game_rules().map_zone, "");
    Ok(tmx::read(path, &open, &dictionary)?)
}

fn read_fxm(path: &Path, content: &Content) -> Result<tmx::ImportedMap> {
    let mut bytes = Vec::new();
    os::open(path)?.take(fxm::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(tmx::ImportedMap { layout: fxm::read(&bytes, &content.tile_set)?, skipped_objects: Vec::new() })
}

/// The file that a path would mean if case did not count, as on the system where a map may have been drawn.
fn resolve_ignoring_case(path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for part in path {
        if os::exists(&resolved.join(part)) {
            resolved.push(part);
            continue;
        }
        let folder = if resolved.as_os_str().is_empty() { Path::new(".") } else { &resolved };
        let wanted = part.to_string_lossy().to_lowercase();
        let entries = os::read_dir(folder).unwrap_or_default();
        let names = entries.iter().filter_map(|entry| entry.path.file_name());
        let matching = names.filter(|name| name.to_string_lossy().to_lowercase() == wanted).min();
        resolved.push(matching.unwrap_or(part));
    }
    resolved
}
