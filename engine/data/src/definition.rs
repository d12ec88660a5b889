//! A definition's value, which may wait packed until it is read. Models are most of a game's data,
//! and few of them are ever read.

use crate::Value;
use bincode::config;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::{
    borrow::Cow,
    ops::Deref,
    sync::{Arc, OnceLock},
};

/// Only a packed one can be serialised whole.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Definition {
    packed: Option<Arc<ByteBuf>>,
    #[serde(skip)]
    value: OnceLock<Value>,
}

impl Definition {
    /// One that holds a function stays as it is.
    pub fn pack(&mut self) {
        if let Ok(mut bytes) = bincode::serde::encode_to_vec(&**self, config::standard()) {
            bytes.shrink_to_fit();
            *self = Self { packed: Some(Arc::new(bytes.into())), value: OnceLock::new() };
        }
    }

    pub fn is_packed(&self) -> bool {
        self.packed.is_some()
    }

    fn unpack(&self) -> Value {
        let read = |bytes: &ByteBuf| bincode::serde::decode_from_slice(bytes, config::standard()).ok();
        self.packed.as_deref().and_then(read).map(|(value, _)| value).unwrap_or_default()
    }

    /// Its value for one use, after which it takes no more room than before.
    pub fn peek(&self) -> Cow<'_, Value> {
        self.value.get().map_or_else(|| Cow::Owned(self.unpack()), Cow::Borrowed)
    }

    pub fn into_value(mut self) -> Value {
        self.value.take().unwrap_or_else(|| self.unpack())
    }

    /// Whether both are packed and equal, which takes no unpacking.
    pub fn has_same_packed_bytes(&self, other: &Self) -> bool {
        self.is_packed() && self.packed == other.packed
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
        self.has_same_packed_bytes(other) || self.peek() == other.peek()
    }
}
