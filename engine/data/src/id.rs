//! The ids of definitions, entities and zones.

use serde::{Deserialize, Serialize};
use std::{borrow::Borrow, fmt, ops::Deref, sync::Arc};

/// The mod that a bare name falls back to.
pub const BASE_MOD: &str = "base";

/// Names an entity for the whole game. Numbers are never used twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EntityId(pub u32);

/// Names one running instance of a zone. Numbers are never used twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ZoneId(pub u32);

/// The id of a definition, written `mod:name`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Id(pub(crate) Arc<str>);

impl Id {
    pub fn new(owner: &str, name: &str) -> Self {
        Self(format!("{owner}:{name}").into())
    }

    /// The id of the mod that owns the definition.
    pub fn owner(&self) -> &str {
        self.0.split_once(':').map_or("", |(owner, _)| owner)
    }

    pub fn name(&self) -> &str {
        self.0.split_once(':').map_or(&self.0, |(_, name)| name)
    }

    /// The name alone for the base game's, and the whole id for any other.
    pub fn short(&self) -> &str {
        if self.owner() == BASE_MOD { self.name() } else { self }
    }

    /// The full ids that `name` may mean when the mod `mod_id` writes it, best first.
    pub fn candidates<'a>(name: &'a str, mod_id: &'a str) -> impl Iterator<Item = Self> + 'a {
        let is_full = name.contains(':');
        let full_id = is_full.then(|| name.into());
        let owners = [mod_id, BASE_MOD].into_iter().filter(move |_| !is_full);
        full_id.into_iter().chain(owners.map(|owner| Self::new(owner, name)))
    }
}

/// Whether `name` can be a mod's id or the second half of a definition's.
pub fn is_valid_name(name: &str) -> bool {
    (1..=64).contains(&name.len())
        && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-'))
}

impl From<&str> for Id {
    fn from(full: &str) -> Self {
        Self(full.into())
    }
}

impl Deref for Id {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Borrow<str> for Id {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
