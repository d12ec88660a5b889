//! Values that a VM keeps so as not to build them again.

use super::memo::Memo;
use exile_data::{Id, ZoneId};
use mlua::Function;
use rustc_hash::{FxHashMap, FxHashSet};
use std::{cell::RefCell, sync::Arc};

const MAX_INTERNED: usize = 8192;
const MAX_INTERNED_BYTES: usize = 64;

/// A zone, or `None` for the canvas, and the name of one of its methods.
type MethodKey = (Option<ZoneId>, &'static str);

#[derive(Default)]
pub struct Caches {
    /// Lua values that are costly to build and never change, by a key that their builder chose.
    pub values: Memo<mlua::Value>,
    /// Full ids by kind, calling mod and written name, once loading has ended.
    pub resolved_ids: Memo<Id>,
    /// The methods of zones and of the canvas, each bound to its object.
    pub bound_methods: RefCell<FxHashMap<MethodKey, Function>>,
    interned: RefCell<FxHashSet<Arc<str>>>,
}

impl Caches {
    /// The shared copy of a short text that is likely to come again, such as a mod's id or a table's key.
    pub fn intern(&self, text: &str) -> Arc<str> {
        let mut interned = self.interned.borrow_mut();
        if let Some(shared) = interned.get(text) {
            return shared.clone();
        }
        let shared: Arc<str> = text.into();
        if interned.len() < MAX_INTERNED && text.len() <= MAX_INTERNED_BYTES {
            interned.insert(shared.clone());
        }
        shared
    }
}
