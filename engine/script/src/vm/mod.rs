//! One sandboxed Lua VM, and all that Rust keeps beside it.

mod access;
mod calls;
mod containment;
mod convert;
mod data;
mod describe;
mod error;
mod handle;
mod hooks;
mod location;
mod looking;
mod memory;
mod random;
mod sandbox;
mod stage;
mod state;
mod strict;

pub use containment::OnError;
pub use convert::{TableMode, prefix_path, with_id};
pub use describe::{Detail, data_name, is_identifier, with_key};
pub use error::{ScriptError, ScriptResult};
pub use handle::Handle;
pub use hooks::executable_lines;
pub use location::{origin_of, origin_of_function};
pub use sandbox::compile_ahead;
pub use stage::{EventHandler, EventHandlers, LoadRequest, Role, Stage};
pub use state::{Budget, Cutoff, EventTrace, FunctionCost, thread_time, time_limit, tracer, without_clock};
pub use strict::make_strict;

use crate::{catalog::Catalog, mods::ModSet};
use exile_data::{Id, Problem, SourceLocation, Value};
use location::owner_and_file;
use mlua::{Function, Lua};
use stage::Stages;
use state::{Caches, CallbackRegistry, Debugging, ProblemLog, Profiler, Sandbox, ScriptData, Watchdog};
use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    ops::Deref,
    rc::Rc,
    sync::Arc,
};

/// What Rust keeps beside a Lua state in every stage. What only one stage has is in [`Stages`], and the `ui` and
/// `test` tables own their contexts.
pub struct VmState {
    pub mods: ModSet,
    role: Cell<Role>,
    catalog: RefCell<Rc<Catalog>>,
    stages: Stages,
    sandbox: Sandbox,
    callbacks: RefCell<CallbackRegistry>,
    data: RefCell<ScriptData>,
    /// What each mod gave to `exile.export`.
    pub exports: RefCell<BTreeMap<Arc<str>, Value>>,
    pub caches: Caches,
    pub watchdog: Watchdog,
    pub profiler: Profiler,
    problems: RefCell<ProblemLog>,
    pub debugging: Debugging,
}

impl VmState {
    fn new(mods: ModSet, catalog: Rc<Catalog>, role: Role, sandbox: Sandbox) -> Self {
        Self {
            mods,
            role: Cell::new(role),
            catalog: RefCell::new(catalog),
            stages: Stages::default(),
            sandbox,
            callbacks: RefCell::default(),
            data: RefCell::default(),
            exports: RefCell::default(),
            caches: Caches::default(),
            watchdog: Watchdog::default(),
            profiler: Profiler::default(),
            problems: RefCell::default(),
            debugging: Debugging {
                tracer: tracer::current_tracer().filter(|_| role != Role::Art),
                ..Debugging::default()
            },
        }
    }
}

pub struct Vm {
    pub lua: Lua,
    state: Rc<VmState>,
}

impl Deref for Vm {
    type Target = VmState;

    fn deref(&self) -> &VmState {
        &self.state
    }
}

impl Vm {
    /// The VM that a Lua state belongs to.
    pub fn of(lua: &Lua) -> Self {
        let state = lua.app_data_ref::<Rc<VmState>>().expect("the sandbox was set up").clone();
        Self { lua: lua.clone(), state }
    }

    /// A Lua function whose failure is a Lua error.
    pub fn create_function<A: mlua::FromLuaMulti, R: mlua::IntoLuaMulti>(
        &self,
        body: impl Fn(&Vm, A) -> ScriptResult<R> + 'static,
    ) -> mlua::Result<Function> {
        self.create_unchecked_function(move |vm, arguments| body(vm, A::from_lua_multi(arguments, &vm.lua)?))
    }

    /// Like [`Self::create_function`] and faster, for arguments that every Lua value fits.
    pub fn create_unchecked_function<A: mlua::FromLuaMulti, R: mlua::IntoLuaMulti>(
        &self,
        body: impl Fn(&Vm, A) -> ScriptResult<R> + 'static,
    ) -> mlua::Result<Function> {
        let state = Rc::downgrade(&self.state);
        self.lua.create_function(move |lua, arguments| {
            let state = state.upgrade().expect("Lua holds the context for as long as it runs");
            let vm = Self { lua: lua.clone(), state };
            Ok(body(&vm, arguments).inspect_err(|_| vm.spare_error_slot())?)
        })
    }

    /// Works around mlua 0.12, which keeps a pool of slots for errors, of which each error takes one away. An
    /// interrupt that finds the pool empty makes a slot by shifting the running Lua frame (`reserve_new` in its
    /// `callback_error_ext`). That also grows the frame for good, so caught errors would take quadratic time. Any
    /// call from Rust to Rust leaves a spare in the pool. A test in `tests.rs` fails without this.
    fn spare_error_slot(&self) {
        // The call fails only when the stack or the memory is used up, and the error at hand matters more.
        let _ = self.sandbox.no_op.call::<()>(());
    }

    /// The lines of Lua that are running, innermost first.
    pub fn stack_trace(&self) -> impl Iterator<Item = SourceLocation> {
        let frame = |level| {
            self.lua.inspect_stack(level, |debug| origin_of(&debug.source().source?, debug.current_line()?))
        };
        (0..64).map_while(frame).flatten()
    }

    pub fn traceback(&self) -> String {
        let line = |debug: &mlua::debug::Debug| {
            let origin = origin_of(&debug.source().source?, debug.current_line()?)?;
            Some(debug.names().name.map_or(origin.to_string(), |name| format!("{origin} in {name}")))
        };
        (0..64)
            .map_while(|level| self.lua.inspect_stack(level, line))
            .flatten()
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// The line that called into Rust.
    pub fn caller(&self) -> SourceLocation {
        self.stack_trace().next().unwrap_or_default()
    }

    /// The mod of the line that called into Rust.
    pub fn calling_mod(&self) -> Arc<str> {
        let owner =
            |debug: &mlua::debug::Debug| Some(self.caches.intern(owner_and_file(&debug.source().source?)?.0));
        // Level 0 is the function that asks.
        (1..64).map_while(|level| self.lua.inspect_stack(level, owner)).flatten().next().unwrap_or_default()
    }

    /// The full id of a definition, as the calling mod means it.
    pub fn resolve(&self, kind: &str, written: &str) -> Result<Id, String> {
        let mod_id = if written.contains(':') { Arc::default() } else { self.calling_mod() };
        let look_up = || self.catalog().resolve(kind, written, &mod_id);
        if self.stage() == Stage::Loading {
            look_up()
        } else {
            self.caches.resolved_ids.get_or_try_insert(&[kind, &mod_id, written], look_up)
        }
    }

    /// Reports a problem, unless the same one has been reported before.
    pub fn report(&self, problem: Problem) {
        if self.announce(&problem) {
            self.problems.borrow_mut().add(problem);
        }
    }

    /// Like [`Self::report`], for a function that will be called again.
    pub fn report_recurring(&self, problem: Problem) {
        if self.announce(&problem) {
            self.problems.borrow_mut().add_recurring(problem);
        }
    }

    /// Tells the tracer of a problem. Returns false if it is a debugger's expression that has caused it.
    fn announce(&self, problem: &Problem) -> bool {
        let is_real = !self.debugging.is_looking.get();
        if let Some(tracer) = self.debugging.tracer.as_ref().filter(|_| is_real) {
            tracer.problem(problem);
        }
        is_real
    }

    /// The first problem since the last call, even one that has been reported before.
    pub fn take_latest_problem(&self) -> Option<Problem> {
        self.problems.borrow_mut().latest.take()
    }

    /// Runs one mod's part of a load. That mod is the culprit of each problem that names no other.
    pub fn on_behalf_of<T>(&self, owner: &str, run: impl FnOnce() -> T) -> T {
        let earlier = self.problems.borrow().pending_count();
        let result = run();
        self.problems.borrow_mut().blame_since(earlier, &owner.into());
        result
    }

    pub fn is_report_limit_reached(&self, owner: &str) -> bool {
        self.problems.borrow().is_full(owner)
    }

    /// The lines that scripts have printed since the last call, as far as they were kept.
    pub fn take_printed(&self) -> Vec<String> {
        self.sandbox.printed.take().into()
    }

    pub fn take_problems(&self) -> Vec<Problem> {
        self.problems.borrow_mut().take()
    }
}

#[cfg(test)]
mod tests;
