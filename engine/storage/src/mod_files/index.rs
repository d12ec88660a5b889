//! The names of everything in a mod's folder or zip. Nothing is read yet, so an unreadable file costs only itself.

use super::{
    archive::{self, Archive},
    entry::{FileLocation, IndexEntry, WITHHELD_AS_HIDDEN},
    folder,
    source::ModSource,
    withheld,
};
use crate::files::is_manifest;
use anyhow::{Result, bail};
use exile_os::files::{self as os, FileKind};
use exile_script::MANIFEST;
use include_dir::Dir;
use std::{
    io::{self, Read},
    path::PathBuf,
};

pub struct FileIndex {
    /// Sorted by path.
    pub entries: Vec<IndexEntry>,
    /// The folders above the manifest, which are left off the entries' paths.
    pub prefix: String,
    /// The mod's zip and its path, if the mod is one.
    pub archive: Option<(PathBuf, Archive)>,
}

impl FileIndex {
    pub fn new(source: &ModSource) -> Result<Self> {
        let mut archive = None;
        let mut entries = match source {
            ModSource::BuiltIn(folder) => list_built_in(folder),
            ModSource::Path(path) if os::metadata(path)?.kind == FileKind::Dir => folder::list(path)?,
            ModSource::Path(path) => {
                let mut zip = archive::open(path)?;
                let entries = archive::list(&mut zip)?;
                archive = Some((path.clone(), zip));
                entries
            }
        };
        entries.sort_by(|a, b| a.path.cmp(&b.path));
        let prefix = manifest_prefix(&entries)?;
        entries.retain(|entry| entry.path.starts_with(&prefix));
        for entry in &mut entries {
            entry.path.drain(..prefix.len());
        }
        withheld::mark(&mut entries);
        Ok(Self { entries, prefix, archive })
    }

    /// The size that the entry claims. A zip may lie about it.
    pub fn stated_size(&mut self, entry: &IndexEntry) -> u64 {
        match (&entry.location, &mut self.archive) {
            (FileLocation::BuiltIn(bytes), _) => bytes.len() as u64,
            (FileLocation::OnDisk(path), _) => os::metadata(path).map_or(0, |metadata| metadata.len),
            (FileLocation::Zipped(index), Some((_, zip))) => {
                zip.by_index_raw(*index).map_or(0, |file| file.size())
            }
            _ => 0,
        }
    }

    /// Reads a file, and subtracts what it has read from `bytes_left`. Returns `None` if the file is larger than that.
    pub fn read(&mut self, entry: &IndexEntry, bytes_left: &mut u64) -> io::Result<Option<Vec<u8>>> {
        let size = self.stated_size(entry);
        if size > *bytes_left {
            return Ok(None);
        }
        let reader: Box<dyn Read> = match (&entry.location, &mut self.archive) {
            (FileLocation::BuiltIn(bytes), _) => Box::new(*bytes),
            (FileLocation::OnDisk(path), _) => os::open(path)?,
            (FileLocation::Zipped(index), Some((_, zip))) => Box::new(zip.by_index(*index)?),
            (FileLocation::Zipped(_), None) => unreachable!("only a zip has such entries"),
            (FileLocation::Unreadable(reason), _) => return Err(io::Error::other(reason.clone())),
        };
        let mut bytes = Vec::with_capacity(size as usize);
        let result = reader.take(*bytes_left + 1).read_to_end(&mut bytes);
        let fits = bytes.len() as u64 <= *bytes_left;
        *bytes_left = bytes_left.saturating_sub(bytes.len() as u64);
        result.map(|_| fits.then_some(bytes))
    }
}

/// The folders above the least deeply nested manifest.
fn manifest_prefix(entries: &[IndexEntry]) -> Result<String> {
    let visible = entries.iter().filter(|entry| entry.withheld != Some(WITHHELD_AS_HIDDEN));
    let mut manifests: Vec<&str> =
        visible.map(|entry| &*entry.path).filter(|path| is_manifest(path.as_ref())).collect();
    let depth = |path: &str| path.matches('/').count();
    manifests.sort_by_key(|path| depth(path));
    match manifests[..] {
        [first, second, ..] if depth(first) == depth(second) => {
            bail!("it holds several mods, such as {first} and {second}; name one of them")
        }
        [first, ..] => Ok(first[..first.len() - MANIFEST.len()].to_owned()),
        [] => Ok(String::new()),
    }
}

fn list_built_in(folder: &'static Dir<'static>) -> Vec<IndexEntry> {
    let files =
        folder.files().map(|file| IndexEntry::from_path(file.path(), FileLocation::BuiltIn(file.contents())));
    files.chain(folder.dirs().flat_map(list_built_in)).collect()
}
