//! The `.fxr` file: gzip of a header and then the entries, each a line of JSON. It is flushed every
//! second and read as far as it goes, so whatever ends the process or fills the disk leaves a file that plays.

use super::{Journal, JournalEntry, JournalEvent, following::CHECK_INTERVAL};
use crate::InitialState;
use anyhow::{Context, Result, bail, ensure};
use exile_data::{Id, Value};
use exile_script::Mod;
use exile_storage::{files, is_generated};
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeMap,
    fs::{File, TryLockError},
    io::{BufWriter, ErrorKind, Read, Seek, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};
use xxhash_rust::xxh3::Xxh3;

const FORMAT_VERSION: u32 = 1;
/// Unpacked, which is some twenty hours of steering by mouse.
const MAX_BYTES: u64 = 256 << 20;
/// No whole file ends in this many zeros. One may, whose last blocks a power cut kept from the disk.
const UNWRITTEN_TAIL: [u8; 16] = [0; 16];
/// More than the first line takes.
const MAX_FORMAT_LINE_BYTES: u64 = 64;

#[derive(Serialize, Deserialize)]
struct FormatLine {
    freeexile_replay: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct ReplayHeader {
    pub version: String,
    pub opening: InitialState,
    pub mods: Vec<RecordedMod>,
    pub settings: BTreeMap<Id, Value>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct RecordedMod {
    pub id: String,
    pub version: String,
    pub sources: u64,
    /// The files of one that the engine made, and that is therefore nowhere else.
    pub carried: Option<Vec<(String, String)>>,
}

impl RecordedMod {
    pub fn new(found: &Mod) -> Self {
        let mut sources = Xxh3::new();
        for file in found.files() {
            [&*file.path, "\0", &file.text, "\0"].iter().for_each(|part| sources.update(part.as_bytes()));
        }
        let files = || found.files().map(|file| (file.path.to_string(), file.text.clone())).collect();
        Self {
            id: found.id().into(),
            version: found.manifest.version.to_string(),
            sources: sources.digest(),
            carried: is_generated(found).then(files),
        }
    }
}

#[derive(Default)]
struct ReplayWriter {
    /// That of the first game. Later ones get a number.
    first_path: PathBuf,
    /// That of the last game that has begun.
    path: PathBuf,
    game_count: u32,
    file: Option<GzEncoder<BufWriter<File>>>,
    /// The last tick that has begun.
    tick: u64,
}

/// Writes the journal of one game at a time, each to a file of its own. A copy lets a panic's hook end the file.
#[derive(Clone, Default)]
pub struct Recorder(Arc<Mutex<ReplayWriter>>);

impl ReplayWriter {
    fn with_error_context(&mut self, act: impl FnOnce(&mut Self) -> std::io::Result<()>) -> Result<()> {
        act(self).with_context(|| format!("cannot write the replay {}", self.path.display()))
    }

    fn write_line(&mut self, line: &impl Serialize) -> std::io::Result<()> {
        let bytes = [serde_json::to_vec(line)?, vec![b'\n']].concat();
        self.file.as_mut().map_or(Ok(()), |file| file.write_all(&bytes))
    }

    /// The first game replaces an earlier run's replay. No game takes the file of one that still runs, or of an
    /// earlier game of this run.
    fn open_next(&mut self) -> std::io::Result<File> {
        loop {
            self.game_count += 1;
            self.path = numbered_path(&self.first_path, self.game_count);
            let mut options = File::options();
            options.write(true).create(true).truncate(false).create_new(self.game_count > 1);
            match options.open(&self.path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                Ok(file) if is_locked_by_another(&file) => {}
                opened => return opened,
            }
        }
    }

    /// Empties the file, and writes all that the journal has kept.
    fn start(&mut self, mut file: File, journal: &Journal) -> std::io::Result<()> {
        if file.metadata()?.is_file() {
            file.set_len(0)?;
            file.rewind()?;
        }
        self.tick = journal.head;
        self.file = Some(GzEncoder::new(BufWriter::new(file), Compression::default()));
        self.write_line(&FormatLine { freeexile_replay: FORMAT_VERSION })?;
        self.write_line(&ReplayHeader {
            version: env!("CARGO_PKG_VERSION").into(),
            opening: journal.initial_state.clone(),
            mods: journal.initial_mods.iter().map(RecordedMod::new).collect(),
            settings: journal.initial_mods.settings().clone(),
        })?;
        journal.entries.iter().try_for_each(|entry| self.write_line(entry))?;
        self.file.as_mut().map_or(Ok(()), Write::flush)
    }

    fn finish(&mut self, has_crashed: bool) -> Result<()> {
        self.with_error_context(|stream| {
            stream.write_line(&JournalEntry(stream.tick, JournalEvent::End { has_crashed }))?;
            stream.file.take().map_or(Ok(()), |file| file.finish()?.flush())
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

/// Takes the file's lock if it is free. On Windows a lock would also keep players from reading the file.
fn is_locked_by_another(file: &File) -> bool {
    cfg!(unix) && matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}

impl Recorder {
    /// Nothing is written until a game is recorded.
    pub fn new(path: PathBuf) -> Self {
        Self(Arc::new(Mutex::new(ReplayWriter { first_path: path, ..ReplayWriter::default() })))
    }

    /// Whether a game that runs is being recorded to this file.
    pub fn is_writing_to(path: &Path) -> bool {
        File::open(path).is_ok_and(|file| is_locked_by_another(&file))
    }

    fn writer(&self) -> MutexGuard<'_, ReplayWriter> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Starts the file of another game.
    pub(super) fn begin(&self, journal: &Journal) -> Result<()> {
        let mut stream = self.writer();
        if let Err(error) = stream.finish(false) {
            log::warn!("warning: {error:#}");
        }
        stream.with_error_context(|stream| {
            let file = stream.open_next()?;
            stream.start(file, journal)
        })?;
        if stream.game_count > 1 {
            log::info!("this game is recorded in {}", stream.path.display());
        }
        Ok(())
    }

    /// Writes the file of this game again, as its past has changed.
    pub(super) fn rewrite(&self, journal: &Journal) -> Result<()> {
        self.writer().with_error_context(|stream| match stream.file.take() {
            Some(old) => stream.start(old.finish()?.into_inner()?, journal),
            None => Ok(()),
        })
    }

    pub(super) fn write(&self, entry: &JournalEntry) -> Result<()> {
        self.writer().with_error_context(|stream| stream.write_line(entry))
    }

    pub(super) fn set_tick(&self, tick: u64) {
        self.writer().tick = tick;
    }

    pub(super) fn flush(&self) -> Result<()> {
        self.writer().with_error_context(|stream| stream.file.as_mut().map_or(Ok(()), Write::flush))
    }

    pub(super) fn finish(&self) -> Result<()> {
        self.writer().finish(false)
    }

    /// Ends the file with the tick that is under way, and returns its path if there is one.
    pub fn finish_after_crash(&self) -> Option<PathBuf> {
        let mut stream = self.0.try_lock().ok().filter(|stream| stream.file.is_some())?;
        stream.finish(true).ok().map(|()| stream.path.clone())
    }
}

pub struct Recording {
    pub(super) header: ReplayHeader,
    pub(super) entries: Vec<JournalEntry>,
    pub(super) last_tick: Option<u64>,
    /// Whether the game that it is of came to a proper end.
    pub is_finished: bool,
}

impl Recording {
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = files::read(path)?;
        Self::decode(&bytes).with_context(|| format!("cannot read the replay {}", path.display()))
    }

    /// Whether a file begins as a replay of any version does.
    pub fn is_replay_file(path: &Path) -> bool {
        let mut text = Vec::new();
        // What was unpacked before an error is enough.
        let _ = File::open(path)
            .and_then(|file| GzDecoder::new(file).take(MAX_FORMAT_LINE_BYTES).read_to_end(&mut text));
        text.split(|byte| *byte == b'\n')
            .next()
            .is_some_and(|line| serde_json::from_slice::<FormatLine>(line).is_ok())
    }

    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let text = decompress(bytes)?;
        let mut lines = text.split(|byte| *byte == b'\n').filter(|line| !line.is_empty());
        let format: Option<FormatLine> = lines.next().and_then(|line| serde_json::from_slice(line).ok());
        let format = format.context("it is no FreeExile replay")?.freeexile_replay;
        ensure!(
            format == FORMAT_VERSION,
            "it has format {format}, and this FreeExile reads format {FORMAT_VERSION}"
        );
        let header =
            serde_json::from_slice(lines.next().unwrap_or_default()).context("its header is damaged")?;
        let mut recording = Self { header, entries: Vec::new(), last_tick: None, is_finished: false };
        for (line, number) in lines.zip(3..) {
            let JournalEntry(tick, deed) =
                serde_json::from_slice(line).with_context(|| format!("its line {number} is damaged"))?;
            let last = recording.last_tick.replace(tick).unwrap_or(tick);
            ensure!(
                tick.checked_sub(last).is_some_and(|gap| gap <= CHECK_INTERVAL),
                "its line {number} is out of order"
            );
            match deed {
                JournalEvent::End { has_crashed } => recording.is_finished = !has_crashed,
                deed => recording.entries.push(JournalEntry(tick, deed)),
            }
        }
        Ok(recording)
    }
}

/// Of a file that is cut off, the lines that are whole.
fn decompress(mut bytes: &[u8]) -> Result<Vec<u8>> {
    if bytes.ends_with(&UNWRITTEN_TAIL) {
        bytes = &bytes[..bytes.iter().rposition(|byte| *byte != 0).map_or(0, |last| last + 1)];
    }
    let mut decoder = GzDecoder::new(bytes);
    ensure!(decoder.header().is_some(), "it is no FreeExile replay");
    let mut text = Vec::new();
    match (&mut decoder).take(MAX_BYTES + 1).read_to_end(&mut text) {
        Ok(size) => ensure!(size as u64 <= MAX_BYTES, "unpacked, it is larger than {} MiB", MAX_BYTES >> 20),
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
            text.truncate(text.iter().rposition(|byte| *byte == b'\n').map_or(0, |last| last + 1));
            let has_header = text.iter().filter(|byte| **byte == b'\n').nth(1).is_some();
            ensure!(has_header, "it is cut short before its game begins");
        }
        Err(error) => bail!("it is damaged: {error}"),
    }
    Ok(text)
}
