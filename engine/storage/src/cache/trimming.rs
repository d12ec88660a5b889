//! Keeps a cache folder from growing for ever. A file's modification time says when it was last used.

use exile_os::{
    files::{self as os, FileKind},
    time::system_time,
};
use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

const MAX_BYTES: u64 = 512 << 20;
const MAX_AGE: Duration = Duration::from_secs(30 * 24 * 60 * 60);
/// Younger files are not touched: a data folder may lie in a watched mod, where each new date would set off a reload.
const MIN_TOUCH_AGE: Duration = Duration::from_secs(60 * 60);
/// The space that even the smallest file takes on a disk.
const BLOCK_BYTES: u64 = 4096;

struct CachedFile {
    path: PathBuf,
    bytes: u64,
    last_used: SystemTime,
    is_in_use: bool,
}

/// `None` for a time in the future.
fn age(time: SystemTime) -> Option<Duration> {
    system_time().duration_since(time).ok()
}

/// Marks a file as recently used.
pub fn touch(path: &Path) {
    let age = os::metadata(path).ok().and_then(|metadata| age(metadata.modified));
    if age.is_some_and(|age| age < MIN_TOUCH_AGE) {
        return;
    }
    if let Err(error) = os::set_modified(path, system_time()) {
        log::debug!("{} may be trimmed early: {error}", path.display());
    }
}

/// Deletes the files in a folder that have not been used for 30 days, and beyond 512 MiB the least recently used.
/// A file whose name `is_in_use` accepts always stays.
pub fn trim(folder: &Path, is_in_use: impl Fn(&str) -> bool) {
    let mut files = Vec::new();
    for entry in os::read_dir(folder).unwrap_or_default() {
        if entry.kind == FileKind::File
            && let Ok(metadata) = os::metadata(&entry.path)
        {
            files.push(CachedFile {
                is_in_use: entry.name().is_some_and(&is_in_use),
                path: entry.path,
                bytes: metadata.len.max(BLOCK_BYTES),
                last_used: metadata.modified,
            });
        }
    }
    files.sort_by_key(|file| Reverse((file.is_in_use, file.last_used)));
    let mut total_bytes = 0;
    for file in files {
        let is_old = age(file.last_used).is_some_and(|age| age > MAX_AGE);
        if file.is_in_use || !is_old && total_bytes + file.bytes <= MAX_BYTES {
            total_bytes += file.bytes;
        } else if let Err(error) = os::remove_file(&file.path) {
            log::debug!("cannot trim {}: {error}", file.path.display());
        }
    }
}
