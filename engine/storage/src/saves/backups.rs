//! The names of a slot's saves, and which of them are kept.

use exile_os::files::{self as os, DirEntry};
use exile_sim::SaveSummary;
use std::{
    cmp::Reverse,
    collections::BTreeSet,
    path::{Path, PathBuf},
    time::{Duration, SystemTime, UNIX_EPOCH},
};

const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;

/// Which saves are kept.
struct RetentionPolicy {
    /// How many of the newest saves are kept.
    newest: usize,
    /// Pairs of a length in seconds and a count: the first save of each of the last `count` periods of that length is kept.
    /// Periods without a save do not count, so a month away costs no backup.
    spans: &'static [(u64, usize)],
}

const GENERAL_RETENTION: RetentionPolicy =
    RetentionPolicy { newest: 5, spans: &[(MINUTE, 5), (10 * MINUTE, 6), (HOUR, 8), (DAY, 10)] };
const RETENTION_PER_REASON: RetentionPolicy = RetentionPolicy { newest: 3, spans: &[(DAY, 5)] };

/// An event that may harm a game, so the save from before it is kept for longer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupReason {
    Visit,
    Migration,
    /// Mods have come, gone or changed their version.
    Mods,
    Restore,
}

impl BackupReason {
    const ALL: [Self; 4] = [Self::Visit, Self::Migration, Self::Mods, Self::Restore];

    pub fn name(self) -> &'static str {
        match self {
            Self::Visit => "visit",
            Self::Migration => "migration",
            Self::Mods => "mods",
            Self::Restore => "restore",
        }
    }
}

/// One save of a slot.
#[derive(Clone, Debug)]
pub struct BackupFile {
    /// The newest save has the highest number.
    pub number: u32,
    /// The events that this was the last save before.
    pub reasons: Vec<BackupReason>,
    pub saved_at: SystemTime,
    pub path: PathBuf,
}

impl BackupFile {
    /// When the save was made: the time that it states, unless its file is older or about as old.
    pub(super) fn original_time(&self, summary: &SaveSummary) -> SystemTime {
        let stated =
            summary.saved_at.and_then(|seconds| UNIX_EPOCH.checked_add(Duration::from_secs(seconds)));
        let is_earlier =
            |time: &SystemTime| self.saved_at.duration_since(*time).is_ok_and(|by| by.as_secs() > MINUTE);
        stated.filter(is_earlier).unwrap_or(self.saved_at)
    }
}

/// A name such as `000123.fxs` or `000123-visit.fxs`.
pub fn file_name(number: u32, reasons: &[BackupReason]) -> String {
    let marks: String = reasons.iter().map(|reason| format!("-{}", reason.name())).collect();
    format!("{number:06}{marks}.fxs")
}

/// Returns `None` for any other name, so that a player's own copy of a save is never touched.
fn parse_name(name: &str) -> Option<(u32, Vec<BackupReason>)> {
    let mut parts = name.strip_suffix(".fxs")?.split('-');
    let number = parts.next()?.parse().ok()?;
    let reasons = parts.map(|suffix| BackupReason::ALL.into_iter().find(|reason| reason.name() == suffix));
    Some((number, reasons.collect::<Option<_>>()?))
}

/// The saves in a slot's folder, the newest first.
pub fn list(folder: &Path) -> Vec<BackupFile> {
    let describe = |entry: DirEntry| {
        let (number, reasons) = parse_name(entry.name()?)?;
        let path = entry.path;
        let saved_at = os::metadata(&path).map_or(UNIX_EPOCH, |metadata| metadata.modified);
        Some(BackupFile { number, reasons, saved_at, path })
    };
    let mut saves: Vec<BackupFile> =
        os::read_dir(folder).unwrap_or_default().into_iter().filter_map(describe).collect();
    saves.sort_by_key(|backup| Reverse(backup.number));
    saves
}

impl RetentionPolicy {
    /// The numbers of the saves to keep. `saves` is sorted newest first.
    fn retained(&self, saves: &[&BackupFile]) -> Vec<u32> {
        let seconds =
            |save: &BackupFile| save.saved_at.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        let mut kept: Vec<u32> = saves.iter().take(self.newest).map(|save| save.number).collect();
        for (span, count) in self.spans {
            let groups = saves.chunk_by(|a, b| seconds(a) / span == seconds(b) / span);
            kept.extend(groups.take(*count).filter_map(|group| Some(group.last()?.number)));
        }
        kept
    }
}

/// The saves that no policy keeps. `saves` is sorted newest first.
pub fn expired(saves: &[BackupFile]) -> Vec<&BackupFile> {
    let mut kept = BTreeSet::from_iter(GENERAL_RETENTION.retained(&saves.iter().collect::<Vec<_>>()));
    for reason in BackupReason::ALL {
        let marked: Vec<&BackupFile> = saves.iter().filter(|save| save.reasons.contains(&reason)).collect();
        kept.extend(RETENTION_PER_REASON.retained(&marked));
    }
    saves.iter().filter(|save| !kept.contains(&save.number)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Saves at each of these seconds and prunes after each save. The second save is marked for a visit.
    fn saves_after(times: impl Iterator<Item = u64>) -> Vec<BackupFile> {
        let mut saves = Vec::new();
        for (time, number) in times.zip(1..) {
            let reasons = if number == 2 { vec![BackupReason::Visit] } else { Vec::new() };
            let saved_at = UNIX_EPOCH + Duration::from_secs(time);
            saves.insert(0, BackupFile { number, reasons, saved_at, path: PathBuf::new() });
            let expired_numbers: Vec<u32> = expired(&saves).iter().map(|save| save.number).collect();
            saves.retain(|save| !expired_numbers.contains(&save.number));
        }
        saves
    }

    #[test]
    fn a_month_of_evenings_leaves_a_spread_and_the_save_from_before_the_visit() {
        let evenings =
            (0..30).flat_map(|day| (0..3 * HOUR).step_by(20).map(move |second| day * DAY + second));
        let saves = saves_after(evenings);
        let age = |save: &BackupFile| saves[0].saved_at.duration_since(save.saved_at).unwrap().as_secs();
        for (min, max) in [(2, 5), (20, 40), (100, 180), (1440, 1620), (9 * 1440, 10 * 1440)] {
            assert!(saves.iter().any(|save| (min..=max).contains(&(age(save) / MINUTE))), "{min} minutes");
        }
        assert_eq!(saves.last().map(|save| save.number), Some(2));
        assert!(saves.len() <= 35, "{}", saves.len());
    }

    #[test]
    fn a_burst_of_saves_and_a_long_absence_push_out_no_older_day() {
        let saves = saves_after((0..9).map(|day| day * DAY).chain([400 * DAY; 1000]));
        assert!((1..=9).all(|number| saves.iter().any(|save| save.number == number)));
    }

    #[test]
    fn only_its_own_names_count_as_saves() {
        let marks = vec![BackupReason::Mods, BackupReason::Visit];
        assert_eq!(parse_name(&file_name(7, &marks)), Some((7, marks)));
        for name in ["000007-mine.fxs", "000007 (copy).fxs", "000007.damaged", ".000007.fxs.new"] {
            assert_eq!(parse_name(name), None, "{name}");
        }
    }
}
