//! The slots of saves that belong to this game: listing, reading, deleting and restoring them.

use super::context::Context;
use anyhow::{Context as _, Result, ensure};
use exile_host::Host;
use exile_script::interface::{Backup, SavedGame};
use exile_sim::{SaveFile, SaveSummary};
use exile_storage::{BackupFile, GameKey, SaveSlot, SaveSlots};
use std::sync::Arc;

pub fn all_slots(context: &Context) -> Result<SaveSlots> {
    Ok(context.data_dir.as_ref().context("there is no data folder; name one with --data-dir")?.saves())
}

/// The slots of this game, the latest first, with those that cannot be read.
fn own_slots(context: &Context) -> Vec<(u32, Result<SaveSummary>)> {
    let game = GameKey::new(context.host.rules());
    let mut slots = all_slots(context).map(|slots| slots.list()).unwrap_or_default();
    slots.retain(|(_, summary)| summary.as_ref().map_or(true, |summary| game.owns(summary)));
    slots
}

/// An interface can name any number, and must not reach another game's save by that.
pub fn ensure_own(context: &Context, number: u32) -> Result<()> {
    ensure!(own_slots(context).iter().any(|(slot, _)| *slot == number), "this game has no slot {number}");
    Ok(())
}

pub fn summary(context: &Context, number: u32) -> Result<SaveSummary> {
    let found = own_slots(context).into_iter().find(|(slot, _)| *slot == number);
    found.with_context(|| format!("this game has no slot {number}"))?.1
}

fn ensure_changeable(context: &Context, number: u32) -> Result<()> {
    ensure!(!context.is_for_design, "no save is changed or deleted with --design");
    ensure_own(context, number)
}

pub fn list(context: &Context) -> Vec<SavedGame> {
    own_slots(context)
        .into_iter()
        .map(|(slot, summary)| describe_slot(&context.host, slot, summary))
        .collect()
}

/// The earlier saves of a slot, the latest first.
pub fn list_backups(context: &Context, number: u32) -> Result<Vec<Backup>> {
    let earlier = all_slots(context)?.backups(number)?.into_iter().skip(1);
    Ok(earlier.map(|(file, summary)| describe_backup(&context.host, &file, summary)).collect())
}

/// The slot that was saved last. Slots that cannot be read are reported.
pub fn latest(context: &mut Context) -> Option<u32> {
    let mut latest = None;
    for (slot, summary) in own_slots(context) {
        match summary {
            Ok(_) => latest = latest.or(Some(slot)),
            Err(error) => {
                context.messages.error(&format!("error: saved game {slot} cannot be read: {error:#}"))
            }
        }
    }
    latest
}

/// Locks a slot and reads its newest whole save, with the shared stash. Damaged saves are reported.
pub fn read(context: &mut Context, number: u32) -> Result<(Arc<SaveSlot>, SaveFile)> {
    const FAILURE: &str = "the saved game cannot be loaded";
    let slot = all_slots(context).and_then(|slots| slots.open(number)).context(FAILURE)?;
    let (save, damage_reports) = slot.read().context(FAILURE)?;
    for report in damage_reports {
        context.messages.error(&report);
    }
    let save = with_shared_items(context, &slot, &save).unwrap_or(save);
    Ok((Arc::new(slot), save))
}

/// The save with the shared items that other heroes held, if there were any.
pub fn with_shared_items(context: &mut Context, slot: &SaveSlot, save: &SaveFile) -> Option<SaveFile> {
    let game = GameKey::new(context.host.rules());
    // A guest may bring the hero of a game that is not installed here.
    if context.is_for_design || !game.owns(&save.summary().ok()?) {
        return None;
    }
    let (gathered, reports) = all_slots(context).ok()?.gather_shared_items(slot, save.clone(), &game);
    for report in reports {
        context.messages.warn(&report);
    }
    gathered
}

pub fn delete(context: &Context, number: u32) -> Result<()> {
    ensure_changeable(context, number)?;
    all_slots(context)?.move_to_trash(number)
}

pub fn restore(context: &Context, number: u32, backup: u32) -> Result<()> {
    ensure_changeable(context, number)?;
    all_slots(context)?.restore(number, backup, &GameKey::new(context.host.rules()))?;
    log::info!("saved game {number} is restored from its backup {backup}");
    Ok(())
}

/// A blank summary stands in for one that cannot be read.
fn summary_and_problem(summary: Result<SaveSummary>) -> (SaveSummary, Option<String>) {
    match summary {
        Ok(summary) => (summary, None),
        Err(error) => (SaveSummary::default(), Some(format!("{error:#}"))),
    }
}

fn zone_name(host: &Host, summary: &SaveSummary) -> Option<String> {
    let zones = &host.rules().content.zones;
    zones.contains(&summary.zone).then(|| zones.get(&summary.zone).name.clone())
}

fn describe_slot(host: &Host, slot: u32, summary: Result<SaveSummary>) -> SavedGame {
    let (summary, problem) = summary_and_problem(summary);
    let mods = host.rules().mods();
    let is_added = |id: &&str| problem.is_none() && summary.mods.iter().all(|(saved, _)| saved != id);
    let missing = summary.mods.iter().filter(|(id, _)| mods.get(id).is_none());
    let is_changed = |(id, version): &&(String, String)| {
        let is_own =
            id != exile_data::BASE_MOD && exile_script::LIBRARIES.iter().all(|library| library.id != id);
        is_own && mods.get(id).is_some_and(|loaded| loaded.manifest.version.to_string() != *version)
    };
    SavedGame {
        slot,
        changed_mods: summary
            .mods
            .iter()
            .filter(is_changed)
            .map(|(id, version)| format!("{id} {version}"))
            .collect(),
        seconds: summary.seconds_played,
        zone: zone_name(host, &summary),
        added_mods: mods.iter().map(|loaded| loaded.id()).filter(is_added).map(String::from).collect(),
        missing_mods: missing.map(|(id, version)| format!("{id} {version}")).collect(),
        name: summary.name,
        shown: summary.shown,
        problem,
        backups: Vec::new(),
    }
}

fn describe_backup(host: &Host, file: &BackupFile, summary: Result<SaveSummary>) -> Backup {
    let (summary, problem) = summary_and_problem(summary);
    Backup {
        number: file.number,
        age: exile_os::time::system_time().duration_since(file.saved_at).unwrap_or_default().as_secs_f64(),
        seconds: summary.seconds_played,
        zone: zone_name(host, &summary),
        shown: summary.shown,
        before: file.reasons.iter().map(|reason| reason.name().into()).collect(),
        problem,
    }
}
