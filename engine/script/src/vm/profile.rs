//! How long each script function runs.

use exile_data::{Callback, Origin};
use rustc_hash::FxHashMap;
use std::{
    cell::{Cell, RefCell},
    time::{Duration, Instant},
};

#[derive(Clone, Debug)]
pub struct Cost {
    pub origin: Origin,
    pub calls: u32,
    /// Without that of other mods' functions which it calls.
    pub time: Duration,
}

#[derive(Default)]
pub struct Profile {
    costs: RefCell<FxHashMap<u32, Cost>>,
    /// The time spent in functions called by the one that is running.
    inner: Cell<Duration>,
}

impl Profile {
    pub fn measure<T>(&self, callback: &Callback, run: impl FnOnce() -> T) -> T {
        let (siblings, start) = (self.inner.take(), Instant::now());
        let result = run();
        let whole = start.elapsed();
        let own = whole.saturating_sub(self.inner.replace(siblings + whole));
        let mut costs = self.costs.borrow_mut();
        let unused = || Cost { origin: callback.origin.clone(), calls: 0, time: Duration::ZERO };
        let cost = costs.entry(callback.slot).or_insert_with(unused);
        (cost.calls, cost.time) = (cost.calls.saturating_add(1), cost.time + own);
        result
    }

    pub fn take(&self) -> Vec<Cost> {
        self.costs.take().into_values().collect()
    }
}
