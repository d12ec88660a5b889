//! The modes, their dialogs and their transitions, on the base game and without a window.
#![expect(clippy::disallowed_methods, reason = "the test runs on the real system")]

mod mod_screen;
mod shared_stash;

use super::{Client, Context, Mode, dialogs, handle_actions, reload, transitions, update};
use crate::{
    input::InputState,
    ui::{
        dialog_renderer::DialogRenderer,
        pen::Pen,
        widgets::{Widget, labelled_widgets},
    },
};
use exile_host::Host;
use exile_script::{ArtCache, ModSet, interface::UiAction};
use exile_sim::{Command, GameStart, NewHero};
use exile_storage::{DataDir, LoadedMods, ModSource, ModSources, Preferences, files};
use glam::Vec2;
use std::{
    path::Path,
    sync::LazyLock,
    time::{Duration, Instant},
};
use tempfile::TempDir;

const BASE_GAME: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts");
const WINDOW: Vec2 = Vec2::new(800.0, 600.0);

static ART: LazyLock<ArtCache> =
    LazyLock::new(|| ArtCache::from_prebuilt(include_bytes!("../../../../../assets/base.art")));

/// A client with its dialogs, and a data folder of its own.
struct Player {
    client: Client,
    renderer: DialogRenderer,
    window: Vec2,
    folder: TempDir,
}

fn base_game() -> ModSource {
    ModSource::from_path(Path::new(BASE_GAME))
}

fn install_mod(folder: &TempDir, version: &str, lua: &str) {
    let manifest = format!("id = 'extra'\nname = 'Extra'\nversion = '{version}'\napi = 1");
    files::write_creating_dirs(&folder.path().join("mods/extra/mod.toml"), manifest.as_bytes()).unwrap();
    files::write(&folder.path().join("mods/extra/init.lua"), lua.as_bytes()).unwrap();
}

fn load(folder: &TempDir) -> LoadedMods {
    let sources =
        ModSources { data_dir: Some(DataDir(folder.path().into())), ..ModSources::new(base_game(), &[]) };
    sources.scan().load(&ModSet::default(), &ART).unwrap()
}

fn pressing(key: &str) -> InputState {
    InputState { pressed: vec![key.into()], held: vec![key.into()], ..InputState::empty() }
}

impl Player {
    fn start(folder: TempDir) -> Self {
        let LoadedMods { rules, interface, mod_list } = load(&folder);
        let mut client =
            Client::new(Context::new(Host::start(rules, 1, GameStart::Home).unwrap(), interface));
        let Client { mode, context } = &mut client;
        context.data_dir = Some(DataDir(folder.path().into()));
        context.mods.set_entries(mod_list, &mut context.messages);
        transitions::start(mode, context).unwrap();
        Self {
            client,
            renderer: DialogRenderer::new(base_game().read().unwrap()).unwrap(),
            window: WINDOW,
            folder,
        }
    }

    fn with_mod(lua: &str) -> Self {
        let folder = TempDir::new().unwrap();
        install_mod(&folder, "1.0.0", lua);
        Self::start(folder)
    }

    fn at_title() -> Self {
        Self::start(TempDir::new().unwrap())
    }

    fn in_game(mut self) -> Self {
        self.act([UiAction::NewGame(NewHero::default())]);
        self
    }

    fn mode(&self) -> &'static str {
        self.client.mode.name()
    }

    fn act(&mut self, actions: impl Into<Vec<UiAction>>) {
        handle_actions(&mut self.client.mode, &mut self.client.context, actions.into(), true);
    }

    fn advance(&mut self, seconds: f32) {
        update::advance(&mut self.client.mode, &mut self.client.context, seconds, false);
    }

    fn drop_file(&mut self, path: &Path) -> Result<(), String> {
        super::files::open(&mut self.client.mode, &mut self.client.context, path)
            .map_err(|error| format!("{error:#}"))
    }

    fn tick_count(&self) -> u64 {
        self.client.context.host.current_tick()
    }

    fn messages(&self) -> String {
        self.client.context.messages.texts().join("\n")
    }

    fn save_count(&self) -> usize {
        let Mode::Title { saves } = &self.client.mode else { panic!("{} is not the title", self.mode()) };
        saves.len()
    }

    /// Runs one frame of the mod screen and the dialogs, and returns their labels.
    fn show_dialogs(&mut self, input: &InputState) -> Vec<Widget> {
        let Client { mode, context } = &mut self.client;
        let pen = Pen::for_window(self.window, &Preferences::default());
        dialogs::mod_screen::update(mode, context, &mut self.renderer, pen, input).unwrap();
        dialogs::update(mode, context, &mut self.renderer, pen, input).unwrap();
        assert_eq!(self.renderer.take_diagnostics().map(|diagnostics| diagnostics.to_string()), None);
        labelled_widgets(pen, &self.renderer.fonts(), &self.renderer.take_draw_commands()).collect()
    }

    fn dialog_text(&mut self) -> String {
        self.show_dialogs(&InputState::empty()).into_iter().map(|widget| widget.label + "\n").collect()
    }

    #[track_caller]
    fn click(&mut self, label: &str) {
        let widgets = self.show_dialogs(&InputState::empty());
        let widget = widgets.iter().find(|widget| widget.label == label);
        let pointer = widget.unwrap_or_else(|| panic!("no {label:?} in {}", self.dialog_text())).centre;
        self.show_dialogs(&InputState { pointer, ..pressing("mouse_left") });
    }

    /// The deadline only keeps a failure from hanging.
    #[track_caller]
    fn advance_until(&mut self, is_done: impl Fn(&mut Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !is_done(self) {
            assert!(Instant::now() < deadline, "{}\n{}", self.dialog_text(), self.messages());
            self.advance(0.02);
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    fn join(&mut self, invitation: &str) {
        self.act([UiAction::OpenJoining]);
        self.show_dialogs(&InputState {
            typed: invitation.chars().map(String::from).collect(),
            ..InputState::empty()
        });
        self.click("Join");
    }

    /// Returns the invitation.
    fn host(&mut self) -> String {
        self.act([UiAction::OpenHosting]);
        self.click("This computer");
        self.click("Close");
        let Mode::Hosting(hosting) = &self.client.mode else { panic!("{}", self.messages()) };
        hosting.server.invitation().to_string()
    }
}

#[test]
fn an_exported_save_is_imported_into_a_new_slot_and_other_files_are_refused() {
    let mut first = Player::at_title();
    first.client.context.downloads_dir = Some(first.folder.path().join("downloads"));
    first.act([
        UiAction::NewGame(NewHero { name: Some("../Lada?".into()), ..NewHero::default() }),
        UiAction::LeaveGame,
    ]);
    handle_actions(&mut first.client.mode, &mut first.client.context, vec![UiAction::ExportGame(1)], false);
    assert!(!first.folder.path().join("downloads").exists(), "a script exported with no click");
    first.act([UiAction::ExportGame(1), UiAction::ExportGame(1)]);
    let exported = first.folder.path().join("downloads/freeexile-Lada-2.fxs");

    let mut second = Player::at_title();
    second.drop_file(&exported).unwrap();
    assert_eq!(second.save_count(), 1);
    let bytes = files::read(&exported).unwrap();
    files::write(&exported, &bytes[..bytes.len() - 1]).unwrap();
    assert!(second.drop_file(&exported).unwrap_err().contains("cannot be imported"));
    assert!(second.drop_file(Path::new("notes.txt")).unwrap_err().contains("neither a saved game"));
    assert_eq!(second.save_count(), 1);
    second.act([UiAction::LoadGame(1)]);
    assert_eq!(second.mode(), "playing");
}

#[test]
fn a_dropped_mod_is_installed_only_after_a_yes() {
    let elsewhere = TempDir::new().unwrap();
    install_mod(&elsewhere, "1.2.0", "");
    let mut player = Player::at_title();
    for (answer, is_installed) in [("Cancel", false), ("Install (Y)", true)] {
        player.drop_file(&elsewhere.path().join("mods/extra")).unwrap();
        assert!(player.dialog_text().contains("Extra 1.2.0"));
        player.click(answer);
        assert_eq!(player.folder.path().join("mods/extra.zip").exists(), is_installed);
    }
}

#[test]
fn a_game_goes_from_the_title_and_back_and_is_saved_on_the_way() {
    let mut player = Player::at_title();
    assert_eq!(player.save_count(), 0);
    player.act([UiAction::NewGame(NewHero::default()), UiAction::NewGame(NewHero::default())]);
    assert_eq!(player.mode(), "playing");
    player.advance(0.1);
    let ticks = player.tick_count();
    assert!(ticks > 0);

    player.act([UiAction::LeaveGame]);
    assert_eq!(player.save_count(), 1, "the second action came after the title screen had gone");
    player.act([UiAction::LoadGame(1)]);
    assert_eq!((player.mode(), player.tick_count()), ("playing", ticks));
    player.act([UiAction::LeaveGame, UiAction::DeleteGame(1)]);
    assert_eq!(player.save_count(), 0);
    player.act([UiAction::Quit, UiAction::LeaveGame]);
    assert_eq!((player.mode(), player.messages().as_str()), ("closing", ""));
}

#[test]
fn the_title_screen_takes_no_commands_and_opens_no_coop_dialog() {
    let mut player = Player::at_title();
    let position =
        |player: &Player| player.client.mode.view(&player.client.context.host).unwrap().hero.body.position;
    let before = position(&player);
    player.act([UiAction::Send(Command::Steer(Vec2::X)), UiAction::OpenHosting, UiAction::LoadGame(7)]);
    player.advance(0.2);
    assert_eq!((position(&player), player.dialog_text().as_str()), (before, ""));
    assert_eq!(player.mode(), "title");
    assert!(player.messages().contains("this game has no slot 7"), "{}", player.messages());
}

#[test]
fn a_game_for_design_is_never_saved() {
    let mut player = Player::at_title();
    player.client.context.is_for_design = true;
    let mut player = player.in_game();
    assert_eq!(player.mode(), "designing");
    player.host();
    player.act([UiAction::OpenHosting]);
    player.click("Stop hosting");
    assert_eq!(player.mode(), "designing");
    player.act([UiAction::LeaveGame]);
    assert_eq!(player.save_count(), 0);
}

#[test]
fn a_window_stays_open_while_its_game_cannot_be_saved() {
    let mut player = Player::at_title().in_game();
    let slot = player.folder.path().join("saves/1");
    std::fs::remove_dir(&slot).unwrap();
    std::fs::write(&slot, "in the way").unwrap();
    player.act([UiAction::Quit, UiAction::LeaveGame]);
    assert_eq!(player.mode(), "playing");
    assert_eq!(player.messages().matches("the game could not be saved").count(), 2);
    std::fs::remove_file(&slot).unwrap();
    player.act([UiAction::Quit]);
    assert_eq!(player.mode(), "closing");
}

#[test]
fn an_older_mod_waits_for_a_yes_that_enter_does_not_give_and_time_stands_still() {
    let mut player = Player::with_mod("").in_game();
    player.act([UiAction::Quit]);
    install_mod(&player.folder, "0.9.0", "");
    let mut player = Player::start(player.folder);
    player.act([UiAction::LoadGame(1)]);
    assert!(player.dialog_text().contains("extra: played with 1.0.0, and now 0.9.0"));
    player.show_dialogs(&pressing("enter"));
    player.advance(0.2);
    assert_eq!((player.mode(), player.tick_count()), ("title", 0));
    player.show_dialogs(&pressing("escape"));
    assert_eq!((player.mode(), player.dialog_text().as_str()), ("title", ""));

    player.act([UiAction::LoadGame(1)]);
    player.click("Open anyway (Y)");
    assert_eq!(player.mode(), "playing");
}

#[test]
fn the_mod_screen_steps_a_setting_and_switches_a_mod_off() {
    let mut player = Player::with_mod("exile.setting('size', { label = 'Size', default = 3 })");
    let Client { mode, context } = &mut player.client;
    dialogs::mod_screen::handle_keys(mode, context, &pressing("f10"));
    player.click("Extra");
    player.click("›");
    let reload = |player: &mut Player| {
        let Client { mode, context } = &mut player.client;
        reload::apply(mode, context, load(&player.folder), reload::swap_rules);
    };
    reload(&mut player);
    assert!(player.dialog_text().contains("Size\n4\n"), "{}", player.dialog_text());
    player.click("On");
    reload(&mut player);
    assert!(player.dialog_text().contains("Extra\nOff\n"), "{}", player.dialog_text());
    player.click("Close");
    assert_eq!(player.dialog_text(), "");
}

#[test]
fn a_dialog_keeps_its_text_and_its_buttons_inside_every_window() {
    let mut player = Player::at_title().in_game();
    player.join(&"ж".repeat(400));
    for window in [Vec2::new(390.0, 844.0), Vec2::new(852.0, 393.0), Vec2::new(320.0, 240.0)] {
        player.window = window;
        let widgets = player.show_dialogs(&InputState::empty());
        assert!(widgets.iter().any(|widget| widget.label == "Close"));
        for Widget { label, centre, width } in widgets {
            let half = Vec2::new(width / 2.0, 7.0);
            assert!(
                (centre - half).min_element() >= 0.0 && (centre + half).cmple(window).all(),
                "{label} in {window}"
            );
        }
    }
    assert_eq!(player.mode(), "playing");
}

#[test]
fn the_dialogs_are_in_the_players_language() {
    let mut player = Player::at_title().in_game();
    let is_english = |text: &str| text.lines().any(|line| line.is_ascii() && line.len() > 12);
    for action in [UiAction::OpenHosting, UiAction::OpenJoining] {
        player.act([action]);
        player.renderer.set_language(None);
        assert!(is_english(&player.dialog_text()));
        player.renderer.set_language(Some("base:vi"));
        assert!(!is_english(&player.dialog_text()), "{}", player.dialog_text());
    }
}

#[test]
fn a_guest_is_asked_about_mods_and_comes_home_with_its_own_settings() {
    let mut host =
        Player::with_mod("exile.define.input('wave', { name = 'Wave', keys = { 'f2' } })").in_game();
    let invitation = host.host();
    let mut guest = Player::at_title().in_game();
    guest.join(&invitation);
    assert_eq!(guest.mode(), "visiting");
    guest.advance_until(|guest| guest.dialog_text().contains("Extra 1.0.0"));
    guest.click("Fetch");
    guest.advance_until(|guest| guest.client.mode.remote_rules().is_some());

    let volume = |level| UiAction::SetOption("volume".into(), level);
    guest.act([UiAction::DeleteGame(1), UiAction::OpenMods, volume(7.into())]);
    assert_eq!((guest.client.context.preferences.volume, guest.dialog_text().as_str()), (7, ""));
    guest.act([UiAction::LeaveGame, volume(9.into())]);
    assert_eq!((guest.save_count(), guest.client.context.preferences.volume), (1, 80));
    assert!(guest.dialog_text().contains("volume: 7"));
    guest.click("Keep (Y)");
    let stored = DataDir(guest.folder.path().into()).read_preferences().unwrap();
    assert_eq!(stored.volume, 7);

    host.act([UiAction::LeaveGame]);
    assert_eq!((host.save_count(), host.messages().as_str()), (1, ""));
}
