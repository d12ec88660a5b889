//! What a reload changed, in words for the designer who saved.

use exile_data::{Value, ZoneId};
use exile_script::Rules;
use exile_sim::Game;
use std::{collections::BTreeSet, fmt};

const MAX_NAMES_LISTED: usize = 4;
/// Larger maps take too long to generate twice just to compare them.
const MAX_COMPARED_TILES: i32 = 256 * 256;

#[derive(Debug, Default, PartialEq)]
pub struct ReloadChanges {
    /// As `mod/path`.
    pub files: Vec<String>,
    /// As `kind id`, for those whose data differs.
    pub definitions: Vec<String>,
    /// The open zones whose maps would now come out otherwise, with their names.
    pub stale_zones: Vec<(ZoneId, String)>,
}

/// Whether two values are the same but for functions, which cannot be compared across VMs.
fn equal_ignoring_functions(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Function(_), Value::Function(_)) => true,
        (Value::List(a), Value::List(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| equal_ignoring_functions(a, b))
        }
        (Value::Map(a), Value::Map(b)) => {
            a.keys().eq(b.keys()) && a.values().zip(b.values()).all(|(a, b)| equal_ignoring_functions(a, b))
        }
        _ => one == other,
    }
}

impl ReloadChanges {
    pub(crate) fn between(old: &Rules, new: &Rules, game: &Game) -> Self {
        let (mut files, mut definitions) = (BTreeSet::new(), BTreeSet::new());
        for (one, other) in [(old, new), (new, old)] {
            for found in one.mods().iter() {
                let twin = other.mods().get(found.id());
                let differing =
                    found.files().filter(|file| twin.and_then(|twin| twin.file(&file.path)) != Some(file));
                files.extend(differing.map(|file| format!("{}/{}", found.id(), file.path)));
            }
            let (ours, theirs) = (one.catalog(), other.catalog());
            for (kind, values) in ours.definitions.iter() {
                let twin = |id| theirs.definitions.get(kind)?.get(id);
                let differing = values.iter().filter(|(id, value)| {
                    !twin(*id).is_some_and(|twin| {
                        value.has_same_packed_bytes(twin)
                            || equal_ignoring_functions(&value.peek(), &twin.peek())
                    })
                });
                definitions.extend(differing.map(|(id, _)| format!("{kind} {id}")));
            }
        }
        let zones = game.zone_ids().into_iter().filter_map(|id| Some((id, game.zone(id).ok()?)));
        let stale = zones.filter(|(_, zone)| {
            let [before, after] = [old, new].map(|rules| rules.content.zones.get(&zone.definition));
            let tiles = |rules: &Rules| {
                rules.layout(&zone.definition, zone.seed).ok().map(|layout| layout.without_rules())
            };
            (before.width, before.height, &before.biome) != (after.width, after.height, &after.biome)
                || after.width * after.height <= MAX_COMPARED_TILES && tiles(old) != tiles(new)
        });
        let stale_zones =
            stale.map(|(id, zone)| (id, old.content.zones.get(&zone.definition).name.clone())).collect();
        Self {
            files: files.into_iter().collect(),
            definitions: definitions.into_iter().collect(),
            stale_zones,
        }
    }
}

fn abbreviated_list(names: &[String]) -> String {
    match names.len().saturating_sub(MAX_NAMES_LISTED) {
        0 => names.join(", "),
        more => format!("{} and {more} more", names[..MAX_NAMES_LISTED].join(", ")),
    }
}

/// One line each for the files, the definitions and the zones.
impl fmt::Display for ReloadChanges {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.files[..] {
            [] => write!(f, "reloaded; no script has changed")?,
            files => write!(f, "reloaded {}", abbreviated_list(files))?,
        }
        if !self.definitions.is_empty() {
            write!(f, "\nchanged {}", abbreviated_list(&self.definitions))?;
        }
        if !self.stale_zones.is_empty() {
            let names: Vec<String> = self.stale_zones.iter().map(|(_, name)| name.clone()).collect();
            write!(f, "\nthe new map of {} needs a fresh zone", abbreviated_list(&names))?;
        }
        Ok(())
    }
}
