//! The parts of a VM's state that outlast its stages.

mod caches;
mod clock;
mod globals;
mod memo;
mod object_ids;
mod problems;
mod profiler;
pub mod tracer;
mod watchdog;

pub use caches::Caches;
pub use clock::{thread_time, time_limit, without_clock};
pub use problems::ProblemLog;
pub use profiler::{FunctionCost, Profiler};
pub use watchdog::{Budget, Cutoff, Watchdog};

use exile_data::{Callback, Id, Problem, Value};
use exile_sim::{DataHolder, Game};
use globals::GlobalTracker;
use mlua::{Function, Lua, Table};
use object_ids::ObjectIds;
use rustc_hash::FxHashMap;
use std::{
    cell::{Cell, OnceCell, RefCell},
    collections::{BTreeMap, BTreeSet, VecDeque},
    ffi::c_void,
    rc::Rc,
    sync::Arc,
};
use tracer::{ChunkId, Tracer};

/// The state behind `require`, `print`, `tostring`, the globals and protected calls.
pub struct Sandbox {
    /// The environment of all files. It is set last, once the globals are complete.
    pub environment: OnceCell<Table>,
    pub globals: GlobalTracker,
    /// What each file returned, by `mod/path`. `None` while the file is running.
    pub modules: RefCell<FxHashMap<String, Option<mlua::Value>>>,
    pub object_ids: ObjectIds,
    /// The last lines that were printed.
    pub printed: RefCell<VecDeque<String>>,
    /// Lua's own `xpcall`, from before the prelude wraps it.
    pub xpcall: Function,
    /// The handler for `xpcall`, which fills `caught_error`.
    pub error_handler: OnceCell<Function>,
    pub caught_error: RefCell<Option<Problem>>,
    /// A Rust function that does nothing, for `Vm::spare_error_slot`.
    pub no_op: Function,
}

impl Sandbox {
    /// Must be called before weak tables are disabled, since [`ObjectIds`] needs some.
    pub fn new(lua: &Lua) -> mlua::Result<Self> {
        Ok(Self {
            environment: OnceCell::new(),
            globals: GlobalTracker::default(),
            modules: RefCell::default(),
            object_ids: ObjectIds::new(lua)?,
            printed: RefCell::default(),
            xpcall: lua.globals().get("xpcall")?,
            error_handler: OnceCell::new(),
            caught_error: RefCell::default(),
            no_op: lua.create_function(|_, ()| Ok(()))?,
        })
    }
}

/// The Lua functions that Rust can call.
#[derive(Default)]
pub struct CallbackRegistry {
    /// The functions by slot.
    pub functions: Vec<Function>,
    pub by_address: FxHashMap<*const c_void, Callback>,
    /// The slots of failed functions, where no game is lent to record them.
    pub disabled: BTreeSet<u32>,
    /// The mods that have called `exile.survive_errors`.
    pub surviving_mods: BTreeSet<Arc<str>>,
}

/// The `data` tables that scripts have used since they were last dropped.
#[derive(Default)]
pub struct ScriptData {
    /// The tables by holder and mod.
    pub tables: FxHashMap<DataHolder, BTreeMap<Arc<str>, Table>>,
    /// The mod whose data the console sees. `None` means the last mod to load.
    pub console_mod: Option<Arc<str>>,
}

/// What a VM keeps for the tools that watch it.
#[derive(Default)]
pub struct Debugging {
    pub tracer: Option<Rc<dyn Tracer>>,
    /// The traced files, by the names of their chunks.
    pub chunks: RefCell<FxHashMap<Box<[u8]>, ChunkId>>,
    /// Whether a debugger's expression is running, which must change nothing.
    pub is_looking: Cell<bool>,
    /// The real game, while such an expression works on a copy.
    pub game_aside: RefCell<Option<Game>>,
    pub traced_events: RefCell<BTreeMap<Id, EventTrace>>,
}

/// What `exile.trace` has asked for.
pub struct EventTrace {
    /// How many more firings are reported.
    pub times: u32,
    /// The fields that a firing must have.
    pub only: BTreeMap<String, Value>,
}
