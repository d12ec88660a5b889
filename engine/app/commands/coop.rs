//! `serve`, and `join` without a window.

use crate::{
    arguments::{Common, Join, Place, Serve},
    output,
};
use anyhow::{Context, Result, bail, ensure};
use exile_host::{Clock, Host, Library, Loaded, Watcher};
use exile_net::{Ending, Guest, Home, Key, Server, Status, Terms, Traveller};
use exile_sim::{Bot, Newcomer, TICKS_PER_SECOND};
use serde_json::json;
use signal_hook::{consts::TERM_SIGNALS, flag};
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

/// Keeps real time where no screen does.
struct Pace {
    clock: Clock,
    last: Instant,
    /// Set by Ctrl-C. A second one ends the process at once.
    must_stop: Arc<AtomicBool>,
}

impl Pace {
    fn new() -> Result<Self> {
        let must_stop = Arc::<AtomicBool>::default();
        for signal in TERM_SIGNALS {
            flag::register_conditional_shutdown(*signal, 1, Arc::clone(&must_stop))?;
            flag::register(*signal, Arc::clone(&must_stop))?;
        }
        Ok(Self { clock: Clock::default(), last: Instant::now(), must_stop })
    }

    /// Waits for a moment, and returns the ticks that are due; `None` once it is told to stop.
    fn wait(&mut self) -> Option<u32> {
        std::thread::sleep(Duration::from_millis(2));
        let before = std::mem::replace(&mut self.last, Instant::now());
        (!self.must_stop.load(Ordering::Relaxed))
            .then(|| self.clock.advance((self.last - before).as_secs_f32()))
    }
}

pub fn serve(common: &Common, serve: Serve) -> Result<()> {
    let shelf = common.shelf().context("there is no data folder; name one with --data-dir")?;
    shelf.create()?;
    let key = Key::kept_in(&shelf.0.join("server.key"))?;
    let library = Library { shelf: Some(shelf), ..serve.place.library(common) };
    let survey = library.survey();
    let Loaded { rules, listings, .. } = common.load(&survey)?;
    for listing in listings {
        if let exile_host::Standing::Broken(trouble) = listing.standing {
            log::warn!("the mod `{}` is left out\n{trouble}", listing.id);
        }
    }
    let seed = serve.place.seed.or_else(|| Some(exile_client::random_seed()));
    let mut host = Place { seed, ..serve.place.clone() }.start_empty(rules)?;
    serve.record.clone().map_or(Ok(()), |path| host.record(super::replays::recorder(path)))?;
    let (mut watcher, mut pace) = (Watcher::new(library, survey)?, Pace::new()?);
    let mut server = Server::open(&host, Terms { address: serve.listen, key, cell: serve.cell })?;
    output::report(
        &json!({ "invitation": server.invitation().to_string(), "token": key.token() }),
        common.json,
    )?;

    let last_tick =
        serve.seconds.map_or(u64::MAX, |seconds| u64::from(seconds) * u64::from(TICKS_PER_SECOND));
    let mut is_reached = false;
    while let Some(due) = pace.wait().filter(|_| !is_reached && host.now() < last_tick) {
        server.read_socket();
        reload_if_saved(&mut watcher, &mut host);
        for _ in 0..due {
            if let Err(error) = server.tick(&mut host).and(host.check_journal()) {
                log::error!("error: {error:#}");
            }
            is_reached |= serve.until.as_ref().is_some_and(|milestone| has_reached(&host, milestone));
        }
        host.take_trouble().into_iter().for_each(|trouble| log::error!("a script failed\n{trouble}"));
        // `print` has logged them, and there is no console to show them.
        host.rules_mut().take_printed();
    }
    server.close(&mut host, "the host has ended the game");
    host.end_recording()?;
    if let Some(milestone) = serve.until {
        let seconds = host.now() / u64::from(TICKS_PER_SECOND);
        ensure!(is_reached, "no zone reached `{milestone}` in {seconds} seconds");
        log::info!("a zone reached `{milestone}` after {seconds} seconds");
    }
    Ok(())
}

fn has_reached(host: &Host, milestone: &str) -> bool {
    let mut zones = host.game().zone_ids().into_iter().flat_map(|zone| host.game().zone(zone));
    zones.any(|zone| zone.milestones.contains_key(milestone))
}

fn reload_if_saved(watcher: &mut Watcher, host: &mut Host) {
    match watcher.poll().map(|survey| survey.load(host.rules().mods(), &host.rules().art)) {
        Some(Ok(loaded)) => log::info!("{}", host.reload(loaded.rules).to_string().replace('\n', "; ")),
        Some(Err(trouble)) => trouble.log_as_failed_reload(),
        None => {}
    }
}

impl Join {
    /// `None` for a hero that is saved.
    pub fn throwaway(&self) -> Option<Traveller> {
        let is_asked_for = self.name.is_some() || self.style.is_some() || self.bot && self.slot.is_none();
        is_asked_for
            .then(|| Traveller::Throwaway(Newcomer { name: self.name.clone(), style: self.style.clone() }))
    }
}

pub fn join_as_bot(common: &Common, join: &Join) -> Result<()> {
    let (invitation, shelf) = (join.invitation.parse()?, common.shelf());
    let saved = || {
        let saves = shelf.as_ref().context("there is no data folder; name one with --data-dir")?.saves();
        let slot = saves.open(join.slot.unwrap_or_default())?;
        let (save, reports) = slot.read()?;
        reports.iter().for_each(|report| log::warn!("{report}"));
        anyhow::Ok(Traveller::Saved { save: save.into(), slot: Some(slot.into()) })
    };
    let traveller = join.throwaway().map_or_else(saved, Ok).context("the saved game cannot be loaded")?;
    let library = Library { shelf: shelf.clone(), ..common.library() };
    let rules = common.load(&library.survey())?.rules;
    let home =
        Home { mods: rules.mods().clone(), art: rules.art.clone(), folder: shelf.map(|shelf| shelf.0) };
    let (mut guest, mut bot, mut pace) =
        (Guest::new(&invitation, traveller, home)?, Bot::default(), Pace::new()?);
    let mut has_arrived = false;
    loop {
        let due = pace.wait().unwrap_or_else(|| {
            guest.leave();
            0
        });
        for _ in 0..due {
            guest.consult(&mut bot);
            guest.tick();
        }
        guest.take_warnings().iter().for_each(|warning| log::warn!("warning: {warning}"));
        if guest.view().is_some() && guest.take_loaded().is_some() {
            match std::mem::replace(&mut has_arrived, true) {
                true => log::info!("reloaded: the host has changed its mods"),
                false => log::info!("joined the game at {}", invitation.address),
            }
        }
        match guest.status() {
            Status::Asking(_) if join.accept_mods => guest.allow(),
            Status::Asking(wanted) => {
                guest.leave();
                let names: Vec<String> =
                    wanted.iter().map(|it| format!("{} {}", it.name, it.version)).collect();
                bail!(
                    "the host has mods that you lack ({}); add --accept-mods to fetch them",
                    names.join(", ")
                );
            }
            Status::Over(Ending { reason, is_failure: true }) => bail!(reason),
            Status::Over(Ending { reason, .. }) => {
                return output::report(
                    &json!({ "ending": reason, "files_fetched": guest.files_fetched() }),
                    common.json,
                );
            }
            _ => {}
        }
    }
}
