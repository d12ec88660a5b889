//! All that came into a game from outside, by tick. Recordings, replays and rewinding rest on it.

mod file;
mod following;
mod keyframes;
mod replaying;
mod revision;
mod rewinding;

pub use file::{Recorder, Recording};
pub use following::Divergence;
pub(crate) use revision::SourceDiff;

use crate::InitialState;
use exile_script::{Cutoff, ModSet};
use exile_sim::{Command, GuestHero, PlayerId};
use keyframes::Keyframes;
use revision::EditedFiles;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// With the last tick that had run before it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct JournalEntry(u64, JournalEvent);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum JournalEvent {
    Command(PlayerId, Command),
    Cut(Cutoff),
    Console(String),
    Admit(GuestHero),
    Away(PlayerId, bool),
    Dismiss(PlayerId),
    Reload(SourceDiff),
    /// The state's hash, and in base64 the pulse of each tick that led to it.
    Check(u64, String),
    /// Found in files alone.
    End {
        has_crashed: bool,
    },
}

pub(crate) struct Journal {
    pub initial_state: InitialState,
    initial_mods: ModSet,
    /// Whether the game was rewound to before the last reload that came from outside.
    pub has_stale_rules: bool,
    pub edited_files: EditedFiles,
    /// What has happened up to the tick `head`, if it is kept. Those before `cursor` lead to the present state.
    entries: Vec<JournalEntry>,
    keeps_entries: bool,
    cursor: usize,
    head: u64,
    /// What was once done after `head`, up to the tick `tape_end`, and waits to be done again in a changed game.
    tape: VecDeque<JournalEntry>,
    tape_end: u64,
    /// Since the last check.
    pulses: Vec<u8>,
    recorder: Option<Recorder>,
    keyframes: Option<Keyframes>,
    divergence: Option<Divergence>,
    error: Option<anyhow::Error>,
}

impl Journal {
    pub fn new(opening: InitialState, first_mods: ModSet, head: u64) -> Self {
        Self {
            initial_state: opening,
            initial_mods: first_mods,
            has_stale_rules: false,
            edited_files: EditedFiles::new(),
            entries: Vec::new(),
            keeps_entries: false,
            cursor: 0,
            head,
            tape: VecDeque::new(),
            tape_end: head,
            pulses: Vec::new(),
            recorder: None,
            keyframes: None,
            divergence: None,
            error: None,
        }
    }

    /// Whether anything reads it.
    fn is_active(&self) -> bool {
        self.keeps_entries || self.recorder.is_some()
    }

    /// Adds to its end.
    pub fn append(&mut self, tick: u64, deed: JournalEvent) {
        let entry = JournalEntry(tick, deed);
        self.with_recorder(|recorder, _| recorder.write(&entry));
        if self.keeps_entries {
            self.entries.push(entry);
            self.cursor += 1;
        }
    }

    /// A recording that fails ends there; the game goes on.
    fn with_recorder(&mut self, act: impl FnOnce(&Recorder, &Self) -> anyhow::Result<()>) {
        if let Some(Err(error)) = self.recorder.as_ref().map(|recorder| act(recorder, self)) {
            (self.recorder, self.error) = (None, Some(error));
        }
    }

    /// Makes the present its end. What the players did after that goes onto the tape.
    pub fn branch(&mut self, now: u64) {
        if now == self.head && self.cursor == self.entries.len() {
            return;
        }
        let is_input = |JournalEntry(_, deed): &JournalEntry| {
            !matches!(
                deed,
                JournalEvent::Cut(_)
                    | JournalEvent::Reload(_)
                    | JournalEvent::Check(..)
                    | JournalEvent::End { .. }
            )
        };
        self.entries
            .drain(self.cursor..)
            .filter(is_input)
            .rev()
            .for_each(|entry| self.tape.push_front(entry));
        (self.tape_end, self.head) = (self.tape_end.max(self.head), now);
        self.edited_files = revisions(&self.entries).flat_map(SourceDiff::files).collect();
        self.keyframes.iter_mut().for_each(|keyframes| keyframes.truncate(now, self.cursor));
        self.with_recorder(|recorder, journal| recorder.rewrite(journal));
    }
}

fn revisions(entries: &[JournalEntry]) -> impl Iterator<Item = &SourceDiff> {
    entries.iter().filter_map(
        |JournalEntry(_, deed)| if let JournalEvent::Reload(revision) = deed { Some(revision) } else { None },
    )
}
