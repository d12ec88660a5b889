//! Hot reload: loading the mods again after an edit, and swapping the rules as the mode requires.

use super::{context::Context, mode::Mode, prompts::Question, saved_games};
use anyhow::Result;
use exile_host::ReloadChanges;
use exile_script::{ModSet, NewerData, Rules};
use exile_storage::LoadedMods;

/// The mods, if they were edited and have loaded. If one is older than the game's data, the player is asked instead.
/// A guest's edits wait until the visit is over.
pub fn poll_edits(mode: &Mode, context: &mut Context) -> Option<LoadedMods> {
    context.retired_ui = None;
    if matches!(mode, Mode::Visiting(_)) {
        return None;
    }
    let scan = context.mods.watcher.as_mut()?.poll()?;
    let running = context.host.rules();
    let loaded = match scan.load(running.mods(), &running.art) {
        Ok(loaded) => loaded,
        Err(diagnostics) => {
            context.messages.reload_failed(&diagnostics);
            context.mods.reload_errors = diagnostics.problems;
            return None;
        }
    };
    context.prompts.questions.retain(|question| !matches!(question, Question::Reload { .. }));
    let newer = newer_data(mode, context, loaded.rules.mods());
    if newer.is_empty() {
        return Some(loaded);
    }
    context.prompts.ask(Question::Reload { newer, loaded: Box::new(loaded) });
    None
}

/// The data of the running game that these mods are too old for. A game that nobody keeps has none.
fn newer_data(mode: &Mode, context: &mut Context, mods: &ModSet) -> Vec<NewerData> {
    if !matches!(mode, Mode::Playing { autosave: Some(_) } | Mode::Hosting(_)) {
        return Vec::new();
    }
    let mods = mods.clone();
    mode.live_game(&mut context.host).call(move |host| host.newer_data(&mods)).unwrap_or_default()
}

/// Goes on under the loaded mods. `swap` puts the rules into the game: [`swap_rules`], or the workbench's own way.
pub fn apply(
    mode: &mut Mode,
    context: &mut Context,
    loaded: LoadedMods,
    swap: impl FnOnce(&mut Mode, &mut Context, Rules) -> Result<ReloadChanges>,
) {
    match swap(mode, context, loaded.rules) {
        Ok(changes) => context.messages.notice(&changes.to_string()),
        Err(error) => return context.messages.error(&format!("reload failed: {error:#}")),
    }
    context.set_interface(loaded.interface);
    context.mods.set_entries(loaded.mod_list, &mut context.messages);
    if let Mode::Title { saves } = mode {
        *saves = saved_games::list(context);
    }
}

pub fn swap_rules(mode: &mut Mode, context: &mut Context, rules: Rules) -> Result<ReloadChanges> {
    match mode {
        Mode::Playing { autosave: Some(autosave) } => Ok(autosave.reload(&mut context.host, rules)),
        Mode::Hosting(hosting) => {
            let changes = hosting.server.reload(rules.mods().clone())?;
            context.host.mirror_rules(rules);
            Ok(changes)
        }
        _ => Ok(context.host.reload(rules)),
    }
}
