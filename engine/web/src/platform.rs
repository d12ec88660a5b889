//! A browser as a [`Platform`]: files in memory, real clocks, and no threads.
#![expect(clippy::disallowed_methods, reason = "this is the platform itself")]

use exile_os::{
    MemoryPlatform, Platform,
    platform::{ChangeHandler, DirEntry, DirWatcher, File, Metadata, WriteMode},
};
use std::{
    io,
    path::{Path, PathBuf},
    sync::{LazyLock, Mutex, PoisonError},
    time::{Duration, Instant, SystemTime},
};

pub static FILES: LazyLock<MemoryPlatform> = LazyLock::new(MemoryPlatform::default);
/// A game has one watcher, for its mods.
static ON_CHANGE: Mutex<Option<ChangeHandler>> = Mutex::new(None);

struct Browser {
    started: Instant,
}

struct Watcher;

pub fn install() {
    exile_os::install(Browser { started: Instant::now() });
}

/// Tells the watcher that these paths have changed.
pub fn report_changes(paths: &[PathBuf]) {
    if let Some(handler) = &*ON_CHANGE.lock().unwrap_or_else(PoisonError::into_inner) {
        handler(paths);
    }
}

impl DirWatcher for Watcher {
    fn watch(&mut self, _: &Path) -> io::Result<()> {
        Ok(())
    }
}

macro_rules! in_memory {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {$(
        fn $name(&self, $($argument: $type),*) -> io::Result<$result> {
            FILES.$name($($argument),*)
        }
    )*};
}

impl Platform for Browser {
    in_memory! {
        fn metadata(path: &Path) -> Metadata;
        fn read_link(path: &Path) -> PathBuf;
        fn canonicalize(path: &Path) -> PathBuf;
        fn read_dir(path: &Path) -> Vec<DirEntry>;
        fn open(path: &Path) -> File;
        fn create_dir(path: &Path) -> ();
        fn create_dir_all(path: &Path) -> ();
        fn rename(from: &Path, to: &Path) -> ();
        fn remove_file(path: &Path) -> ();
        fn sync_dir(path: &Path) -> ();
    }

    fn open_for_writing(&self, path: &Path, mode: WriteMode) -> io::Result<File> {
        FILES.set_time(SystemTime::now());
        FILES.open_for_writing(path, mode)
    }

    fn watcher(&self, on_change: ChangeHandler) -> io::Result<Box<dyn DirWatcher>> {
        *ON_CHANGE.lock().unwrap_or_else(PoisonError::into_inner) = Some(on_change);
        Ok(Box::new(Watcher))
    }

    fn monotonic_time(&self) -> Duration {
        self.started.elapsed()
    }

    fn system_time(&self) -> SystemTime {
        SystemTime::now()
    }

    fn thread_cpu_time(&self) -> Duration {
        self.monotonic_time()
    }

    fn sleep(&self, _: Duration) {}

    fn has_threads(&self) -> bool {
        false
    }

    fn random_u64(&self) -> io::Result<u64> {
        getrandom::u64().map_err(|error| io::Error::other(error.to_string()))
    }
}
