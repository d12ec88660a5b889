//! All that a mod's folder or zip holds, by name. Nothing is read yet, so a file that cannot be costs only itself.

use crate::{archives, folders::ModSource, withheld};
use anyhow::{Result, bail, ensure};
use exile_script::MANIFEST;
use include_dir::Dir;
use std::{
    ffi::OsStr,
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};
use walkdir::WalkDir;
use zip::ZipArchive;

pub(crate) const MAX_ENTRIES: usize = 50_000;
pub(crate) const HIDDEN: &str = "it is hidden: its name, or that of a folder above it, begins with a dot";

pub(crate) struct FileIndex {
    /// In the order of their paths.
    pub entries: Vec<IndexEntry>,
    /// The folders above the manifest, which are left off the paths.
    pub prefix: String,
    pub archive: Option<(PathBuf, ZipArchive<File>)>,
}

pub(crate) struct IndexEntry {
    /// Within the mod, with forward slashes.
    pub path: String,
    pub location: FileLocation,
    /// Why it is not the mod's to pass on.
    pub withheld: Option<&'static str>,
}

pub(crate) enum FileLocation {
    BuiltIn(&'static [u8]),
    OnDisk(PathBuf),
    /// By its index.
    Zipped(usize),
    /// With the reason. It may be a whole folder.
    Unreadable(String),
}

/// What editors, version control and desktops leave in a folder.
pub(crate) fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

pub(crate) fn is_manifest(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST))
}

fn with_forward_slashes(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

impl IndexEntry {
    pub fn new(path: String, content: FileLocation) -> Self {
        if path.split('/').any(|part| is_hidden(part.as_ref())) {
            return Self {
                path,
                location: FileLocation::Unreadable(HIDDEN.into()),
                withheld: Some(withheld::HIDDEN),
            };
        }
        Self { path, location: content, withheld: None }
    }
}

impl FileIndex {
    pub fn new(source: &ModSource) -> Result<Self> {
        let mut archive = None;
        let mut entries = match source {
            ModSource::BuiltIn(folder) => list_built_in(folder),
            ModSource::Path(path) if std::fs::metadata(path)?.is_dir() => list_folder(path)?,
            ModSource::Path(path) => {
                archives::list(&mut archive.insert((path.clone(), archives::open(path)?)).1)?
            }
        };
        entries.sort_by(|a, b| a.path.cmp(&b.path));
        let outer = manifest_prefix(&entries)?;
        entries.retain(|entry| entry.path.starts_with(&outer));
        for entry in &mut entries {
            entry.path.drain(..outer.len());
        }
        withheld::mark(&mut entries);
        Ok(Self { entries, prefix: outer, archive })
    }

    /// What the entry says that it weighs. A zip may lie.
    pub fn stated_size(&mut self, entry: &IndexEntry) -> u64 {
        match (&entry.location, &mut self.archive) {
            (FileLocation::BuiltIn(bytes), _) => bytes.len() as u64,
            (FileLocation::OnDisk(path), _) => path.metadata().map_or(0, |facts| facts.len()),
            (FileLocation::Zipped(index), Some((_, zip))) => {
                zip.by_index_raw(*index).map_or(0, |it| it.size())
            }
            _ => 0,
        }
    }

    /// Takes what it reads from `room`. `None` if the file does not fit into that.
    pub fn read(&mut self, entry: &IndexEntry, room: &mut u64) -> io::Result<Option<Vec<u8>>> {
        let size = self.stated_size(entry);
        if size > *room {
            return Ok(None);
        }
        let reader: Box<dyn Read> = match (&entry.location, &mut self.archive) {
            (FileLocation::BuiltIn(bytes), _) => Box::new(*bytes),
            (FileLocation::OnDisk(path), _) => Box::new(File::open(path)?),
            (FileLocation::Zipped(index), Some((_, zip))) => Box::new(zip.by_index(*index)?),
            (FileLocation::Zipped(_), None) => unreachable!("only a zip has such entries"),
            (FileLocation::Unreadable(reason), _) => return Err(io::Error::other(reason.clone())),
        };
        let mut bytes = Vec::with_capacity(size as usize);
        let outcome = reader.take(*room + 1).read_to_end(&mut bytes);
        let fits = bytes.len() as u64 <= *room;
        *room = room.saturating_sub(bytes.len() as u64);
        outcome.map(|_| fits.then_some(bytes))
    }
}

/// The way down to the manifest that lies least deep.
fn manifest_prefix(entries: &[IndexEntry]) -> Result<String> {
    let shown = entries.iter().filter(|entry| entry.withheld != Some(withheld::HIDDEN));
    let mut manifests: Vec<&str> =
        shown.map(|it| &*it.path).filter(|path| is_manifest(path.as_ref())).collect();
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
    let own = folder.files().map(|file| {
        IndexEntry::new(with_forward_slashes(file.path()), FileLocation::BuiltIn(file.contents()))
    });
    own.chain(folder.dirs().flat_map(list_built_in)).collect()
}

fn list_folder(folder: &Path) -> Result<Vec<IndexEntry>> {
    let root = folder.canonicalize()?;
    let mut entries = Vec::new();
    let mut own_count = 0;
    // The links out of the mod. What lies behind them comes last, so that it cannot crowd out the mod's own files.
    let mut links = Vec::new();
    let mut walk = WalkDir::new(folder).follow_links(true).into_iter();
    while let Some(found) = walk.next() {
        own_count += 1;
        ensure!(own_count <= MAX_ENTRIES, "it has more than {MAX_ENTRIES} files");
        match found {
            Ok(link) if link.depth() > 0 && links_outside(&link, &root) => {
                if link.file_type().is_dir() {
                    walk.skip_current_dir();
                }
                links.push(link.into_path());
            }
            Err(error) if error.depth() == 0 => return Err(error.into()),
            found => entries.extend(visit(folder, found, &mut walk)),
        }
    }
    let mut room = MAX_ENTRIES;
    links.sort();
    for link in links {
        let mut walk = WalkDir::new(&link).follow_links(true).into_iter();
        let first = entries.len();
        while let Some(found) = walk.next() {
            if room == 0 {
                let reason = format!("links lead to more than {MAX_ENTRIES} files outside the mod");
                entries.truncate(first);
                entries.push(IndexEntry::new(
                    with_forward_slashes(link.strip_prefix(folder)?),
                    FileLocation::Unreadable(reason),
                ));
                break;
            }
            room -= 1;
            entries.extend(visit(folder, found, &mut walk));
        }
        for entry in &mut entries[first..] {
            entry.withheld.get_or_insert(withheld::LINKED);
        }
    }
    Ok(entries)
}

/// Also if it is a link to a place in the mod that would be passed over, such as `.git`.
fn links_outside(entry: &walkdir::DirEntry, root: &Path) -> bool {
    let stays =
        |target: PathBuf| target.strip_prefix(root).is_ok_and(|within| !withheld::is_private(root, within));
    entry.path_is_symlink() && !entry.path().canonicalize().is_ok_and(stays)
}

/// `None` for a folder that the walk goes on into.
fn visit(
    folder: &Path,
    found: walkdir::Result<walkdir::DirEntry>,
    walk: &mut walkdir::IntoIter,
) -> Option<IndexEntry> {
    let (path, content) = match found {
        Ok(entry) if entry.file_type().is_dir() => {
            if entry.path() == folder || !is_hidden(entry.file_name()) {
                return None;
            }
            walk.skip_current_dir();
            (entry.into_path(), FileLocation::Unreadable(HIDDEN.into()))
        }
        Ok(entry) if !entry.file_type().is_file() => {
            (entry.into_path(), FileLocation::Unreadable("it is no regular file".into()))
        }
        Ok(entry) => (entry.path().to_owned(), FileLocation::OnDisk(entry.into_path())),
        Err(error) => {
            let reason = match error.io_error() {
                None => "it is a link to a folder above it".into(),
                Some(cause) if cause.kind() == io::ErrorKind::NotFound => "it is a link to nothing".into(),
                Some(cause) => cause.to_string(),
            };
            (error.path()?.to_owned(), FileLocation::Unreadable(reason))
        }
    };
    let within = path.strip_prefix(folder).ok()?;
    let content = if within.to_str().is_some() {
        content
    } else {
        FileLocation::Unreadable("its name is not UTF-8".into())
    };
    Some(IndexEntry::new(with_forward_slashes(within), content))
}
