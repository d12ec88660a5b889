//! Mods' own values in a player's TOML files.

use exile_data::{Id, Value};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Booleans, numbers and texts, by full id. The values of an absent mod are kept for its return.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StoredValues(BTreeMap<String, toml::Value>);

impl StoredValues {
    pub fn to_map(&self) -> BTreeMap<Id, Value> {
        let convert = |value: &toml::Value| match value {
            toml::Value::Boolean(flag) => Value::Bool(*flag),
            toml::Value::Integer(number) => Value::Number(*number as f64),
            toml::Value::Float(number) => Value::Number(*number),
            other => other.as_str().map_or_else(|| other.to_string().as_str().into(), Value::from),
        };
        self.0.iter().map(|(id, value)| (id.as_str().into(), convert(value))).collect()
    }

    /// Setting nil removes the value.
    pub fn set(&mut self, id: &Id, value: &Value) {
        self.0.remove(&**id);
        if let Ok(value) = toml::Value::try_from(value.to_json()) {
            self.0.insert(id.to_string(), value);
        }
    }
}
