//! Mods as zips. One is read into memory and never unpacked, so it cannot write anywhere.

use crate::folders::{Files, MOST_BYTES, MOST_ENTRIES, is_hidden};
use anyhow::{Result, ensure};
use std::{
    fs::File,
    io::{Cursor, Read, Write},
    path::Path,
};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

pub(crate) fn open(path: &Path) -> Result<ZipArchive<File>> {
    let file = File::open(path)?;
    ensure!(file.metadata()?.len() <= MOST_BYTES, "it is larger than {} MiB", MOST_BYTES >> 20);
    let archive = ZipArchive::new(file)
        .map_err(|error| anyhow::anyhow!("it is neither a folder nor a sound zip ({error})"))?;
    ensure!(archive.len() <= MOST_ENTRIES, "it has more than {MOST_ENTRIES} files");
    Ok(archive)
}

/// The index and the tidied path of each file that `wanted` picks.
pub(crate) fn list(archive: &ZipArchive<File>, wanted: fn(&Path) -> bool) -> Result<Vec<(usize, String)>> {
    let mut listed = Vec::new();
    for index in 0..archive.len() {
        let name = archive.name_for_index(index).transpose()?.unwrap_or_default().replace('\\', "/");
        let parts: Vec<&str> = name.split('/').filter(|part| *part != ".").collect();
        ensure!(!name.starts_with('/') && !parts.contains(&".."), "its entry {name:?} points outside it");
        if !name.ends_with('/') && !parts.iter().any(|part| is_hidden(part.as_ref())) && wanted(name.as_ref())
        {
            listed.push((index, parts.join("/")));
        }
    }
    Ok(listed)
}

pub(crate) fn read(path: &Path, wanted: fn(&Path) -> bool, most_bytes: u64) -> Result<Files> {
    let (mut archive, mut files, mut room) = (open(path)?, Files::new(), most_bytes);
    for (index, name) in list(&archive, wanted)? {
        // The sizes that a zip states may be lies, so only what comes out counts.
        let mut bytes = Vec::new();
        archive.by_index(index)?.take(room + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= room, "it unpacks to more than {} MiB", most_bytes >> 20);
        room -= bytes.len() as u64;
        files.push((name, bytes));
    }
    Ok(files)
}

/// The same files always give the same bytes.
pub(crate) fn write(folder: &str, mut files: Files) -> Result<Vec<u8>> {
    files.sort();
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        archive.start_file(format!("{folder}/{path}"), SimpleFileOptions::default())?;
        archive.write_all(&bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
