//! The base game's interface, driven without a window.

mod belongings;

use crate::harness::*;
use exile_script::interface::{Align, Device, DrawCommand, Interface, Label, UiAction, UiInput, UiOutput};
use exile_sim::GameStart;
use exile_storage::{LoadedMods, ModSource, Preferences};
use glam::{Vec2, vec2};
use std::path::Path;

const RICH: &str = "exile.on('hero_created', function(event)
  for _, id in ipairs({ 'cuirass', 'longbow', 'sabre', 'gravewind', 'map' }) do
    exile.import('base').roll_item(event.hero:give(id, { level = 9 }), 'rare')
  end
end)";

/// Near enough to the font's, which is narrower.
fn text_width(text: &str, size: f32) -> f32 {
    text.chars().count() as f32 * size * 0.55
}

struct Player {
    game: Game,
    interface: Interface,
    preferences: Preferences,
    screen: UiInput,
    /// All that was asked for and is no command.
    acts: Vec<UiAction>,
}

impl Player {
    fn new(LoadedMods { rules, interface, .. }: LoadedMods, size: Vec2) -> Self {
        let screen = UiInput { size, pointer: Vec2::NEG_ONE, ..UiInput::default() };
        let game = Game::start(rules, 1, GameStart::Home);
        Self { game, interface, preferences: Preferences::default(), screen, acts: Vec::new() }
    }

    fn with_example(name: &str) -> Self {
        let example = ModSource::from_path(&Path::new(ROOT).join("mods").join(name)).read().unwrap();
        Self::new(load_mods([example]).unwrap(), vec2(1280.0, 720.0))
    }

    fn frame(&mut self) -> UiOutput {
        self.screen.seconds += 0.1;
        let mut view = self.game.0.view(PLAYER).unwrap();
        self.interface.filter_and_translate(&mut view);
        let mut drawing = self.interface.draw(&view, &self.screen, text_width);
        (self.screen.clicks, self.screen.pressed, self.screen.key, self.screen.typed) = Default::default();
        assert_eq!(texts(&self.interface.take_problems()), [""; 0]);
        for act in std::mem::take(&mut drawing.actions) {
            match act {
                UiAction::Send(command) => self.game.0.queue_command(PLAYER, command),
                UiAction::Press(input) => self.screen.pressed.push(input),
                other => self.apply(other),
            }
        }
        self.game.run(1);
        drawing
    }

    fn apply(&mut self, act: UiAction) {
        self.preferences.apply(&act);
        self.interface.set_shell(self.preferences.shell());
        self.acts.push(act);
    }

    fn labels(&mut self) -> Vec<Label> {
        self.frame();
        self.frame()
            .draw_commands
            .into_iter()
            .filter_map(|mark| if let DrawCommand::Label(it) = mark { Some(it) } else { None })
            .collect()
    }

    fn reads(&mut self, words: &str) -> bool {
        self.labels().iter().any(|label| label.text.contains(words))
    }

    fn press(&mut self, input: &str) {
        self.screen.pressed.push(format!("base:{input}").as_str().into());
        self.frame();
    }

    fn click_at(&mut self, at: Vec2) {
        (self.screen.pointer, self.screen.clicks) = (at, [true, false]);
        self.frame();
        self.screen.pointer = Vec2::NEG_ONE;
    }

    /// On the uppermost label that reads just so.
    #[track_caller]
    fn click(&mut self, text: &str) {
        let label = self
            .labels()
            .into_iter()
            .rfind(|label| label.text == text)
            .unwrap_or_else(|| panic!("no {text:?}"));
        self.click_at(vec2(label.x, label.y));
    }

    fn tap_picture(&mut self, model: &str) {
        let is_it = |mark| {
            if let DrawCommand::Picture(it) = mark {
                (it.model.name() == model).then_some(vec2(it.x, it.y))
            } else {
                None
            }
        };
        self.frame();
        let at = self.frame().draw_commands.into_iter().rev().find_map(is_it).unwrap();
        self.click_at(at);
    }

    #[track_caller]
    fn expect_to_fit(&mut self, what: &str) {
        let size = self.screen.size;
        for Label { text, x, y, size: height, align, .. } in self.labels() {
            let width = text_width(&text, height);
            let left = x - width
                * [(Align::Center, 0.5), (Align::Right, 1.0)]
                    .iter()
                    .find(|it| it.0 == align)
                    .map_or(0.0, |it| it.1);
            let fits = left >= 0.0
                && left + width <= size.x
                && (0.0..size.y).contains(&y)
                && (height >= 8.0 || text.is_empty());
            assert!(fits, "{what} at {size}: {text:?} is at {left}, {y} with size {height}");
        }
        let targets = self.frame().click_targets;
        assert!(
            targets.iter().all(|at| at.cmpgt(Vec2::ZERO).all() && at.cmplt(size).all()),
            "{what} at {size}"
        );
    }
}

#[test]
fn every_screen_fits_every_window_and_a_finger_reaches_all_of_them() {
    for size in [vec2(852.0, 393.0), vec2(390.0, 844.0), vec2(1280.0, 720.0)] {
        let mut player = Player::new(load(RICH).unwrap(), size);
        player.screen.device = Device::Touch;
        player.expect_to_fit("the game");
        player.tap_picture("icon_bag");
        player.tap_picture("loot_armour");
        player.expect_to_fit("an item");
        player.click("Wear");
        player.frame();
        assert_eq!(player.game.get("hero:items('body')[1].id"), "base:cuirass");
        for tab in ["Hero", "Skills", "Passives", "Quests", "×"] {
            player.expect_to_fit(tab);
            player.click(tab);
        }
        for thing in ["stash", "anvil", "world_gate", "map_device", "seer", "merchant"] {
            player.game.use_thing(&format!("base:{thing}"));
            player.expect_to_fit(thing);
        }
        player.click("Show me your wares.");
        assert!(player.reads("Bazaar"));
        player.expect_to_fit("the bazaar");
        player.click("×");
        player.tap_picture("icon_cog");
        for button in ["Settings", "Sound", "Game", "Keys", "Back", "Keys"] {
            player.click(button);
            assert!(player.frame().is_paused);
            player.expect_to_fit(button);
        }
        player.press("back");
        player.game.eval("hero:kill()");
        (0..15).for_each(|_| drop(player.frame()));
        player.expect_to_fit("death");
        player.click("Rise at home");
        assert_eq!(player.game.get("hero.alive"), true);
        player.screen.is_title = true;
        player.expect_to_fit("the title");
        player.click("New game");
        player.expect_to_fit("a new game");
    }
}

#[test]
fn a_name_is_typed_and_corrected_in_any_script() {
    let mut player = Player::new(load("").unwrap(), vec2(1280.0, 720.0));
    player.screen.is_title = true;
    player.click("New game");
    player.screen.typed = ["Л", "ế", "ж", "backspace", "left_shift", "%", " "].map(String::from).into();
    player.click("Hexer");
    player.click("Begin");
    let [UiAction::NewGame(newcomer)] = &player.acts[..] else { panic!() };
    assert_eq!((newcomer.name.as_deref(), newcomer.style.as_deref()), (Some("Лế%"), Some("base:caster")));
}

/// In the settings, presses a key for the dodge's first place.
fn rebinding_dodge(key: &str) -> Player {
    let mut player = Player::new(load("").unwrap(), vec2(1280.0, 720.0));
    player.press("back");
    ["Settings", "Keys", "Space"].into_iter().for_each(|button| player.click(button));
    player.screen.key = Some(key.into());
    player.frame();
    player
}

fn keys_of_dodge_and_move_up(player: &Player) -> [String; 2] {
    ["base:dodge", "base:move_up"].map(|input| player.interface.shell().keys[input].join(" "))
}

#[test]
fn a_key_leaves_its_input_only_when_the_player_says_so() {
    let usual = ["space mouse_middle pad_b", "w up"];
    for (answer, expected) in [
        ("Swap the keys", ["w mouse_middle pad_b", "space up"]),
        ("Take it", ["w mouse_middle pad_b", "up"]),
        ("Cancel", usual),
    ] {
        let mut player = rebinding_dodge("w");
        assert!(player.reads("W is the key for Move up."));
        player.expect_to_fit("the question");
        assert_eq!(keys_of_dodge_and_move_up(&player), usual);
        player.click(answer);
        assert_eq!(keys_of_dodge_and_move_up(&player), expected);
        player.click("Usual keys");
        assert_eq!(keys_of_dodge_and_move_up(&player), usual);
    }
}

#[test]
fn a_key_that_no_other_input_has_is_bound_at_once() {
    for (key, expected) in [
        ("g", "g mouse_middle pad_b"),
        ("pad_b", "pad_b mouse_middle"),
        ("space", "space mouse_middle pad_b"),
        ("backspace", "mouse_middle pad_b"),
        ("escape", "space mouse_middle pad_b"),
    ] {
        assert_eq!(keys_of_dodge_and_move_up(&rebinding_dodge(key)), [expected, "w up"]);
    }
}

#[test]
fn the_settings_show_keys_by_their_labels_and_switch_gamepads_off() {
    let mut player = rebinding_dodge("escape");
    player.screen.key_labels = std::sync::Arc::new([("w".into(), "Ц".into())].into());
    assert!(player.reads("Ц"));
    player.click("Game");
    let labels = player.labels();
    let row = labels.iter().find(|label| label.text == "Gamepads").unwrap().y;
    let arrow = labels.iter().find(|label| label.text == ">" && (label.y - row).abs() < 2.0).unwrap();
    player.click_at(vec2(arrow.x, arrow.y));
    assert!(!player.preferences.gamepad);
}

#[test]
fn a_panel_keeps_clicks_from_what_is_below_it() {
    let mut player = Player::new(load("").unwrap(), vec2(1280.0, 720.0));
    player.press("back");
    player.tap_picture("icon_cleave");
    assert!(!player.acts.iter().any(|act| matches!(act, UiAction::UseSkill(_))));
    player.click("Resume");
    player.tap_picture("icon_cleave");
    assert!(player.acts.iter().any(|act| matches!(act, UiAction::UseSkill(0))));
}

fn ground(player: &mut Player) -> Vec<(String, bool)> {
    let mut view = player.game.0.view(PLAYER).unwrap();
    player.interface.filter_and_translate(&mut view);
    view.others.into_iter().filter_map(|seen| Some((seen.name, seen.loot?.hidden))).collect()
}

#[test]
fn loot_filters_run_in_order_and_follow_the_options() {
    let mut player = Player::with_example("strict_filter");
    player
        .game
        .eval("for _, id in ipairs({ 'hood', 'iron_ring', 'emberstep' }) do zone:drop(id, hero.at) end");
    let expected =
        |unique: &str| [("Hood".into(), true), ("Iron Ring".into(), false), (unique.to_owned(), false)];
    assert_eq!(ground(&mut player), expected("*** Emberstep ***"));
    player.apply(UiAction::Remember("base:rarity_marks".into(), true.into()));
    assert_eq!(ground(&mut player), expected("*** ◆ Emberstep ***"));
}

#[test]
fn a_broken_loot_filter_is_reported_once_and_hides_nothing() {
    let broken =
        mod_of("bad", &[("interface.lua", "ui.loot_filter(function(drop)\n drop.hidden = 'yes' end)")]);
    let mut player = Player::new(load_mods([broken]).unwrap(), vec2(1280.0, 720.0));
    player.game.eval("zone:drop('hood', hero.at); zone:drop('hood', hero.at)");
    assert!(ground(&mut player).iter().all(|(_, hidden)| !hidden));
    assert!(
        matches!(&texts(&player.interface.take_problems())[..], [only] if only.contains("bad/interface.lua:1") && only.contains("drop.hidden"))
    );
}

#[test]
fn a_mod_translates_the_interface_the_rules_and_the_world_but_no_name() {
    let mut player = Player::with_example("russian_sample");
    assert!(player.reads("Talk to The Seer"));
    player.apply(UiAction::SetOption("language".into(), "russian_sample:ru".into()));
    player
        .game
        .eval("zone:drop('short_sword', hero.at):rename('Honed Short Sword of Haste'); hero:rename('Gold')");
    assert!(player.reads("Вас ждёт Провидица") && player.reads("Уровень 1"));
    assert_eq!(ground(&mut player)[0].0, "Короткий меч (заточка) скорости");
    player.press("hero");
    assert!(player.reads("Gold") && player.reads("+10 к урону оружия"));
}

#[test]
fn a_backup_is_chosen_and_restored_and_a_double_click_deletes_no_character() {
    use exile_script::interface::{Backup, SavedGame, ShellState};
    let backup = |number: u32| Backup {
        number,
        age: f64::from(30 - number) * 3600.0,
        seconds: 600.0,
        zone: Some("Hideout".into()),
        shown: Default::default(),
        before: Vec::from_iter((number == 28).then(|| "migration".into())),
        problem: None,
    };
    let save = SavedGame {
        slot: 4,
        name: Some("Ada".into()),
        seconds: 900.0,
        zone: None,
        shown: Default::default(),
        missing_mods: Vec::new(),
        added_mods: Vec::new(),
        problem: None,
        backups: (1..30).rev().map(backup).collect(),
    };
    for size in [vec2(852.0, 393.0), vec2(390.0, 844.0), vec2(1280.0, 720.0)] {
        let mut player = Player::new(load("").unwrap(), size);
        player.screen.is_title = true;
        // Each act makes the harness brief the interface anew, without saves.
        let click = |player: &mut Player, text: &str| {
            player.interface.set_shell(ShellState { saves: vec![save.clone()], ..ShellState::default() });
            player.expect_to_fit(text);
            player.click(text);
        };
        click(&mut player, "Characters");
        let delete = player.labels().into_iter().find(|label| label.text == "Delete").unwrap();
        (0..2).for_each(|_| player.click_at(vec2(delete.x, delete.y)));
        ["Backups", "Restore", "Before a mod's update", "Restore"]
            .into_iter()
            .for_each(|it| click(&mut player, it));
        assert!(matches!(
            player.acts[..],
            [UiAction::ListBackups(4), UiAction::RestoreGame { slot: 4, backup: 28 }]
        ));
    }
}
