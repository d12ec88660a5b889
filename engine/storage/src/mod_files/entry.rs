//! One file of a mod, before it is read, and the limits on a whole mod.

use crate::files::is_hidden;
use std::path::{Path, PathBuf};

pub const MAX_ENTRIES: usize = 50_000;
pub const MAX_MOD_BYTES: u64 = 256 << 20;

/// Why a hidden file is not read.
pub const UNREADABLE_AS_HIDDEN: &str =
    "it is hidden: its name, or that of a folder above it, begins with a dot";
/// Why a hidden file is not passed on.
pub const WITHHELD_AS_HIDDEN: &str = "it is hidden";

/// The contents of files, by their paths within a mod.
pub type ModFiles = Vec<(String, Vec<u8>)>;

pub struct IndexEntry {
    /// The path within the mod, with forward slashes.
    pub path: String,
    pub location: FileLocation,
    /// Why the file must not be passed on with the mod.
    pub withheld: Option<&'static str>,
}

pub enum FileLocation {
    BuiltIn(&'static [u8]),
    OnDisk(PathBuf),
    /// The index of an entry in the mod's zip.
    Zipped(usize),
    /// The reason why a file, or a whole folder, cannot be read.
    Unreadable(String),
}

impl IndexEntry {
    pub fn new(path: String, location: FileLocation) -> Self {
        if path.split('/').any(|part| is_hidden(part.as_ref())) {
            let location = FileLocation::Unreadable(UNREADABLE_AS_HIDDEN.into());
            return Self { path, location, withheld: Some(WITHHELD_AS_HIDDEN) };
        }
        Self { path, location, withheld: None }
    }

    pub fn from_path(path: &Path, location: FileLocation) -> Self {
        Self::new(path.to_string_lossy().replace('\\', "/"), location)
    }
}
