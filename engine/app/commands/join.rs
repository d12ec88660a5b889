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
    /// `None` for a hero that is saved.
    pub fn throwaway(&self) -> Option<LocalHero> {
        let is_asked_for = self.name.is_some() || self.style.is_some() || self.bot && self.slot.is_none();
        is_asked_for
            .then(|| LocalHero::Throwaway(NewHero { name: self.name.clone(), style: self.style.clone() }))
    }
}

pub fn as_bot(common: &GlobalOptions, join: &JoinOptions) -> Result<()> {
    let (invitation, shelf) = (join.invitation.parse()?, common.open_data_dir());
    let saved = || {
        let saves = shelf.as_ref().context("there is no data folder; name one with --data-dir")?.saves();
        let slot = saves.open(join.slot.unwrap_or_default())?;
        let (save, reports) = slot.read()?;
        reports.iter().for_each(|report| log::warn!("{report}"));
        anyhow::Ok(LocalHero::Saved { save: Box::new(save), slot: Some(slot.into()) })
    };
    let traveller = join.throwaway().map_or_else(saved, Ok).context("the saved game cannot be loaded")?;
    let library = ModSources { data_dir: shelf.clone(), ..common.library() };
    let rules = common.load(&library.scan())?.rules;
    let home = GuestOptions {
        mods: rules.mods().clone(),
        art: rules.art.clone(),
        data_dir: shelf.map(|shelf| shelf.0),
    };
    let (mut guest, mut bot, mut pace) =
        (Guest::new(&invitation, traveller, home)?, Bot::default(), TickPacer::new()?);
    let mut has_arrived = false;
    let mut save_failure = SaveFailureLog::default();
    loop {
        let due = pace.wait().unwrap_or_else(|| {
            guest.leave();
            0
        });
        for _ in 0..due {
            guest.run_bot(&mut bot);
            guest.tick();
        }
        guest.take_warnings().iter().for_each(|warning| log::warn!("warning: {warning}"));
        save_failure.update(guest.save_failure());
        if guest.view().is_some() && guest.take_loaded().is_some() {
            match std::mem::replace(&mut has_arrived, true) {
                true => log::info!("reloaded: the host has changed its mods"),
                false => log::info!("joined the game at {}", invitation.address),
            }
        }
        match guest.status() {
            GuestStatus::AwaitingConsent(_) if join.accept_mods => guest.allow_download(),
            GuestStatus::AwaitingConsent(wanted) => {
                guest.leave();
                let names: Vec<String> =
                    wanted.iter().map(|it| format!("{} {}", it.name, it.version)).collect();
                bail!(
                    "the host has mods that you lack ({}); add --accept-mods to fetch them",
                    names.join(", ")
                );
            }
            GuestStatus::Ended(VisitEnd { reason, is_failure: true }) => bail!(reason),
            GuestStatus::Ended(VisitEnd { reason, .. }) => {
                return output::report(
                    &json!({ "ending": reason, "files_fetched": guest.files_fetched() }),
                    common.json,
                );
            }
            _ => {}
        }
    }
}
