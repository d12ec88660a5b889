//! A platform with no more than a browser has: files in memory, and no threads, links or watching.

use crate::platform::{
    ChangeHandler, DirEntry, DirWatcher, File, FileKind, Metadata, OpenFile, Platform, WriteMode,
};
use std::{
    collections::BTreeMap,
    fs::TryLockError,
    io::{self, Cursor, ErrorKind, Read, Seek, SeekFrom, Write},
    path::{Component, Path, PathBuf},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
    time::{Duration, SystemTime, UNIX_EPOCH},
};

/// It starts with an empty root, which is also the working folder. Its clock starts at the Unix epoch and moves only by
/// sleeping, and its random numbers count up, so a run on it can be repeated exactly.
pub struct MemoryPlatform {
    /// By normalized path.
    nodes: Mutex<BTreeMap<PathBuf, Node>>,
    clock: Arc<Mutex<Clock>>,
    next_random: AtomicU64,
}

#[derive(Default)]
struct Clock {
    now: Duration,
    /// Counts the changes to files and folders.
    revision: u64,
}

impl Clock {
    fn next_revision(&mut self) -> u64 {
        self.revision += 1;
        self.revision
    }
}

#[derive(Clone)]
enum Node {
    Dir,
    File(Arc<Mutex<FileData>>),
}

struct FileData {
    bytes: Vec<u8>,
    modified: SystemTime,
    revision: u64,
    is_locked: bool,
}

struct MemoryFile {
    data: Arc<Mutex<FileData>>,
    clock: Arc<Mutex<Clock>>,
    position: u64,
    holds_lock: bool,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The absolute path, without `.` and `..`.
fn normalize(path: &Path) -> PathBuf {
    let mut normal = PathBuf::from("/");
    for component in path.components() {
        match component {
            Component::Normal(name) => normal.push(name),
            Component::ParentDir => _ = normal.pop(),
            Component::Prefix(_) | Component::RootDir | Component::CurDir => {}
        }
    }
    normal
}

impl Node {
    fn metadata(&self) -> Metadata {
        match self {
            Self::Dir => Metadata { kind: FileKind::Dir, len: 0, modified: UNIX_EPOCH },
            Self::File(data) => {
                let data = lock(data);
                Metadata { kind: FileKind::File, len: data.bytes.len() as u64, modified: data.modified }
            }
        }
    }
}

impl Default for MemoryPlatform {
    fn default() -> Self {
        Self {
            nodes: Mutex::new([("/".into(), Node::Dir)].into()),
            clock: Arc::default(),
            next_random: AtomicU64::new(1),
        }
    }
}

impl MemoryPlatform {
    /// Sets its clock, which dates the files that are written from now on.
    pub fn set_time(&self, time: SystemTime) {
        lock(&self.clock).now = time.duration_since(UNIX_EPOCH).unwrap_or_default();
    }

    /// A number that grows with every change to any file or folder.
    pub fn revision(&self) -> u64 {
        lock(&self.clock).revision
    }

    /// Every path, with the revision at which its file last changed. A folder has none.
    pub fn revisions(&self) -> BTreeMap<PathBuf, Option<u64>> {
        let revision =
            |node: &Node| if let Node::File(data) = node { Some(lock(data).revision) } else { None };
        lock(&self.nodes).iter().map(|(path, node)| (path.clone(), revision(node))).collect()
    }

    /// Removes a file, or a folder with all that is in it.
    pub fn remove_all(&self, path: &Path) {
        let path = normalize(path);
        lock(&self.nodes).retain(|other, _| !other.starts_with(&path));
        lock(&self.clock).next_revision();
    }

    fn node(&self, path: &Path) -> io::Result<Node> {
        lock(&self.nodes).get(&normalize(path)).cloned().ok_or(ErrorKind::NotFound.into())
    }

    fn ensure_dir(&self, path: &Path) -> io::Result<()> {
        match self.node(path)? {
            Node::Dir => Ok(()),
            Node::File(_) => Err(ErrorKind::NotADirectory.into()),
        }
    }

    fn insert_new(&self, path: &Path, node: Node) -> io::Result<()> {
        self.ensure_dir(&path.join(".."))?;
        let mut nodes = lock(&self.nodes);
        if nodes.contains_key(&normalize(path)) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        nodes.insert(normalize(path), node);
        lock(&self.clock).next_revision();
        Ok(())
    }
}

impl Platform for MemoryPlatform {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        Ok(self.node(path)?.metadata())
    }

    fn read_link(&self, _: &Path) -> io::Result<PathBuf> {
        Err(ErrorKind::InvalidInput.into())
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        self.node(path)?;
        Ok(normalize(path))
    }

    fn read_dir(&self, path: &Path) -> io::Result<Vec<DirEntry>> {
        self.ensure_dir(path)?;
        let folder = normalize(path);
        let nodes = lock(&self.nodes);
        let children = nodes.iter().filter(|(child, _)| child.parent() == Some(&folder));
        let entries = children.map(|(child, node)| DirEntry {
            path: path.join(child.file_name().unwrap_or_default()),
            kind: node.metadata().kind,
        });
        Ok(entries.collect())
    }

    fn open(&self, path: &Path) -> io::Result<File> {
        let Node::File(data) = self.node(path)? else { return Err(ErrorKind::IsADirectory.into()) };
        Ok(Box::new(MemoryFile { data, clock: self.clock.clone(), position: 0, holds_lock: false }))
    }

    fn open_for_writing(&self, path: &Path, mode: WriteMode) -> io::Result<File> {
        let must_create = match mode {
            WriteMode::Existing => false,
            WriteMode::ExistingOrNew => self.node(path).is_err(),
            WriteMode::New | WriteMode::NewPrivate | WriteMode::NewLike(_) => true,
        };
        if must_create {
            let revision = lock(&self.clock).next_revision();
            let data =
                FileData { bytes: Vec::new(), modified: self.system_time(), revision, is_locked: false };
            self.insert_new(path, Node::File(Arc::new(Mutex::new(data))))?;
        }
        self.open(path)
    }

    fn create_dir(&self, path: &Path) -> io::Result<()> {
        self.insert_new(path, Node::Dir)
    }

    fn create_dir_all(&self, path: &Path) -> io::Result<()> {
        match self.create_dir(path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => self.ensure_dir(path),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                self.create_dir_all(&normalize(&path.join("..")))?;
                self.create_dir(path)
            }
            result => result,
        }
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.ensure_dir(&to.join(".."))?;
        match (self.node(from)?, self.node(to)) {
            (_, Ok(Node::Dir)) => return Err(ErrorKind::IsADirectory.into()),
            (Node::Dir, Ok(Node::File(_))) => return Err(ErrorKind::NotADirectory.into()),
            _ => {}
        }
        let from = normalize(from);
        let mut nodes = lock(&self.nodes);
        let moved: Vec<_> = nodes.extract_if(.., |path, _| path.starts_with(&from)).collect();
        for (path, node) in moved {
            let within = path.strip_prefix(&from).unwrap_or(&path);
            nodes.insert(normalize(&to.join(within)), node);
        }
        lock(&self.clock).next_revision();
        Ok(())
    }

    fn remove_file(&self, path: &Path) -> io::Result<()> {
        if let Node::Dir = self.node(path)? {
            return Err(ErrorKind::IsADirectory.into());
        }
        self.remove_all(path);
        Ok(())
    }

    fn sync_dir(&self, path: &Path) -> io::Result<()> {
        self.ensure_dir(path)
    }

    fn watcher(&self, _: ChangeHandler) -> io::Result<Box<dyn DirWatcher>> {
        Err(ErrorKind::Unsupported.into())
    }

    fn monotonic_time(&self) -> Duration {
        lock(&self.clock).now
    }

    fn system_time(&self) -> SystemTime {
        UNIX_EPOCH + self.monotonic_time()
    }

    fn thread_cpu_time(&self) -> Duration {
        self.monotonic_time()
    }

    fn sleep(&self, duration: Duration) {
        lock(&self.clock).now += duration;
    }

    fn has_threads(&self) -> bool {
        false
    }

    fn random_u64(&self) -> io::Result<u64> {
        Ok(self.next_random.fetch_add(1, Ordering::Relaxed))
    }
}

impl MemoryFile {
    fn with_cursor<T>(&mut self, operation: impl FnOnce(&mut Cursor<&mut Vec<u8>>) -> T) -> T {
        let mut data = lock(&self.data);
        let mut cursor = Cursor::new(&mut data.bytes);
        cursor.set_position(self.position);
        let result = operation(&mut cursor);
        self.position = cursor.position();
        result
    }

    fn mark_modified(&self) -> io::Result<()> {
        let now = UNIX_EPOCH + lock(&self.clock).now;
        self.set_modified(now)
    }
}

impl Read for MemoryFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.with_cursor(|cursor| cursor.read(buffer))
    }
}

impl Write for MemoryFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.mark_modified()?;
        self.with_cursor(|cursor| cursor.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for MemoryFile {
    fn seek(&mut self, target: SeekFrom) -> io::Result<u64> {
        self.with_cursor(|cursor| cursor.seek(target))
    }
}

impl OpenFile for MemoryFile {
    fn metadata(&self) -> io::Result<Metadata> {
        Ok(Node::File(self.data.clone()).metadata())
    }

    fn set_len(&self, len: u64) -> io::Result<()> {
        lock(&self.data).bytes.resize(len as usize, 0);
        self.mark_modified()
    }

    fn set_modified(&self, time: SystemTime) -> io::Result<()> {
        let revision = lock(&self.clock).next_revision();
        let mut data = lock(&self.data);
        data.modified = time;
        data.revision = revision;
        Ok(())
    }

    fn sync_all(&self) -> io::Result<()> {
        Ok(())
    }

    fn try_lock(&mut self) -> Result<(), TryLockError> {
        let mut data = lock(&self.data);
        if data.is_locked && !self.holds_lock {
            return Err(TryLockError::WouldBlock);
        }
        data.is_locked = true;
        self.holds_lock = true;
        Ok(())
    }
}

impl Drop for MemoryFile {
    fn drop(&mut self) {
        if self.holds_lock {
            lock(&self.data).is_locked = false;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::native::NativePlatform;

    /// What the engine relies on, which the stand-in must do as the operating system does.
    fn check_file_system(platform: &dyn Platform, root: &Path) {
        let path = |name: &str| root.join(name);
        let create = |name: &str| platform.open_for_writing(&path(name), WriteMode::New);
        let read = |name: &str| io::read_to_string(platform.open(&path(name))?);

        assert_eq!(create("a/b/file").err().unwrap().kind(), ErrorKind::NotFound);
        platform.create_dir_all(&path("a/b")).unwrap();
        platform.create_dir_all(&path("a/b")).unwrap();
        assert_eq!(platform.create_dir(&path("a")).unwrap_err().kind(), ErrorKind::AlreadyExists);
        create("a/b/file").unwrap().write_all(b"first").unwrap();
        assert_eq!(create("a/b/file").err().unwrap().kind(), ErrorKind::AlreadyExists);

        let mut file = platform.open_for_writing(&path("a/b/file"), WriteMode::ExistingOrNew).unwrap();
        file.write_all(b"wo").unwrap();
        assert_eq!(read("a/b/file").unwrap(), "worst");
        let mut rival = platform.open(&path("a/b/file")).unwrap();
        file.try_lock().unwrap();
        assert!(matches!(rival.try_lock(), Err(TryLockError::WouldBlock)));
        drop(file);
        rival.try_lock().unwrap();
        drop(rival);

        create("other").unwrap().write_all(b"second").unwrap();
        platform.rename(&path("other"), &path("a/b/file")).unwrap();
        platform.rename(&path("a/b"), &path("c")).unwrap();
        assert_eq!(read("a/../c/file").unwrap(), "second");
        assert_eq!(platform.read_dir(&path("a")).unwrap(), []);
        assert_eq!(
            platform.read_dir(&path("c")).unwrap(),
            [DirEntry { path: path("c/file"), kind: FileKind::File }]
        );
        assert!(platform.remove_file(&path("c")).is_err());
        platform.remove_file(&path("c/file")).unwrap();
        assert_eq!(read("c/file").unwrap_err().kind(), ErrorKind::NotFound);
    }

    #[test]
    fn files_in_memory_behave_as_those_on_disk() {
        check_file_system(&NativePlatform::new(), tempfile::tempdir().unwrap().path());
        check_file_system(&MemoryPlatform::default(), Path::new("/"));
    }
}
