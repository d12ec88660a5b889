//! Files and folders.

mod atomic;
mod operations;
mod walk;

pub use crate::platform::{DirEntry, DirWatcher, File, FileKind, Metadata, WriteMode};
pub use atomic::{Access, StagedFile, follow_links, write_atomically};
pub use operations::*;
pub use std::fs::TryLockError;
pub use walk::{Walk, WalkEntry, WalkError};
