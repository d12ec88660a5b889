//! The entries of a journal. Their shape and the names of the variants are part of the `.fxr` format.

use super::source_diff::SourceDiff;
use exile_script::Cutoff;
use exile_sim::{Command, GuestHero, PlayerId, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

/// The ticks between two [`JournalEvent::Check`]s.
pub const CHECK_INTERVAL: u64 = TICKS_PER_SECOND as u64;

/// An event, with the last tick that had run before it.
#[derive(Clone, Serialize, Deserialize)]
pub struct JournalEntry(pub u64, pub JournalEvent);

#[derive(Clone, Serialize, Deserialize)]
pub enum JournalEvent {
    Command(PlayerId, Command),
    /// A script was cut off, and a replay must cut it off at the same point.
    Cut(Cutoff),
    Console(String),
    /// A guest joined.
    Admit(GuestHero),
    Away(PlayerId, bool),
    /// A player left.
    Dismiss(PlayerId),
    Reload(SourceDiff),
    /// The state's hash, and in base64 the checksum of each tick since the last check.
    Check(u64, String),
    /// The last line of a replay file. A journal in memory never has it.
    End {
        has_crashed: bool,
    },
}

impl JournalEntry {
    pub fn tick(&self) -> u64 {
        self.0
    }

    pub fn event(&self) -> &JournalEvent {
        &self.1
    }

    /// Whether the entry is something that a player did, and so can be done again in a changed game.
    pub fn is_player_input(&self) -> bool {
        use JournalEvent::*;
        match self.event() {
            Command(..) | Console(_) | Admit(_) | Away(..) | Dismiss(_) => true,
            Cut(_) | Reload(_) | Check(..) | End { .. } => false,
        }
    }
}

/// The diffs of the reloads among these entries.
pub fn source_diffs(entries: &[JournalEntry]) -> impl Iterator<Item = &SourceDiff> {
    entries.iter().filter_map(|entry| match entry.event() {
        JournalEvent::Reload(diff) => Some(diff),
        _ => None,
    })
}

pub fn has_reload(entries: &[JournalEntry]) -> bool {
    source_diffs(entries).next().is_some()
}
