//! The replays that every window records into the data folder.

use super::recorder::Recorder;
use exile_os::{files, time};
use exile_storage::DataDir;
use std::{path::PathBuf, time::UNIX_EPOCH};

const MAX_KEPT_REPLAYS: usize = 10;
/// The largest number that can be a date, such as 20251231.
const MAX_DATE: u64 = 99_999_999;

/// A new file name in the data folder. The oldest replays are deleted to make room. Returns `None` if the
/// folder cannot be made.
pub fn default_replay_path(data_dir: &DataDir) -> Option<PathBuf> {
    let folder = data_dir.replays_dir();
    files::create_dir_all(&folder).ok()?;
    let entries = files::read_dir(&folder).ok()?;
    let mut replays: Vec<_> =
        entries.iter().filter_map(|entry| Some((parse_default_name(entry.name()?)?, &entry.path))).collect();
    replays.sort();
    let surplus = replays.iter().rev().skip(MAX_KEPT_REPLAYS - 1);
    for (_, old) in surplus.filter(|(_, old)| !Recorder::is_writing_to(old)) {
        if let Err(error) = files::remove_file(old) {
            log::debug!("cannot remove {}: {error}", old.display());
        }
    }
    let seconds = time::system_time().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    Some(folder.join(format!("game-{seconds}-{}.fxr", std::process::id())))
}

/// The numbers in a default name: the time, the process and, from a run's second game on, the game. Returns
/// `None` for a file that a player has renamed, which is never deleted.
fn parse_default_name(name: &str) -> Option<Vec<u64>> {
    let parts = name.strip_prefix("game-")?.strip_suffix(".fxr")?.split('-');
    let numbers: Vec<u64> = parts.map(|part| part.parse().ok()).collect::<Option<_>>()?;
    // `game-2025-06-01.fxr` is a player's name, which a time in seconds tells apart.
    ((2..=3).contains(&numbers.len()) && numbers[0] > MAX_DATE).then_some(numbers)
}
