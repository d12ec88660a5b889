//! Reads a replay file.

use super::{
    entry::{CHECK_INTERVAL, JournalEntry, JournalEvent, source_diffs},
    format::{ENGINE_VERSION, FORMAT_VERSION, FormatLine, RecordedMod, ReplayHeader},
    source_diff,
};
use crate::initial_state::InitialState;
use anyhow::{Context, Result, bail, ensure};
use exile_script::{Diagnostics, Mod, ModSet};
use exile_sim::GameStart;
use exile_storage::GENERATED_LOCATION;
use flate2::read::GzDecoder;
use std::{
    io::{ErrorKind, Read},
    path::Path,
};

/// The limit after decompression. It allows some twenty hours of steering by mouse.
const MAX_BYTES: u64 = 256 << 20;
/// No complete file ends in this many zeros, but one may if a power cut kept its last blocks from the disk.
const UNWRITTEN_TAIL: [u8; 16] = [0; 16];
const MAX_FORMAT_LINE_BYTES: u64 = 64;
/// Where messages say that a mod is, if only the replay has it.
const RECORDED_LOCATION: &str = "(replay)";

/// The contents of a replay file.
pub struct Recording {
    pub(crate) header: ReplayHeader,
    pub(crate) entries: Vec<JournalEntry>,
    pub(crate) last_tick: Option<u64>,
    /// Whether the recorded game came to a proper end.
    pub is_finished: bool,
}

impl Recording {
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = exile_storage::files::read(path)?;
        Self::decode(&bytes).with_context(|| format!("cannot read the replay {}", path.display()))
    }

    /// The challenge that was played, if nothing but the one player's commands, under the base game alone, decided it.
    pub fn challenge(&self) -> Option<&str> {
        let InitialState::New { start: GameStart::Challenge(name), .. } = &self.header.opening else {
            return None;
        };
        let is_fair = |entry: &JournalEntry| {
            matches!(
                entry.event(),
                JournalEvent::Command(..) | JournalEvent::Check(..) | JournalEvent::End { .. }
            )
        };
        let is_base_alone =
            matches!(&self.header.mods[..], [only] if only.id == "base" && only.carried.is_none());
        (is_base_alone && self.header.settings.is_empty() && self.entries.iter().all(is_fair)).then_some(name)
    }

    /// Whether a file begins like a replay of any version.
    pub fn is_replay_file(path: &Path) -> bool {
        let Ok(file) = exile_os::files::open(path) else { return false };
        let mut text = Vec::new();
        // What was decompressed before an error is enough.
        let _ = GzDecoder::new(file).take(MAX_FORMAT_LINE_BYTES).read_to_end(&mut text);
        let first_line = text.split(|byte| *byte == b'\n').next().unwrap_or_default();
        serde_json::from_slice::<FormatLine>(first_line).is_ok()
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
            let JournalEntry(tick, event) =
                serde_json::from_slice(line).with_context(|| format!("its line {number} is damaged"))?;
            let gap = tick.checked_sub(recording.last_tick.unwrap_or(tick));
            ensure!(gap.is_some_and(|gap| gap <= CHECK_INTERVAL), "its line {number} is out of order");
            recording.last_tick = Some(tick);
            match event {
                JournalEvent::End { has_crashed } => recording.is_finished = !has_crashed,
                event => recording.entries.push(JournalEntry(tick, event)),
            }
        }
        Ok(recording)
    }

    /// Whether the game was played with this version of a mod.
    pub fn uses(&self, game_mod: &Mod) -> bool {
        let version = RecordedMod::new(game_mod).version;
        self.header.mods.iter().any(|recorded| recorded.id == game_mod.id() && recorded.version == version)
    }

    /// The mods that the game was played with. Each gets its scripts from the file, and all else from the available
    /// mod with its id. Pictures and sounds that no such mod has get placeholders.
    pub fn mods_as_recorded(&self, available: &[Mod]) -> Result<Vec<Mod>> {
        let mut mods = Vec::new();
        for recorded in &self.header.mods {
            let at_hand = available.iter().find(|game_mod| game_mod.id() == recorded.id);
            let is_unchanged = at_hand.is_some_and(|it| RecordedMod::new(it).sources == recorded.sources);
            match recorded.scripts.as_ref().filter(|_| !is_unchanged) {
                Some(scripts) => {
                    let files = scripts.iter().cloned().map(|(path, text)| (path, text.into()));
                    mods.push(match at_hand {
                        Some(at_hand) => at_hand.with_files(files)?,
                        None => Mod::new(&format!("{RECORDED_LOCATION}/{}", recorded.id), files)?,
                    });
                }
                None => mods.extend(at_hand.cloned()),
            }
        }
        Ok(mods)
    }

    /// The mods as the game began: the available ones and those that the file carries, with the recorded edits reverted.
    pub(crate) fn initial_mods(&self, mut mods: Vec<Mod>) -> Result<ModSet> {
        let mut missing = Vec::new();
        for RecordedMod { id, version, carried, .. } in &self.header.mods {
            if mods.iter().any(|game_mod| game_mod.id() == id) {
                continue;
            }
            match carried {
                Some(files) => {
                    let files = files.iter().cloned().map(|(path, text)| (path, text.into()));
                    mods.push(Mod::new(GENERATED_LOCATION, files)?);
                }
                None => missing.push(format!("`{id}` {version}")),
            }
        }
        ensure!(
            missing.is_empty(),
            "the replay needs the mod {}; {}",
            missing.join(" and the mod "),
            if cfg!(target_family = "wasm") {
                "install it first"
            } else {
                "load it with --mod, or give --as-recorded"
            }
        );
        let reverted = source_diff::revert(mods, source_diffs(&self.entries)).map_err(Diagnostics::from)?;
        Ok(ModSet::new(reverted).map_err(Diagnostics::from)?.with_settings(self.header.settings.clone()))
    }

    /// A sentence for each way in which these mods and this build differ from the recorded ones.
    pub(crate) fn differences(&self, mods: &ModSet) -> Vec<String> {
        let mut differences: Vec<String> =
            mods.iter().filter_map(|game_mod| self.difference(game_mod)).collect();
        let version = &self.header.version;
        if version != ENGINE_VERSION {
            differences.push(format!("it was recorded by FreeExile {version}, and this is {ENGINE_VERSION}"));
        }
        differences
    }

    fn difference(&self, game_mod: &Mod) -> Option<String> {
        let id = game_mod.id();
        let current = RecordedMod::new(game_mod);
        match self.header.mods.iter().find(|recorded| recorded.id == id) {
            None => Some(format!("it was recorded without the mod `{id}`")),
            Some(recorded) if recorded.version != current.version => Some(format!(
                "it was recorded with `{id}` {}, and this is {}",
                recorded.version, current.version
            )),
            Some(recorded) if recorded.sources != current.sources && !recorded.has_scripts_of(game_mod) => {
                Some(format!("the mod `{id}` has changed since"))
            }
            Some(_) => None,
        }
    }
}

/// If the file is cut off, this returns the lines that are whole.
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
