//! The `.fxr` file: gzip of a header and then the entries, each a line of JSON. It is flushed every
//! second, so whatever ends the process leaves a file that plays.

use super::{Deed, Entry, Journal, following::TICKS_BETWEEN_CHECKS};
use crate::{Opening, files, library::is_made};
use anyhow::{Context, Result, bail, ensure};
use exile_data::{Id, Value};
use exile_script::Mod;
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeMap,
    fs::File,
    io::{BufWriter, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};
use xxhash_rust::xxh3::Xxh3;

const FORMAT: u32 = 1;
/// Unpacked, which is some twenty hours of steering by mouse.
const MOST_BYTES: u64 = 256 << 20;
/// How deflate ends a flush.
const FLUSHED: [u8; 4] = [0, 0, 0xff, 0xff];

#[derive(Serialize, Deserialize)]
struct Format {
    freeexile_replay: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    pub version: String,
    pub opening: Opening,
    pub mods: Vec<Listed>,
    pub settings: BTreeMap<Id, Value>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Listed {
    pub id: String,
    pub version: String,
    pub sources: u64,
    /// The files of one that the engine made, and that is therefore nowhere else.
    pub carried: Option<Vec<(String, String)>>,
}

impl Listed {
    pub fn of(found: &Mod) -> Self {
        let mut sources = Xxh3::new();
        for file in found.files() {
            [&*file.path, "\0", &file.text, "\0"].iter().for_each(|part| sources.update(part.as_bytes()));
        }
        let files = || found.files().map(|file| (file.path.to_string(), file.text.clone())).collect();
        Self {
            id: found.id().into(),
            version: found.manifest.version.to_string(),
            sources: sources.digest(),
            carried: is_made(found).then(files),
        }
    }
}

#[derive(Default)]
struct Stream {
    path: PathBuf,
    file: Option<GzEncoder<BufWriter<File>>>,
    /// The last tick that has begun.
    tick: u64,
}

/// Writes the journal of one game at a time. A copy lets a panic's hook end the file.
#[derive(Clone, Default)]
pub struct Recorder(Arc<Mutex<Stream>>);

impl Stream {
    fn attempt(&mut self, act: impl FnOnce(&mut Self) -> std::io::Result<()>) -> Result<()> {
        act(self).with_context(|| format!("cannot write the replay {}", self.path.display()))
    }

    fn line(&mut self, line: &impl Serialize) -> std::io::Result<()> {
        let bytes = [serde_json::to_vec(line)?, vec![b'\n']].concat();
        self.file.as_mut().map_or(Ok(()), |file| file.write_all(&bytes))
    }

    fn end(&mut self, has_crashed: bool) -> Result<()> {
        self.attempt(|stream| {
            stream.line(&Entry(stream.tick, Deed::End { has_crashed }))?;
            stream.file.take().map_or(Ok(()), |file| file.finish()?.flush())
        })
    }
}

impl Recorder {
    /// Nothing is written until a game is recorded.
    pub fn new(path: PathBuf) -> Self {
        Self(Arc::new(Mutex::new(Stream { path, ..Stream::default() })))
    }

    fn stream(&self) -> MutexGuard<'_, Stream> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Starts the file anew, with all that the journal has kept.
    pub(super) fn begin(&self, journal: &Journal) -> Result<()> {
        let header = Header {
            version: env!("CARGO_PKG_VERSION").into(),
            opening: journal.opening.clone(),
            mods: journal.first_mods.iter().map(Listed::of).collect(),
            settings: journal.first_mods.settings().clone(),
        };
        self.stream().attempt(|stream| {
            // The old writer says its last before the file is emptied.
            (stream.file, stream.tick) = (None, journal.head);
            stream.file =
                Some(GzEncoder::new(BufWriter::new(File::create(&stream.path)?), Compression::default()));
            stream.line(&Format { freeexile_replay: FORMAT })?;
            stream.line(&header)?;
            journal.entries.iter().try_for_each(|entry| stream.line(entry))
        })?;
        self.flush()
    }

    pub(super) fn write(&self, entry: &Entry) -> Result<()> {
        self.stream().attempt(|stream| stream.line(entry))
    }

    pub(super) fn reach(&self, tick: u64) {
        self.stream().tick = tick;
    }

    pub(super) fn flush(&self) -> Result<()> {
        self.stream().attempt(|stream| stream.file.as_mut().map_or(Ok(()), Write::flush))
    }

    pub(super) fn end(&self) -> Result<()> {
        self.stream().end(false)
    }

    /// Ends the file with the tick that is under way, and returns its path if there is one.
    pub fn end_in_crash(&self) -> Option<PathBuf> {
        let mut stream = self.0.try_lock().ok().filter(|stream| stream.file.is_some())?;
        stream.end(true).ok().map(|()| stream.path.clone())
    }
}

pub struct Recording {
    pub(super) header: Header,
    pub(super) entries: Vec<Entry>,
    pub(super) end: Option<u64>,
    /// Whether the game that it is of came to a proper end.
    pub is_finished: bool,
}

impl Recording {
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = files::read(path)?;
        Self::decode(&bytes).with_context(|| format!("cannot read the replay {}", path.display()))
    }

    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let text = unpack(bytes)?;
        let mut lines = text.split(|byte| *byte == b'\n').filter(|line| !line.is_empty());
        let format: Option<Format> = lines.next().and_then(|line| serde_json::from_slice(line).ok());
        let format = format.context("it is no FreeExile replay")?.freeexile_replay;
        ensure!(format == FORMAT, "it has format {format}, and this FreeExile reads format {FORMAT}");
        let header =
            serde_json::from_slice(lines.next().unwrap_or_default()).context("its header is damaged")?;
        let mut recording = Self { header, entries: Vec::new(), end: None, is_finished: false };
        for (line, number) in lines.zip(3..) {
            let Entry(tick, deed) =
                serde_json::from_slice(line).with_context(|| format!("its line {number} is damaged"))?;
            let last = recording.end.replace(tick).unwrap_or(tick);
            ensure!(
                tick.checked_sub(last).is_some_and(|gap| gap <= TICKS_BETWEEN_CHECKS),
                "its line {number} is out of order"
            );
            match deed {
                Deed::End { has_crashed } => recording.is_finished = !has_crashed,
                deed => recording.entries.push(Entry(tick, deed)),
            }
        }
        Ok(recording)
    }
}

fn unpack(bytes: &[u8]) -> Result<Vec<u8>> {
    let (mut decoder, mut text) = (GzDecoder::new(bytes), Vec::new());
    ensure!(decoder.header().is_some(), "it is no FreeExile replay");
    match (&mut decoder).take(MOST_BYTES + 1).read_to_end(&mut text) {
        Ok(size) => {
            ensure!(size as u64 <= MOST_BYTES, "unpacked, it is larger than {} MiB", MOST_BYTES >> 20)
        }
        // Its game was killed.
        Err(error) if error.kind() == ErrorKind::UnexpectedEof && bytes.ends_with(&FLUSHED) => {}
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => bail!("it is cut short"),
        Err(error) => bail!("it is damaged: {error}"),
    }
    Ok(text)
}
