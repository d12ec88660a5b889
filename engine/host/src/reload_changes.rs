//! What a reload changed, in words for the designer who edited a script.

use exile_data::{Id, Value, ZoneId};
use exile_script::Rules;
use exile_sim::Game;
use std::{collections::BTreeSet, fmt};

const MAX_NAMES_LISTED: usize = 4;
/// Larger maps take too long to generate twice just to compare them.
const MAX_COMPARED_TILES: i32 = 256 * 256;

#[derive(Debug, Default, PartialEq)]
pub struct ReloadChanges {
    /// The files that differ, as `mod/path`.
    pub files: Vec<String>,
    /// The definitions whose data differs, as `kind id`.
    pub definitions: Vec<String>,
    /// The open zones whose maps would now come out differently, with their names.
    pub stale_zones: Vec<(ZoneId, String)>,
}

/// Whether two values are equal apart from functions, which cannot be compared across VMs.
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
        let mut files = BTreeSet::new();
        // Both directions are compared, to find what was removed as well as what was added.
        add_differing_files(old, new, &mut files);
        add_differing_files(new, old, &mut files);
        Self {
            files: files.into_iter().collect(),
            definitions: differing_definitions(old, new),
            stale_zones: stale_zones(old, new, game),
        }
    }
}

fn add_differing_files(rules: &Rules, other: &Rules, names: &mut BTreeSet<String>) {
    for game_mod in rules.mods().iter() {
        let other_mod = other.mods().get(game_mod.id());
        for file in game_mod.files() {
            if other_mod.and_then(|other_mod| other_mod.file(&file.path)) != Some(file) {
                names.insert(format!("{}/{}", game_mod.id(), file.path));
            }
        }
    }
}

fn differing_definitions(old: &Rules, new: &Rules) -> Vec<String> {
    let [old, new] = [old, new].map(|rules| rules.catalog().definitions.clone());
    let all = old.iter().chain(&*new).flat_map(|(kind, values)| values.keys().map(move |id| (kind, id)));
    let differs = |(kind, id): &(&String, &Id)| match [&old, &new].map(|all| all.get(*kind)?.get(*id)) {
        [Some(old), Some(new)] if old.is_packed() && new.is_packed() => old != new,
        [Some(old), Some(new)] => !equal_ignoring_functions(&old.peek(), &new.peek()),
        _ => true,
    };
    BTreeSet::from_iter(all).into_iter().filter(differs).map(|(kind, id)| format!("{kind} {id}")).collect()
}

fn stale_zones(old: &Rules, new: &Rules, game: &Game) -> Vec<(ZoneId, String)> {
    let mut stale = Vec::new();
    for id in game.zone_ids() {
        let Ok(zone) = game.zone(id) else { continue };
        let before = old.content.zones.get(&zone.definition);
        let after = new.content.zones.get(&zone.definition);
        let tiles = |rules: &Rules| {
            rules.layout(&zone.definition, zone.seed).ok().map(|layout| layout.without_rules())
        };
        let has_other_shape =
            (before.width, before.height, &before.biome) != (after.width, after.height, &after.biome);
        if has_other_shape || after.width * after.height <= MAX_COMPARED_TILES && tiles(old) != tiles(new) {
            stale.push((id, before.name.clone()));
        }
    }
    stale
}

fn abbreviated_list(names: &[String]) -> String {
    match names.len().saturating_sub(MAX_NAMES_LISTED) {
        0 => names.join(", "),
        more => format!("{} and {more} more", names[..MAX_NAMES_LISTED].join(", ")),
    }
}

/// Writes one line each for the files, the definitions and the zones.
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
