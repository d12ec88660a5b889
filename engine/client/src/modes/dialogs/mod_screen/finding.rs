//! The mod screen's pages for the indexes, and for the mods in them.

use super::page::{Command, Page, row};
use crate::{
    modes::{context::Context, mod_screen_state::StoredMods},
    ui::dialog::{Tone, size_in_words},
};
use exile_index::{Offer, Request};
use semver::Version;

fn installed_version<'a>(context: &'a Context, offer: &Offer) -> Option<&'a Version> {
    let manifests = context.mods.entries.iter().filter_map(|entry| Some(&entry.parsed.as_ref()?.manifest));
    manifests
        .filter(|manifest| manifest.id == offer.release.manifest.id)
        .map(|manifest| &manifest.version)
        .max()
}

pub fn find_page(context: &Context, stored: &StoredMods) -> Page {
    let screen = &context.prompts.mod_screen;
    let mut page = Page::default();
    if stored.indexes.is_empty() {
        page.say(
            "The game comes with no index of mods, and fetches nothing until you add one under Indexes.",
            Tone::Plain,
        );
        return page;
    }
    page.placeholder = Some("Search");
    let Some(found) = screen.found() else {
        page.buttons.extend(context.mods.job.is_none().then_some(("Try again", Command::AskIndexesAgain)));
        return page;
    };
    let describe_row = |offer: &Offer| {
        let manifest = &offer.release.manifest;
        match installed_version(context, offer) {
            Some(installed) if *installed < manifest.version => row(&manifest.name, "Newer", Tone::Accent),
            Some(_) => row(&manifest.name, "Installed", Tone::Good),
            None => row(&manifest.name, if manifest.game { "Game" } else { "" }, Tone::Dim),
        }
    };
    page.rows = found.iter().map(describe_row).collect();
    if let Some(offer) = found.get(screen.selected) {
        let manifest = &offer.release.manifest;
        page.describe(manifest);
        let needed: Vec<String> = manifest
            .dependencies
            .iter()
            .map(|(id, range)| format!("{id} {range}").trim_end_matches(" *").into())
            .collect();
        if !needed.is_empty() {
            page.say(&format!("Needs: {}", needed.join(", ")), Tone::Dim);
        }
        page.say(&format!("{}, {}", size_in_words(offer.release.bytes), offer.index), Tone::Dim);
        let install = Command::Plan(Request::Install { id: manifest.id.clone(), range: None });
        match installed_version(context, offer) {
            Some(installed) if *installed < manifest.version => page.buttons.push(("Update", install)),
            Some(_) => {}
            None => page.buttons.push(("Install", install)),
        }
    } else {
        page.say("No mod was found.", Tone::Dim);
    }
    page.buttons.push(("Update all", Command::Plan(Request::Update(Vec::new()))));
    page
}

pub fn indexes_page(context: &Context, stored: &StoredMods) -> Page {
    let mut page = Page {
        placeholder: Some("https://"),
        submit: Some(("Add", Command::AddIndex)),
        rows: stored
            .indexes
            .iter()
            .map(|index| row(index.trim_start_matches("https://"), "", Tone::Dim))
            .collect(),
        ..Page::default()
    };
    if let Some(index) = stored.indexes.get(context.prompts.mod_screen.selected) {
        page.say(index, Tone::Accent);
        page.buttons.push(("Remove", Command::RemoveIndex(index.clone())));
    }
    page.say(
        "An index is a list of mods that anyone can host. Type or paste its address to add it.",
        Tone::Plain,
    );
    page.say("A mod comes from the first index that has it.", Tone::Dim);
    page
}
