//! `serve`: hosting a game without a window.

use super::{replays, signals::TickPacer};
use crate::{
    arguments::{GlobalOptions, ServeOptions, StartOptions},
    output,
};
use anyhow::{Context, Result, bail, ensure};
use exile_host::{Autosave, Host, SaveFailureLog};
use exile_net::{InviteKey, Server, ServerOptions};
use exile_script::{NewerData, Rules};
use exile_sim::{SaveSummary, TICKS_PER_SECOND};
use exile_storage::{DataDir, GameKey, LoadedMods, ModSources, ModStatus, ModWatcher, SaveSlot, SaveSlots};
use serde_json::json;
use std::sync::Arc;

pub fn run(common: &GlobalOptions, serve: ServeOptions) -> Result<()> {
    let shelf = common.open_data_dir().context("there is no data folder; name one with --data-dir")?;
    shelf.create_mods_dir()?;
    let key = InviteKey::load_or_create(&shelf.0.join("server.key"))?;
    let library = ModSources { data_dir: Some(shelf.clone()), ..serve.place.library(common) };
    let survey = library.scan();
    let LoadedMods { rules, mod_list: listings, .. } = common.load(&survey)?;
    for listing in listings {
        if let ModStatus::Broken(trouble) = listing.status {
            log::warn!("the mod `{}` is left out\n{trouble}", listing.id);
        }
    }
    let (worlds, last) = find_worlds(&shelf, &rules)?;
    let (mut host, autosave) = open_world(&serve, last, rules)?;
    if let Some(path) = serve.record.clone() {
        host.start_recording(replays::crash_safe_recorder(common, path)?)?;
    }
    let mut watcher = ModWatcher::new(library, survey)?;
    let mut pace = TickPacer::new()?;
    let mut server =
        Server::open(&host, ServerOptions { address: serve.listen, key, cell_size: serve.cell })?;
    if !serve.place.is_given() {
        let autosave = autosave.map_or_else(|| worlds.create().map(Autosave::new), Ok)?;
        log::info!("the world is saved in {}", autosave.slot().folder().display());
        server.set_autosave(autosave);
    }
    output::report(
        &json!({ "invitation": server.invitation().to_string(), "token": key.bearer_token() }),
        common.json,
    )?;

    let first_tick = host.current_tick();
    let seconds_run = |host: &Host| (host.current_tick() - first_tick) / u64::from(TICKS_PER_SECOND);
    let mut is_reached = false;
    let mut save_failure = SaveFailureLog::default();
    while !is_reached && serve.seconds.is_none_or(|limit| seconds_run(&host) < limit.into()) {
        let Some(due) = pace.wait() else { break };
        server.poll_socket();
        reload_if_edited(&serve, &mut watcher, &mut server, &mut host);
        for _ in 0..due {
            for error in
                [server.tick(&mut host), host.take_journal_error()].into_iter().filter_map(Result::err)
            {
                log::error!("error: {error:#}");
            }
            is_reached |=
                serve.until.as_ref().is_some_and(|milestone| has_reached(&host, milestone, first_tick));
        }
        save_failure.update(server.save_failure());
        if let Some(trouble) = host.take_diagnostics() {
            log::error!("a script failed\n{trouble}");
        }
        // `print` has logged them, and there is no console to show them.
        host.rules_mut().take_printed();
    }
    let autosave = server.close(&mut host, "the host has ended the game");
    host.stop_recording()?;
    if let Some(cause) = autosave.as_ref().and_then(Autosave::last_error) {
        bail!("the world could not be saved: {cause}");
    }
    if let Some(milestone) = &serve.until {
        ensure!(is_reached, "no zone reached `{milestone}` in {} seconds", seconds_run(&host));
        log::info!("a zone reached `{milestone}` after {} seconds", seconds_run(&host));
    }
    Ok(())
}

/// The saved world with what goes on saving it, or else a new one.
fn open_world(
    serve: &ServeOptions,
    last: Option<SaveSlot>,
    rules: Rules,
) -> Result<(Host, Option<Autosave>)> {
    let is_new = serve.new_world || serve.place.is_given();
    let Some(slot) = last.filter(|_| !is_new) else {
        let seed = serve.place.seed.or_else(|| Some(exile_client::random_seed()));
        return Ok((StartOptions { seed, ..serve.place.clone() }.start_empty(rules)?, None));
    };
    let (save, reports) =
        slot.read().context("the saved world cannot be loaded; --new-world begins another")?;
    for report in reports {
        log::warn!("{report}");
    }
    let about = save.summary()?;
    refuse_older_mods(serve, &rules.mods().newer_data(&about.data_versions, &about.mods))?;
    log::info!(
        "the saved world goes on after {:.0} minutes; --new-world begins another",
        about.seconds_played / 60.0
    );
    let (host, autosave) = Autosave::resume(Arc::new(slot), &save, rules)?;
    Ok((host, Some(autosave)))
}

/// This server's worlds, and the latest of this game among them. One that cannot be read is not passed over.
///
/// While another server runs that world, this one has worlds apart, so that it never takes the place of that.
fn find_worlds(shelf: &DataDir, rules: &Rules) -> Result<(SaveSlots, Option<SaveSlot>)> {
    let game = GameKey::new(rules);
    let mut server = 1;
    loop {
        let worlds = shelf.server_saves(server);
        let is_own = |about: &Result<SaveSummary>| about.as_ref().map_or(true, |about| game.owns(about));
        let Some((number, _)) = worlds.list().into_iter().find(|(_, about)| is_own(about)) else {
            return Ok((worlds, None));
        };
        if let Some(slot) = worlds.try_open(number)? {
            return Ok((worlds, Some(slot)));
        }
        log::info!("another server is running the saved world, so this one has a world of its own");
        server += 1;
    }
}

fn refuse_older_mods(serve: &ServeOptions, newer: &[NewerData]) -> Result<()> {
    let causes: Vec<String> = newer.iter().map(ToString::to_string).collect();
    ensure!(
        serve.accept_older_mods || newer.is_empty(),
        "the world is newer than its mods: {}; update them, or add --accept-older-mods",
        causes.join("; ")
    );
    Ok(())
}

/// One that a saved world had reached already does not count.
fn has_reached(host: &Host, milestone: &str, first_tick: u64) -> bool {
    let mut zones = host.game().zone_ids().into_iter().flat_map(|zone| host.game().zone(zone));
    zones.any(|zone| zone.milestones.get(milestone).is_some_and(|tick| first_tick == 0 || *tick > first_tick))
}

fn reload_if_edited(serve: &ServeOptions, watcher: &mut ModWatcher, server: &mut Server, host: &mut Host) {
    let Some(survey) = watcher.poll() else { return };
    let rules = match survey.load(host.rules().mods(), &host.rules().art) {
        Ok(loaded) => loaded.rules,
        Err(trouble) => return trouble.log_as_failed_reload(),
    };
    match refuse_older_mods(serve, &host.newer_data(rules.mods())) {
        Ok(()) => log::info!("{}", server.reload(host, rules).to_string().replace('\n', "; ")),
        Err(error) => log::error!("reload failed: {error:#}"),
    }
}
