//! The keys of each input that has been rebound.

use exile_data::Id;
use exile_sim::content::is_key_name;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use toml::Value;

/// As many as `ui.bind` takes.
const MAX_KEYS: usize = 8;

/// The keys by input id, exactly as they are written in the file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KeyBindings(toml::Table);

/// The items of a binding. A single key needs no list around it.
fn items(binding: &Value) -> &[Value] {
    binding.as_array().map_or(std::slice::from_ref(binding), Vec::as_slice)
}

fn parse_key(item: &Value) -> Option<String> {
    item.as_str().map(|name| name.trim().to_lowercase()).filter(|name| is_key_name(name))
}

impl KeyBindings {
    /// An input whose keys are all invalid is left out, and so keeps its default keys.
    pub fn to_map(&self) -> BTreeMap<Id, Vec<String>> {
        let bound = |(input, binding): (&String, &Value)| {
            let keys: Vec<String> = items(binding).iter().filter_map(parse_key).take(MAX_KEYS).collect();
            (!keys.is_empty() || items(binding).is_empty()).then(|| (input.as_str().into(), keys))
        };
        self.0.iter().filter_map(bound).collect()
    }

    /// Each item that names no key, with its input.
    pub fn invalid_keys(&self) -> impl Iterator<Item = (&String, &Value)> {
        let binding =
            self.0.iter().flat_map(|(input, binding)| items(binding).iter().map(move |item| (input, item)));
        binding.filter(|(_, item)| parse_key(item).is_none())
    }

    /// `None` restores the input's default keys.
    pub fn set(&mut self, input: &Id, keys: Option<Vec<String>>) {
        match keys {
            Some(keys) => self.0.insert(input.to_string(), keys.into()),
            None => self.0.remove(&**input),
        };
    }

    /// See [`Preferences::convert_keys_to_physical`](super::Preferences::convert_keys_to_physical).
    pub fn convert_to_physical(
        &mut self,
        defaults: &BTreeMap<Id, Vec<String>>,
        physical_key: impl Fn(&str) -> Option<String>,
    ) -> bool {
        let rebound = self.to_map();
        let mut by_letter: BTreeSet<&String> = rebound.values().flatten().collect();
        let inputs: BTreeMap<_, _> = defaults.iter().chain(&rebound).collect();
        // A key that moves may land on the default key of another input, which must then stay by its letter too.
        let taken = loop {
            let taken: BTreeSet<String> = by_letter.iter().filter_map(|name| physical_key(name)).collect();
            let count = by_letter.len();
            by_letter.extend(inputs.values().copied().flatten().filter(|name| taken.contains(*name)));
            if by_letter.len() == count {
                break taken;
            }
        };
        let convert = |name: &String| match physical_key(name) {
            Some(physical) if by_letter.contains(name) => Some(physical),
            // No key types this letter, so the binding did nothing. It gives way to a binding that worked.
            None if taken.contains(name) => None,
            _ => Some(name.clone()),
        };
        let mut has_changed = false;
        for (input, keys) in &inputs {
            let converted: Vec<String> = keys.iter().filter_map(convert).collect();
            if converted != **keys {
                self.set(input, Some(converted));
                has_changed = true;
            }
        }
        has_changed
    }
}
