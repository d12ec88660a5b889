//! Notices saves. Editors save in many ways, so any event only means: read the mods again and compare.

use crate::{DataDir, ModScan, ModSources, folders, media};
use exile_script::ModSet;
use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, channel},
    time::{Duration, Instant},
};

/// A save may be several writes; this much quiet is taken for its end.
const DEBOUNCE: Duration = Duration::from_millis(15);
const RECHECK_DELAY: Duration = Duration::from_millis(3);
/// A folder that is never quiet is read this often even so.
const MAX_DEBOUNCE: Duration = Duration::from_millis(500);

pub struct ModWatcher {
    sources: ModSources,
    watcher: RecommendedWatcher,
    events: Receiver<Instant>,
    /// When the first and the last event came that have not been looked into.
    pending: Option<(Instant, Instant)>,
    last_scan: ModScan,
}

impl ModWatcher {
    /// `running` is the library as it was last read; a save since then is not missed.
    pub fn new(library: ModSources, running: ModScan) -> anyhow::Result<Self> {
        let (sender, events) = channel();
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        let note = move |event: notify::Result<notify::Event>| {
            if !event.is_ok_and(|event| {
                !event.paths.is_empty() && event.paths.iter().all(|path| is_unrelated_file(path))
            }) {
                // The receiver goes only with the watcher itself.
                let _ = sender.send(Instant::now());
            }
        };
        let (watcher, now) = (RecommendedWatcher::new(note, config)?, Instant::now());
        let mut watcher =
            Self { sources: library, watcher, events, pending: Some((now, now)), last_scan: running };
        watcher.watch_folders();
        Ok(watcher)
    }

    /// Each folder gets a watch of its own, so that new folders and links are covered alike.
    fn watch_folders(&mut self) {
        let mut wanted = BTreeSet::<PathBuf>::new();
        for root in self.sources.watched_paths() {
            // The folder above sees the mod's own being replaced.
            wanted.extend(std::path::absolute(&root).ok().and_then(|root| root.parent().map(Path::to_owned)));
            for entry in folders::watched_entries(&root).flatten() {
                if entry.file_type().is_dir() {
                    wanted.extend(entry.path().canonicalize());
                } else if entry.path_is_symlink() {
                    wanted.extend(
                        entry.path().canonicalize().ok().and_then(|file| file.parent().map(Path::to_owned)),
                    );
                }
            }
        }
        for folder in wanted {
            if let Err(error) = self.watcher.watch(&folder, RecursiveMode::NonRecursive)
                && folder.exists()
            {
                log::warn!("saves in {} will not be noticed: {error}", folder.display());
            }
        }
    }

    /// Says that the game has these mods already, as when it wrote the files itself.
    pub fn mark_loaded(&mut self, mods: &ModSet) {
        let installed =
            self.last_scan.installed.iter_mut().filter_map(|installed| installed.parsed.as_mut().ok());
        for old in self.last_scan.required.iter_mut().chain(installed) {
            mods.get(old.id())
                .filter(|new| new.location == old.location)
                .into_iter()
                .for_each(|new| *old = new.clone());
        }
    }

    fn drain_events(&mut self) {
        for moment in self.events.try_iter() {
            self.pending = Some((self.pending.map_or(moment, |(first, _)| first), moment));
        }
    }

    /// The mods as they are now, if they differ from the last reading.
    pub fn poll(&mut self) -> Option<ModScan> {
        self.drain_events();
        // Waiting for the next frame instead would cost a slow renderer far more.
        if let Some((_, last)) = self.pending {
            std::thread::sleep(DEBOUNCE.saturating_sub(last.elapsed()));
            self.drain_events();
        }
        self.pending
            .take_if(|(first, last)| last.elapsed() >= DEBOUNCE || first.elapsed() >= MAX_DEBOUNCE)?;
        self.watch_folders();
        let reading = self.sources.scan();
        if reading == self.last_scan {
            return None;
        }
        // A file that is being written reads as empty or cut short, and then reads otherwise.
        std::thread::sleep(RECHECK_DELAY);
        if reading != self.sources.scan() {
            self.pending = Some((Instant::now(), Instant::now()));
            return None;
        }
        self.last_scan = reading.clone();
        Some(reading)
    }
}

/// A file that is no part of any mod, such as a log that grows beside one.
fn is_unrelated_file(path: &Path) -> bool {
    path.is_file()
        && !media::is_media(path)
        && !folders::is_source(path)
        && !path.ends_with(DataDir::MOD_CONFIG_FILE)
        && path.extension().is_none_or(|extension| !extension.eq_ignore_ascii_case("zip"))
}
