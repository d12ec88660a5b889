//! `play`, `join`, `replay --watch` and `shot`: the game in a window.

use super::{map_pictures::png, replays, signals};
use crate::{
    arguments::{Common, Join, Place, Play, Replay, Shot},
    output,
    overwriting::Output,
};
use anyhow::{Result, ensure};
use exile_client::Session;
use exile_host::{Library, Loaded, Preferences, Quality, Shelf, Trouble, Watcher};
use exile_script::interface::Interface;
use exile_sim::Bot;
use glam::UVec2;
use serde_json::json;

const WINDOW: UVec2 = UVec2::new(1280, 720);
pub const REVEAL: &str = "exile.world:reveal(exile.heroes()[1])";

/// A session in which saves take effect.
pub fn watched(common: &Common, library: Library, place: &Place) -> Result<Session> {
    let (survey, shelf) = (library.survey(), library.shelf.clone());
    let Loaded { rules, interface, listings } = common.load(&survey)?;
    let mut session = Session::new(place.start(rules)?, interface, common.store());
    session.watch(Watcher::new(library, survey)?, shelf, listings);
    Ok(session)
}

/// A session with the player's own mods and settings.
fn players(common: &Common, place: &Place, quality: Option<Quality>) -> Result<Session> {
    let must_stop = signals::watch()?;
    let shelf = common.shelf();
    // The folder must be there to be watched. A game without one is still worth playing.
    if let Some(Err(error)) = shelf.as_ref().map(Shelf::create) {
        log::warn!("warning: {error:#}");
    }
    let seed = Some(place.seed.unwrap_or_else(exile_client::random_seed));
    let mut session =
        watched(common, Library { shelf, ..place.library(common) }, &Place { seed, ..place.clone() })?;
    session.must_stop = must_stop;
    session.preferences = preferences(common);
    session.preferences.quality = quality.unwrap_or(session.preferences.quality);
    Ok(session)
}

pub fn play(common: &Common, play: Play) -> Result<()> {
    let is_throwaway = play.bot || play.place.is_given();
    let mut session = players(common, &play.place, play.quality)?;
    session.bot = play.bot.then(Bot::default);
    if is_throwaway || play.design {
        session.design(play.design, play.place.map);
    }
    if let Some(path) = play.record.clone().or_else(|| replays::usual_path(&common.shelf()?)) {
        session.record_with(replays::recorder(common, path)?);
    }
    match is_throwaway.then(|| session.keep_journal()) {
        Some(Err(error)) if play.record.is_none() => log::warn!("warning: {error:#}"),
        Some(begun) => begun?,
        None => session.sit_down(play.place.seed)?,
    }
    exile_client::play(session, play.size.unwrap_or(WINDOW))
}

pub fn join(common: &Common, join: &Join) -> Result<()> {
    let (invitation, throwaway) = (join.invitation.parse()?, join.throwaway());
    let mut session = players(common, &Place::default(), join.quality)?;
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

fn preferences(common: &Common) -> Preferences {
    let kept = common.shelf().map(|shelf| shelf.preferences()).transpose();
    kept.inspect_err(|error| log::warn!("warning: the usual settings apply: {error:#}"))
        .ok()
        .flatten()
        .unwrap_or_default()
}

pub fn watch(common: &Common, replay: &Replay) -> Result<()> {
    let (library, survey) = (common.library(), common.library().survey());
    let (host, differences) = replays::open(&survey, &replay.file, true)?;
    let trouble = |problems| Trouble { problems, mods: host.rules().mods().clone() };
    let interface = Interface::load(host.rules()).map_err(trouble)?;
    let mut session = Session::new(host, interface, common.store());
    session.watch(Watcher::new(library, survey)?, None, Vec::new());
    session.preferences = preferences(common);
    session.design(true, None);
    differences.iter().for_each(|difference| session.warn(difference));
    exile_client::play(session, replay.size.unwrap_or(WINDOW))
}

pub fn shoot(common: &Common, shot: &Shot) -> Result<()> {
    let is_png = shot.output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
    ensure!(is_png, "cannot write {}: its name must end in .png", shot.output.display());
    let Loaded { rules, interface, .. } = shot.place.load(common)?;
    let mut host = shot.place.start(rules)?;
    if shot.reveal {
        host.eval(REVEAL)?;
    }
    let mut session = Session::new(host, interface, common.store());
    (session.bot, session.preferences.quality) = (Some(Bot::default()), shot.quality);
    let (picture, trouble) = exile_client::take_shot(session, shot.size, shot.tick, shot.zoom)?;
    common.write(&shot.output, Output::Screenshot, &png(&picture)?)?;
    let result = json!({
        "file": shot.output.to_string_lossy(),
        "width": picture.width(),
        "height": picture.height(),
    });
    output::report(&result, common.json)?;
    trouble.map_or(Ok(()), |trouble| Err(trouble.into()))
}
