//! Reading files within bounds, and writing them so that a failure leaves the old one whole.

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;
use exile_map::{Layout, fxm, tmx};
use exile_sim::Content;
use std::{
    fs::File,
    io::{Read, Write},
    path::Path,
};

/// An `.fxm` or a `.tmx` file.
pub fn read_map(path: &Path, content: &Content) -> Result<Layout> {
    let read = || -> Result<Layout> {
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("tmx")) {
            let open = |path: &Path| read_text(path).map_err(|error| error.root_cause().to_string());
            return Ok(tmx::read(path, &open, &content.dictionary(&content.rules().map_zone, ""))?);
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(fxm::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(fxm::read(&bytes, &content.tile_set)?)
    };
    read().with_context(|| format!("cannot read the map {}", path.display()))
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
    Ok(encoding_rs::UTF_8.decode(&read(path)?).0.into_owned())
}

/// Makes the folders above the file too.
pub fn write_within(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    std::fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    write(path, bytes)
}

/// Like [`write_within`], for a file that other users of the machine must not read.
pub fn write_secret(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let folder = path.parent().unwrap_or(path);
        std::fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(bytes)?;
        file.persist(path).map(drop).map_err(|failure| failure.error)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
