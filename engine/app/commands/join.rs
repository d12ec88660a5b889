//! `join` without a window.

use super::signals::TickPacer;
use crate::{
    arguments::{GlobalOptions, JoinOptions},
    output,
};
use anyhow::{Context, Result, bail};
use exile_host::SaveFailureLog;
use exile_net::{Guest, GuestOptions, GuestStatus, LocalHero, VisitEnd};
use exile_sim::{Bot, NewHero};
use exile_storage::ModSources;
use serde_json::json;

impl JoinOptions {
    /// The throwaway hero that the options ask for, or `None` for a saved one.
    pub fn throwaway(&self) -> Option<LocalHero> {
        let is_asked_for = self.name.is_some() || self.style.is_some() || self.bot && self.slot.is_none();
        is_asked_for.then(|| {
            LocalHero::Throwaway(NewHero {
                name: self.name.clone(),
                style: self.style.clone(),
                ..NewHero::default()
            })
        })
    }
}

pub fn as_bot(global: &GlobalOptions, join: &JoinOptions) -> Result<()> {
    let invitation = join.invitation.parse()?;
    let data_dir = global.open_data_dir();
    let saved = || {
        let saves = data_dir.as_ref().context("there is no data folder; name one with --data-dir")?.saves();
        let slot = saves.open(join.slot.unwrap_or_default())?;
        let (save, reports) = slot.read()?;
        for report in reports {
            log::warn!("{report}");
        }
        anyhow::Ok(LocalHero::Saved { save: Box::new(save), slot: Some(slot.into()) })
    };
    let hero = join.throwaway().map_or_else(saved, Ok).context("the saved game cannot be loaded")?;
    let sources = ModSources { data_dir: data_dir.clone(), ..global.mod_sources() };
    let rules = global.load(&sources.scan())?.rules;
    let guest_options = GuestOptions {
        mods: rules.mods().clone(),
        art: rules.art.clone(),
        data_dir: data_dir.map(|folder| folder.0),
    };
    let mut guest = Guest::new(&invitation, hero, guest_options)?;
    let mut bot = Bot::default();
    let mut pacer = TickPacer::new()?;
    let mut has_arrived = false;
    let mut save_failure = SaveFailureLog::default();
    loop {
        // No ticks are due once the process is told to end.
        let due = pacer.wait();
        if due.is_none() {
            guest.leave();
        }
        for _ in 0..due.unwrap_or(0) {
            guest.run_bot(&mut bot);
            guest.tick();
        }
        for warning in guest.take_warnings() {
            log::warn!("warning: {warning}");
        }
        save_failure.update(guest.save_failure());
        let loaded = if guest.view().is_some() { guest.take_loaded() } else { None };
        if loaded.is_some() {
            if has_arrived {
                log::info!("reloaded: the host has changed its mods");
            } else {
                log::info!("joined the game at {}", invitation.address);
            }
            has_arrived = true;
        }
        match guest.status() {
            GuestStatus::AwaitingConsent(_) if join.accept_mods => guest.allow_download(),
            GuestStatus::AwaitingConsent(missing_mods) => {
                guest.leave();
                let names: Vec<String> = missing_mods
                    .iter()
                    .map(|missing| format!("{} {}", missing.name, missing.version))
                    .collect();
                bail!(
                    "the host has mods that you lack ({}); add --accept-mods to fetch them",
                    names.join(", ")
                );
            }
            GuestStatus::Ended(VisitEnd { reason, is_failure: true }) => bail!(reason),
            GuestStatus::Ended(VisitEnd { reason, .. }) => {
                return output::report(
                    &json!({ "ending": reason, "files_fetched": guest.files_fetched() }),
                    global.json,
                );
            }
            _ => {}
        }
    }
}
