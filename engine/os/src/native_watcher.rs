//! The operating system's notices of changed files.

use crate::platform::{ChangeHandler, DirWatcher};
use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};
use std::{
    collections::BTreeSet,
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

pub struct NativeWatcher {
    watcher: RecommendedWatcher,
    /// Whether a folder's watch also serves those within it. On Windows a watch keeps every folder above it from being
    /// renamed or deleted. On Linux a whole tree costs a watch for each of its folders, wanted or not.
    watches_trees: bool,
    folders: Arc<Mutex<BTreeSet<PathBuf>>>,
}

impl NativeWatcher {
    pub fn new(on_change: ChangeHandler, watches_trees: bool) -> io::Result<Self> {
        let folders = Arc::<Mutex<BTreeSet<PathBuf>>>::default();
        let wanted = folders.clone();
        let handler = move |event: notify::Result<notify::Event>| {
            let Ok(notify::Event { mut paths, .. }) = event else { return on_change(&[]) };
            if watches_trees && !paths.is_empty() {
                let wanted = wanted.lock().unwrap_or_else(PoisonError::into_inner);
                paths.retain(|path| path.ancestors().take(2).any(|folder| wanted.contains(folder)));
                if paths.is_empty() {
                    return;
                }
            }
            on_change(&paths);
        };
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        let watcher = RecommendedWatcher::new(handler, config).map_err(io::Error::other)?;
        Ok(Self { watcher, watches_trees, folders })
    }
}

impl DirWatcher for NativeWatcher {
    fn watch(&mut self, folder: &Path) -> io::Result<()> {
        if !self.watches_trees {
            return self.watcher.watch(folder, RecursiveMode::NonRecursive).map_err(io::Error::other);
        }
        let folder = dunce::canonicalize(folder)?;
        let mut folders = self.folders.lock().unwrap_or_else(PoisonError::into_inner);
        let is_covered = folder.ancestors().skip(1).any(|above| folders.contains(above));
        folders.insert(folder.clone());
        drop(folders);
        if is_covered {
            Ok(())
        } else {
            self.watcher.watch(&folder, RecursiveMode::Recursive).map_err(io::Error::other)
        }
    }
}

#[expect(clippy::disallowed_methods, reason = "the test runs on the real system")]
#[cfg(test)]
mod tests {
    use super::*;
    use std::{fs, sync::mpsc, time::Duration};

    #[test]
    fn a_watch_on_a_tree_reports_only_the_folders_that_were_asked_for() {
        let root = tempfile::tempdir().unwrap();
        let [wanted, other] = ["wanted", "other"].map(|name| root.path().join(name));
        for folder in [&wanted, &other] {
            fs::create_dir(folder).unwrap();
        }
        let (sender, changes) = mpsc::channel();
        let mut watcher =
            NativeWatcher::new(Box::new(move |paths| _ = sender.send(paths.to_vec())), true).unwrap();
        watcher.watch(root.path()).unwrap();
        watcher.watch(&wanted).unwrap();
        fs::write(other.join("log"), "").unwrap();
        fs::write(wanted.join("init.lua"), "").unwrap();
        let mut paths = std::iter::from_fn(|| changes.recv_timeout(Duration::from_secs(30)).ok()).flatten();
        assert!(paths.find(|path| path.is_file()).unwrap().ends_with("init.lua"));
    }
}
