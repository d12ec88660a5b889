//! Reading one mod from where it is.

use crate::{archives, media};
use anyhow::{Context, Result, bail, ensure};
use exile_data::Problem;
use exile_script::{MANIFEST, Mod};
use include_dir::Dir;
use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
};
use walkdir::{DirEntry, WalkDir};

pub(crate) const MOST_ENTRIES: usize = 50_000;
/// Of a mod's Lua and Tiled maps.
const MOST_SOURCE_BYTES: u64 = 32 << 20;
/// Of all of a mod.
pub(crate) const MOST_BYTES: u64 = 256 << 20;
/// Art requests are the team's business, and are not packed.
pub const REQUESTS_FOLDER: &str = "requests";

/// Each with its path within the mod.
pub type Files = Vec<(String, Vec<u8>)>;

#[derive(Clone)]
pub enum Source {
    BuiltIn(&'static Dir<'static>),
    /// A folder or a zip.
    Path(PathBuf),
}

impl Source {
    /// A mod as a person names it: by its folder, its zip, or the manifest in it.
    pub fn at(path: &Path) -> Self {
        let folder = path.parent().filter(|_| is_manifest(path)).unwrap_or(path);
        Self::Path(if folder.as_os_str().is_empty() { ".".into() } else { folder.components().collect() })
    }

    fn location(&self) -> String {
        match self {
            Self::BuiltIn(_) => "scripts".into(),
            Self::Path(path) => path.display().to_string(),
        }
    }

    /// The files that `wanted` picks, and the folders above the manifest that were left off their paths.
    fn files(&self, wanted: fn(&Path) -> bool, most_bytes: u64) -> Result<(Files, String)> {
        let mut files = match self {
            Self::BuiltIn(folder) => built_in_files(folder),
            Self::Path(path) if std::fs::metadata(path)?.is_dir() => read_folder(path, wanted, most_bytes)?,
            Self::Path(path) => archives::read(path, wanted, most_bytes)?,
        };
        files.retain(|(path, _)| wanted(path.as_ref()));
        let mut manifests: Vec<&String> =
            files.iter().map(|(path, _)| path).filter(|path| is_manifest(path.as_ref())).collect();
        manifests.sort_by_key(|path| (path.matches('/').count(), *path));
        let outer = match manifests[..] {
            [first, second, ..] if first.matches('/').count() == second.matches('/').count() => {
                bail!("it holds several mods, such as {first} and {second}; name one of them")
            }
            [first, ..] => first[..first.len() - MANIFEST.len()].to_owned(),
            [] => String::new(),
        };
        let inside = files
            .into_iter()
            .filter_map(|(path, bytes)| Some((path.strip_prefix(&outer)?.to_owned(), bytes)));
        Ok((inside.collect(), outer))
    }

    pub fn read(&self) -> Result<Mod, Problem> {
        let failed = |cause| Problem::new(format!("cannot read the mod at {}: {cause:#}", self.location()));
        let (files, outer) = self.files(is_source, MOST_SOURCE_BYTES).map_err(failed)?;
        let media = media::list(self).map_err(failed)?.into_iter();
        let inside = media.filter_map(|(path, media)| Some((path.strip_prefix(&outer)?.to_owned(), media)));
        Ok(Mod::new(format!("{}/{outer}", self.location()).trim_end_matches('/'), files)?.with_media(inside))
    }

    /// All of the mod, with its read-me and licence.
    pub fn everything(&self) -> Result<Files> {
        let is_part = |path: &Path| {
            !path.starts_with(REQUESTS_FOLDER)
                && path.extension().is_none_or(|extension| !extension.eq_ignore_ascii_case("zip"))
        };
        Ok(self
            .files(is_part, MOST_BYTES)
            .with_context(|| format!("cannot read the mod at {}", self.location()))?
            .0)
    }

    /// The mod as a zip, in a folder of that name.
    pub fn pack(&self, folder: &str) -> Result<Vec<u8>> {
        archives::write(folder, self.everything()?)
    }
}

fn is_manifest(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST))
}

pub(crate) fn is_source(path: &Path) -> bool {
    let is_read =
        |extension: &OsStr| ["lua", "tmx", "tsx", "tx"].iter().any(|it| extension.eq_ignore_ascii_case(it));
    is_manifest(path) || path.extension().is_some_and(is_read)
}

/// What editors, version control and desktops leave in a folder.
pub(crate) fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

fn built_in_files(folder: &Dir) -> Files {
    let own = folder
        .files()
        .map(|file| (file.path().to_string_lossy().replace('\\', "/"), file.contents().to_vec()));
    own.chain(folder.dirs().flat_map(built_in_files)).collect()
}

pub(crate) fn entries(folder: &Path) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    // An editor's lock file is a link to nowhere.
    let is_lock = |error: &walkdir::Error| {
        error.depth() > 0 && error.path().and_then(Path::file_name).is_some_and(is_hidden)
    };
    let walk = WalkDir::new(folder).follow_links(true).into_iter();
    let shown = walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.file_name()));
    shown.filter(move |entry| !entry.as_ref().is_err_and(is_lock)).take(MOST_ENTRIES + 1)
}

fn read_folder(folder: &Path, wanted: fn(&Path) -> bool, most_bytes: u64) -> Result<Files> {
    let (mut files, mut bytes) = (Files::new(), 0);
    for (count, entry) in entries(folder).enumerate() {
        ensure!(count < MOST_ENTRIES, "it has more than {MOST_ENTRIES} files");
        let entry = entry?;
        let path = entry.path().strip_prefix(folder)?;
        if entry.file_type().is_file() && wanted(path) {
            bytes += entry.metadata()?.len();
            ensure!(bytes <= most_bytes, "it is larger than {} MiB", most_bytes >> 20);
            let contents = std::fs::read(entry.path()).with_context(|| path.display().to_string())?;
            files.push((path.to_string_lossy().replace('\\', "/"), contents));
        }
    }
    Ok(files)
}
