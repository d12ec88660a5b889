//! What a window is doing, and how it goes from one mode to the next. Nothing here needs a GPU.
//!
//! [`Mode`] owns the state of one mode, and [`Context`] what all share. [`transitions`] has every change of mode.

mod actions;
mod context;
pub(crate) mod dialogs;
pub mod files;
mod hosting;
mod mod_changes;
mod mod_jobs;
mod mod_list;
mod mod_screen_state;
mod mode;
pub(crate) mod preferences;
mod prompts;
pub(crate) mod reload;
mod saved_games;
#[cfg(test)]
mod tests;
pub mod transitions;
mod update;
mod visiting;

pub(crate) use actions::handle_actions;
pub use context::{Context, PLAYER, random_seed};
pub use mod_list::ModProblems;
pub use mode::{LiveGame, Mode};
pub use update::tick;
pub(crate) use update::{advance, autosave, report_script_errors, sync_interface};

/// One player's side of the game.
pub struct Client {
    pub mode: Mode,
    pub context: Context,
}

impl Client {
    /// Plays the context's game, and does not save it.
    pub fn new(context: Context) -> Self {
        Self { mode: Mode::Playing { autosave: None }, context }
    }
}
