//! Saved games on disk. A slot is a folder of numbered saves. Each is written whole under a new name,
//! so the older ones are the backups.

use crate::{Shelf, files};
use anyhow::{Context, Result, bail};
use exile_sim::{About, SaveError, State};
use std::{
    cmp::Reverse,
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    time::SystemTime,
};

const EXTENSION: &str = "fxs";
/// The newest, and its backups.
const KEPT: usize = 5;

#[derive(Clone)]
pub struct Saves(PathBuf);

/// One that this process alone may write, for as long as this lives.
pub struct Slot {
    folder: PathBuf,
    _lock: File,
}

/// What was read from the newest save that is whole.
struct Found<T> {
    it: T,
    /// Those newer than it, each with what is wrong.
    damaged: Vec<(PathBuf, SaveError)>,
}

impl Shelf {
    pub fn saves(&self) -> Saves {
        Saves(self.0.join("saves"))
    }
}

/// The entries whose names are a number and then `suffix`, the highest first.
fn numbered(folder: &Path, suffix: &str) -> Vec<(u32, PathBuf)> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut found: Vec<(u32, PathBuf)> = entries
        .filter_map(|it| Some((it.file_name().to_str()?.strip_suffix(suffix)?.parse().ok()?, it.path())))
        .collect();
    found.sort_by_key(|(number, _)| Reverse(*number));
    found
}

fn saves_in(folder: &Path) -> Vec<(u32, PathBuf)> {
    numbered(folder, &format!(".{EXTENSION}"))
}

fn newest<T>(folder: &Path, read: fn(&[u8]) -> Result<T, SaveError>) -> Result<Found<T>> {
    let mut damaged = Vec::new();
    for (_, path) in saves_in(folder) {
        match read(&files::read(&path)?) {
            Ok(it) => return Ok(Found { it, damaged }),
            Err(error @ SaveError::Damaged(_)) => damaged.push((path, error)),
            // An older save would throw away what was played in the newer game.
            Err(error) => return Err(error.into()),
        }
    }
    match damaged.first() {
        Some((_, error)) => bail!("{error}, and no backup is whole"),
        None => bail!("it holds no save"),
    }
}

/// The first of `name`, `name-2` and so on that is free.
fn unused(path: PathBuf) -> PathBuf {
    let others = (2..).map(|number| PathBuf::from(format!("{}-{number}", path.display())));
    [path.clone()].into_iter().chain(others).find(|path| !path.exists()).unwrap_or(path.clone())
}

impl Saves {
    /// Each slot's number and what is in it, the one that was saved last first.
    pub fn list(&self) -> Vec<(u32, Result<About>)> {
        let saved_at = |folder: &Path| -> Option<SystemTime> {
            saves_in(folder).first()?.1.metadata().ok()?.modified().ok()
        };
        let mut slots: Vec<_> = numbered(&self.0, "")
            .into_iter()
            .filter_map(|(number, folder)| Some((saved_at(&folder)?, number, folder)))
            .collect();
        slots.sort_by_key(|(time, number, _)| Reverse((*time, *number)));
        slots
            .into_iter()
            .map(|(_, number, folder)| (number, newest(&folder, About::of_save).map(|found| found.it)))
            .collect()
    }

    pub fn create(&self) -> Result<Slot> {
        let create = || {
            fs::create_dir_all(&self.0)?;
            let mut number = numbered(&self.0, "").first().map_or(0, |(number, _)| *number);
            loop {
                number = number.checked_add(1).context("the slots have run out of numbers")?;
                match fs::create_dir(self.0.join(number.to_string())) {
                    // Another running copy has just taken it.
                    Err(error) if error.kind() == std::io::ErrorKind::AlreadyExists => {}
                    made => return made.map_err(Into::into).and_then(|()| self.open(number)),
                }
            }
        };
        create().with_context(|| format!("cannot begin a saved game in {}", self.0.display()))
    }

    pub fn open(&self, number: u32) -> Result<Slot> {
        let found = numbered(&self.0, "").into_iter().find(|(own, _)| *own == number);
        let (_, folder) = found.with_context(|| format!("there is no slot {number}"))?;
        // It lies beside the folder, which could not be moved on Windows with an open file in it.
        let path = folder.with_extension("lock");
        let lock = File::create(&path).with_context(|| format!("cannot write {}", path.display()))?;
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => bail!("it is being played in another window"),
            Err(TryLockError::Error(error)) => bail!("cannot lock {}: {error}", path.display()),
        }
        let is_unfinished = |name: &str| name.starts_with('.') && name.contains(&format!(".{EXTENSION}."));
        for entry in
            folder.read_dir()?.flatten().filter(|it| it.file_name().to_str().is_some_and(is_unfinished))
        {
            fs::remove_file(entry.path())?;
        }
        Ok(Slot { folder, _lock: lock })
    }

    /// Moves a slot to `deleted/`, from where a player can move it back.
    pub fn discard(&self, number: u32) -> Result<()> {
        let (slot, bin) = (self.open(number)?, self.0.join("deleted"));
        fs::create_dir_all(&bin)?;
        Ok(fs::rename(&slot.folder, unused(bin.join(number.to_string())))?)
    }
}

impl Slot {
    /// Returns the newest save that is whole, and a report of each damaged one that was set aside.
    pub fn read(&self) -> Result<(Vec<u8>, Vec<String>)> {
        let Found { it, damaged } =
            newest(&self.folder, |bytes| State::from_save(bytes).map(|_| bytes.to_vec()))?;
        let set_aside = |(path, error): (PathBuf, SaveError)| {
            let kept = unused(path.with_extension("damaged"));
            fs::rename(&path, &kept).with_context(|| format!("cannot move {}", path.display()))?;
            Ok(format!(
                "A save could not be read ({error}), so its backup was loaded. It is kept as {}",
                kept.display()
            ))
        };
        Ok((it, damaged.into_iter().map(set_aside).collect::<Result<_>>()?))
    }

    /// Replaces the newest save, so that frequent ones do not push out every backup.
    pub fn rewrite(&self, bytes: &[u8]) -> Result<()> {
        saves_in(&self.folder)
            .first()
            .map_or_else(|| self.write(bytes), |(_, path)| files::write(path, bytes))
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        let older = saves_in(&self.folder);
        let number = older.first().map_or(Some(1), |(number, _)| number.checked_add(1));
        let name = format!("{:06}.{EXTENSION}", number.context("the saves have run out of numbers")?);
        files::write_within(&self.folder.join(name), bytes)?;
        older.iter().skip(KEPT - 1).try_for_each(|(_, path)| {
            fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))
        })
    }
}
