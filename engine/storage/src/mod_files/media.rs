//! A mod's pictures, sounds and atlases, which are read only when they are needed.

use super::{archive, entry::FileLocation, index::FileIndex};
use crate::files::read_bounded;
use exile_data::Media;
use exile_os::files as os;
use std::{
    hash::{Hash, Hasher},
    io,
    sync::Arc,
};
use xxhash_rust::xxh3::Xxh3;

pub fn open(file_index: &mut FileIndex, location: FileLocation) -> io::Result<Media> {
    match (location, &mut file_index.archive) {
        (FileLocation::BuiltIn(bytes), _) => {
            Ok(Media { revision: 0, read: Arc::new(move || Ok(bytes.into())) })
        }
        (FileLocation::OnDisk(path), _) => {
            let metadata = os::metadata(&path)?;
            let revision = revision((&path, metadata.len, metadata.modified));
            Ok(Media { revision, read: Arc::new(move || Ok(read_bounded(os::open(&path)?)?.into())) })
        }
        (FileLocation::Zipped(index), Some((path, zip))) => {
            let entry = zip.by_index_raw(index)?;
            let revision = revision((&path, index, entry.size(), entry.crc32()));
            let path = path.clone();
            let read = move || {
                let mut zip = archive::open(&path).map_err(io::Error::other)?;
                Ok(read_bounded(zip.by_index(index)?)?.into())
            };
            Ok(Media { revision, read: Arc::new(read) })
        }
        (FileLocation::Zipped(_), None) => unreachable!("only a zip has such entries"),
        (FileLocation::Unreadable(reason), _) => Err(io::Error::other(reason)),
    }
}

/// A number that changes when a file does, without reading the file.
fn revision(metadata: impl Hash) -> u64 {
    let mut hasher = Xxh3::new();
    metadata.hash(&mut hasher);
    hasher.finish()
}
