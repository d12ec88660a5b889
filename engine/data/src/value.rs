//! Reading, building, describing and converting [`Value`]s.

use crate::{TableKey, Value};
use serde_json::Value as Json;
use std::fmt;

/// How deeply tables may nest.
pub const MAX_DEPTH: usize = 32;

/// An empty table, as the default of a list, map or record.
pub const EMPTY: Value = Value::List(Vec::new());

impl Value {
    /// The named field of a record, or nil.
    pub fn get(&self, name: &str) -> &Self {
        // Records are short, and a scan is cheaper than allocating a key to look up.
        let Self::Map(map) = self else { return &Self::Nil };
        let entry = map.iter().find(|(key, _)| matches!(key, TableKey::Text(key) if **key == *name));
        entry.map_or(&Self::Nil, |(_, value)| value)
    }

    /// The entry of a table, or nil.
    pub fn child(&self, key: &TableKey) -> &Self {
        let child = match (self, key) {
            (Self::Map(map), _) => map.get(key),
            (Self::List(list), TableKey::Number(index)) => list.get((index.0 as usize).wrapping_sub(1)),
            _ => None,
        };
        child.unwrap_or(&Self::Nil)
    }

    /// Like `==`, except that a value with NaN in it is the same as itself.
    pub fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number(one), Self::Number(other)) => one == other || one.is_nan() && other.is_nan(),
            (Self::List(one), Self::List(other)) => {
                one.len() == other.len() && one.iter().zip(other).all(|(one, other)| one.is_same(other))
            }
            (Self::Map(one), Self::Map(other)) => {
                one.len() == other.len()
                    && one.iter().zip(other).all(|(one, other)| one.0 == other.0 && one.1.is_same(other.1))
            }
            _ => self == other,
        }
    }

    pub fn is_nil(&self) -> bool {
        matches!(self, Self::Nil)
    }

    /// A table with named fields; nil ones are left out, as in Lua.
    pub fn record<'a>(fields: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        let present = fields.into_iter().filter(|(_, value)| !value.is_nil());
        Self::Map(present.map(|(name, value)| (name.into(), value)).collect())
    }

    /// Roughly the bytes that the value takes. The figure is the same on every platform.
    pub fn approximate_size(&self) -> usize {
        64 + match self {
            Self::Text(text) => text.len(),
            Self::List(items) => items.iter().map(Self::approximate_size).sum(),
            Self::Map(map) => map
                .iter()
                .map(|(key, value)| key.to_value().approximate_size() + value.approximate_size())
                .sum(),
            _ => 0,
        }
    }

    /// How an error message refers to this value.
    pub fn describe(&self) -> String {
        match self {
            Self::Nil => "nil".into(),
            Self::Bool(flag) => flag.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Text(text) => format!("the text {:?}", text.chars().take(60).collect::<String>()),
            Self::List(_) => "a list".into(),
            Self::Map(_) => "a table with keys".into(),
            Self::Entity(_) => "an entity".into(),
            Self::Zone(_) => "a zone".into(),
            Self::Function(_) => "a function".into(),
        }
    }

    pub fn to_json(&self) -> Json {
        const MAX_EXACT_INTEGER: f64 = (1u64 << 53) as f64;
        match self {
            Self::Nil => Json::Null,
            Self::Bool(flag) => (*flag).into(),
            Self::Number(n) if n.fract() == 0.0 && n.abs() <= MAX_EXACT_INTEGER => (*n as i64).into(),
            Self::Number(number) => (*number).into(),
            Self::Text(text) => (**text).into(),
            Self::List(list) => list.iter().map(Self::to_json).collect(),
            Self::Map(map) => map.iter().map(|(key, value)| (key.to_string(), value.to_json())).collect(),
            Self::Entity(id) => format!("<entity {}>", id.0).into(),
            Self::Zone(id) => format!("<zone {}>", id.0).into(),
            Self::Function(_) => "<function>".into(),
        }
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Bool(flag)
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl<T: Into<Value>, const N: usize> From<[T; N]> for Value {
    fn from(items: [T; N]) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

impl TableKey {
    /// The Lua index of the list item at `position`.
    pub fn index(position: usize) -> Self {
        Self::Number((position as f64 + 1.0).into())
    }

    pub fn to_value(&self) -> Value {
        match self {
            Self::Number(number) => Value::Number(number.0),
            Self::Text(text) => Value::Text(text.clone()),
        }
    }
}

impl From<&str> for TableKey {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl fmt::Display for TableKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}
