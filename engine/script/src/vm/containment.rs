//! Contains a script's failure: it ends the call, and at most disables the function at fault.

use super::{
    Vm,
    convert::{TableMode, prefix_path},
    error::{ScriptError, ScriptResult},
    location::origin_of_function,
    memory::is_out_of_memory,
    stage::Stage,
};
use exile_data::{Callback, Problem};
use mlua::{Function, IntoLuaMulti, MultiValue};
use std::collections::BTreeSet;
use xxhash_rust::xxh3::xxh3_64;

/// A function given to `exile.try` may have been created in play, and then has no slot. A hash of its line, from
/// this number up, serves as its slot.
const FIRST_LINE_SLOT: u32 = 1 << 31;

/// What becomes of a function after an error.
#[derive(Clone, Copy, PartialEq)]
pub enum OnError {
    /// The function is called again, since its arguments may have been at fault.
    KeepEnabled,
    /// The function is not called again until the scripts change.
    Disable,
}

fn line_slot(function: &Function) -> Option<u32> {
    Some(xxh3_64(origin_of_function(function)?.to_string().as_bytes()) as u32 | FIRST_LINE_SLOT)
}

impl Vm {
    /// Runs a handler with a budget of its own. Returns whether it ran to its end.
    pub fn run_handler(&self, callback: &Callback, arguments: impl IntoLuaMulti, on_error: OnError) -> bool {
        if self.is_disabled(callback.slot) {
            return false;
        }
        let budget = self.watchdog.begin_handler(callback.slot);
        let has_succeeded = self.with_budget(budget, || {
            let Err(problem) = self.call(callback, arguments) else { return true };
            self.handle_failure(callback.slot, problem, on_error);
            false
        });
        self.watchdog.end_handler(callback.slot);
        has_succeeded
    }

    fn handle_failure(&self, slot: u32, problem: Problem, on_error: OnError) {
        // An error may be one guest's doing, and must not stop a rule for all.
        let has_guests = self.stages.lent_game().is_some_and(|game| game.state.has_guests);
        if self.is_runaway(&problem)
            || (on_error == OnError::Disable && !has_guests && !self.survives_errors(slot))
        {
            self.disable(slot, problem);
        } else {
            self.report_recurring(problem);
        }
    }

    /// Whether the mod of a function has asked for it to be called again after an error.
    fn survives_errors(&self, slot: u32) -> bool {
        let callbacks = self.callbacks.borrow();
        let origin = callbacks.functions.get(slot as usize).and_then(origin_of_function);
        origin.is_some_and(|origin| callbacks.surviving_mods.contains(&origin.owner))
    }

    /// Keeps the functions of the calling mod enabled after an error.
    pub fn survive_errors(&self) {
        let mod_id = self.calling_mod();
        self.callbacks.borrow_mut().surviving_mods.insert(mod_id);
    }

    /// Reports a function's failure, and calls it no more until the scripts change.
    pub fn disable(&self, slot: u32, problem: Problem) {
        if !self.debugging.is_looking.get() {
            self.with_disabled(|slots| slots.insert(slot));
        }
        self.report(problem);
    }

    pub fn is_runaway(&self, problem: &Problem) -> bool {
        self.watchdog.is_exhausted() || is_out_of_memory(problem)
    }

    /// Wraps a function that one mod hands to another, so that its failure is not its caller's.
    pub fn guarded_function(&self, callback: Callback) -> mlua::Result<Function> {
        self.create_function(move |vm, arguments: MultiValue| -> ScriptResult<MultiValue> {
            if vm.is_disabled(callback.slot) {
                return Ok(MultiValue::new());
            }
            let call =
                || vm.call(&callback, arguments).and_then(|results| vm.validate_results(&callback, results));
            // A seed must give the same map, or the same failure, however often it is tried.
            if !vm.is_in_play() {
                return call().map_err(|problem| problem.to_string().into());
            }
            Ok(vm.call_isolated(|| Some(callback.slot), OnError::Disable, call)?.unwrap_or_default())
        })
    }

    /// Implements `exile.try`.
    pub fn try_call(&self, (function, arguments): (mlua::Value, MultiValue)) -> ScriptResult<MultiValue> {
        let function =
            function.as_function().ok_or("`exile.try` takes a function, and then its arguments")?;
        let may_be_disabled =
            self.is_in_play() && self.with_disabled(|slots| slots.last() >= Some(&FIRST_LINE_SLOT));
        let results = if may_be_disabled && line_slot(function).is_some_and(|slot| self.is_disabled(slot)) {
            None
        } else {
            let slot = || line_slot(function).filter(|_| self.is_in_play());
            self.call_isolated(slot, OnError::KeepEnabled, || self.protected_call(function, arguments))?
        };
        let has_succeeded = results.is_some();
        let mut results = results.unwrap_or_default();
        results.push_front(mlua::Value::Boolean(has_succeeded));
        Ok(results)
    }

    /// Makes a call for a script, which goes on with `None` if the call fails. A runaway callee is disabled and its
    /// caller gets the budget back, unless the caller had used most of it itself.
    fn call_isolated(
        &self,
        slot: impl FnOnce() -> Option<u32>,
        on_error: OnError,
        call: impl FnOnce() -> Result<MultiValue, Problem>,
    ) -> ScriptResult<Option<MultiValue>> {
        let before = self.watchdog.meter();
        let problem = match call() {
            Ok(results) => return Ok(Some(results)),
            Err(problem) => problem,
        };
        let slot = slot();
        if !self.is_runaway(&problem) {
            match slot {
                Some(slot) => self.handle_failure(slot, problem, on_error),
                None => self.report_recurring(problem),
            }
            return Ok(None);
        }
        let culprit = slot.filter(|_| !self.watchdog.was_mostly_used_before(&before));
        // Each function gets only one refund, so that a recursive one cannot run for ever.
        let Some(culprit) = culprit.filter(|slot| !self.is_disabled(*slot)) else {
            return Err(problem.message.into());
        };
        self.disable(culprit, problem);
        self.watchdog.restore(before);
        Ok(None)
    }

    /// Checks a function's result against its declared shape, if it has one.
    fn validate_results(&self, callback: &Callback, results: MultiValue) -> Result<MultiValue, Problem> {
        let Some(shape) = &callback.returns else { return Ok(results) };
        let validate = || -> ScriptResult<mlua::Value> {
            let mut returned = self.read("answer", results.front().unwrap_or(&mlua::Nil))?;
            let resolver = |kind: &str, id: &str| self.catalog().resolve(kind, id, &callback.origin.owner);
            match shape.check(&mut returned, &resolver).into_iter().next() {
                Some(flaw) => Err(prefix_path("answer", flaw).to_string().into()),
                None => self.write(&returned, TableMode::Copy),
            }
        };
        let blame =
            |error: ScriptError| Problem::at(callback.origin.clone(), format!("this function's {}", error.0));
        Ok([validate().map_err(blame)?].into_iter().collect())
    }

    pub fn is_in_play(&self) -> bool {
        matches!(self.stage(), Stage::Playing(_) | Stage::Drawing)
    }

    fn with_disabled<T>(&self, access: impl FnOnce(&mut BTreeSet<u32>) -> T) -> T {
        match self.stages.lent_game() {
            Some(mut game) => access(&mut game.state.disabled_callbacks),
            None => access(&mut self.callbacks.borrow_mut().disabled),
        }
    }

    pub fn is_disabled(&self, slot: u32) -> bool {
        self.with_disabled(|slots| slots.contains(&slot))
    }
}
