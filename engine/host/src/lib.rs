//! Owns the running game: it ticks, journals and rewinds it, and swaps rules between ticks.
//! Everything that changes a game comes in through [`Host`].

mod autosave;
mod changes;
mod clock;
mod handover;
mod host;
mod journal;
mod opening;

pub use autosave::{Autosave, SaveFailureLog};
pub use changes::ReloadChanges;
pub use clock::{Stopwatch, TickClock};
pub use handover::DetachedGame;
pub use host::Host;
pub use journal::{Divergence, Recorder, Recording};
pub use opening::InitialState;
