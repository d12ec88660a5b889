//! What debuggers and coverage tools need of a VM: hearing of its lines, and looking into it while it waits.

mod coverage;
mod data_path;
mod expressions;
mod variables;

pub use crate::vm::{
    executable_lines,
    tracer::{
        Chunk, ChunkId, CodePoint, History, Suspended, Tracer, current_tracer, is_tracing, with_tracer,
    },
    without_clock,
};
pub use coverage::Coverage;
pub use data_path::DataPath;
pub use variables::{Frame, Inspector, Reference, Variable};
