//! A depth-first walk through a folder, which follows links.

use super::operations::{canonicalize, metadata, read_dir, read_link};
use crate::platform::{DirEntry, FileKind};
use std::{
    io,
    path::{Path, PathBuf},
};

/// Yields the root first, and each folder before what is in it.
pub struct Walk {
    root: Option<PathBuf>,
    /// The folders from the root down to the present one, each with the entries that are still to come.
    stack: Vec<(PathBuf, std::vec::IntoIter<DirEntry>)>,
    /// The folder that was just yielded. It is read only if the caller does not skip it.
    next_folder: Option<PathBuf>,
}

pub struct WalkEntry {
    pub path: PathBuf,
    /// The kind of what the entry leads to, so never `Symlink`.
    pub kind: FileKind,
    pub is_link: bool,
    /// 0 for the root.
    pub depth: usize,
}

pub struct WalkError {
    pub path: PathBuf,
    pub depth: usize,
    /// `None` for a link to a folder above it, which would make the walk endless.
    pub cause: Option<io::Error>,
}

impl Walk {
    pub fn new(root: &Path) -> Self {
        Self { root: Some(root.to_owned()), stack: Vec::new(), next_folder: None }
    }

    /// Does not enter the entry that was just yielded, if that is a folder.
    pub fn skip_folder(&mut self) {
        self.next_folder = None;
    }

    /// `kind` is `None` if only the file's metadata can tell.
    fn visit(
        &mut self,
        path: PathBuf,
        kind: Option<FileKind>,
        is_link: bool,
    ) -> Result<WalkEntry, WalkError> {
        let depth = self.stack.len();
        let kind = match kind.map_or_else(|| metadata(&path).map(|metadata| metadata.kind), Ok) {
            Ok(kind) => kind,
            Err(cause) => return Err(WalkError { path, depth, cause: Some(cause) }),
        };
        if kind == FileKind::Dir {
            if is_link && self.leads_up(&path) {
                return Err(WalkError { path, depth, cause: None });
            }
            self.next_folder = Some(path.clone());
        }
        Ok(WalkEntry { path, kind, is_link, depth })
    }

    /// Whether a link leads to a folder that the walk is in, or to one above the root.
    fn leads_up(&self, link: &Path) -> bool {
        let Ok(target) = canonicalize(link) else { return false };
        self.stack.iter().enumerate().any(|(depth, (folder, _))| {
            canonicalize(folder)
                .is_ok_and(|folder| folder == target || depth == 0 && folder.starts_with(&target))
        })
    }
}

impl Iterator for Walk {
    type Item = Result<WalkEntry, WalkError>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(root) = self.root.take() {
            let is_link = read_link(&root).is_ok();
            return Some(self.visit(root, None, is_link));
        }
        if let Some(path) = self.next_folder.take() {
            match read_dir(&path) {
                Ok(entries) => self.stack.push((path, entries.into_iter())),
                Err(cause) => {
                    return Some(Err(WalkError { path, depth: self.stack.len(), cause: Some(cause) }));
                }
            }
        }
        loop {
            let (_, entries) = self.stack.last_mut()?;
            if let Some(DirEntry { path, kind }) = entries.next() {
                let is_link = kind == FileKind::Symlink;
                return Some(self.visit(path, (!is_link).then_some(kind), is_link));
            }
            self.stack.pop();
        }
    }
}

#[expect(clippy::disallowed_methods, reason = "the test runs on the real system")]
#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use std::{fs, os::unix::fs::symlink};

    #[test]
    fn links_are_followed_but_not_in_circles() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().join("root");
        for name in ["root/skipped/inner", "outside/inner"] {
            fs::create_dir_all(folder.path().join(name)).unwrap();
        }
        for (link, target) in
            [("out", "../outside"), ("out/again", "."), ("above", ".."), ("broken", "nothing")]
        {
            symlink(target, root.join(link)).unwrap();
        }
        let mut lines = Vec::new();
        let mut walk = Walk::new(&root);
        while let Some(result) = walk.next() {
            let (path, description) = match result {
                Ok(entry) => (entry.path, format!("depth {}, link {}", entry.depth, entry.is_link)),
                Err(error) => (error.path, format!("{:?}", error.cause.map(|cause| cause.kind()))),
            };
            if path.ends_with("skipped") {
                walk.skip_folder();
            }
            lines.push(format!("/{}: {description}", path.strip_prefix(&root).unwrap().display()));
        }
        lines.sort();
        let expected = [
            "/: depth 0, link false",
            "/above: None",
            "/broken: Some(NotFound)",
            "/out/again: None",
            "/out/inner: depth 2, link false",
            "/out: depth 1, link true",
            "/skipped: depth 1, link false",
        ];
        assert_eq!(lines, expected);
    }
}
