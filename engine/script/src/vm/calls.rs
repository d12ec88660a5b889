//! Calling into Lua so that a failure names its line, and stops nothing but the function at fault.

use super::{
    Allowance, Cut, Failure, Outcome, Vm,
    convert::{Form, within},
    origin_of,
    sandbox::MOST_MEMORY,
};
use exile_data::{Callback, Problem};
use mlua::{Function, IntoLuaMulti, MultiValue};

const LONGEST_MESSAGE: usize = 2000;

pub fn message_of(error: &mlua::Error) -> String {
    match error {
        mlua::Error::CallbackError { cause, .. } | mlua::Error::BadArgument { cause, .. } => {
            message_of(cause)
        }
        mlua::Error::MemoryError(_) => out_of_memory(),
        mlua::Error::RuntimeError(message) | mlua::Error::SyntaxError { message, .. } => {
            message.split("\nstack traceback:").next().unwrap_or_default().into()
        }
        other => other.to_string(),
    }
}

fn out_of_memory() -> String {
    format!("stopped because scripts have used up their {} MiB of memory", MOST_MEMORY >> 20)
}

fn text_of(error: &mlua::Value) -> String {
    match error {
        mlua::Value::Error(error) => message_of(error),
        mlua::Value::String(text) if *text == "not enough memory" => out_of_memory(),
        mlua::Value::String(text) => text.to_string_lossy(),
        other => format!("an error was raised with a {} instead of a message", other.type_name()),
    }
}

/// Takes the `mod/file.lua:12: ` that Lua puts before a message as its origin.
pub fn locate(message: &str) -> Problem {
    let parts = message.split_once(": ").and_then(|(place, rest)| {
        let (chunk, line) = place.rsplit_once(':')?;
        let line = line.parse().ok()?;
        Some((origin_of(&format!("={chunk}"), line), rest))
    });
    let (origin, message) = parts.unwrap_or((None, message));
    Problem { origin, ..Problem::new(message.chars().take(LONGEST_MESSAGE).collect::<String>()) }
}

impl Vm {
    /// The function that `xpcall` runs at the place of an error, while the stack is still there.
    pub(super) fn catcher(&self) -> mlua::Result<Function> {
        self.function(|vm, error: mlua::Value| {
            let (problem, trace) = (locate(&text_of(&error)), vm.stack().take(12).collect::<Vec<_>>());
            let origin = problem
                .origin
                .filter(|origin| vm.mods.get(&origin.owner).is_some())
                .or(trace.first().cloned());
            *vm.caught.borrow_mut() = Some(Problem { origin, trace, message: problem.message });
            Ok(error)
        })
    }

    /// Calls a function within the allowance that is already running.
    pub fn protect(&self, function: &Function, arguments: impl IntoLuaMulti) -> Result<MultiValue, Problem> {
        let (xpcall, catcher) = self.protector.get().expect("the sandbox was set up");
        let lost = |error| locate(&message_of(&error));
        let mut results: MultiValue = xpcall.call((function, catcher, arguments)).map_err(lost)?;
        if results.pop_front() == Some(mlua::Value::Boolean(true)) {
            return Ok(results);
        }
        let problem =
            self.caught.take().unwrap_or_else(|| locate(&text_of(&results.pop_front().unwrap_or_default())));
        if problem.message == out_of_memory() {
            self.budget.note_cut(0);
            // What the failed function left behind must not fail the next one.
            self.lua.gc_collect().map_err(lost)?;
        }
        Err(problem)
    }

    /// For building values whose size Rust knows to be bounded, with no script running. Under a memory limit mlua
    /// makes a protected call for each table, key and string, which takes several times as long.
    pub(super) fn metered_at_the_end<T>(&self, build: impl FnOnce() -> Outcome<T>) -> Outcome<T> {
        let limit = self.lua.set_memory_limit(0)?;
        let built = build();
        self.lua.set_memory_limit(limit)?;
        if self.lua.used_memory() > MOST_MEMORY { Err(out_of_memory().into()) } else { built }
    }

    pub fn within<T>(&self, allowance: Allowance, run: impl FnOnce() -> T) -> T {
        let outer = self.budget.open(allowance);
        let result = run();
        self.budget.restore(outer);
        result
    }

    /// Like [`Self::within`], for work that a script asks for. All but its first such is on its own clock.
    pub fn within_asked<T>(&self, allowance: Allowance, run: impl FnOnce() -> T) -> T {
        let start = std::time::Instant::now();
        let result = self.within(allowance, run);
        self.budget.charge_unless_first(start.elapsed());
        result
    }

    /// Gives a function a slot, by which Rust can keep it. Only loading hands out new ones.
    pub fn keep(&self, function: &Function) -> Callback {
        if let Some(known) = self.slots.borrow().get(&function.to_pointer()) {
            return known.clone();
        }
        let info = function.info();
        let origin = info.source.zip(info.line_defined).and_then(|(chunk, line)| origin_of(&chunk, line));
        let mut callback =
            Callback { slot: u32::MAX, origin: origin.unwrap_or_else(|| self.caller()), returns: None };
        if self.stage.get() == super::Stage::Loading {
            let mut functions = self.functions.borrow_mut();
            callback.slot = functions.len() as u32;
            functions.push(function.clone());
            self.slots.borrow_mut().insert(function.to_pointer(), callback.clone());
        }
        callback
    }

    pub fn kept(&self, callback: &Callback) -> Option<Function> {
        self.functions.borrow().get(callback.slot as usize).cloned()
    }

    /// Calls a kept function, and gives a failure the best origin there is.
    pub fn attempt(&self, callback: &Callback, arguments: impl IntoLuaMulti) -> Result<MultiValue, Problem> {
        let Some(function) = self.kept(callback) else { return Ok(MultiValue::new()) };
        let blame = |problem: Problem| Problem {
            origin: problem.origin.or(Some(callback.origin.clone())),
            ..problem
        };
        self.profile.measure(callback, || self.protect(&function, arguments)).map_err(blame)
    }

    /// Runs a handler with an allowance of its own. Returns whether it ran to its end.
    pub fn run(&self, callback: &Callback, arguments: impl IntoLuaMulti) -> bool {
        if self.is_disabled(callback) {
            return false;
        }
        let due = self.due_cuts.borrow().iter().find(|cut| cut.slot == callback.slot).map(|cut| cut.steps);
        self.budget.cut_short.take();
        let outcome = self.within(due.map_or(Allowance::HANDLER, Allowance::repeating), || {
            self.attempt(callback, arguments).map_err(|problem| self.fail(callback, problem))
        });
        self.cuts
            .borrow_mut()
            .extend(self.budget.cut_short.take().map(|steps| Cut { slot: callback.slot, steps }));
        outcome.is_ok()
    }

    /// An error may be one guest's doing, so among guests only a function that runs away is stopped for all.
    fn fail(&self, callback: &Callback, problem: Problem) {
        let has_guests = self.game.borrow().as_ref().is_some_and(|game| game.state.has_guests);
        if has_guests && !self.budget.is_spent() {
            self.report(problem)
        } else {
            self.disable(callback, problem)
        }
    }

    /// Wraps a function that one mod hands to another, so that its failure is not its caller's.
    pub fn guard(&self, callback: Callback) -> mlua::Result<Function> {
        self.function(move |vm, arguments: MultiValue| -> Outcome<MultiValue> {
            if vm.is_disabled(&callback) {
                return Ok(MultiValue::new());
            }
            let before = vm.budget.reading();
            match vm.attempt(&callback, arguments).and_then(|results| vm.vet(&callback, results)) {
                Ok(results) => Ok(results),
                Err(problem) if vm.budget.was_spent_before(&before) => Err(problem.message.into()),
                // A seed must give the same map, or the same failure, however often it is tried.
                Err(problem)
                    if matches!(vm.stage.get(), super::Stage::Loading | super::Stage::Generating) =>
                {
                    Err(problem.to_string().into())
                }
                Err(problem) => {
                    vm.fail(&callback, problem);
                    vm.budget.restore(before);
                    Ok(MultiValue::new())
                }
            }
        })
    }

    /// Holds a function's answer against the shape that was declared for it, if any.
    fn vet(&self, callback: &Callback, results: MultiValue) -> Result<MultiValue, Problem> {
        let Some(shape) = &callback.returns else { return Ok(results) };
        let vetted = || -> Outcome<mlua::Value> {
            let mut answer = self.read("answer", results.front().unwrap_or(&mlua::Nil))?;
            let resolver =
                |kind: &str, id: &str| self.catalog.borrow().resolve(kind, id, &callback.origin.owner);
            match shape.check(&mut answer, &resolver).into_iter().next() {
                Some(flaw) => Err(within("answer", flaw).to_string().into()),
                None => self.write(&answer, Form::Copy),
            }
        };
        let blame =
            |failure: Failure| Problem::at(callback.origin.clone(), format!("this function's {}", failure.0));
        Ok([vetted().map_err(blame)?].into_iter().collect())
    }

    fn with_disabled<T>(&self, act: impl FnOnce(&mut std::collections::BTreeSet<u32>) -> T) -> T {
        match self.game.borrow_mut().as_mut() {
            Some(game) => act(&mut game.state.disabled),
            None => act(&mut self.disabled.borrow_mut()),
        }
    }

    fn is_disabled(&self, callback: &Callback) -> bool {
        self.with_disabled(|slots| slots.contains(&callback.slot))
    }

    pub fn disable(&self, callback: &Callback, problem: Problem) {
        self.with_disabled(|slots| slots.insert(callback.slot));
        self.report(problem);
    }
}
