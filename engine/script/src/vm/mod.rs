//! One sandboxed Lua VM, and all that Rust keeps beside it.

mod budget;
mod bytecode;
mod calls;
mod clock;
mod containment;
pub mod convert;
mod data;
mod globals;
mod identities;
mod maths;
mod memo;
mod mentions;
mod modules;
mod profile;
mod reports;
mod sandbox;
mod weak_tables;

pub use budget::Budget;
pub use clock::thread_time;
pub use containment::OnError;
pub use profile::FunctionCost;
pub use sandbox::make_strict;

use crate::{
    Catalog, ModSet,
    interface::UiState,
    testing::{TestCase, TestHarness},
};
use budget::Watchdog;
use exile_data::{Callback, Id, Problem, SourceLocation, Value, ZoneId};
use exile_map::{GridError, canvas::MapCanvas};
use exile_sim::{DataHolder, Game, SimError};
use mlua::{Function, Lua, Table};
use rustc_hash::{FxHashMap, FxHashSet};
use std::{
    cell::{Cell, OnceCell, RefCell, RefMut},
    collections::{BTreeMap, BTreeSet, VecDeque},
    ffi::c_void,
    ops::Deref,
    rc::Rc,
    sync::Arc,
};

const MAX_INTERNED: usize = 8192;
const MAX_INTERNED_BYTES: usize = 64;

/// What scripts are being run for, which decides what they may do.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Stage {
    #[default]
    Loading,
    Generating,
    Playing(ZoneId),
    Drawing,
}

/// What a VM is for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Role {
    #[default]
    Rules,
    Interface,
    Test,
}

/// Why a call from Lua was refused. It becomes a Lua error at the caller's line.
#[derive(Debug)]
pub struct ScriptError(pub String);

pub type Outcome<T> = Result<T, ScriptError>;

macro_rules! failures {
    ($($cause:ty),*) => {$(
        impl From<$cause> for ScriptError {
            fn from(cause: $cause) -> Self {
                Self(cause.to_string())
            }
        }
    )*};
}

failures!(String, &str, SimError, GridError);

impl From<mlua::Error> for ScriptError {
    fn from(error: mlua::Error) -> Self {
        Self(calls::error_message(&error))
    }
}

impl From<ScriptError> for mlua::Error {
    fn from(failure: ScriptError) -> Self {
        Self::RuntimeError(failure.0)
    }
}

/// Where the clock or the memory stopped a handler. That may differ from run to run, so replays are told.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub struct Cutoff {
    slot: u32,
    steps: u64,
}

/// A zone, or `None` for the map being drawn, and the name of one of its methods.
type MethodKey = (Option<ZoneId>, &'static str);

#[derive(Default)]
pub struct Context {
    pub mods: ModSet,
    pub role: Cell<Role>,
    pub stage: Cell<Stage>,
    pub catalog: RefCell<Rc<Catalog>>,
    /// The game, lent for as long as a rule runs.
    pub game: RefCell<Option<Game>>,
    pub canvas: RefCell<Option<MapCanvas>>,
    pub frame: RefCell<UiState>,
    pub(crate) cases: RefCell<Vec<TestCase>>,
    pub(crate) bench: RefCell<Option<Box<TestHarness>>>,
    /// Whose data the console sees, if not that of the last mod to load.
    pub console_mod: RefCell<Option<Arc<str>>>,
    pub profiler: profile::Profiler,
    /// The last lines that were printed.
    pub printed: RefCell<VecDeque<String>>,
    pub(crate) handlers: RefCell<FxHashMap<Id, Vec<crate::catalog::EventHandler>>>,
    pub exports: RefCell<BTreeMap<Arc<str>, Value>>,
    /// Lua values that are costly to build and never change, by a name that their builder chose.
    pub cache: memo::Memo<mlua::Value>,
    /// Full ids by kind, writer and written name, once all is loaded.
    resolved: memo::Memo<Id>,
    /// Mods' ids and tables' keys, each held once.
    interned: RefCell<FxHashSet<Arc<str>>>,
    pub(crate) members: crate::api::handles::MemberCache,
    functions: RefCell<Vec<Function>>,
    slots: RefCell<FxHashMap<*const c_void, Callback>>,
    /// The failed functions of a VM that has no game to note them in.
    disabled: RefCell<BTreeSet<u32>>,
    /// The mods that have called `exile.survive_errors`.
    pub survivors: RefCell<BTreeSet<Arc<str>>>,
    pub bound_methods: RefCell<FxHashMap<MethodKey, Function>>,
    data: RefCell<FxHashMap<DataHolder, BTreeMap<Arc<str>, Table>>>,
    /// `None` while a module is being loaded.
    modules: RefCell<FxHashMap<String, Option<mlua::Value>>>,
    environment: OnceCell<Table>,
    globals: globals::GlobalTracker,
    object_ids: OnceCell<identities::ObjectIds>,
    protector: OnceCell<(Function, Function)>,
    /// Does nothing; see [`Vm::spare_error_slot`].
    idle: OnceCell<Function>,
    caught_error: RefCell<Option<Problem>>,
    watchdog: Watchdog,
    pub cutoffs: RefCell<Vec<Cutoff>>,
    /// Those to repeat.
    pub due_cutoffs: RefCell<Vec<Cutoff>>,
    reports: RefCell<reports::ProblemLog>,
}

#[derive(Clone)]
pub struct Vm {
    pub lua: Lua,
    context: Rc<Context>,
}

impl Deref for Vm {
    type Target = Context;

    fn deref(&self) -> &Context {
        &self.context
    }
}

impl Vm {
    /// A Lua function whose failure is a Lua error.
    pub fn create_function<A: mlua::FromLuaMulti, R: mlua::IntoLuaMulti>(
        &self,
        body: impl Fn(&Vm, A) -> Outcome<R> + 'static,
    ) -> mlua::Result<Function> {
        self.create_unchecked_function(move |vm, arguments| body(vm, A::from_lua_multi(arguments, &vm.lua)?))
    }

    /// Like [`Self::function`] and faster, for arguments that every Lua value fits.
    pub fn create_unchecked_function<A: mlua::FromLuaMulti, R: mlua::IntoLuaMulti>(
        &self,
        body: impl Fn(&Vm, A) -> Outcome<R> + 'static,
    ) -> mlua::Result<Function> {
        let context = Rc::downgrade(&self.context);
        self.lua.create_function(move |lua, arguments| {
            let context = context.upgrade().expect("Lua holds the context for as long as it runs");
            let vm = Self { lua: lua.clone(), context };
            Ok(body(&vm, arguments).inspect_err(|_| vm.spare_error_slot())?)
        })
    }

    /// mlua keeps a pool of slots for errors, and each error takes one away. An interrupt that finds the pool
    /// empty makes a slot by shifting the running Lua frame, which also grows that frame for good, so caught
    /// errors would take quadratic time. Any call from Rust to Rust leaves a spare in the pool.
    fn spare_error_slot(&self) {
        if let Some(idle) = self.idle.get() {
            // It fails only when the stack or the memory is used up, and the error at hand matters more.
            let _ = idle.call::<()>(());
        }
    }

    /// The one copy of a word that is likely to come again.
    pub fn intern(&self, text: &str) -> Arc<str> {
        let mut words = self.interned.borrow_mut();
        words.get(text).cloned().unwrap_or_else(|| {
            let word: Arc<str> = text.into();
            if words.len() < MAX_INTERNED && text.len() <= MAX_INTERNED_BYTES {
                words.insert(word.clone());
            }
            word
        })
    }

    /// The lines of Lua that are running, innermost first.
    pub fn stack_trace(&self) -> impl Iterator<Item = SourceLocation> {
        let frame = |level| {
            self.lua.inspect_stack(level, |debug| origin_of(&debug.source().source?, debug.current_line()?))
        };
        (0..64).map_while(frame).flatten()
    }

    /// The line that called into Rust.
    pub fn caller(&self) -> SourceLocation {
        self.stack_trace().next().unwrap_or_default()
    }

    /// The mod of that line.
    pub fn calling_mod(&self) -> Arc<str> {
        let owner =
            |debug: &mlua::debug::Debug| Some(self.intern(owner_and_file(&debug.source().source?)?.0));
        // Level 0 is the function that asks.
        (1..64).map_while(|level| self.lua.inspect_stack(level, owner)).flatten().next().unwrap_or_default()
    }

    /// The full id of a definition, as the calling mod means it.
    pub fn resolve(&self, kind: &str, written: &str) -> Result<Id, String> {
        let writer = if written.contains(':') { Arc::default() } else { self.calling_mod() };
        let look_up = || self.catalog.borrow().resolve(kind, written, &writer);
        if self.stage.get() == Stage::Loading {
            look_up()
        } else {
            self.resolved.get_or_try_insert(&[kind, &writer, written], look_up)
        }
    }

    pub fn current_zone(&self) -> Outcome<ZoneId> {
        match self.stage.get() {
            Stage::Playing(zone) => Ok(zone),
            Stage::Loading => {
                Err("there is no game yet while scripts load; do this in a handler, see `exile.on`".into())
            }
            Stage::Generating => {
                Err("a generator sees only its map, so that a seed always gives the same one".into())
            }
            Stage::Drawing => {
                Err("the interface sees only its `view`; rules publish to it with `show`".into())
            }
        }
    }

    pub fn game(&self) -> Outcome<RefMut<'_, Game>> {
        self.current_zone()?;
        RefMut::filter_map(self.game.borrow_mut(), Option::as_mut).map_err(|_| "there is no game".into())
    }

    pub fn canvas(&self) -> Outcome<RefMut<'_, MapCanvas>> {
        let finished = |_| "a map can be drawn on only while its `generate` runs".into();
        RefMut::filter_map(self.canvas.borrow_mut(), Option::as_mut).map_err(finished)
    }

    pub fn expect_loading(&self, what: &str) -> Outcome<()> {
        match self.stage.get() {
            Stage::Loading => Ok(()),
            _ => {
                Err(format!("`{what}` works only while scripts load; call it at the top level of a file")
                    .into())
            }
        }
    }

    /// Notes a problem, unless the same one has been noted before.
    pub fn report(&self, problem: Problem) {
        self.reports.borrow_mut().add(problem);
    }

    /// Like [`Self::report`], for a function that will be called again.
    pub fn report_recurring(&self, problem: Problem) {
        self.reports.borrow_mut().add_recurring(problem);
    }

    /// Runs one mod's part of a load. What goes wrong in it is that mod's doing, unless it names another.
    pub fn on_behalf_of<T>(&self, owner: &str, run: impl FnOnce() -> T) -> T {
        let earlier = self.reports.borrow().pending_count();
        let result = run();
        self.reports.borrow_mut().blame_since(earlier, &owner.into());
        result
    }

    pub fn is_report_limit_reached(&self, owner: &str) -> bool {
        self.reports.borrow().is_full(owner)
    }

    pub fn take_problems(&self) -> Vec<Problem> {
        self.reports.borrow_mut().take()
    }
}

/// Reads a chunk's name, `=mod/file`. Rust functions and the engine's own Lua have none like it.
fn owner_and_file(chunk: &str) -> Option<(&str, &str)> {
    chunk.strip_prefix('=')?.split_once('/')
}

fn origin_of(chunk: &str, line: usize) -> Option<SourceLocation> {
    let (owner, file) = owner_and_file(chunk)?;
    Some(SourceLocation { owner: owner.into(), file: file.into(), line: line as u32 })
}

/// The line where a function is written.
pub fn origin_of_function(function: &Function) -> Option<SourceLocation> {
    let info = function.info();
    origin_of(&info.source?, info.line_defined?)
}

#[cfg(test)]
mod tests;
