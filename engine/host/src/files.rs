//! Map files, and writing any file so that a failure leaves the old one whole.

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;
use exile_map::{Layout, TileSet, fxm};
use std::{
    fs::File,
    io::{Read, Write},
    path::Path,
};

pub fn read_map(path: &Path, tiles: &TileSet) -> Result<Layout> {
    let read = || -> Result<Layout> {
        let mut bytes = Vec::new();
        File::open(path)?.take(fxm::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(fxm::read(&bytes, tiles)?)
    };
    read().with_context(|| format!("cannot read the map {}", path.display()))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
