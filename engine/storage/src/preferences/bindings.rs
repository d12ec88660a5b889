//! The keys of each input that has been rebound.

use exile_data::Id;
use exile_sim::content::is_key_name;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use toml::Value;

/// As many as `ui.bind` takes.
const MAX_KEYS: usize = 8;

/// By the input's id, and as they were typed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KeyBindings(toml::Table);

/// One key needs no list around it.
fn items(typed: &Value) -> &[Value] {
    typed.as_array().map_or(std::slice::from_ref(typed), Vec::as_slice)
}

fn parse_key(item: &Value) -> Option<String> {
    item.as_str().map(|name| name.trim().to_lowercase()).filter(|name| is_key_name(name))
}

impl KeyBindings {
    /// An input whose keys are all mistaken is left out, and so keeps its own.
    pub fn to_map(&self) -> BTreeMap<Id, Vec<String>> {
        let bound = |(input, typed): (&String, &Value)| {
            let keys: Vec<String> = items(typed).iter().filter_map(parse_key).take(MAX_KEYS).collect();
            (!keys.is_empty() || items(typed).is_empty()).then(|| (input.as_str().into(), keys))
        };
        self.0.iter().filter_map(bound).collect()
    }

    /// Each input with something among its keys that is none.
    pub fn invalid_keys(&self) -> impl Iterator<Item = (&String, &Value)> {
        let typed =
            self.0.iter().flat_map(|(input, typed)| items(typed).iter().map(move |item| (input, item)));
        typed.filter(|(_, item)| parse_key(item).is_none())
    }

    /// `None` gives the input its own keys again.
    pub fn set(&mut self, input: &Id, keys: Option<Vec<String>>) {
        match keys {
            Some(keys) => self.0.insert(input.to_string(), keys.into()),
            None => self.0.remove(&**input),
        };
    }

    /// See [`Preferences::place_keys`](super::Preferences::place_keys).
    pub fn convert_to_physical(
        &mut self,
        usual: &BTreeMap<Id, Vec<String>>,
        place_of: impl Fn(&str) -> Option<String>,
    ) -> bool {
        let rebound = self.to_map();
        let mut by_letter: BTreeSet<&String> = rebound.values().flatten().collect();
        let inputs: BTreeMap<_, _> = usual.iter().chain(&rebound).collect();
        // A key that moves may land on the usual key of another input, which must then stay by its letter too.
        let taken = loop {
            let taken: BTreeSet<String> = by_letter.iter().filter_map(|name| place_of(name)).collect();
            let count = by_letter.len();
            by_letter.extend(inputs.values().copied().flatten().filter(|name| taken.contains(*name)));
            if by_letter.len() == count {
                break taken;
            }
        };
        let placed = |name: &String| match place_of(name) {
            Some(place) if by_letter.contains(name) => Some(place),
            // No key typed this, so it did nothing, and it gives way to one that did.
            None if taken.contains(name) => None,
            _ => Some(name.clone()),
        };
        let mut has_moved = false;
        for (input, keys) in &inputs {
            let moved: Vec<String> = keys.iter().filter_map(placed).collect();
            if moved != **keys {
                self.set(input, Some(moved));
                has_moved = true;
            }
        }
        has_moved
    }
}
