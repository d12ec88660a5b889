//! The operating system as a [`Platform`].
#![expect(clippy::disallowed_methods, reason = "this is the platform itself")]

use crate::native_watcher::NativeWatcher;
use crate::platform::{
    ChangeHandler, DirEntry, DirWatcher, File, FileKind, Metadata, OpenFile, Platform, WriteMode,
};
use std::{
    fs::{self, TryLockError},
    io,
    path::{Path, PathBuf},
    time::{Duration, Instant, SystemTime, UNIX_EPOCH},
};

pub(crate) struct NativePlatform {
    started: Instant,
}

impl NativePlatform {
    pub fn new() -> Self {
        Self { started: Instant::now() }
    }
}

impl Platform for NativePlatform {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        fs::metadata(path).map(convert_metadata)
    }

    fn read_link(&self, path: &Path) -> io::Result<PathBuf> {
        fs::read_link(path)
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        // Editors and players cannot read the form `\\?\C:` that Windows gives.
        dunce::canonicalize(path)
    }

    fn read_dir(&self, path: &Path) -> io::Result<Vec<DirEntry>> {
        let convert = |entry: fs::DirEntry| DirEntry {
            path: entry.path(),
            kind: entry.file_type().map_or(FileKind::Other, convert_kind),
        };
        Ok(fs::read_dir(path)?.flatten().map(convert).collect())
    }

    fn open(&self, path: &Path) -> io::Result<File> {
        Ok(Box::new(fs::File::open(path)?))
    }

    fn open_for_writing(&self, path: &Path, mode: WriteMode) -> io::Result<File> {
        let mut options = fs::File::options();
        options.write(true);
        match mode {
            WriteMode::Existing => &mut options,
            WriteMode::ExistingOrNew => options.create(true),
            WriteMode::New | WriteMode::NewPrivate | WriteMode::NewLike(_) => options.create_new(true),
        };
        #[cfg(unix)]
        if mode == WriteMode::NewPrivate {
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        let file = options.open(path)?;
        #[cfg(unix)]
        if let WriteMode::NewLike(model) = mode
            && let Err(error) = copy_permissions(model, &file)
        {
            let _ = fs::remove_file(path);
            return Err(error);
        }
        Ok(Box::new(file))
    }

    fn create_dir(&self, path: &Path) -> io::Result<()> {
        fs::create_dir(path)
    }

    fn create_dir_all(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        once_unlocked(|| fs::rename(from, to))
    }

    fn remove_file(&self, path: &Path) -> io::Result<()> {
        once_unlocked(|| fs::remove_file(path))
    }

    fn sync_dir(&self, path: &Path) -> io::Result<()> {
        // Windows cannot open a folder as a file.
        if cfg!(unix) { fs::File::open(path)?.sync_all() } else { Ok(()) }
    }

    fn watcher(&self, on_change: ChangeHandler) -> io::Result<Box<dyn DirWatcher>> {
        Ok(Box::new(NativeWatcher::new(on_change, !cfg!(target_os = "linux"))?))
    }

    fn monotonic_time(&self) -> Duration {
        self.started.elapsed()
    }

    fn system_time(&self) -> SystemTime {
        SystemTime::now()
    }

    fn thread_cpu_time(&self) -> Duration {
        cpu_time::ThreadTime::now().as_duration()
    }

    fn sleep(&self, duration: Duration) {
        std::thread::sleep(duration);
    }

    fn has_threads(&self) -> bool {
        true
    }

    fn random_u64(&self) -> io::Result<u64> {
        getrandom::u64().map_err(|error| io::Error::other(error.to_string()))
    }
}

impl OpenFile for fs::File {
    fn metadata(&self) -> io::Result<Metadata> {
        fs::File::metadata(self).map(convert_metadata)
    }

    fn set_len(&self, len: u64) -> io::Result<()> {
        fs::File::set_len(self, len)
    }

    fn set_modified(&self, time: SystemTime) -> io::Result<()> {
        fs::File::set_modified(self, time)
    }

    fn sync_all(&self) -> io::Result<()> {
        fs::File::sync_all(self)
    }

    fn try_lock(&mut self) -> Result<(), TryLockError> {
        fs::File::try_lock(self)
    }
}

/// On Windows a file cannot be replaced or removed while a virus scanner reads it, which it does to every new one.
fn once_unlocked(operation: impl Fn() -> io::Result<()>) -> io::Result<()> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let retries = if cfg!(windows) { 10 } else { 0 };
    for _ in 0..retries {
        match operation() {
            Err(error) if matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION)) => {
                std::thread::sleep(Duration::from_millis(20));
            }
            result => return result,
        }
    }
    operation()
}

fn convert_kind(kind: fs::FileType) -> FileKind {
    if kind.is_file() {
        FileKind::File
    } else if kind.is_dir() {
        FileKind::Dir
    } else if kind.is_symlink() {
        FileKind::Symlink
    } else {
        FileKind::Other
    }
}

fn convert_metadata(metadata: fs::Metadata) -> Metadata {
    Metadata {
        kind: convert_kind(metadata.file_type()),
        len: metadata.len(),
        modified: metadata.modified().unwrap_or(UNIX_EPOCH),
    }
}

#[cfg(unix)]
fn copy_permissions(model: &Path, file: &fs::File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    let model = match fs::symlink_metadata(model) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
        result => result?,
    };
    file.set_permissions(model.permissions())?;
    match fchown(file, Some(model.uid()), Some(model.gid())) {
        // Only root may give a file away.
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => Ok(()),
        result => result,
    }
}
