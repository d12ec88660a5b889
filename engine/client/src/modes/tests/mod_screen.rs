//! The mod screen's indexes, profiles and games, with an index in a folder.

use super::*;
use exile_index::{Release, sha256, write_index};
use exile_storage::{ModPackage, ModWatcher};

/// Writes an index of mods, each given as its id and the end of its manifest.
fn write_site(site: &Path, mods: &[(&str, &str)]) {
    let release = |(id, more): &(&str, &str)| {
        let manifest = format!("id = '{id}'\nname = 'The {id}'\nversion = '1.0.0'\napi = 1\n{more}");
        let files = vec![("mod.toml".into(), manifest.clone().into()), ("init.lua".into(), Vec::new())];
        let zip = ModPackage { files, left_out: Vec::new() }.to_zip(id).unwrap();
        files::write_creating_dirs(&site.join(format!("{id}.zip")), &zip).unwrap();
        let manifest = exile_script::Manifest::parse("", &manifest).unwrap();
        Release {
            manifest,
            file: format!("{id}.zip"),
            bytes: zip.len() as u64,
            sha256: sha256(&zip),
            picture: None,
        }
    };
    files::write(
        &site.join("index.json"),
        &write_index(&mods.iter().map(release).collect::<Vec<_>>()).unwrap(),
    )
    .unwrap();
}

impl Player {
    fn with_index(mods: &[(&str, &str)]) -> Self {
        let mut player = Self::at_title();
        let site = player.folder.path().join("site");
        write_site(&site, mods);
        let context = &mut player.client.context;
        let sources = ModSources { data_dir: context.data_dir.clone(), ..ModSources::new(base_game(), &[]) };
        context.mods.watcher = Some(ModWatcher::new(sources.clone(), sources.scan()).unwrap());
        context.mods.offers_games = true;
        context.fetcher = Some(std::sync::Arc::new(exile_index::Https::default()));
        player.act([UiAction::OpenMods]);
        player.click("Indexes");
        player.type_text(site.to_str().unwrap());
        player.click("Add");
        player
    }

    fn type_text(&mut self, text: &str) {
        self.show_dialogs(&InputState {
            typed: text.chars().map(String::from).collect(),
            ..InputState::empty()
        });
    }

    #[track_caller]
    fn click_when_shown(&mut self, label: &str) {
        self.advance_until(|player| player.dialog_text().lines().any(|line| line == label));
        self.click(label);
    }

    /// Agrees to the change, and loads the mods as the watcher would.
    #[track_caller]
    fn agree(&mut self) -> String {
        self.click_when_shown("Change (Y)");
        self.advance_until(|player| player.dialog_text().contains("The mods have been changed."));
        let Client { mode, context } = &mut self.client;
        reload::apply(mode, context, load(&self.folder), reload::swap_rules);
        context.host.rules().mods().iter().map(|loaded| loaded.id()).collect::<Vec<_>>().join(" ")
    }

    fn install(&mut self, query: &str) -> String {
        self.click("Find");
        self.type_text(query);
        self.click_when_shown("Install");
        self.agree()
    }
}

#[test]
fn a_mod_is_found_installed_and_removed_and_a_save_brings_it_back() {
    let mut player = Player::with_index(&[("runes", ""), ("smith", "[dependencies]\nrunes = '1'")]);
    assert_eq!(player.install("smi"), "base runes smith");
    player.click("Profiles");
    player.type_text("Forge");
    player.click("Save");
    assert!(player.dialog_text().contains("runes 1.0.0, smith 1.0.0"), "{}", player.dialog_text());
    player.click("Close");
    player.act([UiAction::NewGame(NewHero::default())]);
    player.act([UiAction::LeaveGame, UiAction::OpenMods]);

    player.click("The runes");
    player.click("Remove");
    assert_eq!(player.agree(), "base");
    // The index is asked only for what this computer lacks.
    std::fs::remove_file(player.folder.path().join("replaced-mods/runes-1.0.0.zip")).unwrap();
    std::fs::remove_file(player.folder.path().join("site/smith.zip")).unwrap();
    player.click("Close");
    player.act([UiAction::UseModsOf(1)]);
    assert_eq!(player.agree(), "base runes smith");
}

#[test]
fn another_game_is_installed_and_chosen_and_the_first_one_keeps_its_save() {
    let mut player = Player::with_index(&[("remix", "game = true\n[dependencies]\nbase = '*'")]);
    assert_eq!(player.install(""), "base");
    player.click("Close");
    player.act([UiAction::NewGame(NewHero::default())]);
    for (name, id, saves) in [("The remix", "remix", 0), ("FreeExile", "base", 1)] {
        player.act([UiAction::OpenGames]);
        player.click(name);
        player.click("Play");
        assert_eq!((player.client.context.host.rules().mods().game_id(), player.save_count()), (id, saves));
    }
}
