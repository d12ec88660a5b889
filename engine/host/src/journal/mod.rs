//! The list of everything that came into a game from outside, by tick. Recordings, replays and rewinding rest on it.

mod default_path;
mod divergence;
mod entry;
mod format;
mod keyframes;
mod recorder;
mod recording;
pub(crate) mod source_diff;

pub use default_path::default_replay_path;
pub use divergence::Divergence;
pub(crate) use entry::{CHECK_INTERVAL, JournalEntry, JournalEvent, has_reload, source_diffs};
pub(crate) use keyframes::{Keyframe, Keyframes};
pub use recorder::Recorder;
pub use recording::Recording;
pub(crate) use source_diff::SourceDiff;

use crate::initial_state::InitialState;
use anyhow::Result;
use exile_data::Problem;
use exile_script::{ArtCache, Diagnostics, ModSet, Rules};
use format::ReplayHeader;
use recorder::History;
use source_diff::EditedFiles;
use std::{
    collections::{BTreeMap, VecDeque},
    sync::atomic::{AtomicU64, Ordering},
};

const MAX_ERROR_MARKS: usize = 1000;

static NEXT_REVISION: AtomicU64 = AtomicU64::new(0);

fn new_revision() -> u64 {
    NEXT_REVISION.fetch_add(1, Ordering::Relaxed)
}

pub(crate) struct Journal {
    /// While this number stays, entries are only added. No two journals have the same.
    pub revision: u64,
    /// Whether this is a debugger's copy of another journal.
    pub is_copy: bool,
    /// The tick at which the game opened.
    pub first_tick: u64,
    /// Script errors, by the tick in which they came.
    pub error_marks: BTreeMap<u64, String>,
    pub initial_state: InitialState,
    pub initial_mods: ModSet,
    /// The initial mods with only the files that they use, once the game is recorded.
    pub used_mods: ModSet,
    /// Whether the game was rewound to before the last reload that came from outside.
    pub has_stale_rules: bool,
    pub edited_files: EditedFiles,
    /// What has happened up to `head`. It stays empty unless `keeps_entries` is set.
    pub entries: Vec<JournalEntry>,
    pub keeps_entries: bool,
    /// How many of the entries led to the current state.
    pub cursor: usize,
    /// The last tick that the entries cover.
    pub head: u64,
    /// The players' inputs from after `head` in a history that was since changed. They are played again up to `tape_end`.
    pub tape: VecDeque<JournalEntry>,
    pub tape_end: u64,
    /// The checksum of each tick since the last check.
    pub checksums: Vec<u8>,
    pub recorder: Option<Recorder>,
    pub keyframes: Option<Keyframes>,
    pub divergence: Option<Divergence>,
    /// A failure to write or to replay, until the host's owner takes it.
    pub error: Option<anyhow::Error>,
}

impl Journal {
    pub fn new(initial_state: InitialState, initial_mods: ModSet, head: u64) -> Self {
        Self {
            revision: new_revision(),
            is_copy: false,
            first_tick: head,
            error_marks: BTreeMap::new(),
            initial_state,
            initial_mods,
            used_mods: ModSet::default(),
            has_stale_rules: false,
            edited_files: EditedFiles::new(),
            entries: Vec::new(),
            keeps_entries: false,
            cursor: 0,
            head,
            tape: VecDeque::new(),
            tape_end: head,
            checksums: Vec::new(),
            recorder: None,
            keyframes: None,
            divergence: None,
            error: None,
        }
    }

    /// Moves an empty journal to the tick at which its game has opened.
    pub fn begin_at(&mut self, tick: u64) {
        self.first_tick = tick;
        self.head = tick;
        self.tape_end = tick;
    }

    /// Fills a new journal with the entries of a recording that ends at the tick `head`.
    pub fn load_entries(&mut self, entries: Vec<JournalEntry>, head: u64) {
        self.edited_files = source_diffs(&entries).flat_map(SourceDiff::files).collect();
        self.entries = entries;
        self.keeps_entries = true;
        self.head = head;
    }

    /// Whether entries are kept or recorded. If not, ticks skip the work of checks.
    pub fn is_active(&self) -> bool {
        self.keeps_entries || self.recorder.is_some()
    }

    pub fn append(&mut self, tick: u64, event: JournalEvent) {
        let entry = JournalEntry(tick, event);
        self.with_recorder(|recorder, _| recorder.write(&entry));
        if self.keeps_entries {
            self.entries.push(entry);
            self.cursor += 1;
        }
    }

    /// Makes the current tick the head. The players' later inputs move onto the tape.
    pub fn branch(&mut self, now: u64) {
        if now == self.head && self.cursor == self.entries.len() {
            return;
        }
        for entry in self.entries.drain(self.cursor..).filter(JournalEntry::is_player_input).rev() {
            self.tape.push_front(entry);
        }
        self.revision = new_revision();
        self.error_marks.retain(|tick, _| *tick <= now);
        self.tape_end = self.tape_end.max(self.head);
        self.head = now;
        self.edited_files = source_diffs(&self.entries).flat_map(SourceDiff::files).collect();
        if let Some(keyframes) = &mut self.keyframes {
            keyframes.truncate(now, self.cursor);
        }
        self.with_recorder(|recorder, journal| recorder.rewrite(&journal.history()));
    }

    /// Loads the rules that were in force after that many entries.
    pub fn load_rules_at(&self, cursor: usize, art: &ArtCache) -> Result<Rules> {
        let mods = source_diff::apply(&self.initial_mods, source_diffs(&self.entries[..cursor]));
        let mods = mods.map_err(Diagnostics::from)?;
        Ok(Rules::load(&mods, art).map_err(|problems| Diagnostics { problems, mods })?)
    }

    /// Marks the tick of a script's error. One that keeps coming is marked at most once a second.
    pub fn mark_error(&mut self, tick: u64, problem: &Problem) {
        let text = problem.to_string();
        let mut recent = self.error_marks.range(tick.saturating_sub(CHECK_INTERVAL)..=tick);
        if self.error_marks.len() < MAX_ERROR_MARKS && !recent.any(|(_, earlier)| *earlier == text) {
            self.error_marks.insert(tick, text);
        }
    }

    pub fn keep_first_error(&mut self, error: anyhow::Error) {
        self.error.get_or_insert(error);
    }

    /// Starts the recorder's next file with all that has been kept so far.
    pub fn attach_recorder(&mut self, recorder: Recorder) -> Result<()> {
        recorder.begin(&self.history())?;
        self.recorder = Some(recorder);
        Ok(())
    }

    /// Uses the recorder, if there is one. If that fails, the recording ends there and the game goes on.
    pub fn with_recorder(&mut self, action: impl FnOnce(&Recorder, &Self) -> Result<()>) {
        let Some(recorder) = &self.recorder else { return };
        if let Err(error) = action(recorder, self) {
            self.recorder = None;
            self.error = Some(error);
        }
    }

    fn history(&self) -> History<'_> {
        History {
            header: ReplayHeader::new(self.initial_state.clone(), &self.initial_mods, &self.used_mods),
            entries: &self.entries,
            head: self.head,
        }
    }
}
