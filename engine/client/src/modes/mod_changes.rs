//! Finding, installing and removing mods from the window. The watcher then reloads, as after any other edit.

use super::{
    context::Context,
    mod_jobs::{ModJob, Outcome, Work},
    mod_screen_state::ModPage,
    prompts::Question,
    saved_games,
};
use anyhow::{Context as _, Result, ensure};
use exile_index::{IndexAddress, Installer, LockFile, LockedMod, Request};

pub fn installer(context: &Context) -> Result<Installer> {
    let parts = context.data_dir.clone().zip(context.fetcher.clone()).zip(context.mods.watcher.as_ref());
    let ((data_dir, fetcher), watcher) = parts.context("this window cannot install mods")?;
    Installer::new(data_dir, watcher.sources(), fetcher)
}

/// The mod screen shows its progress.
pub fn start(context: &mut Context, work: Work) -> Result<()> {
    ensure!(context.mods.job.is_none(), "other work on the mods is still going on");
    context.mods.job = Some(ModJob::start(installer(context)?, work)?);
    if !context.prompts.is_mod_screen_open {
        context.prompts.open_mod_screen(ModPage::Installed);
    }
    Ok(())
}

/// Takes the outcome of a job that has ended.
pub fn poll(context: &mut Context) {
    let Some(job) = context.mods.job.take_if(|job| job.is_finished()) else { return };
    let screen = &mut context.prompts.mod_screen;
    screen.stored = None;
    match job.outcome() {
        Ok(Outcome::Listed(listing)) => screen.set_listing(listing),
        Ok(Outcome::Planned(plan)) if plan.steps().is_empty() => {
            screen.notice = plan.notes.into_iter().next().unwrap_or("There is nothing to change.".into())
        }
        Ok(Outcome::Planned(plan)) => context.prompts.ask(Question::ChangeMods(plan)),
        Ok(Outcome::Applied(plan)) => {
            log::info!("mods: {}", plan.steps().join(", "));
            screen.notice = "The mods have been changed.".into();
        }
        Err(error) => {
            log::warn!("warning: {error:#}");
            context.prompts.ask(Question::ModsFailed(format!("{error:#}")));
        }
    }
}

/// A job's last check comes before its first write, so one that was cancelled in time changes nothing.
pub fn cancel(context: &mut Context) {
    if let Some(job) = context.mods.job.take() {
        job.progress.cancel();
    }
}

/// Asks first if mods would come from indexes that the player has not added.
pub fn use_lock(context: &mut Context, lock: LockFile) -> Result<()> {
    let installer = installer(context)?;
    let indexes = lock.other_indexes(&installer.indexes);
    if !indexes.is_empty() && installer.lacks_any(&lock.mods)? {
        context.prompts.ask(Question::AddIndexes { indexes, lock });
        return Ok(());
    }
    start(context, Work::Plan(Request::UseLock(lock)))
}

pub fn keep_indexes(context: &mut Context, indexes: &[IndexAddress], are_kept: bool) -> Result<()> {
    let mut installer = installer(context)?;
    context.prompts.mod_screen.forget_listing();
    indexes.iter().try_for_each(|index| installer.keep_index(index, are_kept))
}

pub fn use_mods_of_save(context: &mut Context, slot: u32) -> Result<()> {
    let saved = saved_games::summary(context, slot)?.mods;
    let locked = |(id, version): &(String, String)| {
        Ok(LockedMod { id: id.clone(), version: version.parse()?, contents: None })
    };
    let mods = saved.iter().map(locked).collect::<Result<_, semver::Error>>()?;
    let loaded = context.host.rules().mods().iter().map(|loaded| loaded.id().to_owned());
    let off = loaded.filter(|id| saved.iter().all(|(other, _)| other != id)).collect();
    start(context, Work::Plan(Request::UseExactly { mods, off }))
}
