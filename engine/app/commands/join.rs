//! `join` without a window.

use super::{serve::SaveFailure, signals::Pace};
use crate::{
    arguments::{Common, Join},
    output,
};
use anyhow::{Context, Result, bail};
use exile_host::Library;
use exile_net::{Ending, Guest, Home, Status, Traveller};
use exile_sim::{Bot, Newcomer};
use serde_json::json;

impl Join {
    /// `None` for a hero that is saved.
    pub fn throwaway(&self) -> Option<Traveller> {
        let is_asked_for = self.name.is_some() || self.style.is_some() || self.bot && self.slot.is_none();
        is_asked_for
            .then(|| Traveller::Throwaway(Newcomer { name: self.name.clone(), style: self.style.clone() }))
    }
}

pub fn as_bot(common: &Common, join: &Join) -> Result<()> {
    let (invitation, shelf) = (join.invitation.parse()?, common.shelf());
    let saved = || {
        let saves = shelf.as_ref().context("there is no data folder; name one with --data-dir")?.saves();
        let slot = saves.open(join.slot.unwrap_or_default())?;
        let (save, reports) = slot.read()?;
        reports.iter().for_each(|report| log::warn!("{report}"));
        anyhow::Ok(Traveller::Saved { save: Box::new(save), slot: Some(slot.into()) })
    };
    let traveller = join.throwaway().map_or_else(saved, Ok).context("the saved game cannot be loaded")?;
    let library = Library { shelf: shelf.clone(), ..common.library() };
    let rules = common.load(&library.survey())?.rules;
    let home =
        Home { mods: rules.mods().clone(), art: rules.art.clone(), folder: shelf.map(|shelf| shelf.0) };
    let (mut guest, mut bot, mut pace) =
        (Guest::new(&invitation, traveller, home)?, Bot::default(), Pace::new()?);
    let mut has_arrived = false;
    let mut save_failure = SaveFailure::default();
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
        save_failure.follow(guest.save_failure());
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
