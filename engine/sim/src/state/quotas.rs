//! Limits that apply to each mod separately, so that no mod can use up another's share.

use super::DataHolder;
use crate::error::SimError;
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

/// Counts each mod's names in the tables that mods share. A name does not say which mod added it, so that is
/// recorded here, but only once a table holds more than one mod may add. A usual game records nothing.
/// Quotas are not saved.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Quotas(BTreeMap<DataHolder, NamesByMod>);

impl Quotas {
    /// Counts `name` against a mod's quota. Call this before the mod inserts `name` into `entries`.
    pub fn claim<T>(
        &mut self,
        holder: DataHolder,
        quota: Quota,
        entries: &BTreeMap<String, T>,
        mod_id: impl FnOnce() -> Arc<str>,
        name: &str,
    ) -> Result<(), SimError> {
        if entries.len() < MAX_PER_MOD || entries.contains_key(name) {
            return Ok(());
        }
        let names = self.0.entry(holder).or_default().entry((quota, mod_id())).or_default();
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

/// The size of each mod's waiting events, in bytes.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct EventBytes(BTreeMap<String, usize>);

impl EventBytes {
    /// The bytes used by the mod that owns the event `name`.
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
        // An entry of 0 would give two equal games different hashes.
        match self.used_by_owner_of(name).saturating_sub(event.approximate_size()) {
            0 => self.0.remove(name.owner()),
            left => self.0.insert(name.owner().into(), left),
        };
    }
}
