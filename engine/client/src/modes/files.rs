//! Files that the player brings to the game or takes from it: saves, mods and lock files.

use super::{context::Context, mod_changes, mode::Mode, prompts::Question, saved_games};
use anyhow::{Context as _, Result, bail, ensure};
use exile_data::BASE_MOD;
use exile_script::Diagnostics;
use exile_storage::{GameKey, ModSource, files};
use std::path::Path;

/// Takes a file or folder that was dropped on the window. A save gets a new slot, and a mod is offered for installing.
pub fn open(mode: &mut Mode, context: &mut Context, path: &Path) -> Result<()> {
    let name = path.file_name().unwrap_or_default().display();
    if files::has_extension(path, &["fxs"]) {
        import_save(mode, context, path).with_context(|| format!("{name} cannot be imported"))
    } else if files::has_extension(path, &["fxr"]) {
        bail!("{name} is a replay; `freeexile replay --watch` plays it")
    } else if files::has_extension(path, &[exile_index::LOCK_EXTENSION]) {
        ensure!(!matches!(mode, Mode::Visiting(_)), "go home before you use a lock file");
        mod_changes::use_lock(context, exile_index::LockFile::read(path)?)
    } else if files::has_extension(path, &["zip"]) || exile_os::files::is_dir(path) {
        offer_mod(context, path)
    } else {
        bail!("{name} is neither a saved game (.fxs) nor a mod (.zip)")
    }
}

fn import_save(mode: &mut Mode, context: &mut Context, path: &Path) -> Result<()> {
    ensure!(!context.is_for_design, "no save is changed with --design");
    let save = exile_storage::read_whole_save(path)?;
    ensure!(GameKey::new(context.host.rules()).owns(&save.summary()?), "it is a save of another game");
    saved_games::all_slots(context)?.create()?.write(&save)?;
    context.messages.notice("imported: the hero is among the saved games on the title screen");
    if let Mode::Title { saves } = mode {
        *saves = saved_games::list(context);
    }
    Ok(())
}

fn offer_mod(context: &mut Context, path: &Path) -> Result<()> {
    let source = ModSource::from_path(path);
    let offered = source.read().map_err(|problem| Diagnostics::from(vec![problem]))?;
    ensure!(offered.id() != BASE_MOD, "a mod with the id `{BASE_MOD}` cannot be installed");
    let data_dir = context.data_dir.as_ref().context("this game has no folder for mods")?;
    let replaced =
        data_dir.install_target(offered.id())?.existing.map(|old| old.manifest.version.to_string());
    context.prompts.ask(Question::Install { source, offered: Box::new(offered), replaced });
    Ok(())
}

/// The watcher then loads it.
pub(super) fn install_mod(context: &Context, source: &ModSource, id: &str) -> Result<()> {
    let data_dir = context.data_dir.as_ref().context("this game has no folder for mods")?;
    data_dir.install(source, id).with_context(|| format!("`{id}` cannot be installed"))?;
    Ok(())
}

/// Writes the newest whole save of a slot to the player's downloads.
pub fn export_save(context: &mut Context, number: u32) -> Result<()> {
    saved_games::ensure_own(context, number)?;
    let folder = context.downloads_dir.as_ref().context("there is no folder for downloads")?;
    let path = saved_games::all_slots(context)?.export(number, folder)?;
    context.messages.notice(&format!("exported to {}", path.display()));
    Ok(())
}
