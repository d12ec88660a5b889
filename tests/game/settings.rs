//! `settings.toml`, as people write it.

use crate::harness::*;
use exile_script::interface::UiAction;
use exile_storage::{DataDir, Preferences};
use std::collections::BTreeMap;

fn shelf_with(desk: &Desk, text: &str) -> DataDir {
    desk.write("settings.toml", text);
    DataDir(desk.path(""))
}

fn keys(preferences: &Preferences) -> Vec<String> {
    preferences.shell().keys.iter().map(|(input, keys)| format!("{input}: {}", keys.join(" "))).collect()
}

#[test]
fn a_bad_setting_is_named_and_all_others_load_and_save() {
    let desk = Desk::new();
    for (bad, named) in [
        ("quality = 'ultra'", "quality"),
        ("quality = high", "quality"),
        ("volume = 'loud'", "volume"),
        ("volume = nan", "volume"),
        ("volume = [1", "volume"),
        ("fullscreen = 1", "fullscreen"),
        ("language = 5", "language"),
        ("remembered = 'no'", "remembered"),
        ("music_volume = 90", "music_volume"),
        ("volme = 3", "`volme` is ignored; did you mean `volume`?"),
    ] {
        let text = format!("# Mine.\nmusic_volume = 40 # Quiet.\n{bad}\nlater = 1\n\n[keys]\nuse = ['g']\n");
        let shelf = shelf_with(&desk, &text);
        let read = shelf.read_preferences().unwrap();
        assert!(matches!(&read.warnings[..], [warning] if warning.contains(named)), "{:?}", read.warnings);
        assert_eq!((read.music_volume, read.volume, keys(&read)), (40, 80, vec!["use: g".into()]), "{bad}");

        let louder = UiAction::SetOption("music_volume".into(), exile_data::Value::Number(50.0));
        shelf.edit_preferences(|kept| kept.apply(&louder)).unwrap();
        let saved = std::fs::read_to_string(desk.path("settings.toml")).unwrap();
        assert_eq!(saved.replace("# music_volume", "music_volume"), text.replace("40", "50"));
    }
}

#[test]
fn a_key_that_there_is_not_costs_only_itself() {
    let desk = Desk::new();
    let text = "[keys]\na = ['shift', ' G ']\nb = ['shift']\nc = 5\nd = 'h'\ne = []";
    let read = shelf_with(&desk, text).read_preferences().unwrap();
    assert_eq!(keys(&read), ["a: g", "d: h", "e: "]);
    assert_eq!(read.warnings.len(), 3);
    assert!(read.warnings[0].ends_with("`keys.a` is ignored: no input can have the key \"shift\""));
}

/// Returns whether anything moved.
fn place_on_french(preferences: &mut Preferences) -> bool {
    let usual = [("up", "w"), ("left", "a"), ("labels", "z"), ("skill", "q 4"), ("use", "e")];
    let usual = usual.map(|(input, keys)| (input.into(), keys.split(' ').map(String::from).collect()));
    let places =
        BTreeMap::from([("z", "w"), ("w", "z"), ("q", "a"), ("a", "q"), ("e", "e"), ("apostrophe", "4")]);
    preferences
        .convert_keys_to_physical(&usual.into(), |name| places.get(name).map(|place| place.to_string()))
}

#[test]
fn keys_that_were_bound_by_letter_move_to_their_places_once_and_collide_with_none() {
    let desk = Desk::new();
    let placed = |text: &str| {
        let shelf = shelf_with(&desk, text);
        shelf.edit_preferences(|kept| assert!(place_on_french(kept))).unwrap();
        let mut kept = shelf.read_preferences().unwrap();
        assert!(!place_on_french(&mut kept));
        keys(&kept)
    };
    let azerty = "[keys]\nup = ['z', 'up']\nleft = ['q']\nlabels = []\nskill = ['a', '4']";
    assert_eq!(placed(azerty), ["labels: ", "left: a", "skill: q 4", "up: w up"]);
    assert_eq!(placed("[keys]\nuse = ['z']\nlabels = []"), ["labels: ", "up: z", "use: w"]);
    assert_eq!(placed("[keys]\nuse = ['apostrophe']"), ["skill: q", "use: 4"]);
}

#[test]
fn keys_that_need_no_moving_or_were_bound_by_place_stay() {
    let desk = Desk::new();
    let shelf = shelf_with(&desk, "[keys]\nuse = ['e', 'left_shift']");
    assert!(!place_on_french(&mut shelf.read_preferences().unwrap()));
    shelf.edit_preferences(|kept| kept.apply(&UiAction::Bind("up".into(), Some(vec!["z".into()])))).unwrap();
    let mut kept = shelf.read_preferences().unwrap();
    assert!(!place_on_french(&mut kept));
    assert_eq!(keys(&kept), ["up: z", "use: e left_shift"]);
}

#[test]
fn a_stored_setting_that_can_be_nobodys_is_named() {
    let desk = Desk::new();
    desk.write("data/mods/aa/mod.toml", manifest("aa"));
    desk.write("data/mods/aa/init.lua", "exile.setting('speed', { label = 'Speed', default = 1 })");
    desk.write(
        "data/mods.toml",
        "[settings]\n'aa:speed' = 2\n'aa:sped' = 3\n'away:size' = 4\ndisabled = ['aa']",
    );
    let said = desk.run("mod list").err;
    assert!(
        said.contains("`aa:sped` is ignored; did you mean `aa:speed`?")
            && said.contains("`disabled` is ignored"),
        "{said}"
    );
    assert_eq!(said.matches("is ignored").count(), 2, "{said}");
}
