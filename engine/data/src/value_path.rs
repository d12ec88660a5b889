//! Paths into nested tables, for messages and patches.

use crate::TableKey;
use serde::{Deserialize, Serialize};
use std::fmt;

/// The keys that lead from a table to a value inside it, shown like `packs[2].size`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ValuePath(pub Vec<TableKey>);

impl fmt::Display for ValuePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, key) in self.0.iter().enumerate() {
            match key {
                TableKey::Number(index) => write!(f, "[{index}]")?,
                TableKey::Text(name) if position == 0 => write!(f, "{name}")?,
                TableKey::Text(name) => write!(f, ".{name}")?,
            }
        }
        Ok(())
    }
}
