//! Owns the running game: it ticks, journals and rewinds it, and swaps rules between ticks.
//! Everything that changes a game comes in through [`Host`].

mod autosave;
mod clock;
mod host;
mod initial_state;
mod journal;
mod reload_changes;

pub use autosave::{Autosave, SaveFailureLog};
pub use clock::{Stopwatch, TickClock};
pub use host::{DetachedGame, Host};
pub use initial_state::InitialState;
pub use journal::{Divergence, Recorder, Recording, default_replay_path};
pub use reload_changes::ReloadChanges;
