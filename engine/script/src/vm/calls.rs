//! Calling into Lua so that a failure names its line.

use super::{
    Vm,
    error::{ScriptResult, error_message, error_value_message, parse_error},
    location::origin_of_function,
    memory::{MAX_MEMORY, out_of_memory},
    stage::Stage,
    state::{Budget, thread_time},
};
use exile_data::{Callback, Problem, SourceLocation};
use mlua::{Function, IntoLuaMulti, MultiValue};
use std::collections::BTreeSet;

const MAX_TRACE_LINES: usize = 12;

impl Vm {
    /// The function that `xpcall` runs at the place of an error, while the stack is still there.
    pub(super) fn create_error_handler(&self) -> mlua::Result<Function> {
        self.create_function(|vm, error: mlua::Value| {
            let problem = parse_error(&error_value_message(&error));
            let trace: Vec<_> = vm.stack_trace().take(MAX_TRACE_LINES).collect();
            let origin = problem
                .origin
                .filter(|origin| vm.mods.get(&origin.owner).is_some())
                .or(trace.first().cloned());
            let problem = Problem { origin, trace, ..Problem::new(problem.message) };
            vm.trace_error(&problem);
            vm.sandbox.caught_error.replace(Some(problem));
            Ok(error)
        })
    }

    /// Calls a function within the budget that is already running.
    pub fn protected_call(
        &self,
        function: &Function,
        arguments: impl IntoLuaMulti,
    ) -> Result<MultiValue, Problem> {
        let error_handler = self.sandbox.error_handler.get().expect("the sandbox was set up");
        let to_problem = |error| parse_error(&error_message(&error));
        let call = || self.sandbox.xpcall.call((function, error_handler, arguments));
        let mut results: MultiValue = self.trace_call(call).map_err(to_problem)?;
        let status = results.pop_front();
        if status == Some(mlua::Value::Boolean(true)) {
            return Ok(results);
        }
        let problem =
            self.sandbox.caught_error.take().unwrap_or_else(|| {
                parse_error(&error_value_message(&results.pop_front().unwrap_or_default()))
            });
        if problem.message == out_of_memory() {
            self.watchdog.record_cutoff(0);
            // What the failed function left behind must not fail the next one.
            self.lua.gc_collect().map_err(to_problem)?;
        }
        Err(problem)
    }

    /// Builds a value of bounded size while no script runs, and checks the memory limit only afterwards. Under a
    /// limit mlua makes a protected call for each table, key and string, which takes several times as long.
    pub(super) fn with_deferred_memory_check<T>(
        &self,
        build: impl FnOnce() -> ScriptResult<T>,
    ) -> ScriptResult<T> {
        let limit = self.lua.set_memory_limit(0)?;
        let built = build();
        self.lua.set_memory_limit(limit)?;
        if self.lua.used_memory() > MAX_MEMORY { Err(out_of_memory().into()) } else { built }
    }

    pub fn with_budget<T>(&self, budget: Budget, run: impl FnOnce() -> T) -> T {
        let outer = self.watchdog.start(budget);
        let result = run();
        self.watchdog.restore(outer);
        result
    }

    /// Like [`Self::with_budget`], for work that a script asks for. Except for the first time, the time counts
    /// against the script's own budget too.
    pub fn with_nested_budget<T>(&self, budget: Budget, run: impl FnOnce() -> T) -> T {
        let start = thread_time();
        let result = self.with_budget(budget, run);
        self.watchdog.charge_unless_first(thread_time() - start);
        result
    }

    /// Gives a function a slot, by which Rust can call it later. New slots are handed out only while loading.
    pub fn register_callback(&self, function: &Function) -> Callback {
        if let Some(registered) = self.callbacks.borrow().by_address.get(&function.to_pointer()) {
            return registered.clone();
        }
        let origin = origin_of_function(function).unwrap_or_else(|| self.caller());
        let mut callback = Callback { slot: u32::MAX, origin, returns: None };
        if self.stage() == Stage::Loading {
            let mut callbacks = self.callbacks.borrow_mut();
            callback.slot = callbacks.functions.len() as u32;
            callbacks.functions.push(function.clone());
            callbacks.by_address.insert(function.to_pointer(), callback.clone());
        }
        callback
    }

    /// The locations of the registered functions.
    pub fn callback_origins(&self) -> BTreeSet<SourceLocation> {
        self.callbacks.borrow().by_address.values().map(|callback| callback.origin.clone()).collect()
    }

    pub fn callback_function(&self, callback: &Callback) -> Option<Function> {
        self.callbacks.borrow().functions.get(callback.slot as usize).cloned()
    }

    /// Calls a registered function. A failure without a location gets the function's own.
    pub fn call(&self, callback: &Callback, arguments: impl IntoLuaMulti) -> Result<MultiValue, Problem> {
        let Some(function) = self.callback_function(callback) else { return Ok(MultiValue::new()) };
        let blame = |problem: Problem| Problem {
            origin: problem.origin.or(Some(callback.origin.clone())),
            ..problem
        };
        self.profiler.measure(callback, || self.protected_call(&function, arguments)).map_err(blame)
    }
}
