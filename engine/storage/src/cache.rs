//! Keeps a folder of `cache/` from growing for ever. A file's date says when it was last used.

use std::{
    cmp::Reverse,
    fs::File,
    path::Path,
    time::{Duration, SystemTime},
};

const MAX_BYTES: u64 = 512 << 20;
const MAX_AGE: Duration = Duration::from_secs(30 * 24 * 60 * 60);
/// A data folder may lie in a watched mod, where each new date would set off a reload.
const MIN_TOUCH_AGE: Duration = Duration::from_secs(60 * 60);
/// What even the smallest file takes on a disk.
const BLOCK_BYTES: u64 = 4096;

/// Says that a file is still of use.
pub fn touch(path: &Path) {
    let age = path.metadata().and_then(|facts| facts.modified()).map(|used| used.elapsed());
    if matches!(age, Ok(Ok(age)) if age < MIN_TOUCH_AGE) {
        return;
    }
    if let Err(error) =
        File::options().write(true).open(path).and_then(|it| it.set_modified(SystemTime::now()))
    {
        log::debug!("{} may be trimmed early: {error}", path.display());
    }
}

/// Deletes the files in a folder that have not been used for 30 days, and beyond 512 MiB those unused for longest.
/// The ones that `is_in_use` names stay in any case.
pub fn trim(folder: &Path, is_in_use: impl Fn(&str) -> bool) {
    let mut files = Vec::new();
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        if let Some(facts) = entry.metadata().ok().filter(|facts| facts.is_file()) {
            let stays = entry.file_name().to_str().is_some_and(&is_in_use);
            files.push((stays, facts.modified().ok(), facts.len(), entry.path()));
        }
    }
    files.sort_by_key(|(stays, used, ..)| Reverse((*stays, *used)));
    let mut total = 0;
    for (stays, used, bytes, path) in files {
        let is_old = used.and_then(|used| used.elapsed().ok()).is_some_and(|age| age > MAX_AGE);
        let bytes = bytes.max(BLOCK_BYTES);
        if stays || !is_old && total + bytes <= MAX_BYTES {
            total += bytes;
        } else if let Err(error) = std::fs::remove_file(&path) {
            log::debug!("cannot trim {}: {error}", path.display());
        }
    }
}
