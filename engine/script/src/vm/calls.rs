//! Calling into Lua so that a failure names its line.

use super::{Budget, Outcome, Vm, origin_of, origin_of_function, sandbox::MAX_MEMORY, thread_time};
use exile_data::{Callback, Problem, SourceLocation};
use mlua::{Function, IntoLuaMulti, MultiValue};
use std::collections::BTreeSet;

const MAX_MESSAGE_CHARS: usize = 2000;

pub fn error_message(error: &mlua::Error) -> String {
    match error {
        mlua::Error::CallbackError { cause, .. } | mlua::Error::BadArgument { cause, .. } => {
            error_message(cause)
        }
        mlua::Error::MemoryError(_) => out_of_memory(),
        mlua::Error::RuntimeError(message) | mlua::Error::SyntaxError { message, .. } => {
            message.split("\nstack traceback:").next().unwrap_or_default().into()
        }
        other => other.to_string(),
    }
}

fn out_of_memory() -> String {
    format!("stopped because scripts have used up their {} MiB of memory", MAX_MEMORY >> 20)
}

pub fn is_out_of_memory(problem: &Problem) -> bool {
    problem.message.ends_with(&out_of_memory())
}

fn error_value_message(error: &mlua::Value) -> String {
    match error {
        mlua::Value::Error(error) => error_message(error),
        mlua::Value::String(text) if *text == "not enough memory" => out_of_memory(),
        mlua::Value::String(text) => text.to_string_lossy(),
        other => format!("an error was raised with a {} instead of a message", other.type_name()),
    }
}

/// Takes the `mod/file.lua:12: ` that Lua puts before a message as its origin.
pub fn parse_error(message: &str) -> Problem {
    let parts = message.split_once(": ").and_then(|(place, rest)| {
        let (chunk, line) = place.rsplit_once(':')?;
        let line = line.parse().ok()?;
        Some((origin_of(&format!("={chunk}"), line), rest))
    });
    let (origin, message) = parts.unwrap_or((None, message));
    Problem { origin, ..Problem::new(message.chars().take(MAX_MESSAGE_CHARS).collect::<String>()) }
}

impl Vm {
    /// The function that `xpcall` runs at the place of an error, while the stack is still there.
    pub(super) fn create_error_handler(&self) -> mlua::Result<Function> {
        self.create_function(|vm, error: mlua::Value| {
            let (problem, trace) =
                (parse_error(&error_value_message(&error)), vm.stack_trace().take(12).collect::<Vec<_>>());
            let origin = problem
                .origin
                .filter(|origin| vm.mods.get(&origin.owner).is_some())
                .or(trace.first().cloned());
            *vm.caught_error.borrow_mut() = Some(Problem { origin, trace, ..Problem::new(problem.message) });
            Ok(error)
        })
    }

    /// Calls a function within the allowance that is already running.
    pub fn protected_call(
        &self,
        function: &Function,
        arguments: impl IntoLuaMulti,
    ) -> Result<MultiValue, Problem> {
        let (xpcall, catcher) = self.protector.get().expect("the sandbox was set up");
        let lost = |error| parse_error(&error_message(&error));
        let mut results: MultiValue = xpcall.call((function, catcher, arguments)).map_err(lost)?;
        if results.pop_front() == Some(mlua::Value::Boolean(true)) {
            return Ok(results);
        }
        let problem = self
            .caught_error
            .take()
            .unwrap_or_else(|| parse_error(&error_value_message(&results.pop_front().unwrap_or_default())));
        if problem.message == out_of_memory() {
            self.watchdog.record_cutoff(0);
            // What the failed function left behind must not fail the next one.
            self.lua.gc_collect().map_err(lost)?;
        }
        Err(problem)
    }

    /// For building values whose size Rust knows to be bounded, with no script running. Under a memory limit mlua
    /// makes a protected call for each table, key and string, which takes several times as long.
    pub(super) fn with_deferred_memory_check<T>(&self, build: impl FnOnce() -> Outcome<T>) -> Outcome<T> {
        let limit = self.lua.set_memory_limit(0)?;
        let built = build();
        self.lua.set_memory_limit(limit)?;
        if self.lua.used_memory() > MAX_MEMORY { Err(out_of_memory().into()) } else { built }
    }

    pub fn with_budget<T>(&self, allowance: Budget, run: impl FnOnce() -> T) -> T {
        let outer = self.watchdog.start(allowance);
        let result = run();
        self.watchdog.restore(outer);
        result
    }

    /// Like [`Self::within`], for work that a script asks for. All but its first such is on its own clock.
    pub fn with_nested_budget<T>(&self, allowance: Budget, run: impl FnOnce() -> T) -> T {
        let start = thread_time();
        let result = self.with_budget(allowance, run);
        self.watchdog.charge_unless_first(thread_time() - start);
        result
    }

    /// Gives a function a slot, by which Rust can keep it. Only loading hands out new ones.
    pub fn register_callback(&self, function: &Function) -> Callback {
        if let Some(known) = self.slots.borrow().get(&function.to_pointer()) {
            return known.clone();
        }
        let origin = origin_of_function(function).unwrap_or_else(|| self.caller());
        let mut callback = Callback { slot: u32::MAX, origin, returns: None };
        if self.stage.get() == super::Stage::Loading {
            let mut functions = self.functions.borrow_mut();
            callback.slot = functions.len() as u32;
            functions.push(function.clone());
            self.slots.borrow_mut().insert(function.to_pointer(), callback.clone());
        }
        callback
    }

    /// Where the kept functions are written.
    pub fn callback_origins(&self) -> BTreeSet<SourceLocation> {
        self.slots.borrow().values().map(|callback| callback.origin.clone()).collect()
    }

    pub fn callback_function(&self, callback: &Callback) -> Option<Function> {
        self.functions.borrow().get(callback.slot as usize).cloned()
    }

    /// Calls a kept function, and gives a failure the best origin there is.
    pub fn call(&self, callback: &Callback, arguments: impl IntoLuaMulti) -> Result<MultiValue, Problem> {
        let Some(function) = self.callback_function(callback) else { return Ok(MultiValue::new()) };
        let blame = |problem: Problem| Problem {
            origin: problem.origin.or(Some(callback.origin.clone())),
            ..problem
        };
        self.profiler.measure(callback, || self.protected_call(&function, arguments)).map_err(blame)
    }
}
