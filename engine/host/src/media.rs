//! Listing a mod's pictures, sounds and atlases without reading them.

use crate::{Source, archives, folders};
use anyhow::Result;
use exile_data::Media;
use include_dir::Dir;
use std::{
    borrow::Cow,
    fs::File,
    hash::{Hash, Hasher},
    io::{self, Read},
    path::Path,
    sync::Arc,
};
use xxhash_rust::xxh3::Xxh3;

const EXTENSIONS: [&str; 5] = ["png", "webp", "ogg", "wav", "atlas"];
const LARGEST: u64 = 64 << 20;

pub(crate) fn is_media(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)))
}

pub(crate) fn list(source: &Source) -> Result<Vec<(String, Media)>> {
    match source {
        Source::BuiltIn(folder) => Ok(built_in(folder)),
        Source::Path(path) if path.is_dir() => in_folder(path),
        Source::Path(path) => in_zip(path),
    }
}

fn revision(facts: impl Hash) -> u64 {
    let mut hasher = Xxh3::new();
    facts.hash(&mut hasher);
    hasher.finish()
}

pub(crate) fn read_bounded(reader: impl Read) -> io::Result<Cow<'static, [u8]>> {
    let mut bytes = Vec::new();
    if reader.take(LARGEST + 1).read_to_end(&mut bytes)? as u64 > LARGEST {
        return Err(io::Error::other(format!("it is larger than {} MiB", LARGEST >> 20)));
    }
    Ok(bytes.into())
}

fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

fn built_in(folder: &'static Dir<'static>) -> Vec<(String, Media)> {
    let own = folder.files().filter(|file| is_media(file.path())).map(|file| {
        (slashed(file.path()), Media { revision: 0, read: Arc::new(move || Ok(file.contents().into())) })
    });
    own.chain(folder.dirs().flat_map(built_in)).collect()
}

fn in_folder(folder: &Path) -> Result<Vec<(String, Media)>> {
    let files =
        folders::entries(folder).flatten().filter(|it| it.file_type().is_file() && is_media(it.path()));
    let media = files.map(|entry| {
        let (facts, name) = (entry.metadata()?, slashed(entry.path().strip_prefix(folder)?));
        let revision = revision((entry.path(), facts.len(), facts.modified()?));
        Ok((name, Media { revision, read: Arc::new(move || read_bounded(File::open(entry.path())?)) }))
    });
    media.collect()
}

fn in_zip(path: &Path) -> Result<Vec<(String, Media)>> {
    let mut archive = archives::open(path)?;
    let media = archives::list(&archive, is_media)?.into_iter().map(|(index, name)| {
        let (entry, path) = (archive.by_index_raw(index)?, path.to_owned());
        let revision = revision((&path, index, entry.size(), entry.crc32()));
        let read = move || read_bounded(archives::open(&path).map_err(io::Error::other)?.by_index(index)?);
        Ok((name, Media { revision, read: Arc::new(read) }))
    });
    media.collect()
}
