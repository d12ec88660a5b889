//! Writes an export. A list of its files goes with it, so that the next export replaces those and nothing else.

use crate::arguments::GlobalOptions;
use anyhow::{Context, Result, ensure};
use exile_storage::files;
use std::{
    collections::BTreeMap,
    path::{Component, Path},
};

const LIST_FILE: &str = ".exported-files";

/// The contents of files, by their paths within the export.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn ensure_replaceable(global: &GlobalOptions, folder: &Path) -> Result<()> {
    let is_free = !folder.exists() || folder.read_dir().is_ok_and(|mut entries| entries.next().is_none());
    ensure!(
        is_free || folder.join(LIST_FILE).is_file() || global.force,
        "{} is there already, and is no earlier export; give another name, or --force to write into it",
        folder.display()
    );
    Ok(())
}

/// `program` is the file that must be executable.
pub fn write(folder: &Path, contents: &Files, program: Option<&String>) -> Result<()> {
    let list = folder.join(LIST_FILE);
    let earlier = files::read_text(&list).unwrap_or_default();
    let names: Vec<&str> = contents.keys().map(String::as_str).collect();
    files::write_creating_dirs(&list, format!("{earlier}\n{}", names.join("\n")).as_bytes())?;
    for (name, bytes) in contents {
        files::write_creating_dirs(&folder.join(name), bytes)?;
    }
    let is_within =
        |name: &str| Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
    for name in earlier.lines().filter(|name| is_within(name) && !contents.contains_key(*name)) {
        let path = folder.join(name);
        if path.is_file() {
            std::fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
    }
    if let Some(program) = program {
        make_executable(&folder.join(program))?;
    }
    files::write(&list, names.join("\n").as_bytes())
}

#[cfg(unix)]
fn make_executable(path: &Path) -> Result<()> {
    Ok(std::fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755))?)
}

#[cfg(not(unix))]
fn make_executable(path: &Path) -> Result<()> {
    log::warn!(
        "warning: this system cannot mark {} as a program; on Linux, run `chmod +x` on it",
        path.display()
    );
    Ok(())
}
