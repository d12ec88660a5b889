//! Carries out what the mods' interface and the hero's controls ask for, as far as the mode allows.

use super::{
    context::Context, files, mod_changes, mod_screen_state::ModPage, mode::Mode, preferences,
    prompts::CoopDialog, saved_games, transitions,
};
use anyhow::{Context as _, Result};
use exile_script::interface::UiAction;

/// Handles one frame's actions. `has_input` says whether the player pressed or held anything on it.
pub fn handle_actions(mode: &mut Mode, context: &mut Context, actions: Vec<UiAction>, has_input: bool) {
    // One action may end the visit, and those after it still come from the host's scripts.
    let is_from_host = matches!(mode, Mode::Visiting(_));
    for action in actions {
        if matches!(mode, Mode::Closing) {
            return;
        }
        // A script must not fill the player's downloads, or call on indexes, by itself.
        if matches!(action, UiAction::ExportGame(_) | UiAction::UseModsOf(_)) && !has_input {
            continue;
        }
        let result = if is_from_host {
            handle_remote_action(mode, context, action, has_input)
        } else {
            handle_local_action(mode, context, action)
        };
        context.messages.report(result);
    }
}

/// A host's scripts have no say in a guest's saves, mods and stored settings.
fn handle_remote_action(
    mode: &mut Mode,
    context: &mut Context,
    action: UiAction,
    has_input: bool,
) -> Result<()> {
    let Mode::Visiting(visit) = mode else { return Ok(()) };
    match action {
        UiAction::Send(_)
        | UiAction::LeaveGame
        | UiAction::Quit
        | UiAction::OpenHosting
        | UiAction::OpenJoining => {
            handle_local_action(mode, context, action)?;
        }
        UiAction::SetOption(..) | UiAction::Bind(..) if has_input => {
            context.preferences.apply(&action);
            visit.record_setting(action);
        }
        UiAction::Remember(..) => context.preferences.apply(&action),
        _ => {}
    }
    Ok(())
}

fn handle_local_action(mode: &mut Mode, context: &mut Context, action: UiAction) -> Result<()> {
    match action {
        UiAction::Send(command) => mode.send(&mut context.host, command),
        // The hero's controls have already made commands of these.
        UiAction::UseSkill(..) | UiAction::Press(_) => {}
        UiAction::LeaveGame | UiAction::Quit if transitions::begins_slow_leave(mode) => {}
        UiAction::ExportGame(slot) => {
            files::export_save(context, slot).context("the game cannot be exported")?
        }
        UiAction::LeaveGame => transitions::leave_game(mode, context)?,
        UiAction::Quit => transitions::quit(mode, context)?,
        UiAction::OpenMods => context.prompts.open_mod_screen(ModPage::Installed),
        UiAction::OpenGames => context.prompts.open_mod_screen(ModPage::Games),
        // The title screen has no hero to play with.
        UiAction::OpenHosting | UiAction::OpenJoining if mode.is_title() => {}
        UiAction::OpenHosting => context.prompts.coop = Some(CoopDialog::Host { has_copied: false }),
        UiAction::OpenJoining => {
            context.prompts.coop = Some(CoopDialog::Join { typed: String::new(), error: None })
        }
        UiAction::SetOption(..) | UiAction::Bind(..) | UiAction::Remember(..) => {
            preferences::store(context, &action)?
        }
        UiAction::NewGame(_)
        | UiAction::NewChallenge(..)
        | UiAction::LoadGame(_)
        | UiAction::DeleteGame(_)
        | UiAction::ListBackups(_)
        | UiAction::UseModsOf(_)
        | UiAction::RestoreGame { .. } => handle_title_action(mode, context, action)?,
    }
    Ok(())
}

fn handle_title_action(mode: &mut Mode, context: &mut Context, action: UiAction) -> Result<()> {
    // An earlier action of the same frame may have begun a game.
    let Mode::Title { saves } = mode else { return Ok(()) };
    match action {
        UiAction::NewGame(hero) => transitions::new_game(mode, context, hero)?,
        UiAction::NewChallenge(name, hero) => transitions::new_challenge(mode, context, name, hero)?,
        UiAction::LoadGame(slot) => transitions::load_game(mode, context, slot)?,
        UiAction::UseModsOf(slot) => mod_changes::use_mods_of_save(context, slot)?,
        UiAction::DeleteGame(slot) => {
            saved_games::delete(context, slot).context("the game cannot be deleted")?;
            *saves = saved_games::list(context);
        }
        UiAction::RestoreGame { slot, backup } => {
            saved_games::restore(context, slot, backup).context("the backup cannot be restored")?;
            *saves = saved_games::list(context);
        }
        UiAction::ListBackups(slot) => {
            let save =
                saves.iter_mut().find(|save| save.slot == slot).context("there is no such saved game")?;
            save.backups = saved_games::list_backups(context, slot)?;
        }
        _ => {}
    }
    Ok(())
}
