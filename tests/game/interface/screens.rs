//! The title screen, the settings, loot filters and translations, and that every screen fits the window.

use super::player::*;
use crate::harness::*;
use exile_script::interface::{Device, UiAction};
use glam::vec2;

#[test]
fn every_screen_fits_every_window_and_a_finger_reaches_all_of_them() {
    for size in SIZES {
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
        assert!(player.shows("Bazaar"));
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
        for _ in 0..15 {
            player.frame();
        }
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
    let [UiAction::NewGame(new_hero)] = &player.actions[..] else { panic!() };
    assert_eq!((new_hero.name.as_deref(), new_hero.style.as_deref()), (Some("Лế%"), Some("base:caster")));
}

/// Opens the settings, and presses `key` for the dodge's first binding.
fn rebinding_dodge(key: &str) -> Player {
    let mut player = Player::new(load("").unwrap(), vec2(1280.0, 720.0));
    player.press("back");
    for button in ["Settings", "Keys", "Space"] {
        player.click(button);
    }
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
        assert!(player.shows("W is the key for Move up."));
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
    assert!(player.shows("Ц"));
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
    assert!(!player.actions.iter().any(|action| matches!(action, UiAction::UseSkill(_, None))));
    player.click("Resume");
    player.tap_picture("icon_cleave");
    assert!(player.actions.iter().any(|action| matches!(action, UiAction::UseSkill(0, None))));
}

/// The name of each item on the ground after the loot filters, and whether it is hidden.
fn ground(player: &mut Player) -> Vec<(String, bool)> {
    let mut view = player.game.0.view(PLAYER).unwrap();
    player.interface.filter_and_translate(&mut view);
    view.others.into_iter().filter_map(|entity| Some((entity.name, entity.loot?.hidden))).collect()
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
    assert!(player.shows("Talk to The Seer"));
    player.apply(UiAction::SetOption("language".into(), "russian_sample:ru".into()));
    player
        .game
        .eval("zone:drop('short_sword', hero.at):rename('Honed Short Sword of Haste'); hero:rename('Gold')");
    assert!(player.shows("Вас ждёт Провидица") && player.shows("Уровень 1"));
    assert_eq!(ground(&mut player)[0].0, "Короткий меч (заточка) скорости");
    player.press("hero");
    assert!(player.shows("Gold") && player.shows("+10 к урону оружия"));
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
        before: if number == 28 { vec!["migration".into()] } else { Vec::new() },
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
    for size in SIZES {
        let mut player = Player::new(load("").unwrap(), size);
        player.screen.is_title = true;
        // `Player::apply` resets the shell state after each action, which drops the saves.
        let click = |player: &mut Player, text: &str| {
            player.interface.set_shell(ShellState { saves: vec![save.clone()], ..ShellState::default() });
            player.expect_to_fit(text);
            player.click(text);
        };
        click(&mut player, "Characters");
        let delete = player.labels().into_iter().find(|label| label.text == "Delete").unwrap();
        for _ in 0..2 {
            player.click_at(vec2(delete.x, delete.y));
        }
        for text in ["Backups", "Restore", "Before a mod's update", "Restore"] {
            click(&mut player, text);
        }
        assert!(matches!(
            player.actions[..],
            [UiAction::ListBackups(4), UiAction::RestoreGame { slot: 4, backup: 28 }]
        ));
    }
}
