//! `serve`: hosting a game without a window.

use super::{replays, signals::Pace};
use crate::{
    arguments::{Common, Place, Serve},
    output,
};
use anyhow::{Context, Result, bail, ensure};
use exile_host::{Autosave, GameKey, Host, Library, Loaded, Saves, Shelf, Slot, Standing, Watcher};
use exile_net::{Key, Server, Terms};
use exile_script::{NewerData, Rules};
use exile_sim::{About, TICKS_PER_SECOND};
use serde_json::json;
use std::sync::Arc;

/// Logs when saving begins to fail, and when it works again.
#[derive(Default)]
pub struct SaveFailure(Option<String>);

impl SaveFailure {
    pub fn follow(&mut self, failure: Option<&str>) {
        if failure == self.0.as_deref() {
            return;
        }
        match failure {
            Some(cause) => log::error!("error: the game could not be saved: {cause}"),
            None => log::info!("the game is saved again"),
        }
        self.0 = failure.map(String::from);
    }
}

pub fn run(common: &Common, serve: Serve) -> Result<()> {
    let shelf = common.shelf().context("there is no data folder; name one with --data-dir")?;
    shelf.create()?;
    let key = Key::kept_in(&shelf.0.join("server.key"))?;
    let library = Library { shelf: Some(shelf.clone()), ..serve.place.library(common) };
    let survey = library.survey();
    let Loaded { rules, listings, .. } = common.load(&survey)?;
    for listing in listings {
        if let Standing::Broken(trouble) = listing.standing {
            log::warn!("the mod `{}` is left out\n{trouble}", listing.id);
        }
    }
    let (worlds, last) = own_worlds(&shelf, &rules)?;
    let (mut host, autosave) = open_world(&serve, last, rules)?;
    if let Some(path) = serve.record.clone() {
        host.record(replays::recorder(common, path)?)?;
    }
    let mut watcher = Watcher::new(library, survey)?;
    let mut pace = Pace::new()?;
    let mut server = Server::open(&host, Terms { address: serve.listen, key, cell: serve.cell })?;
    if !serve.place.is_given() {
        let autosave = autosave.map_or_else(|| worlds.create().map(Autosave::new), Ok)?;
        log::info!("the world is saved in {}", autosave.slot().folder().display());
        server.save_with(autosave);
    }
    output::report(
        &json!({ "invitation": server.invitation().to_string(), "token": key.token() }),
        common.json,
    )?;

    let first_tick = host.now();
    let seconds_run = |host: &Host| (host.now() - first_tick) / u64::from(TICKS_PER_SECOND);
    let mut is_reached = false;
    let mut save_failure = SaveFailure::default();
    while !is_reached && serve.seconds.is_none_or(|limit| seconds_run(&host) < limit.into()) {
        let Some(due) = pace.wait() else { break };
        server.read_socket();
        reload_if_saved(&serve, &mut watcher, &mut server, &mut host);
        for _ in 0..due {
            for error in [server.tick(&mut host), host.check_journal()].into_iter().filter_map(Result::err) {
                log::error!("error: {error:#}");
            }
            is_reached |=
                serve.until.as_ref().is_some_and(|milestone| has_reached(&host, milestone, first_tick));
        }
        save_failure.follow(server.save_failure());
        if let Some(trouble) = host.take_trouble() {
            log::error!("a script failed\n{trouble}");
        }
        // `print` has logged them, and there is no console to show them.
        host.rules_mut().take_printed();
    }
    let autosave = server.close(&mut host, "the host has ended the game");
    host.end_recording()?;
    if let Some(cause) = autosave.as_ref().and_then(Autosave::failure) {
        bail!("the world could not be saved: {cause}");
    }
    if let Some(milestone) = &serve.until {
        ensure!(is_reached, "no zone reached `{milestone}` in {} seconds", seconds_run(&host));
        log::info!("a zone reached `{milestone}` after {} seconds", seconds_run(&host));
    }
    Ok(())
}

/// The saved world with what goes on saving it, or else a new one.
fn open_world(serve: &Serve, last: Option<Slot>, rules: Rules) -> Result<(Host, Option<Autosave>)> {
    let is_new = serve.new_world || serve.place.is_given();
    let Some(slot) = last.filter(|_| !is_new) else {
        let seed = serve.place.seed.or_else(|| Some(exile_client::random_seed()));
        return Ok((Place { seed, ..serve.place.clone() }.start_empty(rules)?, None));
    };
    let (save, reports) =
        slot.read().context("the saved world cannot be loaded; --new-world begins another")?;
    for report in reports {
        log::warn!("{report}");
    }
    let about = save.about()?;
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
fn own_worlds(shelf: &Shelf, rules: &Rules) -> Result<(Saves, Option<Slot>)> {
    let game = GameKey::of(rules);
    let mut server = 1;
    loop {
        let worlds = shelf.worlds(server);
        let is_own = |about: &Result<About>| about.as_ref().map_or(true, |about| game.owns(about));
        let Some((number, _)) = worlds.list().into_iter().find(|(_, about)| is_own(about)) else {
            return Ok((worlds, None));
        };
        if let Some(slot) = worlds.open_if_free(number)? {
            return Ok((worlds, Some(slot)));
        }
        log::info!("another server is running the saved world, so this one has a world of its own");
        server += 1;
    }
}

fn refuse_older_mods(serve: &Serve, newer: &[NewerData]) -> Result<()> {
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

fn reload_if_saved(serve: &Serve, watcher: &mut Watcher, server: &mut Server, host: &mut Host) {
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
