//! Writes a replay file while the game runs.

use super::{
    entry::{JournalEntry, JournalEvent},
    format::{FORMAT_VERSION, FormatLine, ReplayHeader},
};
use anyhow::{Context, Result};
use exile_os::files::{self, File, FileKind, TryLockError, WriteMode};
use flate2::{Compression, write::GzEncoder};
use serde::Serialize;
use std::{
    io::{self, BufWriter, ErrorKind, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// Writes the journal of one game at a time, each to a file of its own. A clone lets a panic hook finish the file.
#[derive(Clone, Default)]
pub struct Recorder(Arc<Mutex<ReplayWriter>>);

/// The game so far, which a file starts with.
pub(super) struct History<'a> {
    pub header: ReplayHeader,
    pub entries: &'a [JournalEntry],
    pub head: u64,
}

#[derive(Default)]
struct ReplayWriter {
    /// The path for the first game. Later games get a number added to it.
    first_path: PathBuf,
    /// The path of the last game that has begun.
    path: PathBuf,
    game_count: u32,
    file: Option<GzEncoder<BufWriter<File>>>,
    /// The last tick that has begun.
    tick: u64,
}

impl Recorder {
    /// Nothing is written until a game is recorded.
    pub fn new(path: PathBuf) -> Self {
        Self(Arc::new(Mutex::new(ReplayWriter { first_path: path, ..ReplayWriter::default() })))
    }

    /// Whether a running game is being recorded to this file.
    pub fn is_writing_to(path: &Path) -> bool {
        files::open(path).is_ok_and(|mut file| !try_claim(&mut file))
    }

    /// The file of the last game that has begun.
    pub fn path(&self) -> Option<PathBuf> {
        let writer = self.writer();
        (writer.game_count > 0).then(|| writer.path.clone())
    }

    /// Finishes the file with the tick that is under way, and returns its path if there is one.
    pub fn finish_after_crash(&self) -> Option<PathBuf> {
        let mut writer = self.0.try_lock().ok().filter(|writer| writer.file.is_some())?;
        writer.finish(true).ok()?;
        Some(writer.path.clone())
    }

    fn writer(&self) -> MutexGuard<'_, ReplayWriter> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Starts the file of the next game.
    pub(super) fn begin(&self, history: &History) -> Result<()> {
        let mut writer = self.writer();
        if let Err(error) = writer.finish(false) {
            log::warn!("warning: {error:#}");
        }
        writer.with_error_context(|writer| {
            let file = writer.open_next()?;
            writer.start(file, history)
        })?;
        if writer.game_count > 1 {
            log::info!("this game is recorded in {}", writer.path.display());
        }
        Ok(())
    }

    /// Writes this game's file again, because its past has changed.
    pub(super) fn rewrite(&self, history: &History) -> Result<()> {
        self.writer().with_error_context(|writer| match writer.file.take() {
            Some(encoder) => writer.start(encoder.finish()?.into_inner()?, history),
            None => Ok(()),
        })
    }

    pub(super) fn write(&self, entry: &JournalEntry) -> Result<()> {
        self.writer().with_error_context(|writer| writer.write_line(entry))
    }

    pub(crate) fn set_tick(&self, tick: u64) {
        self.writer().tick = tick;
    }

    pub(crate) fn flush(&self) -> Result<()> {
        self.writer().with_error_context(ReplayWriter::flush)
    }

    pub(crate) fn finish(&self) -> Result<()> {
        self.writer().finish(false)
    }
}

impl ReplayWriter {
    fn with_error_context(&mut self, action: impl FnOnce(&mut Self) -> io::Result<()>) -> Result<()> {
        action(self).with_context(|| format!("cannot write the replay {}", self.path.display()))
    }

    /// The first game replaces an earlier run's replay. No game takes the file of a game that still runs, or of an
    /// earlier game of this run.
    fn open_next(&mut self) -> io::Result<File> {
        loop {
            self.game_count += 1;
            self.path = numbered_path(&self.first_path, self.game_count);
            let mode = if self.game_count == 1 { WriteMode::ExistingOrNew } else { WriteMode::New };
            let mut file = match files::open_for_writing(&self.path, mode) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
                result => result?,
            };
            let is_claimed = try_claim(&mut file);
            if is_claimed {
                return Ok(file);
            }
        }
    }

    /// Empties the file, and writes the game so far.
    fn start(&mut self, mut file: File, history: &History) -> io::Result<()> {
        if file.metadata()?.kind == FileKind::File {
            file.set_len(0)?;
            file.rewind()?;
        }
        self.tick = history.head;
        self.file = Some(GzEncoder::new(BufWriter::new(file), Compression::default()));
        self.write_line(&FormatLine { freeexile_replay: FORMAT_VERSION })?;
        self.write_line(&history.header)?;
        for entry in history.entries {
            self.write_line(entry)?;
        }
        self.flush()
    }

    fn write_line(&mut self, line: &impl Serialize) -> io::Result<()> {
        let mut bytes = serde_json::to_vec(line)?;
        bytes.push(b'\n');
        self.file.as_mut().map_or(Ok(()), |file| file.write_all(&bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.as_mut().map_or(Ok(()), Write::flush)
    }

    fn finish(&mut self, has_crashed: bool) -> Result<()> {
        self.with_error_context(|writer| {
            writer.write_line(&JournalEntry(writer.tick, JournalEvent::End { has_crashed }))?;
            writer.file.take().map_or(Ok(()), |encoder| encoder.finish()?.flush())
        })
    }
}

/// `run.fxr`, `run-2.fxr` and so on.
fn numbered_path(first: &Path, number: u32) -> PathBuf {
    if number == 1 {
        return first.to_owned();
    }
    let mut name = first.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    first.with_file_name(name).with_added_extension(first.extension().unwrap_or_default())
}

/// Locks the file, and returns false if another game holds it. On Windows no lock is taken, because it would also keep
/// players from reading the file.
fn try_claim(file: &mut File) -> bool {
    !cfg!(unix) || !matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}
