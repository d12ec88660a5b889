//! Finds the function to blame when handlers keep setting each other off.

use crate::vm::time_limit;
use exile_data::{BASE_MOD, Callback};
use std::{collections::BTreeMap, time::Duration};

/// The processor time that the handlers deep in chains may take together, while the queue is drained once.
const MAX_TIME: Duration = time_limit(1000);

#[derive(Default)]
pub struct ChainTracker {
    /// The functions that ran deep in a chain, by slot, and how many jobs each queued there.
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

    /// The function that queued the most jobs. The base game alone has no chains, so any other mod's function comes
    /// first.
    pub fn culprit(self) -> Option<Callback> {
        let links = self.links.into_values();
        links
            .max_by_key(|(queued, function)| (*function.origin.owner != *BASE_MOD, *queued))
            .map(|(_, function)| function)
    }
}
