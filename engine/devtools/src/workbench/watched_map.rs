//! The file of `--map`. It is in no mod, so the mods' watcher does not see it.

use std::{path::PathBuf, time::SystemTime};

pub struct WatchedMap {
    pub path: PathBuf,
    modified: Option<SystemTime>,
}

impl WatchedMap {
    pub fn new(path: PathBuf) -> Self {
        let mut map = Self { path, modified: None };
        map.poll();
        map
    }

    /// Whether the file was edited since the last poll. While it is missing, as during a save by rename, it was not.
    pub fn poll(&mut self) -> bool {
        let Ok(metadata) = exile_os::files::metadata(&self.path) else { return false };
        let was_edited = self.modified != Some(metadata.modified);
        self.modified = Some(metadata.modified);
        was_edited
    }
}
