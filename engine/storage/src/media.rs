//! A mod's pictures, sounds and atlases, which are read only when they are needed.

use crate::{
    archives, files,
    listing::{FileIndex, FileLocation},
};
use exile_data::Media;
use std::{
    borrow::Cow,
    fs::File,
    hash::{Hash, Hasher},
    io::{self, Read},
    path::Path,
    sync::Arc,
};
use xxhash_rust::xxh3::Xxh3;

/// The format is told by the content, so a file may have another of these than its own.
const EXTENSIONS: [&str; 12] =
    ["png", "webp", "jpg", "jpeg", "jfif", "ogg", "oga", "wav", "wave", "flac", "mp3", "atlas"];
pub const FORMATS_HINT: &str =
    "pictures end in .png, .webp or .jpg, sounds in .ogg, .wav, .flac or .mp3, and maps in .tmx or .tmj";
const MAX_BYTES: u64 = 64 << 20;

pub(crate) fn is_media(path: &Path) -> bool {
    files::has_extension(path, &EXTENSIONS)
}

pub(crate) fn open(listing: &mut FileIndex, content: FileLocation) -> io::Result<Media> {
    match (content, &mut listing.archive) {
        (FileLocation::BuiltIn(bytes), _) => {
            Ok(Media { revision: 0, read: Arc::new(move || Ok(bytes.into())) })
        }
        (FileLocation::OnDisk(path), _) => {
            let facts = path.metadata()?;
            let revision = revision((&path, facts.len(), facts.modified()?));
            Ok(Media { revision, read: Arc::new(move || read_bounded(File::open(&path)?)) })
        }
        (FileLocation::Zipped(index), Some((path, zip))) => {
            let entry = zip.by_index_raw(index)?;
            let revision = revision((&path, index, entry.size(), entry.crc32()));
            let path = path.clone();
            let read =
                move || read_bounded(archives::open(&path).map_err(io::Error::other)?.by_index(index)?);
            Ok(Media { revision, read: Arc::new(read) })
        }
        (FileLocation::Zipped(_), None) => unreachable!("only a zip has such entries"),
        (FileLocation::Unreadable(reason), _) => Err(io::Error::other(reason)),
    }
}

fn revision(facts: impl Hash) -> u64 {
    let mut hasher = Xxh3::new();
    facts.hash(&mut hasher);
    hasher.finish()
}

pub(crate) fn read_bounded(reader: impl Read) -> io::Result<Cow<'static, [u8]>> {
    let mut bytes = Vec::new();
    if reader.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
        return Err(io::Error::other(format!("it is larger than {} MiB", MAX_BYTES >> 20)));
    }
    Ok(bytes.into())
}
