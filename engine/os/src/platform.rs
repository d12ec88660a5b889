//! What a port of the engine implements.

use std::{
    fs::TryLockError,
    io::{self, Read, Seek, Write},
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

/// A method that is named after a function of `std::fs` behaves like it, and fails with the same kinds of error.
pub trait Platform: Send + Sync {
    fn metadata(&self, path: &Path) -> io::Result<Metadata>;
    fn read_link(&self, path: &Path) -> io::Result<PathBuf>;
    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf>;
    /// The entries of a folder, in any order.
    fn read_dir(&self, path: &Path) -> io::Result<Vec<DirEntry>>;
    fn open(&self, path: &Path) -> io::Result<File>;
    /// Opens a file at its start, without emptying it.
    fn open_for_writing(&self, path: &Path, mode: WriteMode) -> io::Result<File>;
    fn create_dir(&self, path: &Path) -> io::Result<()>;
    fn create_dir_all(&self, path: &Path) -> io::Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    fn remove_file(&self, path: &Path) -> io::Result<()>;
    /// Makes the renames in a folder outlast a power cut.
    fn sync_dir(&self, path: &Path) -> io::Result<()>;
    /// Fails with `Unsupported` on a platform that cannot notice changes.
    fn watcher(&self, on_change: ChangeHandler) -> io::Result<Box<dyn DirWatcher>>;

    /// The time since some fixed moment, on a clock that never steps back.
    fn monotonic_time(&self) -> Duration;
    fn system_time(&self) -> SystemTime;
    /// The processor time that the calling thread has used. A platform that cannot tell gives the monotonic time.
    fn thread_cpu_time(&self) -> Duration;
    /// A platform that must not block returns at once.
    fn sleep(&self, duration: Duration);

    /// Whether `std::thread` can spawn. If not, background work runs on the caller's thread.
    fn has_threads(&self) -> bool;

    fn random_u64(&self) -> io::Result<u64>;
}

pub type File = Box<dyn OpenFile>;

/// The part of `std::fs::File` that the engine needs.
pub trait OpenFile: Read + Write + Seek + Send + Sync {
    fn metadata(&self) -> io::Result<Metadata>;
    fn set_len(&self, len: u64) -> io::Result<()>;
    fn set_modified(&self, time: SystemTime) -> io::Result<()>;
    fn sync_all(&self) -> io::Result<()>;
    /// Takes the file's exclusive lock until this handle is dropped. A platform without file locks keeps its own.
    fn try_lock(&mut self) -> Result<(), TryLockError>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WriteMode<'a> {
    Existing,
    ExistingOrNew,
    /// Fails with `AlreadyExists` if the path is taken.
    New,
    /// Like `New`, and other users of the machine cannot read the file.
    NewPrivate,
    /// Like `New`, with the permissions and the owner of this file, if it exists.
    NewLike(&'a Path),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileKind {
    File,
    Dir,
    Symlink,
    /// Such as a pipe or a device.
    Other,
}

/// Describes what a path leads to, so its kind is never `Symlink`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Metadata {
    pub kind: FileKind,
    pub len: u64,
    pub modified: SystemTime,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DirEntry {
    /// The folder's path as it was given, joined with the entry's name.
    pub path: PathBuf,
    /// The kind of the entry itself: a link is not followed.
    pub kind: FileKind,
}

impl DirEntry {
    /// `None` if the name is not UTF-8.
    pub fn name(&self) -> Option<&str> {
        self.path.file_name()?.to_str()
    }
}

/// Gets the paths that have changed, on any thread. It gets none if the platform cannot tell which they are.
pub type ChangeHandler = Box<dyn Fn(&[PathBuf]) + Send>;

/// Reports changes to its [`ChangeHandler`] until it is dropped.
pub trait DirWatcher: Send {
    /// Adds the entries of one folder, but not those of its subfolders.
    fn watch(&mut self, folder: &Path) -> io::Result<()>;
}
