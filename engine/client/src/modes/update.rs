//! What each mode does as time passes: ticking, saving, and reporting what scripts did wrong.

use super::{
    context::{Context, PLAYER},
    dialogs,
    mode::Mode,
    prompts::CoopDialog,
    transitions,
};
use exile_script::Diagnostics;

/// Runs the ticks that are due after that many seconds. `is_paused` is the interface's wish, which co-op ignores.
pub fn advance(mode: &mut Mode, context: &mut Context, seconds: f32, is_paused: bool) {
    if matches!(mode, Mode::Hosting(_)) {
        return poll_server(mode, context);
    }
    let is_stopped = dialogs::stops_time(mode, context) || is_paused && mode.coop().is_none();
    for _ in 0..context.clock.advance(if is_stopped { 0.0 } else { seconds }) {
        tick(mode, context);
    }
}

/// Runs one tick. A hosted game ticks on the server's thread instead.
pub fn tick(mode: &mut Mode, context: &mut Context) {
    match mode {
        Mode::Title { .. } | Mode::Playing { .. } | Mode::Designing => tick_local_game(context),
        Mode::Hosting(_) | Mode::Closing => {}
        Mode::Visiting(visit) => {
            let Some(end) = visit.tick(context) else { return };
            let returned = transitions::leave_coop(mode, context);
            context.messages.report(returned);
            context.prompts.coop = Some(CoopDialog::VisitOver(end));
        }
    }
}

fn tick_local_game(context: &mut Context) {
    if let Some(bot) = &mut context.bot {
        context.host.run_bot(PLAYER, bot);
    }
    context.host.tick();
    if let Ok(view) = context.host.game().view_without_others(PLAYER) {
        context.feedback.handle_cues(&view);
    }
}

/// Takes in the server's report while hosting, and stops hosting if its thread has ended.
fn poll_server(mode: &mut Mode, context: &mut Context) {
    let Mode::Hosting(hosting) = mode else { return };
    // This is asked first, so that the report of a thread that ends has its last words.
    let has_ended = hosting.server.is_finished();
    hosting.poll(context);
    if has_ended {
        let stopped = transitions::leave_coop(mode, context);
        context.messages.report(stopped);
    }
}

/// Begins a save if one is due, and shows why saving fails for as long as it does.
pub fn autosave(mode: &mut Mode, context: &mut Context) {
    let failure = match mode {
        Mode::Playing { autosave: Some(autosave) } => {
            // The error is shown below.
            let _ = autosave.update(&mut context.host);
            if autosave.is_busy() {
                return;
            }
            autosave.last_error()
        }
        Mode::Hosting(hosting) => hosting.save_failure(),
        Mode::Visiting(visit) => visit.guest.save_failure(),
        _ => None,
    };
    context.messages.set_save_failure(failure);
}

/// Brings the mods' interface up to date with the rules, the mode and the preferences.
pub fn sync_interface(mode: &Mode, context: &mut Context) {
    let generation = context.generation();
    let loaded = context.ui.sync_rules(mode.rules(&context.host), generation);
    context.messages.report(loaded);
    let saves = if let Mode::Title { saves } = mode { &saves[..] } else { &[] };
    context.ui.sync_shell(&context.preferences, mode.coop(), saves, context.mods.games().len() > 1);
}

pub fn report_script_errors(mode: &Mode, context: &mut Context) {
    if let Some(diagnostics) = context.host.take_diagnostics() {
        let may_be_stopped = !context.host.game().state.has_guests;
        context.report_script_error(diagnostics, may_be_stopped);
    }
    if let Some(warning) = context.ui.interface.take_font_warnings().first() {
        context.messages.warn(warning);
    }
    let problems = context.ui.interface.take_problems();
    if !problems.is_empty() {
        let mods = mode.rules(&context.host).mods().clone();
        context.report_script_error(Diagnostics { problems, mods }, true);
    }
}
