//! `play`, `join`, `replay --watch` and `shot`: the game in a window.

use super::{map_pictures::encode_png, replays, signals};
use crate::{
    arguments::{GlobalOptions, JoinOptions, PlayOptions, ReplayOptions, ShotOptions, StartOptions},
    output,
    overwriting::OutputKind,
};
use anyhow::{Result, ensure};
use exile_client::Session;
use exile_script::{Diagnostics, interface::Interface};
use exile_sim::Bot;
use exile_storage::{DataDir, LoadedMods, ModSources, ModWatcher, Preferences, Quality};
use glam::UVec2;
use serde_json::json;

const WINDOW: UVec2 = UVec2::new(1280, 720);
pub const REVEAL: &str = "exile.world:reveal(exile.heroes()[1])";

/// A session in which saves take effect.
pub fn watched(common: &GlobalOptions, library: ModSources, place: &StartOptions) -> Result<Session> {
    let (survey, shelf) = (library.scan(), library.data_dir.clone());
    let LoadedMods { rules, interface, mod_list: listings } = common.load(&survey)?;
    let mut session = Session::new(place.start(rules)?, interface, common.atlas_store());
    session.watch(ModWatcher::new(library, survey)?, shelf, listings);
    Ok(session)
}

/// A session with the player's own mods and settings.
fn players(common: &GlobalOptions, place: &StartOptions, quality: Option<Quality>) -> Result<Session> {
    let must_stop = signals::stop_flag()?;
    let shelf = common.open_data_dir();
    // The folder must be there to be watched. A game without one is still worth playing.
    if let Some(Err(error)) = shelf.as_ref().map(DataDir::create_mods_dir) {
        log::warn!("warning: {error:#}");
    }
    let seed = Some(place.seed.unwrap_or_else(exile_client::random_seed));
    let mut session = watched(
        common,
        ModSources { data_dir: shelf, ..place.library(common) },
        &StartOptions { seed, ..place.clone() },
    )?;
    session.must_stop = must_stop;
    session.preferences = preferences(common);
    session.preferences.quality = quality.unwrap_or(session.preferences.quality);
    Ok(session)
}

pub fn play(common: &GlobalOptions, play: PlayOptions) -> Result<()> {
    let is_throwaway = play.bot || play.place.is_given();
    let mut session = players(common, &play.place, play.quality)?;
    session.bot = play.bot.then(Bot::default);
    if is_throwaway || play.design {
        session.design(play.design, play.place.map);
    }
    if let Some(path) = play.record.clone().or_else(|| replays::default_path(&common.open_data_dir()?)) {
        session.record_with(replays::crash_safe_recorder(common, path)?);
    }
    match is_throwaway.then(|| session.keep_journal()) {
        Some(Err(error)) if play.record.is_none() => log::warn!("warning: {error:#}"),
        Some(begun) => begun?,
        None => session.sit_down(play.place.seed)?,
    }
    exile_client::play(session, play.size.unwrap_or(WINDOW))
}

pub fn join(common: &GlobalOptions, join: &JoinOptions) -> Result<()> {
    let (invitation, throwaway) = (join.invitation.parse()?, join.throwaway());
    let mut session = players(common, &StartOptions::default(), join.quality)?;
    session.bot = join.bot.then(Bot::default);
    match throwaway {
        Some(traveller) => {
            session.show_title();
            session.visit(&invitation, traveller, join.accept_mods)?;
        }
        None => session.visit_with_saved_hero(&invitation, join.slot, join.accept_mods)?,
    }
    exile_client::play(session, join.size.unwrap_or(WINDOW))
}

fn preferences(common: &GlobalOptions) -> Preferences {
    let kept = common.open_data_dir().map(|shelf| shelf.read_preferences()).transpose();
    kept.inspect_err(|error| log::warn!("warning: the usual settings apply: {error:#}"))
        .ok()
        .flatten()
        .unwrap_or_default()
}

pub fn watch(common: &GlobalOptions, replay: &ReplayOptions) -> Result<()> {
    let (library, survey) = (common.library(), common.library().scan());
    let (host, differences) = replays::open(&survey, &replay.file, true)?;
    let trouble = |problems| Diagnostics { problems, mods: host.rules().mods().clone() };
    let interface = Interface::load(host.rules()).map_err(trouble)?;
    let mut session = Session::new(host, interface, common.atlas_store());
    session.watch(ModWatcher::new(library, survey)?, None, Vec::new());
    session.preferences = preferences(common);
    session.design(true, None);
    differences.iter().for_each(|difference| session.warn(difference));
    exile_client::play(session, replay.size.unwrap_or(WINDOW))
}

pub fn shoot(common: &GlobalOptions, shot: &ShotOptions) -> Result<()> {
    let is_png = shot.output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
    ensure!(is_png, "cannot write {}: its name must end in .png", shot.output.display());
    let LoadedMods { rules, interface, .. } = shot.place.load(common)?;
    let mut host = shot.place.start(rules)?;
    if shot.reveal {
        host.eval(REVEAL)?;
    }
    let mut session = Session::new(host, interface, common.atlas_store());
    (session.bot, session.preferences.quality) = (Some(Bot::default()), shot.quality);
    let (picture, trouble) = exile_client::take_shot(session, shot.size, shot.tick, shot.zoom)?;
    common.write_output(&shot.output, OutputKind::Screenshot, &encode_png(&picture)?)?;
    let result = json!({
        "file": shot.output.to_string_lossy(),
        "width": picture.width(),
        "height": picture.height(),
    });
    output::report(&result, common.json)?;
    trouble.map_or(Ok(()), |trouble| Err(trouble.into()))
}
