//! The engine's own dialogs: what each says, and what its answers do. No mod words or answers them.

mod coop;
pub mod mod_screen;
mod questions;

use super::{context::Context, mode::Mode};
use crate::{
    input::InputState,
    ui::{dialog_renderer::DialogRenderer, pen::Pen},
};
use anyhow::Result;
use exile_net::GuestStatus;

/// Whether a question or a co-op dialog is on the screen. A guest has one until it plays.
pub fn is_open(mode: &Mode, context: &Context) -> bool {
    !context.prompts.questions.is_empty()
        || context.prompts.coop.is_some()
        || matches!(mode, Mode::Visiting(visit) if visit.guest.status() != GuestStatus::Playing)
}

/// A game alone waits for an open dialog or mod screen.
pub fn stops_time(mode: &Mode, context: &Context) -> bool {
    mode.coop().is_none() && (context.prompts.is_mod_screen_open || is_open(mode, context))
}

/// Lays out the first question, or else the co-op dialog, and acts on its answer.
pub fn update(
    mode: &mut Mode,
    context: &mut Context,
    renderer: &mut DialogRenderer,
    pen: Pen,
    input: &InputState,
) -> Result<()> {
    if matches!(mode, Mode::Closing) {
        return Ok(());
    }
    if let Some(question) = context.prompts.questions.front() {
        let Some(is_yes) = renderer.dialog(pen, questions::describe(question), input) else { return Ok(()) };
        return questions::answer(mode, context, is_yes);
    }
    coop::edit_invitation(mode, context, input);
    let Some(dialog) = coop::describe(mode, context) else { return Ok(()) };
    let Some(answer) = renderer.dialog(pen, dialog, input) else { return Ok(()) };
    coop::answer(mode, context, answer)
}
