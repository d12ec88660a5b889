//! `settings.toml`, as people write it.

use crate::harness::*;
use exile_script::interface::UiAction;
use exile_storage::{DataDir, Preferences};
use std::collections::BTreeMap;

fn data_dir_with(dir: &TestDir, text: &str) -> DataDir {
    dir.write("settings.toml", text);
    DataDir(dir.path(""))
}

fn keys(preferences: &Preferences) -> Vec<String> {
    preferences
        .to_shell_state()
        .keys
        .iter()
        .map(|(input, keys)| format!("{input}: {}", keys.join(" ")))
        .collect()
}

#[test]
fn a_bad_setting_is_named_and_all_others_load_and_save() {
    let dir = TestDir::new();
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
        let data_dir = data_dir_with(&dir, &text);
        let read = data_dir.read_preferences().unwrap();
        assert!(matches!(&read.warnings[..], [warning] if warning.contains(named)), "{:?}", read.warnings);
        assert_eq!((read.music_volume, read.volume, keys(&read)), (40, 80, vec!["use: g".into()]), "{bad}");

        let louder = UiAction::SetOption("music_volume".into(), exile_data::Value::Number(50.0));
        data_dir.edit_preferences(|preferences| preferences.apply(&louder)).unwrap();
        let saved = std::fs::read_to_string(dir.path("settings.toml")).unwrap();
        assert_eq!(saved.replace("# music_volume", "music_volume"), text.replace("40", "50"));
    }
}

#[test]
fn a_key_that_there_is_not_costs_only_itself() {
    let dir = TestDir::new();
    let text = "[keys]\na = ['shift', ' G ']\nb = ['shift']\nc = 5\nd = 'h'\ne = []";
    let read = data_dir_with(&dir, text).read_preferences().unwrap();
    assert_eq!(keys(&read), ["a: g", "d: h", "e: "]);
    assert_eq!(read.warnings.len(), 3);
    assert!(read.warnings[0].ends_with("`keys.a` is ignored: no input can have the key \"shift\""));
}

/// Converts keys that were bound by letter on a French layout to their positions. Returns whether any changed.
fn convert_from_french(preferences: &mut Preferences) -> bool {
    let usual = [("up", "w"), ("left", "a"), ("labels", "z"), ("skill", "q 4"), ("use", "e")];
    let usual = usual.map(|(input, keys)| (input.into(), keys.split(' ').map(String::from).collect()));
    let places =
        BTreeMap::from([("z", "w"), ("w", "z"), ("q", "a"), ("a", "q"), ("e", "e"), ("apostrophe", "4")]);
    preferences
        .convert_keys_to_physical(&usual.into(), |name| places.get(name).map(|place| place.to_string()))
}

#[test]
fn keys_that_were_bound_by_letter_move_to_their_places_once_and_collide_with_none() {
    let dir = TestDir::new();
    let converted = |text: &str| {
        let data_dir = data_dir_with(&dir, text);
        data_dir.edit_preferences(|preferences| assert!(convert_from_french(preferences))).unwrap();
        let mut preferences = data_dir.read_preferences().unwrap();
        assert!(!convert_from_french(&mut preferences));
        keys(&preferences)
    };
    let azerty = "[keys]\nup = ['z', 'up']\nleft = ['q']\nlabels = []\nskill = ['a', '4']";
    assert_eq!(converted(azerty), ["labels: ", "left: a", "skill: q 4", "up: w up"]);
    assert_eq!(converted("[keys]\nuse = ['z']\nlabels = []"), ["labels: ", "up: z", "use: w"]);
    assert_eq!(converted("[keys]\nuse = ['apostrophe']"), ["skill: q", "use: 4"]);
}

#[test]
fn keys_that_need_no_moving_or_were_bound_by_place_stay() {
    let dir = TestDir::new();
    let data_dir = data_dir_with(&dir, "[keys]\nuse = ['e', 'left_shift']");
    assert!(!convert_from_french(&mut data_dir.read_preferences().unwrap()));
    data_dir
        .edit_preferences(|preferences| {
            preferences.apply(&UiAction::Bind("up".into(), Some(vec!["z".into()])))
        })
        .unwrap();
    let mut preferences = data_dir.read_preferences().unwrap();
    assert!(!convert_from_french(&mut preferences));
    assert_eq!(keys(&preferences), ["up: z", "use: e left_shift"]);
}

#[test]
fn a_stored_setting_that_can_be_nobodys_is_named() {
    let dir = TestDir::new();
    dir.write("data/mods/aa/mod.toml", manifest("aa"));
    dir.write("data/mods/aa/init.lua", "exile.setting('speed', { label = 'Speed', default = 1 })");
    dir.write(
        "data/mods.toml",
        "[settings]\n'aa:speed' = 2\n'aa:sped' = 3\n'away:size' = 4\ndisabled = ['aa']",
    );
    let stderr = dir.run("mod list").err;
    assert!(
        stderr.contains("`aa:sped` is ignored; did you mean `aa:speed`?")
            && stderr.contains("`disabled` is ignored"),
        "{stderr}"
    );
    assert_eq!(stderr.matches("is ignored").count(), 2, "{stderr}");
}
