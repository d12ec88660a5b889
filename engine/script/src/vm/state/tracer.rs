//! Where debuggers and coverage tools join a VM. A thread has at most one [`Tracer`], which hears of every VM that
//! the thread creates afterwards, except those of art.

use exile_data::{Problem, SourceLocation};
use mlua::Lua;
use std::{cell::RefCell, ops::RangeInclusive, rc::Rc};

/// Preparing a file takes time in the square of its length, so longer ones are not traced.
pub const MAX_TRACED_LINES: usize = 10_000;

thread_local! {
    static TRACER: RefCell<Option<Rc<dyn Tracer>>> = const { RefCell::new(None) };
}

/// A tracer's own number for a version of a file.
pub type ChunkId = u32;

/// A file that a VM has loaded.
pub struct Chunk<'a> {
    pub owner: &'a str,
    /// The mod's folder or archive.
    pub location: &'a str,
    pub file: &'a str,
    pub text: &'a str,
    /// The lines that have code, in order.
    pub lines: Vec<u32>,
}

/// Where a VM is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CodePoint {
    pub chunk: ChunkId,
    pub line: u32,
    /// The number of functions that are running in that VM.
    pub depth: u32,
}

/// A VM that waits for a tracer's function to return.
#[derive(Clone, Copy)]
pub struct Suspended<'a>(pub(crate) &'a Lua);

/// The past of the running game. It has segments, such as ticks, which are numbered from 0 and can be run again in
/// other VMs. The game itself is not touched by that.
pub trait History {
    /// Does what the next replay would otherwise begin with.
    fn prepare(&self) {}

    /// Runs these segments for as long as `is_wanted` says so. Earlier ones may be run before them.
    fn replay(&self, segments: RangeInclusive<u64>, is_wanted: Rc<dyn Fn() -> bool>) -> Result<(), String>;

    /// A segment in words, such as "tick 12".
    fn describe(&self, segment: u64) -> String;
}

#[expect(unused_variables, reason = "the names document the functions that do nothing by default")]
pub trait Tracer {
    /// Whether a mod's files are traced.
    fn traces(&self, owner: &str) -> bool;

    fn chunk_loaded(&self, chunk: Chunk) -> ChunkId;

    /// A line is about to run.
    fn line(&self, vm: Suspended, at: CodePoint);

    /// The engine calls into a VM in which nothing runs. Returns whether [`Self::instruction`] is wanted for that call.
    fn begin_call(&self, vm: Suspended) -> bool {
        false
    }

    fn end_call(&self, vm: Suspended) {}

    /// An instruction other than a line's first is about to run.
    fn instruction(&self, vm: Suspended, at: CodePoint) {}

    /// An error that no script will catch has been raised.
    fn error(&self, vm: Suspended, at: CodePoint, problem: &Problem) {}

    /// A problem is reported: an error that has ended a call, or a mistake that the engine has found afterwards.
    fn problem(&self, problem: &Problem) {}

    /// A script prints. Returns whether the line is to be logged as usual.
    fn print(&self, text: &str, origin: &SourceLocation) -> bool {
        true
    }

    /// What runs from now on belongs to this history.
    fn set_history(&self, history: Rc<dyn History>) {}

    fn begin_segment(&self, segment: u64) {}
}

pub fn current_tracer() -> Option<Rc<dyn Tracer>> {
    TRACER.with_borrow(Clone::clone)
}

pub fn is_tracing() -> bool {
    TRACER.with_borrow(Option::is_some)
}

/// Runs something with another tracer, or with none.
pub fn with_tracer<T>(tracer: Option<Rc<dyn Tracer>>, run: impl FnOnce() -> T) -> T {
    let outer = TRACER.replace(tracer);
    let result = run();
    TRACER.set(outer);
    result
}
