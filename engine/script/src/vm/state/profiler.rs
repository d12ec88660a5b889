//! How long each script function runs.

use exile_data::{Callback, SourceLocation};
use exile_os::time::Instant;
use rustc_hash::FxHashMap;
use std::{
    cell::{Cell, RefCell},
    time::Duration,
};

#[derive(Clone, Debug)]
pub struct FunctionCost {
    pub origin: SourceLocation,
    pub calls: u32,
    /// The function's own time, without the other mods' functions that it calls.
    pub time: Duration,
}

#[derive(Default)]
pub struct Profiler {
    costs: RefCell<FxHashMap<u32, FunctionCost>>,
    /// The time spent in functions called by the one that is running.
    callee_time: Cell<Duration>,
}

impl Profiler {
    pub fn measure<T>(&self, callback: &Callback, run: impl FnOnce() -> T) -> T {
        let siblings = self.callee_time.take();
        let start = Instant::now();
        let result = run();
        let whole = start.elapsed();
        let callees = self.callee_time.replace(siblings + whole);
        let own = whole.saturating_sub(callees);
        let mut costs = self.costs.borrow_mut();
        let unused = || FunctionCost { origin: callback.origin.clone(), calls: 0, time: Duration::ZERO };
        let cost = costs.entry(callback.slot).or_insert_with(unused);
        cost.calls = cost.calls.saturating_add(1);
        cost.time += own;
        result
    }

    pub fn take(&self) -> Vec<FunctionCost> {
        self.costs.take().into_values().collect()
    }
}
