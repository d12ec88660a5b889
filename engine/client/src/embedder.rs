//! Where a program around the game, such as a web page, joins the main loop.

use crate::{input::InputState, modes::Client};
use anyhow::Result;
use exile_script::interface::TextField;

/// What an embedder may want to know of a frame.
pub struct FrameReport {
    /// In logical pixels.
    pub text_field: Option<TextField>,
    /// Whether any field of text may be listening.
    pub is_typing: bool,
    /// Whether the interface has paused the game, as its menu does.
    pub is_paused: bool,
}

pub trait Embedder {
    /// Runs first on each frame. Returns whether a game without others must stand still.
    fn begin_frame(&mut self, client: &mut Client) -> bool;

    /// Adds input that the window system does not report.
    fn add_input(&mut self, client: &Client, input: &mut InputState);

    fn end_frame(&mut self, client: &mut Client, report: FrameReport);

    /// The game has ended, by the player's wish or by this error.
    fn close(&mut self, result: &Result<()>);
}
