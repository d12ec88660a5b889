//! Reads files within a size limit, and writes them so that a failure leaves the old contents whole.

use anyhow::{Context, Result};
use exile_os::files::{self as os, Access};
use std::{
    io::{self, Read},
    path::{Path, PathBuf},
};

const MAX_BYTES: u64 = 64 << 20;

/// Reads a file of at most 64 MiB.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    os::open(path).and_then(read_bounded).with_context(|| format!("cannot read {}", path.display()))
}

pub(crate) fn read_bounded(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(io::Error::other(format!("it is larger than {} MiB", MAX_BYTES >> 20)));
    }
    Ok(bytes)
}

/// Bad bytes become replacement characters, so that one of them does not cost a whole settings file or map.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(decode_lossily(&read(path)?))
}

pub(crate) fn decode_lossily(bytes: &[u8]) -> String {
    exile_data::decode_text(bytes).unwrap_or_else(|invalid| invalid.lossy)
}

/// An existing file keeps its mode, and a link stays a link to the new contents.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    os::write_atomically(path, bytes, Access::Inherited)
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Like [`write()`], and it creates the folders above the file.
pub fn write_creating_dirs(path: &Path, bytes: &[u8]) -> Result<()> {
    create_dir_all(path.parent().unwrap_or(path))?;
    write(path, bytes)
}

/// Like [`write_creating_dirs`], for a file that other users of the machine must not read.
pub fn write_secret(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let target = os::follow_links(path)?;
        os::create_dir_all(target.parent().unwrap_or(&target))?;
        os::write_atomically(&target, bytes, Access::Private)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// A path in a folder that is not taken, for a file about `subject`, which may be any text.
pub fn unused_file(folder: &Path, subject: &str, extension: &str) -> PathBuf {
    let words = subject.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    // The first word also keeps a name such as `con` from being a device on Windows.
    let stem = ["freeexile"].into_iter().chain(words).collect::<Vec<_>>().join("-");
    let mut path = folder.join(format!("{stem}.{extension}"));
    let mut number = 1;
    while os::exists(&path) {
        number += 1;
        path = folder.join(format!("{stem}-{number}.{extension}"));
    }
    path
}

pub(crate) fn create_dir_all(folder: &Path) -> Result<()> {
    os::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))
}
