//! Finds what has changed in the data folder, so that the page can keep it. A frame's changes go together, so the
//! browser's copy is always one that the game could have left on a disk.

use crate::messages::Change;
use exile_os::{MemoryPlatform, Platform, platform::WriteMode};
use std::{
    collections::BTreeMap,
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::{Duration, UNIX_EPOCH},
};

pub const DATA_DIR: &str = "/data";
/// A replay grows on every second and is handed over whole, so it waits for another change.
const LAZY_FOLDER: &str = "replays";

/// What the page has been given.
#[derive(Default)]
pub struct Store {
    revision: u64,
    revisions: BTreeMap<PathBuf, Option<u64>>,
}

/// Puts back a file that the page has kept, or without a time a folder.
pub fn restore(files: &MemoryPlatform, path: &Path, modified: Option<f64>, bytes: &[u8]) -> io::Result<()> {
    let path = Path::new(DATA_DIR).join(path);
    let Some(modified) = modified else { return files.create_dir_all(&path) };
    files.create_dir_all(&path.join(".."))?;
    let mut file = files.open_for_writing(&path, WriteMode::New)?;
    file.write_all(bytes)?;
    file.set_modified(UNIX_EPOCH + Duration::from_millis(modified as u64))
}

fn data_revisions(files: &MemoryPlatform) -> BTreeMap<PathBuf, Option<u64>> {
    let within = |(path, revision): (PathBuf, _)| {
        let path = path.strip_prefix(DATA_DIR).ok().filter(|path| path.file_name().is_some())?;
        Some((path.to_owned(), revision))
    };
    files.revisions().into_iter().filter_map(within).collect()
}

impl Store {
    /// Takes all that is in the data folder as kept.
    pub fn new(files: &MemoryPlatform) -> Self {
        Self { revision: files.revision(), revisions: data_revisions(files) }
    }

    /// The changes since the last ones, and the bytes of their files. With `is_urgent`, even a replay's count alone.
    pub fn take_changes(
        &mut self,
        files: &MemoryPlatform,
        is_urgent: bool,
    ) -> io::Result<(Vec<Change>, Vec<u8>)> {
        if self.revision == files.revision() && !is_urgent {
            return Ok(Default::default());
        }
        self.revision = files.revision();
        let now = data_revisions(files);
        let removed = self.revisions.keys().filter(|path| !now.contains_key(*path));
        let mut changes: Vec<Change> = removed.map(|path| Change::Removed { path: path.clone() }).collect();
        let written = || now.iter().filter(|(path, revision)| self.revisions.get(*path) != Some(revision));
        if !is_urgent && changes.is_empty() && written().all(|(path, _)| path.starts_with(LAZY_FOLDER)) {
            return Ok(Default::default());
        }
        let mut bytes = Vec::new();
        for (path, revision) in written() {
            if revision.is_none() {
                changes.push(Change::Folder { path: path.clone() });
                continue;
            }
            let mut file = files.open(&Path::new(DATA_DIR).join(path))?;
            let modified = file.metadata()?.modified.duration_since(UNIX_EPOCH).unwrap_or_default();
            let length = file.read_to_end(&mut bytes)?;
            changes.push(Change::File { path: path.clone(), modified: modified.as_millis() as f64, length });
        }
        self.revisions = now;
        Ok((changes, bytes))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_has_changed_is_handed_over_and_a_replay_waits() {
        let files = &MemoryPlatform::default();
        let put =
            |path: &str, text: &str| restore(files, Path::new(path), Some(5.0), text.as_bytes()).unwrap();
        let file = |path: &str, length| Change::File { path: path.into(), modified: 5.0, length };
        put("saves/1/old.fxs", "old");
        put("replays/first.fxr", "");
        let mut store = Store::new(files);
        assert_eq!(store.take_changes(files, true).unwrap(), (vec![], vec![]));

        put("replays/second.fxr", "ab");
        assert_eq!(store.take_changes(files, false).unwrap(), (vec![], vec![]));
        files.rename(Path::new("/data/saves/1/old.fxs"), Path::new("/data/saves/1/new.fxs")).unwrap();
        let removed = Change::Removed { path: "saves/1/old.fxs".into() };
        let changes = vec![removed, file("replays/second.fxr", 2), file("saves/1/new.fxs", 3)];
        assert_eq!(store.take_changes(files, false).unwrap(), (changes, b"abold".into()));

        put("replays/third.fxr", "c");
        assert_eq!(
            store.take_changes(files, true).unwrap(),
            (vec![file("replays/third.fxr", 1)], b"c".into())
        );
    }
}
