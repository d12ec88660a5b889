//! What the mod screen's buttons do.

use super::page::Command;
use crate::modes::{
    context::Context, mod_changes, mod_jobs::Work, mode::Mode, prompts::Question, transitions,
};
use anyhow::{Context as _, Result};
use exile_index::{LOCK_EXTENSION, LockFile, Profiles};
use exile_storage::files;

pub fn run(mode: &mut Mode, context: &mut Context, command: Command) -> Result<()> {
    let typed = context.prompts.mod_screen.typed.trim().to_owned();
    match command {
        Command::Plan(request) => mod_changes::start(context, Work::Plan(request))?,
        Command::Undo => {
            mod_changes::installer(context)?.data_dir.undo_mod_change()?;
            context.prompts.mod_screen.notice = "The last change has been undone.".into();
        }
        Command::AskIndexesAgain => context.prompts.mod_screen.forget_listing(),
        Command::AddIndex => {
            mod_changes::keep_indexes(context, &[typed.parse()?], true)?;
            context.prompts.mod_screen.typed.clear();
        }
        Command::RemoveIndex(index) => {
            context.prompts.mod_screen.forget_listing();
            let data_dir = context.data_dir.as_ref().context("there is no data folder")?;
            data_dir.edit_mod_config(|config| config.indexes.retain(|other| *other != index))?;
        }
        Command::SaveProfile => save_profile(context, typed)?,
        Command::UseProfile(lock) => mod_changes::use_lock(context, lock)?,
        Command::ExportProfile(name) => {
            let lock = Profiles::of(&mod_changes::installer(context)?.data_dir).find(&name)?;
            let folder = context.downloads_dir.as_ref().context("there is no folder for downloads")?;
            let path = files::unused_file(folder, &name, LOCK_EXTENSION);
            files::write_creating_dirs(&path, &files::read(&lock)?)?;
            context.prompts.mod_screen.notice = format!("exported to {}", path.display());
        }
        Command::DeleteProfile(name) => {
            context.prompts.ask(Question::LoseProfile { name, replacement: None })
        }
        Command::Play(id) => transitions::switch_game(mode, context, &id)?,
    }
    Ok(())
}

fn save_profile(context: &mut Context, name: String) -> Result<()> {
    let installer = mod_changes::installer(context)?;
    let lock = LockFile::of(&installer.inventory()?, &installer.indexes)?;
    let profiles = Profiles::of(&installer.data_dir);
    if profiles.has(&name) {
        context.prompts.ask(Question::LoseProfile { name, replacement: Some(lock) });
    } else {
        profiles.save(&name, &lock)?;
    }
    context.prompts.mod_screen.typed.clear();
    Ok(())
}
