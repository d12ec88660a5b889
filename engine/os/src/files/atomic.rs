//! The engine's one atomic write: to a hidden file beside the target, which is synced and then renamed over it.

use super::operations::{metadata, open_for_writing, read_link, remove_file, rename, sync_dir};
use crate::{
    current::platform,
    platform::{FileKind, WriteMode},
};
use std::{
    ffi::OsString,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

/// As many links as Linux follows.
const MAX_LINKS: usize = 40;

/// Who may read a file that is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    /// Whoever could read the file that it replaces. A new file gets the usual permissions.
    Inherited,
    /// No other user of the machine.
    Private,
}

/// The next contents of a file, whole on the disk under the name `.NAME.XXXXXX`. Dropping it discards them.
pub struct StagedFile {
    /// `None` once it is committed.
    temporary: Option<PathBuf>,
    target: PathBuf,
}

impl StagedFile {
    /// If `path` is a link, the file that it leads to is the target, so that the link stays a link.
    pub fn write(path: &Path, bytes: &[u8], access: Access) -> io::Result<Self> {
        let path = follow_links(path)?;
        let name = path.file_name().ok_or(ErrorKind::IsADirectory)?;
        let target = path.with_file_name(name);
        let mode = match access {
            Access::Inherited => WriteMode::NewLike(&target),
            Access::Private => WriteMode::NewPrivate,
        };
        let (temporary, file) = loop {
            let mut hidden_name = OsString::from(".");
            hidden_name.push(name);
            hidden_name.push(format!(".{:06x}", platform().random_u64()? & 0xff_ffff));
            let temporary = target.with_file_name(hidden_name);
            match open_for_writing(&temporary, mode) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                result => break (temporary, result?),
            }
        };
        let staged = Self { temporary: Some(temporary), target };
        // Bound after `staged`, so that on an error the file is closed before it is removed.
        let mut file = file;
        file.write_all(bytes)?;
        file.sync_all()?;
        Ok(staged)
    }

    pub fn target(&self) -> &Path {
        &self.target
    }

    /// Replaces the target by one quick rename, which outlasts a power cut only after [`sync_dir`].
    pub fn commit(mut self) -> io::Result<()> {
        if let Some(temporary) = &self.temporary {
            rename(temporary, &self.target)?;
        }
        self.temporary = None;
        Ok(())
    }
}

impl Drop for StagedFile {
    fn drop(&mut self) {
        if let Some(temporary) = &self.temporary {
            // A leftover is hidden, and harms nothing.
            let _ = remove_file(temporary);
        }
    }
}

/// Replaces a file's contents, so that any failure leaves the old ones whole.
pub fn write_atomically(path: &Path, bytes: &[u8], access: Access) -> io::Result<()> {
    // A pipe or a device, such as /dev/stdout, is written into and not replaced. A secret never goes there.
    let is_special = metadata(path).is_ok_and(|metadata| metadata.kind != FileKind::File);
    if is_special && access == Access::Inherited {
        return open_for_writing(path, WriteMode::Existing)?.write_all(bytes);
    }
    let staged = StagedFile::write(path, bytes, access)?;
    let folder = staged.target().parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new(".")).to_owned();
    staged.commit()?;
    sync_dir(&folder)
}

/// Where the links at a path end. Unlike `canonicalize`, it needs no file to be there yet.
pub fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match read_link(&path) {
            Ok(target) => path = path.with_file_name(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

#[expect(clippy::disallowed_methods, reason = "the test runs on the real system")]
#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn a_staged_file_counts_only_once_it_is_committed() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        write_atomically(&path, b"old", Access::Inherited).unwrap();
        drop(StagedFile::write(&path, b"dropped", Access::Inherited).unwrap());
        let staged = StagedFile::write(&path, b"new", Access::Inherited).unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"old");
        staged.commit().unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_file_keeps_its_mode_and_its_links_unless_it_is_made_private() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let [path, link] = ["file", "link"].map(|name| folder.path().join(name));
        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o664)).unwrap();
        symlink("file", &link).unwrap();
        for (access, text, mode) in [(Access::Inherited, "new", 0o664), (Access::Private, "secret", 0o600)] {
            write_atomically(&link, text.as_bytes(), access).unwrap();
            assert!(link.is_symlink());
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
            assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, mode);
        }
    }
}
