//! Where mods are, and reading them from there.

use exile_data::Problem;
use exile_script::{MANIFEST, Mod, ModSet};
use include_dir::Dir;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

const MOST_ENTRIES: usize = 50_000;
const MOST_BYTES: u64 = 32 << 20;

#[derive(Clone)]
pub enum Source {
    BuiltIn(&'static Dir<'static>),
    Folder(PathBuf),
}

/// The mods of one game.
#[derive(Clone)]
pub struct Library(pub Vec<Source>);

impl Source {
    /// A mod as a person names it: by its folder, or by the manifest in it.
    pub fn at(path: &Path) -> Self {
        let is_manifest = path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST));
        let folder = path.parent().filter(|_| is_manifest).unwrap_or(path);
        Self::Folder(if folder.as_os_str().is_empty() { ".".into() } else { folder.components().collect() })
    }

    fn read(&self) -> Result<Mod, Problem> {
        match self {
            Self::BuiltIn(folder) => Mod::new("scripts", built_in_files(folder)),
            Self::Folder(folder) => {
                let location = folder.display().to_string();
                let failed = |cause: anyhow::Error| {
                    Problem::new(format!("cannot read the mod at {location}: {cause}"))
                };
                Mod::new(&location, read_files(folder).map_err(failed)?)
            }
        }
    }
}

impl Library {
    pub fn read(&self) -> Result<ModSet, Vec<Problem>> {
        let (mut mods, mut problems) = (Vec::new(), Vec::new());
        for source in &self.0 {
            match source.read() {
                Ok(found) => mods.push(found),
                Err(problem) => problems.push(problem),
            }
        }
        if problems.is_empty() { ModSet::new(mods) } else { Err(problems) }
    }

    pub(crate) fn folders(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().filter_map(|source| match source {
            Source::Folder(folder) => Some(folder.as_path()),
            Source::BuiltIn(_) => None,
        })
    }
}

fn is_source(path: &Path) -> bool {
    path.as_os_str().eq_ignore_ascii_case(MANIFEST)
        || path.extension().is_some_and(|it| it.eq_ignore_ascii_case("lua"))
}

fn built_in_files(folder: &Dir) -> Vec<(String, Vec<u8>)> {
    let files = folder.files().filter(|file| is_source(file.path()));
    let own = files.map(|file| (file.path().to_string_lossy().into_owned(), file.contents().to_vec()));
    own.chain(folder.dirs().flat_map(built_in_files)).collect()
}

/// Everything in a mod's folder but what editors, version control and desktops hide there.
pub(crate) fn entries(folder: &Path) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    let is_hidden = |path: &Path| {
        path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX")
    };
    let walk = WalkDir::new(folder).follow_links(true).into_iter();
    // An editor's lock file is a link to nowhere.
    walk.filter_entry(move |entry| entry.depth() == 0 || !is_hidden(entry.path()))
        .filter(move |entry| !matches!(entry, Err(error) if error.depth() > 0 && error.path().is_some_and(is_hidden)))
        .take(MOST_ENTRIES + 1)
}

fn read_files(folder: &Path) -> anyhow::Result<Vec<(String, Vec<u8>)>> {
    anyhow::ensure!(
        std::fs::metadata(folder)?.is_dir(),
        "it is a file, and a mod is a folder with a {MANIFEST}"
    );
    let (mut files, mut bytes) = (Vec::new(), 0);
    for (count, entry) in entries(folder).enumerate() {
        anyhow::ensure!(count < MOST_ENTRIES, "it has more than {MOST_ENTRIES} files");
        let entry = entry?;
        let path = entry.path().strip_prefix(folder)?;
        if entry.file_type().is_file() && is_source(path) {
            bytes += entry.metadata()?.len();
            anyhow::ensure!(bytes <= MOST_BYTES, "its scripts are larger than {} MiB", MOST_BYTES >> 20);
            let contents = std::fs::read(entry.path())
                .map_err(|error| anyhow::anyhow!("{}: {error}", path.display()))?;
            files.push((path.to_string_lossy().into_owned(), contents));
        }
    }
    Ok(files)
}
