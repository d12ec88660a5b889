//! The base game's scripts, as part of the program. `build.rs` says when they are read from disk instead.

use exile_storage::ModSource;
use include_dir::Dir;

#[cfg(not(scripts_on_disk))]
pub fn base_game() -> ModSource {
    static SCRIPTS: Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/scripts");
    ModSource::BuiltIn(&SCRIPTS)
}

/// Reads the checkout's scripts once, into the form that `include_dir!` gives. So they behave as built-in ones do:
/// messages name them alike, and they are not watched.
#[cfg(scripts_on_disk)]
pub fn base_game() -> ModSource {
    use include_dir::{DirEntry, File};
    use std::{fs, io, path::Path, sync::LazyLock};

    const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts");

    fn read_folder(folder: &'static str) -> io::Result<Dir<'static>> {
        let mut entries = Vec::new();
        for entry in fs::read_dir(Path::new(ROOT).join(folder))? {
            let entry = entry?;
            let path: &str = Path::new(folder).join(entry.file_name()).to_string_lossy().into_owned().leak();
            if entry.path().is_dir() {
                entries.push(DirEntry::Dir(read_folder(path)?));
            } else if entry.path().is_file() {
                entries.push(DirEntry::File(File::new(path, fs::read(entry.path())?.leak())));
            }
        }
        Ok(Dir::new(folder, entries.leak()))
    }

    static SCRIPTS: LazyLock<Dir> = LazyLock::new(|| {
        read_folder("").unwrap_or_else(|error| panic!("this development build needs {ROOT}: {error}"))
    });
    ModSource::BuiltIn(&SCRIPTS)
}
