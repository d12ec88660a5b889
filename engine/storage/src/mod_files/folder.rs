//! Lists the files in a mod's folder.

use super::{
    entry::{FileLocation, IndexEntry, MAX_ENTRIES, UNREADABLE_AS_HIDDEN},
    withheld,
};
use crate::files::has_hidden_name;
use anyhow::{Result, ensure};
use exile_os::files::{self as os, FileKind, Walk, WalkEntry, WalkError};
use std::{
    io::ErrorKind,
    path::{Path, PathBuf},
};

pub fn list(folder: &Path) -> Result<Vec<IndexEntry>> {
    let root = os::canonicalize(folder)?;
    let mut entries = Vec::new();
    let mut outside_links = Vec::new();
    let mut count = 0;
    let mut walk = Walk::new(folder);
    while let Some(step) = walk.next() {
        count += 1;
        ensure!(count <= MAX_ENTRIES, "it has more than {MAX_ENTRIES} files");
        match step {
            Ok(link) if link.depth > 0 && links_outside(&link, &root) => {
                walk.skip_folder();
                outside_links.push(link.path);
            }
            Err(WalkError { path, depth: 0, cause: Some(cause) }) => {
                let context = format!("IO error for operation on {}: {cause}", path.display());
                return Err(anyhow::Error::new(cause).context(context));
            }
            step => entries.extend(visit(folder, step, &mut walk)),
        }
    }
    // The files behind links come last and have a limit of their own, so that they cannot crowd out the mod's files.
    outside_links.sort();
    let mut entries_left = MAX_ENTRIES;
    for link in outside_links {
        for mut entry in list_behind_link(folder, &link, &mut entries_left)? {
            entry.withheld.get_or_insert(withheld::LINKED);
            entries.push(entry);
        }
    }
    Ok(entries)
}

/// If there are more than `entries_left`, the link itself is listed as unreadable instead.
fn list_behind_link(folder: &Path, link: &Path, entries_left: &mut usize) -> Result<Vec<IndexEntry>> {
    let mut entries = Vec::new();
    let mut walk = Walk::new(link);
    while let Some(step) = walk.next() {
        if *entries_left == 0 {
            let reason = format!("links lead to more than {MAX_ENTRIES} files outside the mod");
            return Ok(vec![IndexEntry::from_path(
                link.strip_prefix(folder)?,
                FileLocation::Unreadable(reason),
            )]);
        }
        *entries_left -= 1;
        entries.extend(visit(folder, step, &mut walk));
    }
    Ok(entries)
}

/// Whether an entry is a link out of the mod, or to a place in it that is passed over, such as `.git`.
fn links_outside(entry: &WalkEntry, root: &Path) -> bool {
    let is_inside =
        |target: PathBuf| target.strip_prefix(root).is_ok_and(|within| !withheld::is_private(root, within));
    entry.is_link && !os::canonicalize(&entry.path).is_ok_and(is_inside)
}

/// Returns `None` for a folder that the walk enters.
fn visit(folder: &Path, step: Result<WalkEntry, WalkError>, walk: &mut Walk) -> Option<IndexEntry> {
    let (path, location) = match step {
        Ok(WalkEntry { path, kind: FileKind::Dir, .. }) => {
            if path == folder || !has_hidden_name(&path) {
                return None;
            }
            walk.skip_folder();
            (path, FileLocation::Unreadable(UNREADABLE_AS_HIDDEN.into()))
        }
        Ok(WalkEntry { path, kind: FileKind::File, .. }) => (path.clone(), FileLocation::OnDisk(path)),
        Ok(WalkEntry { path, .. }) => (path, FileLocation::Unreadable("it is no regular file".into())),
        Err(WalkError { path, cause, .. }) => {
            let reason = match cause {
                None => "it is a link to a folder above it".into(),
                Some(cause) if cause.kind() == ErrorKind::NotFound => "it is a link to nothing".into(),
                Some(cause) => cause.to_string(),
            };
            (path, FileLocation::Unreadable(reason))
        }
    };
    let within = path.strip_prefix(folder).ok()?;
    if within.to_str().is_none() {
        return Some(IndexEntry::from_path(within, FileLocation::Unreadable("its name is not UTF-8".into())));
    }
    Some(IndexEntry::from_path(within, location))
}
