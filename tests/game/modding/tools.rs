//! The `mod` commands, from `mod new` to `mod install`, run through the binary.

use crate::harness::*;
use serde_json::json;
use std::{io::Write, path::Path};

fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// The id and state of each mod, as `mod list` gives them.
fn states(dir: &TestDir) -> Vec<String> {
    let list = dir.run("mod list --json").json();
    list.as_array()
        .unwrap()
        .iter()
        .map(|row| format!("{} {}", row["id"].as_str().unwrap(), row["state"].as_str().unwrap()))
        .collect()
}

#[test]
fn check_finds_what_fails_on_the_first_frame_and_warns_of_a_shared_key() {
    let dir = TestDir::new();
    dir.write_mod("hud", "exile.define.input('shout', { name = 'Shout', keys = { 'q' } })");
    let warnings = dir.run("mod check hud --json").json()["warnings"].clone();
    assert_eq!(
        warnings,
        json!(["hud/init.lua:1: input `hud:shout`: `keys` has \"q\", and so has `base:skill_3`"])
    );
    dir.write(
        "hud/interface.lua",
        "ui.element('souls', function(view)\n local text = 'Souls: ' .. view.shown.souls end)",
    );
    dir.run("mod check hud").expect_error("hud/interface.lua:2");
}

#[test]
fn a_new_mod_works_at_once_even_in_a_path_with_accents_and_spaces() {
    let dir = TestDir::new();
    assert_eq!(
        run_to_end(&mut dir.command(&["mod", "new", "Mes mods/Gelée noire", "--json"])).json()["id"],
        "gelee_noire"
    );
    dir.expect_mod_to_pass(Path::new("Mes mods/Gelée noire"));
    run_to_end(&mut dir.command(&["mod", "new", "Mes mods"])).expect_error("not an empty folder");
}

#[test]
fn packing_repeats_byte_for_byte_and_refuses_a_broken_mod() {
    let dir = TestDir::new();
    dir.write_mod("tidy", "");
    dir.write("tidy/.git/config", "");
    assert_eq!((dir.run("mod pack tidy -o tidy/a.zip").code, dir.run("mod pack tidy").code), (0, 0));
    let packed = std::fs::read(dir.path("tidy-1.0.0.zip")).unwrap();
    assert_eq!(packed, std::fs::read(dir.path("tidy/a.zip")).unwrap());
    assert_eq!(zip::ZipArchive::new(std::io::Cursor::new(packed)).unwrap().len(), 2);
    dir.write("tidy/unused.lua", "\nif then");
    dir.run("mod pack tidy").expect_error("tidy/unused.lua:2");
}

#[test]
fn a_zip_made_by_a_desktop_is_recognised() {
    let dir = TestDir::new();
    let manifest = manifest("wrapped");
    let lua = b"exile.define.stat('luck', { name = 'Luck' })";
    dir.write(
        "a.zip",
        zip(&[
            ("__MACOSX/x/._mod.toml", b"\0"),
            ("My Mod (1)\\v2\\mod.toml", manifest.as_bytes()),
            ("My Mod (1)\\v2\\init.lua", lua),
        ]),
    );
    assert_eq!(dir.run("dump stat luck --mod a.zip --json").json()["name"], "Luck");
}

#[test]
fn a_hostile_zip_is_refused_and_writes_nothing() {
    let dir = TestDir::new();
    let manifest = manifest("evil");
    let with = |name: &str, bytes: &[u8]| zip(&[("mod.toml", manifest.as_bytes()), (name, bytes)]);
    for (bytes, cause) in [
        (with("../../escape.lua", b""), "points outside"),
        (with("/escape.lua", b""), "points outside"),
        (
            with("init.lua", &vec![b' '; 33 << 20]),
            "init.lua: with it, the mod's scripts and maps are over 32 MiB",
        ),
        (with("init.lua", b"")[..60].to_vec(), "nor a sound zip"),
        (zip(&[("a/mod.toml", b""), ("b/mod.toml", b"")]), "several mods"),
    ] {
        dir.write("evil.zip", bytes);
        dir.run("mod install evil.zip").expect_error(cause);
    }
    assert!(!dir.path("data/mods").exists() && !dir.path("data/mods.toml").exists());
}

#[test]
fn installed_mods_that_are_broken_or_off_leave_the_rest_loading() {
    let dir = TestDir::new();
    for (id, needs, lua) in [
        ("good", "", ""),
        ("bad", "", "error('no')"),
        ("needy", "bad = '*'", ""),
        ("idle", "", ""),
        ("after", "good = '*'", ""),
    ] {
        dir.write(&format!("data/mods/{id}/mod.toml"), manifest(id) + needs);
        dir.write(&format!("data/mods/{id}/init.lua"), lua);
    }
    dir.write("data/mods/junk.zip", "junk");
    dir.write("data/mods.toml", "\u{feff}disabled = ['idle']\r\n");
    assert_eq!(
        states(&dir),
        ["base on", "good on", "after on", "bad broken", "idle off", "junk.zip broken", "needy broken"]
    );
    assert_eq!(dir.run("mod check data/mods/after").code, 0);
}

#[test]
fn a_failing_test_and_hidden_state_are_both_caught() {
    let dir = TestDir::new();
    dir.write_mod(
        "leaky",
        "local count = 0\nexile.on('tick', function() count = count + 1; exile.state.count = count end)",
    );
    dir.write("leaky/tests/count.lua", "test.case('wrong', {}, function()\n test.equal({ 1 }, { 2 }) end)\ntest.case('leak', {}, function() test.advance(1) end)");
    let output = dir.run("mod test leaky --json");
    let cases = &output.json()["cases"];
    assert_eq!(
        (output.code, &cases[0]["problems"]),
        (1, &json!(["leaky/tests/count.lua:2: expected [2], found [1]"]))
    );
    assert!(
        cases[1]["problems"][0]
            .as_str()
            .unwrap()
            .contains("`exile.state.count` of `leaky` ends as 60 and as"),
        "{cases}"
    );
}

#[test]
fn the_unpacked_base_game_is_the_one_that_then_runs() {
    let dir = TestDir::new();
    assert_eq!(dir.run("mod unpack").code, 0);
    let hound = dir.path("scripts/monsters/bone_hound.lua");
    std::fs::write(&hound, std::fs::read_to_string(&hound).unwrap().replace("life = 40", "life = 41"))
        .unwrap();
    assert_eq!(dir.run("dump monster bone_hound --json").json()["life"], 41);
    dir.run("mod unpack").expect_error("not an empty folder");
}

#[test]
fn an_install_says_what_it_would_break_and_keeps_the_zip_that_it_replaces() {
    let dir = TestDir::new();
    let install = |version: &str, lua: &str| {
        dir.write("runes/mod.toml", manifest("runes").replace("1.0.0", version));
        dir.write("runes/init.lua", lua);
        dir.run("mod install runes --json").json()
    };
    let rune = "exile.define.stat('ur', { name = 'Ur' })";
    install("1.1.0", rune);
    dir.write("data/mods/smith/mod.toml", manifest("smith") + "runes = '1'");
    dir.write("data/mods/smith/init.lua", "exile.patch.stat('runes:ur', {})");
    assert_eq!(install("1.2.0", rune)["warnings"], json!([]));

    let newest = dir.read("data/mods/runes.zip");
    let older = install("1.1.0", rune);
    assert!(older["warnings"][0].as_str().unwrap().contains("back from 1.2.0 to 1.1.0"), "{older}");
    assert_eq!(std::fs::read(older["replaced"].as_str().unwrap()).unwrap(), newest);
    for (version, lua, cause) in [("2.0.0", rune, "needs `runes` ^1"), ("1.3.0", "", "no stat `runes:ur`")] {
        install("1.2.0", rune);
        let warning = install(version, lua)["warnings"][0].to_string();
        assert!(warning.contains("`smith` would no longer load") && warning.contains(cause), "{warning}");
    }
}

#[test]
fn a_mod_with_no_entry_file_is_told_so() {
    let dir = TestDir::new();
    dir.write("lost/mod.toml", manifest("lost"));
    dir.write("lost/main.lua", "");
    let warning = dir.run("mod check lost --json").json()["warnings"][0].to_string();
    assert!(warning.contains("no init.lua") && warning.contains("nothing requires main.lua"), "{warning}");
}

#[test]
fn a_bad_entry_in_mods_toml_is_named_and_an_install_keeps_every_line() {
    let dir = TestDir::new();
    for id in ["idle", "busy"] {
        dir.write(&format!("data/mods/{id}/mod.toml"), manifest(id));
    }
    dir.write_mod("new", "");
    let text = "# Mine.\ndisabled = ['idle', 'new'] # for now\n[settings]\n'busy:speed' = fast\n";
    dir.write("data/mods.toml", text);
    assert_eq!(states(&dir), ["base on", "busy on", "idle off"]);
    assert!(dir.run("mod list").err.contains("mods.toml:4: `'busy:speed' = fast` is ignored"));
    assert_eq!(dir.run("mod install new").code, 0);
    assert_eq!(dir.read("data/mods.toml"), text.replace(", 'new'", "").as_bytes());
    dir.write("data/mods.toml", "disabeld = ['idle']");
    assert!(dir.run("mod list").err.contains("did you mean `disabled`?"));
}

mod slow {
    use super::*;

    #[test]
    fn the_base_game_passes_its_own_tests() {
        TestDir::new().expect_mod_to_pass(&Path::new(ROOT).join("scripts"));
    }

    #[test]
    fn every_example_of_the_browsers_editor_passes_its_tests() {
        let dir = TestDir::new();
        let examples: Vec<_> = Path::new(ROOT).join("web/examples").read_dir().unwrap().collect();
        assert!(examples.len() >= 5);
        for example in examples {
            dir.expect_mod_to_pass(&example.unwrap().path());
        }
    }

    #[test]
    fn every_example_passes_its_tests_and_all_load_together() {
        let dir = TestDir::new();
        let mut together = Vec::new();
        for example in Path::new(ROOT).join("mods").read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            dir.expect_mod_to_pass(&example);
            together.push(format!("--mod={}", example.display()));
        }
        assert!(together.len() >= 5);
        let output = run_to_end(dir.command(&["sim", "--zone", "frozen_pass", "--json"]).args(&together));
        assert_eq!((output.code, &output.json()["outcome"]), (0, &json!("cleared")), "{}", output.err);
    }
}
