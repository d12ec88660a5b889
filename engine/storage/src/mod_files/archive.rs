//! Mods as zips. A zip is read into memory and never unpacked, so it cannot write anywhere.

use super::entry::{FileLocation, IndexEntry, MAX_ENTRIES, MAX_MOD_BYTES, ModFiles};
use crate::files::is_manifest;
use anyhow::{Result, ensure};
use exile_os::files as os;
use std::{
    io::{Cursor, Write},
    path::Path,
};
use zip::{DateTime, ZipArchive, ZipWriter, write::SimpleFileOptions};

pub type Archive = ZipArchive<os::File>;

pub fn open(path: &Path) -> Result<Archive> {
    let file = os::open(path)?;
    ensure!(file.metadata()?.len <= MAX_MOD_BYTES, "it is larger than {} MiB", MAX_MOD_BYTES >> 20);
    let archive = ZipArchive::new(file)
        .map_err(|error| anyhow::anyhow!("it is neither a folder nor a sound zip ({error})"))?;
    ensure!(archive.len() <= MAX_ENTRIES, "it has more than {MAX_ENTRIES} files");
    Ok(archive)
}

pub fn list(archive: &mut Archive) -> Result<Vec<IndexEntry>> {
    let mut entries = Vec::new();
    for index in 0..archive.len() {
        let name = archive.name_for_index(index).transpose()?.unwrap_or_default().replace('\\', "/");
        let parts: Vec<&str> = name.split('/').filter(|part| *part != ".").collect();
        ensure!(!name.starts_with('/') && !parts.contains(&".."), "its entry {name:?} points outside it");
        let location = match archive.by_index_raw(index) {
            _ if name.ends_with('/') => continue,
            Ok(entry) if entry.is_symlink() => {
                FileLocation::Unreadable("it was zipped as a link, not as a file".into())
            }
            Ok(_) => FileLocation::Zipped(index),
            Err(error) => FileLocation::Unreadable(error.to_string()),
        };
        entries.push(IndexEntry::new(parts.join("/"), location));
    }
    Ok(entries)
}

pub fn write(folder: &str, files: &ModFiles) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().last_modified_time(DateTime::default());
    for (path, bytes) in files {
        archive.start_file(format!("{folder}/{path}"), options)?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// [`write()`] gives no entry a date, whereas a person's archiver dates each entry that it adds.
pub fn is_written_by_engine(path: &Path) -> bool {
    let Ok(mut archive) = open(path) else { return false };
    let has_manifest =
        list(&mut archive).is_ok_and(|entries| entries.iter().any(|entry| is_manifest(entry.path.as_ref())));
    let count = archive.len();
    let is_undated = |index| {
        archive.by_index_raw(index).is_ok_and(|entry| entry.last_modified() == Some(DateTime::default()))
    };
    has_manifest && (0..count).all(is_undated)
}
