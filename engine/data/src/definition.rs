//! A definition's value, which can stay serialised ("packed") until it is read. This saves memory: models are most of
//! a game's data, and few of them are ever read.

use crate::{Value, ValueMap};
use bincode::config;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::{
    borrow::Cow,
    ops::Deref,
    sync::{Arc, OnceLock},
};

/// Dereferencing a definition unpacks it and keeps the value. Only a packed definition can be serialised.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Definition {
    packed: Option<Arc<Packed>>,
    #[serde(skip)]
    value: OnceLock<Value>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Packed {
    bytes: ByteBuf,
    /// A copy of the fields that hold a text.
    texts: Value,
}

impl Definition {
    /// A copy that holds compressed bytes in place of the value. One that holds a function stays unpacked.
    #[must_use]
    pub fn packed(&self) -> Self {
        let Ok(encoded) = bincode::serde::encode_to_vec(&**self, config::standard()) else {
            return self.clone();
        };
        let mut bytes = lz4_flex::compress_prepend_size(&encoded);
        bytes.shrink_to_fit();
        let mut texts = ValueMap::new();
        if let Value::Map(fields) = &**self {
            for (key, text) in fields.iter().filter(|(_, field)| matches!(field, Value::Text(_))) {
                texts.insert(key.clone(), text.clone());
            }
        }
        let packed = Packed { bytes: bytes.into(), texts: Value::Map(texts) };
        Self { packed: Some(Arc::new(packed)), value: OnceLock::new() }
    }

    /// A field that holds a text. Nothing is unpacked to find it.
    pub fn text(&self, field: &str) -> Option<&Arc<str>> {
        let fields = self.packed.as_ref().map_or_else(|| &**self, |packed| &packed.texts);
        if let Value::Text(text) = fields.get(field) { Some(text) } else { None }
    }

    pub fn is_packed(&self) -> bool {
        self.packed.is_some()
    }

    fn unpack(&self) -> Value {
        let Some(packed) = &self.packed else { return Value::Nil };
        let Ok(bytes) = lz4_flex::decompress_size_prepended(&packed.bytes) else { return Value::Nil };
        let decoded = bincode::serde::decode_from_slice(&bytes, config::standard());
        decoded.map_or(Value::Nil, |(value, _)| value)
    }

    /// Returns the value without keeping an unpacked copy.
    pub fn peek(&self) -> Cow<'_, Value> {
        self.value.get().map_or_else(|| Cow::Owned(self.unpack()), Cow::Borrowed)
    }

    pub fn into_value(mut self) -> Value {
        self.value.take().unwrap_or_else(|| self.unpack())
    }
}

impl From<Value> for Definition {
    fn from(value: Value) -> Self {
        Self { packed: None, value: value.into() }
    }
}

impl Deref for Definition {
    type Target = Value;

    fn deref(&self) -> &Value {
        self.value.get_or_init(|| self.unpack())
    }
}

impl PartialEq for Definition {
    fn eq(&self, other: &Self) -> bool {
        // Equal values are packed to equal bytes.
        if self.is_packed() && other.is_packed() {
            self.packed == other.packed
        } else {
            self.peek() == other.peek()
        }
    }
}
