//! Every way from one mode to another. A transition that fails before it begins leaves the mode as it was.

use super::{
    context::{Context, random_seed},
    hosting::Hosting,
    mode::Mode,
    prompts::Question,
    saved_games,
    visiting::Visit,
};
use anyhow::{Context as _, Result, ensure};
use exile_host::{Autosave, Host, InitialState};
use exile_net::{Invitation, LocalHero};
use exile_script::ModSet;
use exile_sim::{GameStart, NewHero, SaveFile};
use exile_storage::{GameKey, ModSources, ModWatcher, SaveSlot};
use std::{net::IpAddr, sync::Arc};

/// The mode in which the local game is played alone.
fn solo(context: &Context, autosave: Option<Autosave>) -> Mode {
    if context.is_for_design { Mode::Designing } else { Mode::Playing { autosave } }
}

fn title(context: &Context) -> Mode {
    Mode::Title { saves: saved_games::list(context) }
}

/// Starts a window: with the title screen, or in a game without one with the last save or a new hero.
pub fn start(mode: &mut Mode, context: &mut Context) -> Result<()> {
    if context.has_title_screen() {
        *mode = title(context);
        return Ok(());
    }
    saved_games::all_slots(context)?;
    match saved_games::latest(context) {
        Some(slot) => load_game(mode, context, slot),
        None => new_game(mode, context, NewHero::default()),
    }
}

/// Saves, and starts another game in this window. If that game cannot be loaded, this one goes on.
pub(super) fn switch_game(mode: &mut Mode, context: &mut Context, id: &str) -> Result<()> {
    ensure!(mode.coop().is_none(), "stop hosting before you choose another game");
    let watcher = context.mods.watcher.as_ref().context("this window cannot load another game")?;
    let sources = ModSources { game: Some(id.into()), ..watcher.sources().clone() };
    let scan = sources.scan();
    let loaded = scan.load(&ModSet::default(), &context.host.rules().art)?;
    let watcher = ModWatcher::new(sources, scan)?;
    let backdrop = Host::start(loaded.rules, 1, GameStart::Home)?;
    save_now(mode, context)?;

    context.replace_game(backdrop);
    context.set_interface(loaded.interface);
    context.mods.watcher = Some(watcher);
    context.mods.set_entries(loaded.mod_list, &mut context.messages);
    context.prompts.questions.clear();
    context.prompts.is_mod_screen_open = false;
    context.bot = None;
    // The old mode's autosave must never see the new game, whatever fails next.
    *mode = title(context);
    start(mode, context)
}

pub(super) fn go_to_title(mode: &mut Mode, context: &mut Context) -> Result<()> {
    let backdrop = Host::start(context.host.fresh_rules()?, 1, GameStart::Home)?;
    context.replace_game(backdrop);
    context.bot = None;
    *mode = title(context);
    Ok(())
}

fn enter_game(mode: &mut Mode, context: &mut Context, host: Host, autosave: Option<Autosave>) {
    context.begin_game(host);
    if context.is_for_design {
        context.messages.warn("this game is not saved, as it was started with --design");
    }
    *mode = solo(context, autosave);
}

pub fn new_game(mode: &mut Mode, context: &mut Context, hero: NewHero) -> Result<()> {
    let seed = context.seed.unwrap_or_else(random_seed);
    let mut host = Host::open(context.host.fresh_rules()?, InitialState::new(seed, GameStart::Home, hero))?;
    if context.is_for_design {
        enter_game(mode, context, host, None);
        return Ok(());
    }
    let slot = saved_games::all_slots(context)?.create()?;
    // A hero who cannot be saved takes nothing, and the autosave says why.
    let save =
        host.to_save_file().ok().and_then(|save| saved_games::with_shared_items(context, &slot, &save));
    match save {
        Some(save) => play_save(mode, context, Arc::new(slot), &save)?,
        None => enter_game(mode, context, host, Some(Autosave::new(slot))),
    }
    Ok(())
}

pub(super) fn new_challenge(
    mode: &mut Mode,
    context: &mut Context,
    name: String,
    hero: NewHero,
) -> Result<()> {
    let host =
        Host::open(context.host.fresh_rules()?, InitialState::new(0, GameStart::Challenge(name), hero))?;
    enter_game(mode, context, host, None);
    Ok(())
}

pub(super) fn load_game(mode: &mut Mode, context: &mut Context, number: u32) -> Result<()> {
    saved_games::ensure_own(context, number).context("the saved game cannot be loaded")?;
    let (slot, save) = saved_games::read(context, number)?;
    open_save(mode, context, slot, save)
}

/// Plays a save. If a mod is older than its data, the player is asked first, on the title screen.
fn open_save(mode: &mut Mode, context: &mut Context, slot: Arc<SaveSlot>, save: SaveFile) -> Result<()> {
    let summary = save.summary()?;
    let newer = context.host.latest_catalog().mods.newer_data(&summary.data_versions, &summary.mods);
    if newer.is_empty() {
        return play_save(mode, context, slot, &save);
    }
    context.prompts.ask(Question::Open { newer, slot, save: Box::new(save) });
    if mode.is_title() { Ok(()) } else { go_to_title(mode, context) }
}

pub(super) fn play_save(
    mode: &mut Mode,
    context: &mut Context,
    slot: Arc<SaveSlot>,
    save: &SaveFile,
) -> Result<()> {
    let (host, autosave) = Autosave::resume(slot, save, context.host.fresh_rules()?)?;
    enter_game(mode, context, host, Some(autosave));
    Ok(())
}

/// Saves a game that is played alone. A guest's hero is saved at the host's checkpoints.
pub fn save_now(mode: &mut Mode, context: &mut Context) -> Result<()> {
    let Mode::Playing { autosave: Some(autosave) } = mode else { return Ok(()) };
    autosave.save_now(&mut context.host).context("the game could not be saved")
}

/// Saves and goes to the title screen, or closes the window in a game without one.
pub(super) fn leave_game(mode: &mut Mode, context: &mut Context) -> Result<()> {
    if !context.has_title_screen() {
        return quit(mode, context);
    }
    leave_coop(mode, context)?;
    save_now(mode, context)?;
    go_to_title(mode, context)
}

/// Saves and closes the window. It stays open if the game cannot be saved.
pub(crate) fn quit(mode: &mut Mode, context: &mut Context) -> Result<()> {
    let left_coop = leave_coop(mode, context);
    // The game is saved even so, since the window may be about to close by force.
    if let Err(error) = save_now(mode, context) {
        context.messages.report(left_coop);
        return Err(error);
    }
    left_coop?;
    *mode = Mode::Closing;
    Ok(())
}

pub(super) fn start_hosting(mode: &mut Mode, context: &mut Context, address: IpAddr) -> Result<()> {
    let autosave = match mode {
        Mode::Playing { autosave } => autosave,
        Mode::Designing => &mut None,
        _ => return Ok(()),
    };
    *mode = Mode::Hosting(Box::new(Hosting::start(context, autosave, address)?));
    Ok(())
}

/// Takes the hero of the local game to another player's.
pub(super) fn visit_with_current_hero(
    mode: &mut Mode,
    context: &mut Context,
    invitation: &Invitation,
    accepts_mods: bool,
) -> Result<()> {
    save_now(mode, context)?;
    let slot =
        if let Mode::Playing { autosave } = mode { autosave.as_ref().map(Autosave::slot) } else { None };
    let hero = LocalHero::Saved { save: Box::new(context.host.to_save_file()?), slot };
    let visit = Visit::new(context, invitation, hero, accepts_mods, mode.is_title())?;
    begin_visit(mode, context, visit);
    Ok(())
}

/// Starts a window as a guest, with the hero of that slot, or else of the last save, or else a new one.
/// A saved hero's own game is not opened first.
pub fn visit_with_saved_hero(
    mode: &mut Mode,
    context: &mut Context,
    invitation: &Invitation,
    slot: Option<u32>,
    accepts_mods: bool,
) -> Result<()> {
    let Some(number) = slot.or_else(|| saved_games::latest(context)) else {
        new_game(mode, context, NewHero::default())?;
        return visit_with_current_hero(mode, context, invitation, accepts_mods);
    };
    let (slot, save) = saved_games::read(context, number)?;
    let hero = LocalHero::Saved { save: Box::new(save), slot: Some(slot) };
    visit_with(mode, context, invitation, hero, accepts_mods)
}

/// Starts a window as a guest.
pub fn visit_with(
    mode: &mut Mode,
    context: &mut Context,
    invitation: &Invitation,
    hero: LocalHero,
    accepts_mods: bool,
) -> Result<()> {
    let visit = Visit::new(context, invitation, hero, accepts_mods, context.has_title_screen())?;
    begin_visit(mode, context, visit);
    Ok(())
}

/// Drops the autosave: the local game has the hero as it set out, and must not be saved over what becomes of it.
fn begin_visit(mode: &mut Mode, context: &mut Context, visit: Visit) {
    *mode = Mode::Visiting(Box::new(visit));
    context.prompts.coop = None;
    context.prompts.is_mod_screen_open = false;
}

/// A platform without threads cannot wait for a host's last answer. There a visit is only asked to end, and does so
/// on a later tick.
pub(super) fn begins_slow_leave(mode: &mut Mode) -> bool {
    let Mode::Visiting(visit) = mode else { return false };
    if !exile_os::threads::is_available() {
        visit.guest.begin_leaving();
    }
    !exile_os::threads::is_available()
}

/// Ends the hosting or the visit, once everyone has their progress.
pub(crate) fn leave_coop(mode: &mut Mode, context: &mut Context) -> Result<()> {
    context.prompts.coop = None;
    match std::mem::replace(mode, solo(context, None)) {
        Mode::Hosting(hosting) => stop_hosting(mode, context, *hosting),
        Mode::Visiting(visit) => come_home(mode, context, *visit),
        alone => {
            *mode = alone;
            Ok(())
        }
    }
}

fn stop_hosting(mode: &mut Mode, context: &mut Context, hosting: Hosting) -> Result<()> {
    match hosting.stop(context) {
        Ok(autosave) => {
            *mode = solo(context, autosave);
            Ok(())
        }
        Err(error) => {
            // The local game is still as it was when hosting began.
            go_to_title(mode, context)?;
            Err(error.context("the game goes on from its last save"))
        }
    }
}

fn come_home(mode: &mut Mode, context: &mut Context, visit: Visit) -> Result<()> {
    let began_at_title = visit.began_at_title;
    let saved_hero = visit.leave(context);
    if began_at_title {
        context.bot = None;
        *mode = title(context);
    }
    let Some((slot, save)) = saved_hero else { return Ok(()) };
    if !GameKey::new(context.host.rules()).owns(&save.summary()?) {
        return go_to_title(mode, context);
    }
    open_save(mode, context, slot, save)
        .context("your game cannot be loaded again, and is not saved from here on")
}
