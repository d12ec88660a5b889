//! Failures of the machine: writes fail, files vanish and caches are corrupted.

use crate::harness::*;
use exile_host::Autosave;
use exile_script::ModSet;
use exile_storage::{DataDir, ModSource, ModSources};
use serde_json::json;
use std::{fs, path::Path, process::Command};

#[test]
fn a_save_that_cannot_be_written_says_why_and_the_next_is_tried() {
    let dir = TestDir::new();
    let mut game = Game::at_home("");
    let mut autosave = Autosave::new(DataDir(dir.path("data")).saves().create().unwrap());
    autosave.save_now(&mut game.0).unwrap();
    // Permissions would not stop a test that runs as root.
    fs::rename(dir.path("data/saves/1"), dir.path("away")).unwrap();
    dir.write("data/saves/1", "in the way");
    game.run(3600);
    let error = autosave.update(&mut game.0).and_then(|()| autosave.wait()).unwrap_err();
    assert!(error.to_string().starts_with("cannot create"), "{error}");

    fs::remove_file(dir.path("data/saves/1")).unwrap();
    fs::rename(dir.path("away"), dir.path("data/saves/1")).unwrap();
    game.run(3600);
    autosave.update(&mut game.0).and_then(|()| autosave.wait()).unwrap();
    assert_eq!(dir.path("data/saves/1").read_dir().unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_old_file_whole() {
    let dir = TestDir::new();
    dir.write("zone.fxm", "older");
    let line = "trap '' XFSZ; ulimit -f 1; exec \"$0\" map gen --zone tang_kiem_nhai -o zone.fxm --force --data-dir data";
    let mut shell = Command::new("sh");
    run_to_end(shell.args(["-c", line, env!("CARGO_BIN_EXE_freeexile")]).current_dir(dir.path("")))
        .expect_error("cannot write zone.fxm");
    assert_eq!(dir.read("zone.fxm"), b"older");
}

#[test]
fn a_running_mod_that_is_deleted_or_damaged_is_reported_and_not_unloaded() {
    let dir = TestDir::new();
    let data_dir = DataDir(dir.path("data"));
    for id in ["named", "zipped"] {
        dir.write_mod(id, "");
    }
    data_dir.install(&ModSource::from_path(&dir.path("zipped")), "zipped").unwrap();
    let required = vec![
        ModSource::from_path(&Path::new(ROOT).join("scripts")),
        ModSource::from_path(&dir.path("named")),
    ];
    let sources = ModSources { required, data_dir: Some(data_dir), ..ModSources::default() };
    let running = sources.scan().load(&ModSet::default(), &ART).unwrap().rules;
    let failure = || sources.scan().load(running.mods(), &ART).err().unwrap().to_string();

    dir.write("data/mods/zipped.zip", "half a download");
    assert!(failure().contains("zipped.zip"), "{}", failure());
    fs::remove_dir_all(dir.path("named")).unwrap();
    assert!(failure().contains("cannot read the mod at") && failure().contains("named"), "{}", failure());
}

#[test]
fn a_first_start_builds_no_art_unless_the_base_games_differs() {
    let dir = TestDir::new();
    let headings = || dir.run("dump model base:chest --json").json()["headings"].clone();
    let built_in = headings();
    assert_eq!(
        run_to_end(Command::new("cp").args(["-r", &format!("{ROOT}/scripts")]).arg(dir.path(""))).code,
        0
    );
    dir.write("scripts/rules/added.lua", "");
    assert_eq!(headings(), built_in);
    assert!(!dir.path("data/cache/art.bin").exists());

    let entry = String::from_utf8(dir.read("scripts/art.lua")).unwrap();
    dir.write("scripts/art.lua", entry.clone() + "exile.patch.model('base:chest', { headings = { 1, 5 } })");
    assert_eq!(headings(), json!([1, 5]));
    assert!(dir.path("data/cache/art.bin").exists());

    dir.write("scripts/art.lua", entry);
    dir.write("scripts/art/actors/hero_clips.lua", "error('this comes before the folder')");
    dir.run("dump model").expect_error("this comes before the folder");
}

#[test]
fn kept_art_gives_what_fresh_art_does_and_follows_its_sources() {
    let dir = TestDir::new();
    dir.write_mod("paint", "");
    dir.write("paint/art.lua", "print('built') exile.patch.model('base:chest', { headings = { 2 } })");
    dir.write("paint/unused.lua", "");
    let dump = || dir.run("dump model base:chest --json --mod paint");
    let fresh = dump();
    // A guest gets the host's mods without their unused files.
    std::fs::remove_file(dir.path("paint/unused.lua")).unwrap();
    let cached = dump();
    assert!(fresh.err.contains("built") && !cached.err.contains("built"), "{}", fresh.err);
    assert_eq!(fresh.json(), cached.json());

    let mut bytes = dir.read("data/cache/art.bin");
    bytes[1000] ^= 1;
    dir.write("data/cache/art.bin", bytes);
    let rebuilt = dump();
    assert!(rebuilt.err.contains("built") && rebuilt.json() == fresh.json());
    dir.write("paint/art.lua", "exile.patch.model('base:chest', { headings = { 4 } })");
    assert_eq!(dump().json()["headings"], json!([4]));
}
