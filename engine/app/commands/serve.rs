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

pub fn run(global: &GlobalOptions, serve: ServeOptions) -> Result<()> {
    let data_dir = global.open_data_dir().context("there is no data folder; name one with --data-dir")?;
    data_dir.create_mods_dir()?;
    let key = InviteKey::load_or_create(&data_dir.0.join("server.key"))?;
    let sources = ModSources { data_dir: Some(data_dir.clone()), ..serve.start_options.mod_sources(global) };
    let scan = sources.scan();
    let LoadedMods { rules, mod_list, .. } = global.load(&scan)?;
    for entry in mod_list {
        if let ModStatus::Broken(diagnostics) = entry.status {
            log::warn!("the mod `{}` is left out\n{diagnostics}", entry.id);
        }
    }
    let (worlds, last) = find_worlds(&data_dir, &rules)?;
    let (mut host, autosave) = open_world(&serve, last, rules)?;
    if let Some(path) = serve.record.clone() {
        host.start_recording(replays::crash_safe_recorder(global, path)?)?;
    }
    let mut watcher = ModWatcher::new(sources, scan)?;
    let mut pacer = TickPacer::new()?;
    let web_build = crate::setup::web_build();
    let has_web_build = web_build.is_some();
    let mut server =
        Server::open(&host, ServerOptions { address: serve.listen, key, cell_size: serve.cell, web_build })?;
    if !serve.start_options.is_given() {
        let autosave = match autosave {
            Some(autosave) => autosave,
            None => Autosave::new(worlds.create()?),
        };
        log::info!("the world is saved in {}", autosave.slot().folder().display());
        server.set_autosave(autosave);
    }
    let mut result = json!({ "invitation": server.invitation().to_string(), "token": key.bearer_token() });
    if has_web_build {
        result["link"] = server.invitation().link().into();
    }
    output::report(&result, global.json)?;

    let first_tick = host.current_tick();
    let seconds_run = |host: &Host| (host.current_tick() - first_tick) / u64::from(TICKS_PER_SECOND);
    let mut is_reached = false;
    let mut save_failure = SaveFailureLog::default();
    while !is_reached && serve.seconds.is_none_or(|limit| seconds_run(&host) < limit.into()) {
        let Some(due_ticks) = pacer.wait() else { break };
        server.poll_socket();
        reload_if_edited(&serve, &mut watcher, &mut server, &mut host);
        for _ in 0..due_ticks {
            let ticked = server.tick(&mut host);
            let journalled = host.take_journal_error();
            if let Err(error) = ticked {
                log::error!("error: {error:#}");
            }
            if let Err(error) = journalled {
                log::error!("error: {error:#}");
            }
            is_reached |=
                serve.until.as_ref().is_some_and(|milestone| has_reached(&host, milestone, first_tick));
        }
        save_failure.update(server.save_failure());
        if let Some(diagnostics) = host.take_diagnostics() {
            log::error!("a script failed\n{diagnostics}");
        }
        // Lua's `print` has logged these lines, and there is no console to show them.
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

/// Opens the saved world with its autosave, or else starts a new world.
fn open_world(
    serve: &ServeOptions,
    last: Option<SaveSlot>,
    rules: Rules,
) -> Result<(Host, Option<Autosave>)> {
    let is_new = serve.new_world || serve.start_options.is_given();
    let Some(slot) = last.filter(|_| !is_new) else {
        let seed = serve.start_options.seed.or_else(|| Some(exile_client::random_seed()));
        return Ok((StartOptions { seed, ..serve.start_options.clone() }.start_empty(rules)?, None));
    };
    let (save, reports) =
        slot.read().context("the saved world cannot be loaded; --new-world begins another")?;
    for report in reports {
        log::warn!("{report}");
    }
    let summary = save.summary()?;
    refuse_older_mods(serve, &rules.mods().newer_data(&summary.data_versions, &summary.mods))?;
    log::info!(
        "the saved world goes on after {:.0} minutes; --new-world begins another",
        summary.seconds_played / 60.0
    );
    let (host, autosave) = Autosave::resume(Arc::new(slot), &save, rules)?;
    Ok((host, Some(autosave)))
}

/// Finds this server's slots, and among them the latest world of this game. An unreadable world is not skipped.
/// While another server runs that world, this server uses separate slots, so that it never overwrites it.
///
/// While another server runs that world, this one has worlds apart, so that it never takes the place of that.
fn find_worlds(data_dir: &DataDir, rules: &Rules) -> Result<(SaveSlots, Option<SaveSlot>)> {
    let game = GameKey::new(rules);
    let mut server = 1;
    loop {
        let worlds = data_dir.server_saves(server);
        let is_own =
            |summary: &Result<SaveSummary>| summary.as_ref().map_or(true, |summary| game.owns(summary));
        let Some((number, _)) = worlds.list().into_iter().find(|(_, summary)| is_own(summary)) else {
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

/// Whether a zone has reached the milestone in this run. A milestone from the saved world does not count.
fn has_reached(host: &Host, milestone: &str, first_tick: u64) -> bool {
    let mut zones = host.game().zone_ids().into_iter().flat_map(|zone| host.game().zone(zone));
    zones.any(|zone| zone.milestones.get(milestone).is_some_and(|tick| first_tick == 0 || *tick > first_tick))
}

fn reload_if_edited(serve: &ServeOptions, watcher: &mut ModWatcher, server: &mut Server, host: &mut Host) {
    let Some(scan) = watcher.poll() else { return };
    let rules = match scan.load(host.rules().mods(), &host.rules().art) {
        Ok(loaded) => loaded.rules,
        Err(diagnostics) => return diagnostics.log_as_failed_reload(),
    };
    match refuse_older_mods(serve, &host.newer_data(rules.mods())) {
        Ok(()) => log::info!("{}", server.reload(host, rules).to_string().replace('\n', "; ")),
        Err(error) => log::error!("reload failed: {error:#}"),
    }
}
