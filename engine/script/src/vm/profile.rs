//! How long each script function runs.

use exile_data::{Callback, SourceLocation};
use rustc_hash::FxHashMap;
use std::{
    cell::{Cell, RefCell},
    time::{Duration, Instant},
};

#[derive(Clone, Debug)]
pub struct FunctionCost {
    pub origin: SourceLocation,
    pub calls: u32,
    /// Without that of other mods' functions which it calls.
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
        let (siblings, start) = (self.callee_time.take(), Instant::now());
        let result = run();
        let whole = start.elapsed();
        let own = whole.saturating_sub(self.callee_time.replace(siblings + whole));
        let mut costs = self.costs.borrow_mut();
        let unused = || FunctionCost { origin: callback.origin.clone(), calls: 0, time: Duration::ZERO };
        let cost = costs.entry(callback.slot).or_insert_with(unused);
        (cost.calls, cost.time) = (cost.calls.saturating_add(1), cost.time + own);
        result
    }

    pub fn take(&self) -> Vec<FunctionCost> {
        self.costs.take().into_values().collect()
    }
}
