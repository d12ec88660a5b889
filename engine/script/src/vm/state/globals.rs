//! What the sandbox has learnt about the globals that scripts read and declare.

use crate::syntax::NameUsages;
use exile_data::SourceLocation;
use mlua::Value;
use rustc_hash::FxHashMap;
use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    sync::Arc,
};

/// A mod, and a file or a name in it.
type ModKey = (Arc<str>, Arc<str>);

#[derive(Default)]
pub struct GlobalTracker {
    /// How names are used, for each file that has met an unknown global.
    pub usages: RefCell<FxHashMap<ModKey, Rc<NameUsages>>>,
    /// The reads that have been found to be nil.
    pub probes: RefCell<FxHashMap<SourceLocation, Vec<String>>>,
    /// The globals that a mod's modules have declared. No other mod sees them.
    pub declared: RefCell<FxHashMap<ModKey, Value>>,
    /// Whether the top level of a required file is running.
    pub is_requiring: Cell<bool>,
}

impl GlobalTracker {
    /// Registers code that is in no mod's file, such as a line of the console.
    pub fn register_typed_source(&self, owner: &str, path: &str, text: &str) {
        self.usages.borrow_mut().insert((owner.into(), path.into()), Rc::new(NameUsages::parse(text)));
        self.probes.borrow_mut().retain(|line, _| *line.owner != *owner);
    }
}
