//! Finds who is to blame when handlers keep setting each other off.

use exile_data::{BASE_MOD, Callback};
use std::{collections::BTreeMap, time::Duration};

/// The processor time that the handlers deep in chains may take together, in one settling of the queue.
const MAX_TIME: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct ChainTracker {
    /// By slot: each function that ran deep in a chain, and how many steps it queued there.
    links: BTreeMap<u32, (usize, Callback)>,
    time: Duration,
}

impl ChainTracker {
    pub fn record(&mut self, function: &Callback, queued: usize, time: Duration) {
        self.time += time;
        self.links.entry(function.slot).or_insert_with(|| (0, function.clone())).0 += queued;
    }

    pub fn is_overtime(&self) -> bool {
        self.time > MAX_TIME
    }

    /// The busiest link. The base game runs without chains alone, so any other mod's comes first.
    pub fn culprit(self) -> Option<Callback> {
        let links = self.links.into_values();
        links
            .max_by_key(|(queued, function)| (*function.origin.owner != *BASE_MOD, *queued))
            .map(|link| link.1)
    }
}
