//! Mods that are games of their own, and exporting them.

use crate::harness::{pictures::*, *};
use exile_storage::{DataDir, GameKey, ModSource, ModSources, ModStatus};
use serde_json::json;
use std::{path::Path, process::Command};

fn new_game() -> TestDir {
    let dir = TestDir::new();
    assert_eq!(dir.run("mod new --game rockfall --json").json()["id"], "rockfall");
    dir
}

fn write_mod(dir: &TestDir, id: &str, more: &str, lua: &str) {
    dir.write(
        &format!("data/mods/{id}/mod.toml"),
        format!("id = '{id}'\nname = '{id}'\nversion = '1.0.0'\napi = 1\n{more}"),
    );
    dir.write(&format!("data/mods/{id}/init.lua"), lua);
}

fn load_game(dir: &TestDir, game: Option<&str>) -> exile_storage::LoadedMods {
    let base = ModSources::new(ModSource::from_path(&Path::new(ROOT).join("scripts")), &[]);
    let sources =
        ModSources { data_dir: Some(DataDir(dir.path("data"))), game: game.map(String::from), ..base };
    sources.scan().load(&Default::default(), &ART).unwrap_or_else(|diagnostics| panic!("{diagnostics}"))
}

#[test]
fn a_new_game_passes_its_tests_without_the_base_game() {
    let dir = new_game();
    dir.expect_mod_to_pass(&dir.path("rockfall"));
    assert_eq!(dir.run("eval exile.ids.monster() --mod rockfall").json(), json!(["rockfall:enemy"]));
    dir.run("eval 1 --game rockfal --mod rockfall").expect_error("did you mean `rockfall`");
    assert_eq!(dir.run("mod install rockfall --json").json()["warnings"], json!([]));
    assert_eq!(dir.run("eval hero.id --game rockfall").json(), "rockfall:player");
}

#[test]
fn each_game_loads_its_own_mods_and_has_its_own_saves() {
    let dir = new_game();
    std::fs::create_dir_all(dir.path("data/mods")).unwrap();
    std::fs::rename(dir.path("rockfall"), dir.path("data/mods/rockfall")).unwrap();
    write_mod(
        &dir,
        "tough",
        "[dependencies]\nrockfall = '*'\nmaths = '*'",
        "exile.patch.monster('enemy', { life = 99 })",
    );
    write_mod(&dir, "maths", "", "");
    write_mod(&dir, "plain", "", "exile.patch.monster('bone_hound', { life = 99 })");
    write_mod(&dir, "remix", "game = true\n[dependencies]\nbase = '*'", "");
    let games = [None, Some("rockfall"), Some("remix")].map(|game| load_game(&dir, game));
    let ids = games
        .each_ref()
        .map(|loaded| loaded.rules.mods().iter().map(|it| it.id()).collect::<Vec<_>>().join(" "));
    assert_eq!(ids, ["base maths plain", "maths model_kit ui_kit rockfall tough", "base remix"]);
    assert!(
        games
            .iter()
            .flat_map(|loaded| &loaded.mod_list)
            .all(|entry| !matches!(entry.status, ModStatus::Broken(_)))
    );
    assert_eq!(games[1].rules.catalog().definitions["monster"]["rockfall:enemy"].get("life").to_json(), 99);
    let keys: std::collections::BTreeSet<_> =
        games.iter().map(|loaded| GameKey::new(&loaded.rules).to_string()).collect();
    assert_eq!(keys.len(), 3);
    dir.run("eval 1 --game plain").expect_error("lacks `game = true`");
}

#[test]
fn the_interface_kit_needs_no_bake_and_the_model_kit_works_in_art_lua() {
    let dir = new_game();
    assert!(!dir.run("assets bake --mod rockfall").out.contains("skin"));
    write_mod(&dir, "statue", "[dependencies]\nbase = '*'\nmodel_kit = '*'", "");
    dir.write("data/mods/statue/art.lua", "local it = exile.import('model_kit').body({}) it:ball('gold', { 0, 0, 1 }, 1) exile.define.model('it', it.model)");
    assert!(load_game(&dir, None).rules.catalog().definitions["model"].contains_key("statue:it"));
}

#[test]
fn an_export_runs_by_itself_and_replaces_only_an_export() {
    let dir = new_game();
    // The real program takes long to write, so it is put in once, below.
    dir.write("runtime/freeexile", "program");
    dir.write("rockfall/icon.png", png(&discs([64, 32], 32, [90; 3])));
    let export =
        |more: &str| dir.run(&format!("export rockfall --target linux --runtime runtime --json {more}"));
    dir.write("mine/notes.txt", "");
    export("-o mine").expect_error("is no earlier export");
    assert_eq!(export("-o out").json()["start"], "out/rockfall");
    dir.write("out/notes.txt", "");
    assert_eq!(export("-o out --name Rock\"Fäll").json()["mods"], json!(["rockfall"]));
    assert!(dir.path("out/notes.txt").exists() && !dir.path("out/rockfall").exists());
    assert_eq!(dir.picture("out/game/icon.png").dimensions(), (256, 256));

    std::fs::remove_dir_all(dir.path("rockfall")).unwrap();
    let program = dir.path("out/rock_fall");
    assert_eq!(run_to_end(Command::new("cp").arg(env!("CARGO_BIN_EXE_freeexile")).arg(&program)).code, 0);
    let mut command = Command::new(program);
    let output = run_to_end(
        command.args(["eval", "exile.get.game('game').name"]).env("XDG_DATA_HOME", dir.path("home")),
    );
    assert_eq!(output.json(), "Rock\"Fäll");
    assert!(dir.path("home/rock_fall").is_dir() && !dir.path("home/freeexile").exists());
    dir.run("export --target windows -o win --runtime runtime").expect_error("has no freeexile.exe");
    dir.run("export --target linux -o base --runtime runtime").expect_error("a name of its own with --name");
}

mod slow {
    use super::*;

    #[test]
    fn last_lantern_passes_its_tests_and_runs_after_each_step_of_its_tutorial() {
        let dir = TestDir::new();
        let game = Path::new(ROOT).join("games/last_lantern");
        dir.expect_mod_to_pass(&game);
        let baked = dir.run(&format!("assets bake --verify --mod {}", game.display()));
        assert_eq!(baked.code, 0, "{}", baked.err);
        for (path, bytes) in ModSource::from_path(&game).package().unwrap().files {
            if path != "interface.lua" {
                dir.write(&format!("steps/{path}"), bytes);
            }
        }
        let init = std::fs::read_to_string(game.join("init.lua")).unwrap();
        let steps: Vec<&str> = init.lines().filter(|line| line.starts_with("require")).collect();
        for count in 1..steps.len() {
            dir.write("steps/init.lua", steps[..count].join("\n"));
            let output = dir.run("sim --zone hollow --ticks 60 --mod steps");
            assert_eq!(output.code, 0, "{}: {}", steps[count - 1], output.err);
        }
    }
}
