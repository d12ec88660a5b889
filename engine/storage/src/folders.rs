//! Reading one mod from where it is: to run it, or to pass it on.

pub(crate) use crate::listing::is_hidden;
use crate::{
    archives, files,
    listing::{FileIndex, FileLocation, IndexEntry, MAX_ENTRIES, is_manifest},
    media,
};
use anyhow::{Context, Result, bail};
use exile_data::Problem;
use exile_map::tmx;
use exile_script::Mod;
use include_dir::Dir;
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};
use walkdir::{DirEntry, WalkDir};

/// Of a mod's Lua and Tiled files.
const MAX_SOURCE_BYTES: u64 = 32 << 20;
/// Of all of a mod.
pub(crate) const MAX_MOD_BYTES: u64 = 256 << 20;
/// Art requests are the team's business, and are not packed.
pub const REQUESTS_FOLDER: &str = "requests";

/// Each with its path within the mod.
pub type ModFiles = Vec<(String, Vec<u8>)>;

#[derive(Clone)]
pub enum ModSource {
    BuiltIn(&'static Dir<'static>),
    /// A folder or a zip.
    Path(PathBuf),
}

/// A mod as it is passed on, with its read-me and licence.
pub struct ModPackage {
    pub files: ModFiles,
    /// Each path with the reason.
    pub left_out: Vec<(String, String)>,
}

impl ModSource {
    /// A mod as a person names it: by its folder, its zip, or the manifest in it.
    pub fn from_path(path: &Path) -> Self {
        let folder = path.parent().filter(|_| is_manifest(path)).unwrap_or(path);
        Self::Path(if folder.as_os_str().is_empty() { ".".into() } else { folder.components().collect() })
    }

    fn location(&self) -> String {
        match self {
            Self::BuiltIn(_) => "scripts".into(),
            Self::Path(path) => path.display().to_string(),
        }
    }

    pub fn read(&self) -> Result<Mod, Problem> {
        let failed = |cause| Problem::new(format!("cannot read the mod at {}: {cause:#}", self.location()));
        let mut listing = FileIndex::new(self).map_err(failed)?;
        let entries = std::mem::take(&mut listing.entries);
        let withheld: Vec<_> =
            entries.iter().filter_map(|it| Some((it.path.clone(), it.withheld?))).collect();
        let (sources, others): (Vec<_>, Vec<_>) =
            entries.into_iter().partition(|it| is_source(it.path.as_ref()));
        let mut unread = Vec::new();
        let texts = read_sources(&mut listing, sources, &mut unread).map_err(failed)?;
        let mut all_media = Vec::new();
        let unknown: Arc<str> = format!("the game reads no such file; {}", media::FORMATS_HINT).into();
        for entry in others {
            let is_unknown = !matches!(entry.location, FileLocation::Unreadable(_))
                && !media::is_media(entry.path.as_ref());
            if is_unknown {
                unread.push((entry.path, unknown.clone()));
                continue;
            }
            match media::open(&mut listing, entry.location) {
                Ok(media) => all_media.push((entry.path, media)),
                Err(cause) => unread.push((entry.path, cause.to_string().into())),
            }
        }
        let location = format!("{}/{}", self.location(), listing.prefix);
        let found = Mod::new(location.trim_end_matches('/'), texts)?;
        Ok(found.with_media(all_media).with_unreadable(unread).with_withheld(withheld))
    }

    pub fn package(&self) -> Result<ModPackage> {
        let gather = || {
            let mut listing = FileIndex::new(self)?;
            let mut package = ModPackage { files: ModFiles::new(), left_out: Vec::new() };
            let mut room = MAX_MOD_BYTES;
            for entry in std::mem::take(&mut listing.entries) {
                match (entry.withheld, &entry.location) {
                    (Some(reason), _) => package.left_out.push((entry.path, reason.into())),
                    (_, FileLocation::Unreadable(reason)) => {
                        package.left_out.push((entry.path, reason.clone()))
                    }
                    _ => match listing.read(&entry, &mut room).with_context(|| entry.path.clone())? {
                        Some(bytes) => package.files.push((entry.path, bytes)),
                        None => bail!("with {}, it is larger than {} MiB", entry.path, MAX_MOD_BYTES >> 20),
                    },
                }
            }
            Ok(package)
        };
        gather().with_context(|| format!("cannot read the mod at {}", self.location()))
    }

    /// The mod as a zip, in a folder of that name.
    pub fn to_zip(&self, folder: &str) -> Result<Vec<u8>> {
        self.package()?.to_zip(folder)
    }
}

impl ModPackage {
    /// The same files always give the same bytes.
    pub fn to_zip(&self, folder: &str) -> Result<Vec<u8>> {
        archives::write(folder, &self.files)
    }

    /// Whether a file is a zip that [`Self::to_zip`] made, and that nobody has changed since.
    pub fn is_unedited_zip(path: &Path) -> bool {
        archives::is_written_by_engine(path)
    }
}

/// Those that do not fit or cannot be read go to `unread`, unless the mod cannot do without them.
fn read_sources(
    listing: &mut FileIndex,
    mut sources: Vec<IndexEntry>,
    unread: &mut Vec<(String, Arc<str>)>,
) -> Result<ModFiles> {
    // What is likeliest to be used comes first, so that strays take no room from it.
    sources.sort_by_cached_key(|entry| {
        let is_shared = files::has_extension(entry.path.as_ref(), &tmx::SHARED_EXTENSIONS);
        (!Mod::is_entry(&entry.path), entry.withheld.is_some(), is_shared, listing.stated_size(entry))
    });
    let mut texts = ModFiles::new();
    let mut room = MAX_SOURCE_BYTES;
    for entry in sources {
        let is_shared = files::has_extension(entry.path.as_ref(), &tmx::SHARED_EXTENSIONS);
        let reason = match listing.read(&entry, &mut room) {
            Ok(Some(bytes)) if is_shared && !tmx::may_be_tiled(&files::decode_text(&bytes)) => {
                "it is no Tiled file, picture or sound".into()
            }
            Ok(Some(bytes)) => {
                texts.push((entry.path, bytes));
                continue;
            }
            Ok(None) => {
                format!("with it, the mod's scripts and maps are over {} MiB", MAX_SOURCE_BYTES >> 20)
            }
            Err(cause) => cause.to_string(),
        };
        if Mod::is_entry(&entry.path) {
            bail!("{}: {reason}", entry.path);
        }
        unread.push((entry.path, reason.into()));
    }
    Ok(texts)
}

pub(crate) fn is_source(path: &Path) -> bool {
    is_manifest(path) || files::has_extension(path, &["lua"]) || files::is_tiled(path)
}

/// The files and folders in which a change may matter.
pub(crate) fn watched_entries(folder: &Path) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    let walk = WalkDir::new(folder).follow_links(true).into_iter();
    walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.file_name())).take(2 * MAX_ENTRIES)
}
