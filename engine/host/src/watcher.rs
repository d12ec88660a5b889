//! Notices saves. Editors save in many ways, so any event only means: read the mods again and compare.

use crate::{Library, Shelf, Survey, folders, media};
use exile_script::ModSet;
use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, channel},
    time::{Duration, Instant},
};

/// A save may be several writes; this much quiet is taken for its end.
const SETTLING: Duration = Duration::from_millis(15);
const SECOND_LOOK: Duration = Duration::from_millis(3);
/// A folder that is never quiet is read this often even so.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

pub struct Watcher {
    library: Library,
    watcher: RecommendedWatcher,
    events: Receiver<Instant>,
    /// When the first and the last event came that have not been looked into.
    stirred: Option<(Instant, Instant)>,
    last: Survey,
}

impl Watcher {
    /// `running` is the library as it was last read; a save since then is not missed.
    pub fn new(library: Library, running: Survey) -> anyhow::Result<Self> {
        let (sender, events) = channel();
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        let note = move |event: notify::Result<notify::Event>| {
            if !event.is_ok_and(|event| {
                !event.paths.is_empty() && event.paths.iter().all(|path| is_bystander(path))
            }) {
                // The receiver goes only with the watcher itself.
                let _ = sender.send(Instant::now());
            }
        };
        let (watcher, now) = (RecommendedWatcher::new(note, config)?, Instant::now());
        let mut watcher = Self { library, watcher, events, stirred: Some((now, now)), last: running };
        watcher.watch_folders();
        Ok(watcher)
    }

    /// Each folder gets a watch of its own, so that new folders and links are covered alike.
    fn watch_folders(&mut self) {
        let mut wanted = BTreeSet::<PathBuf>::new();
        for root in self.library.paths() {
            // The folder above sees the mod's own being replaced.
            wanted.extend(std::path::absolute(&root).ok().and_then(|root| root.parent().map(Path::to_owned)));
            for entry in folders::entries(&root).flatten() {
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
    pub fn expect(&mut self, mods: &ModSet) {
        let installed = self.last.installed.iter_mut().filter_map(|installed| installed.found.as_mut().ok());
        for old in self.last.named.iter_mut().chain(installed) {
            mods.get(old.id())
                .filter(|new| new.location == old.location)
                .into_iter()
                .for_each(|new| *old = new.clone());
        }
    }

    fn take_events(&mut self) {
        for moment in self.events.try_iter() {
            self.stirred = Some((self.stirred.map_or(moment, |(first, _)| first), moment));
        }
    }

    /// The mods as they are now, if they differ from the last reading.
    pub fn poll(&mut self) -> Option<Survey> {
        self.take_events();
        // Waiting for the next frame instead would cost a slow renderer far more.
        if let Some((_, last)) = self.stirred {
            std::thread::sleep(SETTLING.saturating_sub(last.elapsed()));
            self.take_events();
        }
        self.stirred
            .take_if(|(first, last)| last.elapsed() >= SETTLING || first.elapsed() >= LONGEST_WAIT)?;
        self.watch_folders();
        let reading = self.library.survey();
        if reading == self.last {
            return None;
        }
        // A file that is being written reads as empty or cut short, and then reads otherwise.
        std::thread::sleep(SECOND_LOOK);
        if reading != self.library.survey() {
            self.stirred = Some((Instant::now(), Instant::now()));
            return None;
        }
        self.last = reading.clone();
        Some(reading)
    }
}

/// A file that is no part of any mod, such as a log that grows beside one.
fn is_bystander(path: &Path) -> bool {
    path.is_file()
        && !media::is_media(path)
        && !folders::is_source(path)
        && !path.ends_with(Shelf::CHOICES)
        && path.extension().is_none_or(|extension| !extension.eq_ignore_ascii_case("zip"))
}
