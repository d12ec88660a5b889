//! The title screen, the settings, the two schemes, loot filters and a translation in Lua.

use super::player::*;
use crate::harness::*;
use exile_script::interface::{Device, UiAction};
use glam::vec2;

#[test]
fn no_screen_fails_in_the_smallest_windows() {
    for size in [vec2(320.0, 240.0), vec2(4000.0, 240.0), vec2(320.0, 2000.0)] {
        for device in [Device::Mouse, Device::Touch] {
            let mut player = Player::with(RICH, size);
            player.screen.device = device;
            player.screen.is_map_large = true;
            for input in
                ["bag", "hero", "skills", "passives", "quests", "back", "back", "back", "help", "back"]
            {
                player.press(input);
                player.frame();
            }
            for thing in ["stash", "anvil", "world_gate", "merchant"] {
                player.game.use_thing(&format!("base:{thing}"));
                player.frame();
            }
            player.game.eval("hero:kill()");
            player.wait();
            player.wait();
            assert!(player.shows("You have died"));
            player.screen.is_title = true;
            assert!(player.shows("New game"));
        }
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
        ("Use it here", ["w mouse_middle pad_b", "up"]),
        ("Cancel", usual),
    ] {
        let mut player = rebinding_dodge("w");
        assert!(player.shows("W is the key for Move up."));
        player.expect_to_fit("the question");
        assert_eq!(keys_of_dodge_and_move_up(&player), usual);
        player.click(answer);
        assert_eq!(keys_of_dodge_and_move_up(&player), expected);
        player.click("Default keys");
        assert_eq!(keys_of_dodge_and_move_up(&player), usual);
    }
}

#[test]
fn a_key_that_no_other_input_has_is_bound_at_once() {
    for (key, expected) in [
        ("u", "u mouse_middle pad_b"),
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
    player.click_beside("Gamepads", "On");
    assert!(!player.preferences.gamepad);
}

#[test]
fn a_scheme_is_chosen_with_a_new_hero_and_moves_only_the_left_button() {
    let mut player = Player::with("", SIZES[2]);
    player.apply(UiAction::Bind("base:skill_1".into(), Some(vec!["g".into()])));
    player.screen.is_title = true;
    player.click("New game");
    for (scheme, keys, aims) in
        [("Keys to move", ["", "mouse_left g"], true), ("Click to move", ["mouse_left", "g"], false)]
    {
        player.click(scheme);
        assert_eq!(
            ["base:pointer", "base:skill_1"].map(|input| player.interface.shell().keys[input].join(" ")),
            keys
        );
        assert_eq!(player.preferences.pointer_aim, aims);
    }
}

#[test]
fn an_effect_shows_its_icon_and_time_and_a_death_names_its_cause() {
    let mut player = Player::with(FIELD, SIZES[2]);
    player
        .game
        .eval("hero:travel(exile.open_zone('test:field')); hero:add_effect('chilled', { seconds = 65 })");
    assert_eq!(player.pictures("icon_chilled").len(), 1);
    assert!(player.shows("1:05"));
    player.game.eval(
        "hero:remove_effect('sanctuary')
         local dummy = zone:spawn('test:dummy', hero.at)
         for _ = 1, 2 do hero:hurt({ amount = hero.max_life * 0.6, damage_type = 'fire', source = dummy }) end",
    );
    player.wait();
    player.wait();
    assert!(player.shows("Slain by Dummy") && player.shows("2 hits") && player.shows(" Fire"));
}

#[test]
fn the_loot_filter_is_set_from_the_bag() {
    let mut player = Player::with("", SIZES[2]);
    player.game.eval("zone:drop('hood', hero.at); zone:drop('iron_ring', hero.at)");
    player.press("bag");
    player.tap_picture("icon_filter");
    for _ in 0..2 {
        player.click_beside("Armour", "›");
    }
    assert_eq!(ground(&mut player), [("Hood".into(), true), ("Iron Ring".into(), false)]);
    player.click("Back");
    assert!(player.shows("Sort") && !player.frame().is_paused);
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
    assert!(player.shows("Gold"));
    player.press("bag");
    player.tap_picture("loot_sword");
    assert!(player.shows("+10 к урону оружия"));
}

#[test]
fn a_backup_is_chosen_and_restored_and_a_double_click_deletes_no_character() {
    use exile_script::interface::{Backup, SavedGame};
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
        changed_mods: Vec::new(),
        missing_mods: Vec::new(),
        added_mods: Vec::new(),
        problem: None,
        backups: (1..30).rev().map(backup).collect(),
    };
    for size in SIZES {
        let mut player = Player::new(load("").unwrap(), size);
        player.screen.is_title = true;
        player.saves = vec![save.clone()];
        let click = |player: &mut Player, text: &str| {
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
