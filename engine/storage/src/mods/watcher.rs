//! Notices edits to mods. Editors write files in many ways, so any event only means: read the mods again and compare.

use super::{scan::ModScan, sources::ModSources};
use crate::{data_dir::DataDir, files, mod_files::MAX_ENTRIES};
use exile_os::{
    files::{self as os, DirWatcher, FileKind, Walk},
    time::{Instant, sleep},
};
use exile_script::ModSet;
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, channel},
    time::Duration,
};

/// An edit may be several writes. This much quiet is taken as its end.
const DEBOUNCE: Duration = Duration::from_millis(15);
/// A folder that is never quiet is still read this often.
const MAX_DEBOUNCE: Duration = Duration::from_millis(500);
const RECHECK_DELAY: Duration = Duration::from_millis(3);

pub struct ModWatcher {
    sources: ModSources,
    watcher: Box<dyn DirWatcher>,
    events: Receiver<Instant>,
    pending: Option<PendingEvents>,
    last_scan: ModScan,
}

/// The times of the first and the last event that have not led to a scan yet.
#[derive(Clone, Copy)]
struct PendingEvents {
    first: Instant,
    last: Instant,
}

impl PendingEvents {
    fn at(time: Instant) -> Self {
        Self { first: time, last: time }
    }

    fn is_due(&self) -> bool {
        self.last.elapsed() >= DEBOUNCE || self.first.elapsed() >= MAX_DEBOUNCE
    }
}

impl ModWatcher {
    /// `last_scan` is what the game has loaded. An edit since that scan is not missed.
    pub fn new(sources: ModSources, last_scan: ModScan) -> anyhow::Result<Self> {
        let (sender, events) = channel();
        let watcher = os::watcher(move |paths| {
            if paths.is_empty() || !paths.iter().all(|path| is_unrelated_file(path)) {
                // The receiver is dropped only together with the watcher.
                let _ = sender.send(Instant::now());
            }
        })?;
        let pending = Some(PendingEvents::at(Instant::now()));
        let mut mod_watcher = Self { sources, watcher, events, pending, last_scan };
        mod_watcher.watch_folders();
        Ok(mod_watcher)
    }

    /// Each folder gets a watch of its own, which covers new folders and links alike.
    fn watch_folders(&mut self) {
        let mut folders = BTreeSet::new();
        for root in self.sources.watched_paths() {
            add_folders_to_watch(&root, &mut folders);
        }
        for folder in folders {
            if let Err(error) = self.watcher.watch(&folder)
                && os::exists(&folder)
            {
                log::warn!("saves in {} will not be noticed: {error}", folder.display());
            }
        }
    }

    /// Tells the watcher that the game already has these mods, as when the game wrote their files itself.
    pub fn mark_loaded(&mut self, mods: &ModSet) {
        let installed =
            self.last_scan.installed.iter_mut().filter_map(|installed| installed.parsed.as_mut().ok());
        for old in self.last_scan.required.iter_mut().chain(installed) {
            if let Some(new) = mods.get(old.id())
                && new.location == old.location
            {
                *old = new.clone();
            }
        }
    }

    pub fn sources(&self) -> &ModSources {
        &self.sources
    }

    /// Whether an edit has been noticed, and has not led to a scan yet.
    pub fn is_pending(&self) -> bool {
        self.pending.is_some()
    }

    fn drain_events(&mut self) {
        for time in self.events.try_iter() {
            self.pending.get_or_insert(PendingEvents::at(time)).last = time;
        }
    }

    /// Returns a new scan if the mods differ from the last one.
    pub fn poll(&mut self) -> Option<ModScan> {
        self.drain_events();
        // Waiting for the next frame instead of sleeping would cost a slow renderer far more.
        sleep(DEBOUNCE.saturating_sub(self.pending?.last.elapsed()));
        self.drain_events();
        if !self.pending?.is_due() {
            return None;
        }
        self.pending = None;
        self.watch_folders();
        let scan = self.sources.scan();
        if scan == self.last_scan {
            return None;
        }
        // A file that is being written reads as empty or cut short, and differently a moment later.
        sleep(RECHECK_DELAY);
        if scan != self.sources.scan() {
            self.pending = Some(PendingEvents::at(Instant::now()));
            return None;
        }
        self.last_scan = scan.clone();
        Some(scan)
    }
}

/// Adds the folders in which a change may matter to the mod at `root`.
fn add_folders_to_watch(root: &Path, folders: &mut BTreeSet<PathBuf>) {
    // The folder above sees when the mod's own folder is replaced.
    if let Ok(root) = std::path::absolute(root)
        && let Some(Ok(parent)) = root.parent().map(os::canonicalize)
    {
        folders.insert(parent);
    }
    let mut walk = Walk::new(root);
    let mut count = 0;
    while count < 2 * MAX_ENTRIES
        && let Some(step) = walk.next()
    {
        if step.as_ref().is_ok_and(|entry| entry.depth > 0 && files::has_hidden_name(&entry.path)) {
            walk.skip_folder();
            continue;
        }
        count += 1;
        if let Ok(entry) = step
            && (entry.kind == FileKind::Dir || entry.is_link)
            && let Ok(mut folder) = os::canonicalize(&entry.path)
        {
            if entry.kind != FileKind::Dir {
                folder.pop();
            }
            folders.insert(folder);
        }
    }
}

/// Whether a file is no part of any mod, such as a log that grows beside one.
fn is_unrelated_file(path: &Path) -> bool {
    os::is_file(path)
        && !files::is_media(path)
        && !files::is_source(path)
        && !path.ends_with(DataDir::MOD_CONFIG_FILE)
        && !files::has_extension(path, &["zip"])
}
