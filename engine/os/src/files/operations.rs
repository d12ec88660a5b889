//! The file operations of [`Platform`](crate::Platform), which describes them, on the platform of this process.

use crate::{
    current::platform,
    platform::{DirEntry, DirWatcher, File, FileKind, Metadata, WriteMode},
};
use std::{
    io,
    path::{Path, PathBuf},
    time::SystemTime,
};

pub fn metadata(path: &Path) -> io::Result<Metadata> {
    platform().metadata(path)
}

pub fn exists(path: &Path) -> bool {
    metadata(path).is_ok()
}

pub fn is_file(path: &Path) -> bool {
    metadata(path).is_ok_and(|metadata| metadata.kind == FileKind::File)
}

pub fn is_dir(path: &Path) -> bool {
    metadata(path).is_ok_and(|metadata| metadata.kind == FileKind::Dir)
}

pub fn read_link(path: &Path) -> io::Result<PathBuf> {
    platform().read_link(path)
}

pub fn canonicalize(path: &Path) -> io::Result<PathBuf> {
    platform().canonicalize(path)
}

pub fn read_dir(path: &Path) -> io::Result<Vec<DirEntry>> {
    platform().read_dir(path)
}

pub fn open(path: &Path) -> io::Result<File> {
    platform().open(path)
}

/// All of a file, however large it is.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_to_string(path: &Path) -> io::Result<String> {
    io::read_to_string(open(path)?)
}

pub fn open_for_writing(path: &Path, mode: WriteMode) -> io::Result<File> {
    platform().open_for_writing(path, mode)
}

pub fn set_modified(path: &Path, time: SystemTime) -> io::Result<()> {
    open_for_writing(path, WriteMode::Existing)?.set_modified(time)
}

pub fn create_dir(path: &Path) -> io::Result<()> {
    platform().create_dir(path)
}

pub fn create_dir_all(path: &Path) -> io::Result<()> {
    platform().create_dir_all(path)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    platform().rename(from, to)
}

pub fn remove_file(path: &Path) -> io::Result<()> {
    platform().remove_file(path)
}

pub fn sync_dir(path: &Path) -> io::Result<()> {
    platform().sync_dir(path)
}

pub fn watcher(on_change: impl Fn(&[PathBuf]) + Send + 'static) -> io::Result<Box<dyn DirWatcher>> {
    platform().watcher(Box::new(on_change))
}
