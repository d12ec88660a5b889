//! The mod screen's pages for profiles and for games.

use super::page::{Command, Page, row};
use crate::{
    modes::{context::Context, mod_screen_state::StoredMods},
    ui::dialog::Tone,
};

pub fn profiles_page(context: &Context, stored: &StoredMods) -> Page {
    let mut page = Page {
        hint: "To use a friend's .lock file, drop it here.".into(),
        placeholder: Some("Name"),
        submit: Some(("Save", Command::SaveProfile)),
        rows: stored.profiles.iter().map(|(name, _)| row(name, "", Tone::Dim)).collect(),
        ..Page::default()
    };
    let Some((name, lock)) = stored.profiles.get(context.prompts.mod_screen.selected) else {
        page.say("A profile keeps the mods that are on, with their versions and settings. Type a name to save one.", Tone::Plain);
        return page;
    };
    page.title = name.clone();
    match lock {
        Ok(lock) => {
            let mods: Vec<String> =
                lock.mods.iter().map(|locked| format!("{} {}", locked.id, locked.version)).collect();
            page.say(&if mods.is_empty() { "No mods".into() } else { mods.join(", ") }, Tone::Plain);
            page.buttons.push(("Use", Command::UseProfile(lock.clone())));
            page.buttons.push(("Export", Command::ExportProfile(name.clone())));
        }
        Err(cause) => page.say(cause, Tone::Bad),
    }
    page.buttons.push(("Delete", Command::DeleteProfile(name.clone())));
    page
}

pub fn games_page(context: &Context) -> Page {
    let games = context.mods.games();
    let played = context.host.rules().mods().game_id();
    let rows =
        games.iter().map(|game| row(&game.name, if game.id == played { "Playing" } else { "" }, Tone::Good));
    let mut page = Page {
        hint: "Each game has its own saves and its own mods.".into(),
        rows: rows.collect(),
        ..Page::default()
    };
    if let Some(game) = games.get(context.prompts.mod_screen.selected) {
        page.describe(game);
        page.buttons.extend((game.id != played).then(|| ("Play", Command::Play(game.id.clone()))));
    }
    page
}
