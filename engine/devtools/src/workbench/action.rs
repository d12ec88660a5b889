//! What a panel can ask for.

use exile_data::{SourceLocation, Value};
use exile_lab::Tunable;
use exile_script::TracedValue;

pub enum ToolAction {
    Tune(Tunable, Box<TracedValue>, Value),
    Undo,
    OpenInEditor(SourceLocation),
    /// Runs a line of Lua, which the journal keeps.
    Console(String),
    /// Begins the hero's zone anew: on the same seed, unless one is given.
    Regenerate(Option<u64>),
    TakeControl,
}
