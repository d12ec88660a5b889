//! Limits that are each mod's own, so that none can use up another's.

use crate::{DataHolder, SimError};
use exile_data::{Id, Value};
use serde::{Deserialize, Serialize};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

const MAX_PER_MOD: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Quota {
    Shown,
    Milestones,
}

/// The names that each mod has added.
type NamesByMod = BTreeMap<(Quota, Arc<str>), BTreeSet<String>>;

/// A name does not say whose it is. That is noted only once a place holds more than one mod may add, so a usual
/// game notes nothing. It is not saved.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Quotas(BTreeMap<DataHolder, NamesByMod>);

impl Quotas {
    /// To be called before `writer` puts `name` among `entries`.
    pub fn claim<T>(
        &mut self,
        holder: DataHolder,
        quota: Quota,
        entries: &BTreeMap<String, T>,
        writer: impl FnOnce() -> Arc<str>,
        name: &str,
    ) -> Result<(), SimError> {
        if entries.len() < MAX_PER_MOD || entries.contains_key(name) {
            return Ok(());
        }
        let names = self.0.entry(holder).or_default().entry((quota, writer())).or_default();
        if names.len() >= MAX_PER_MOD {
            names.retain(|name| entries.contains_key(name));
        }
        let what = match quota {
            Quota::Shown => "shown values of one mod",
            Quota::Milestones => "milestones of one mod in a zone",
        };
        SimError::check_limit(names.len(), MAX_PER_MOD, what)?;
        names.insert(name.into());
        Ok(())
    }

    pub fn remove(&mut self, holder: &DataHolder) {
        self.0.remove(holder);
    }
}

/// The bytes that each mod's events take while they wait.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct EventBytes(BTreeMap<String, usize>);

impl EventBytes {
    pub fn used_by_owner_of(&self, name: &Id) -> usize {
        self.0.get(name.owner()).copied().unwrap_or_default()
    }

    pub fn add(&mut self, name: &Id, event: &Value) {
        *self.0.entry(name.owner().into()).or_default() += event.approximate_size();
    }

    pub fn append(&mut self, other: Self) {
        for (owner, bytes) in other.0 {
            *self.0.entry(owner).or_default() += bytes;
        }
    }

    pub fn remove(&mut self, name: &Id, event: &Value) {
        // An entry of 0 would tell two equal games apart.
        match self.used_by_owner_of(name).saturating_sub(event.approximate_size()) {
            0 => self.0.remove(name.owner()),
            left => self.0.insert(name.owner().into(), left),
        };
    }
}
