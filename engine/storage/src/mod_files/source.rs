//! Where a mod's files come from.

use crate::files::is_manifest;
use include_dir::Dir;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub enum ModSource {
    BuiltIn(&'static Dir<'static>),
    /// A folder or a zip.
    Path(PathBuf),
}

impl ModSource {
    /// Takes a path as a person gives it: to the mod's folder, to its zip, or to its manifest.
    pub fn from_path(path: &Path) -> Self {
        let folder = path.parent().filter(|_| is_manifest(path)).unwrap_or(path);
        Self::Path(if folder.as_os_str().is_empty() { ".".into() } else { folder.components().collect() })
    }

    /// The source's name in messages.
    pub(super) fn location(&self) -> String {
        match self {
            Self::BuiltIn(_) => "scripts".into(),
            Self::Path(path) => path.display().to_string(),
        }
    }
}
