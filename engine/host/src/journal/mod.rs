//! All that came into a game from outside, by tick. Recordings, replays and rewinding rest on it.

mod file;
mod following;
mod keyframes;
mod replaying;
mod revision;
mod rewinding;

pub use file::{Recorder, Recording};
pub use following::Divergence;
pub(crate) use revision::Revision;

use crate::Opening;
use exile_script::{Cut, ModSet};
use exile_sim::{Arrival, Command, PlayerId};
use keyframes::Keyframes;
use revision::Edited;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// With the last tick that had run before it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Entry(u64, Deed);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Deed {
    Command(PlayerId, Command),
    Cut(Cut),
    Console(String),
    Admit(Arrival),
    Away(PlayerId, bool),
    Dismiss(PlayerId),
    Reload(Revision),
    /// The state's hash, and in base64 the pulse of each tick that led to it.
    Check(u64, String),
    /// Found in files alone.
    End {
        has_crashed: bool,
    },
}

pub(crate) struct Journal {
    pub opening: Opening,
    first_mods: ModSet,
    /// Whether the game was rewound to before the last reload that came from outside.
    pub is_outdated: bool,
    pub edited: Edited,
    /// What has happened up to the tick `head`, if it is kept. Those before `cursor` lead to the present state.
    entries: Vec<Entry>,
    is_kept: bool,
    cursor: usize,
    head: u64,
    /// What was once done after `head`, up to the tick `tape_end`, and waits to be done again in a changed game.
    tape: VecDeque<Entry>,
    tape_end: u64,
    /// Since the last check.
    pulses: Vec<u8>,
    recorder: Option<Recorder>,
    keyframes: Option<Keyframes>,
    divergence: Option<Divergence>,
    failure: Option<anyhow::Error>,
}

impl Journal {
    pub fn new(opening: Opening, first_mods: ModSet, head: u64) -> Self {
        Self {
            opening,
            first_mods,
            is_outdated: false,
            edited: Edited::new(),
            entries: Vec::new(),
            is_kept: false,
            cursor: 0,
            head,
            tape: VecDeque::new(),
            tape_end: head,
            pulses: Vec::new(),
            recorder: None,
            keyframes: None,
            divergence: None,
            failure: None,
        }
    }

    /// Whether anything reads it.
    fn is_wanted(&self) -> bool {
        self.is_kept || self.recorder.is_some()
    }

    /// Adds to its end.
    pub fn note(&mut self, tick: u64, deed: Deed) {
        let entry = Entry(tick, deed);
        self.tell_recorder(|recorder, _| recorder.write(&entry));
        if self.is_kept {
            self.entries.push(entry);
            self.cursor += 1;
        }
    }

    /// A recording that fails ends there; the game goes on.
    fn tell_recorder(&mut self, act: impl FnOnce(&Recorder, &Self) -> anyhow::Result<()>) {
        if let Some(Err(error)) = self.recorder.as_ref().map(|recorder| act(recorder, self)) {
            (self.recorder, self.failure) = (None, Some(error));
        }
    }

    /// Makes the present its end. What the players did after that goes onto the tape.
    pub fn branch(&mut self, now: u64) {
        if now == self.head && self.cursor == self.entries.len() {
            return;
        }
        let is_input = |Entry(_, deed): &Entry| {
            !matches!(deed, Deed::Cut(_) | Deed::Reload(_) | Deed::Check(..) | Deed::End { .. })
        };
        self.entries
            .drain(self.cursor..)
            .filter(is_input)
            .rev()
            .for_each(|entry| self.tape.push_front(entry));
        (self.tape_end, self.head) = (self.tape_end.max(self.head), now);
        self.edited = revisions(&self.entries).flat_map(Revision::files).collect();
        self.keyframes.iter_mut().for_each(|keyframes| keyframes.drop_after(now, self.cursor));
        self.tell_recorder(|recorder, journal| recorder.rewrite(journal));
    }
}

fn revisions(entries: &[Entry]) -> impl Iterator<Item = &Revision> {
    entries
        .iter()
        .filter_map(|Entry(_, deed)| if let Deed::Reload(revision) = deed { Some(revision) } else { None })
}
