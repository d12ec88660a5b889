//! Reading files within bounds, and writing them so that a failure leaves the old one whole.

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;
use exile_map::{MapLayout, fxm, tmx};
use exile_sim::Content;
use std::{
    borrow::Cow,
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|it| found.eq_ignore_ascii_case(it)))
}

/// Whether Tiled saves files under such a name.
pub(crate) fn is_tiled(path: &Path) -> bool {
    has_extension(path, &tmx::EXTENSIONS) || has_extension(path, &tmx::SHARED_EXTENSIONS)
}

/// The file that a path means where case does not count, as on the system where a map may have been drawn.
fn resolve_ignoring_case(path: &Path) -> PathBuf {
    let mut found = PathBuf::new();
    for part in path {
        let folder = if found.as_os_str().is_empty() { Path::new(".") } else { &found };
        let wanted = part.to_string_lossy().to_lowercase();
        let names = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name());
        let twin = names.filter(|name| name.to_string_lossy().to_lowercase() == wanted).min();
        let is_there = found.join(part).exists();
        found.push(twin.as_deref().filter(|_| !is_there).unwrap_or(part));
    }
    found
}

/// An `.fxm` file or a Tiled map, with what is wrong with the objects that it could not take.
pub fn inspect_map(path: &Path, content: &Content) -> Result<tmx::ImportedMap> {
    let read = || -> Result<tmx::ImportedMap> {
        if is_tiled(path) {
            let open = |path: &Path| {
                read_text(&resolve_ignoring_case(path)).map_err(|error| error.root_cause().to_string())
            };
            return Ok(tmx::read(
                path,
                &open,
                &content.tiled_dictionary(&content.game_rules().map_zone, ""),
            )?);
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(fxm::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(tmx::ImportedMap { layout: fxm::read(&bytes, &content.tile_set)?, skipped_objects: Vec::new() })
    };
    read().with_context(|| format!("cannot read the map {}", path.display()))
}

/// A map to play on. Its bad objects are logged and left out.
pub fn read_map(path: &Path, content: &Content) -> Result<MapLayout> {
    let tmx::ImportedMap { layout, skipped_objects: left_out } = inspect_map(path, content)?;
    if !left_out.is_empty() {
        log::warn!("warning: {}: {}", path.display(), tmx::describe_skipped(&left_out));
    }
    Ok(layout)
}

/// A picture, sound or other file of at most 64 MiB.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let bytes = File::open(path).and_then(crate::media::read_bounded);
    Ok(bytes.with_context(|| format!("cannot read {}", path.display()))?.into_owned())
}

/// Whether a file at this path within a mod is found as a picture or sound.
pub fn is_loaded_media(path: &Path) -> bool {
    crate::media::is_media(path) && !path.iter().any(crate::folders::is_hidden)
}

pub fn read_text(path: &Path) -> Result<String> {
    Ok(decode_text(&read(path)?).into_owned())
}

pub(crate) fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Makes the folders above the file too.
pub fn write_creating_dirs(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    std::fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    write(path, bytes)
}

/// Like [`write_within`], for a file that other users of the machine must not read.
pub fn write_secret(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let path = &link_target(path)?;
        let folder = path.parent().unwrap_or(path);
        std::fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(bytes)?;
        file.persist(path).map(drop).map_err(|failure| failure.error)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// A file that is there keeps its mode, and a link stays a link to the new contents.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        // A pipe or a device, such as /dev/stdout, is written into and not replaced.
        if path.metadata().is_ok_and(|facts| !facts.is_file()) {
            return File::options().write(true).open(path)?.write_all(bytes);
        }
        let mut file = AtomicWriteFile::open(link_target(path)?)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Where the links at a path end. Unlike `canonicalize`, it needs no file to be there yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        path = path.with_file_name(path.read_link()?);
    }
    Err(io::Error::other("its links go round in a circle"))
}
