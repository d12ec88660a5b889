//! The machine lets the game down: disks refuse, files vanish and caches rot.

use crate::{harness::*, window::*};
use exile_host::Autosave;
use exile_script::ModSet;
use exile_storage::{DataDir, ModSource, ModSources};
use serde_json::json;
use std::{fs, path::Path};

#[test]
fn a_save_that_cannot_be_written_says_why_and_the_next_is_tried() {
    let (desk, mut game) = (Desk::new(), Game::at_home(""));
    let mut autosave = Autosave::new(DataDir(desk.path("data")).saves().create().unwrap());
    autosave.save_now(&mut game.0).unwrap();
    // Permissions would not stop a test that runs as root.
    fs::rename(desk.path("data/saves/1"), desk.path("away")).unwrap();
    desk.write("data/saves/1", "in the way");
    game.run(3600);
    let error = autosave.update(&mut game.0).and_then(|()| autosave.wait()).unwrap_err();
    assert!(error.to_string().starts_with("cannot create"), "{error}");

    fs::remove_file(desk.path("data/saves/1")).unwrap();
    fs::rename(desk.path("away"), desk.path("data/saves/1")).unwrap();
    game.run(3600);
    autosave.update(&mut game.0).and_then(|()| autosave.wait()).unwrap();
    assert_eq!(desk.path("data/saves/1").read_dir().unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_old_file_whole() {
    let desk = Desk::new();
    desk.write("zone.fxm", "older");
    let line = "trap '' XFSZ; ulimit -f 1; exec \"$0\" map gen --zone tang_kiem_nhai -o zone.fxm --force --data-dir data";
    let mut shell = std::process::Command::new("sh");
    finish(shell.args(["-c", line, env!("CARGO_BIN_EXE_freeexile")]).current_dir(desk.path("")))
        .is_refusal("cannot write zone.fxm");
    assert_eq!(desk.read("zone.fxm"), b"older");
}

#[test]
fn a_running_mod_that_is_deleted_or_damaged_is_reported_and_not_unloaded() {
    let (desk, shelf) = (Desk::new(), |desk: &Desk| DataDir(desk.path("data")));
    ["named", "zipped"].into_iter().for_each(|id| desk.write_mod(id, ""));
    shelf(&desk).install(&ModSource::from_path(&desk.path("zipped")), "zipped").unwrap();
    let named = vec![
        ModSource::from_path(&Path::new(ROOT).join("scripts")),
        ModSource::from_path(&desk.path("named")),
    ];
    let library = ModSources { required: named, data_dir: Some(shelf(&desk)), scenario: None };
    let running = library.scan().load(&ModSet::default(), &ART).unwrap().rules;
    let failure = || library.scan().load(running.mods(), &ART).err().unwrap().to_string();

    desk.write("data/mods/zipped.zip", "half a download");
    assert!(failure().contains("zipped.zip"), "{}", failure());
    fs::remove_dir_all(desk.path("named")).unwrap();
    assert!(failure().contains("cannot read the mod at") && failure().contains("named"), "{}", failure());
}

#[test]
fn kept_art_gives_what_fresh_art_does_and_follows_its_sources() {
    let desk = Desk::new();
    desk.write_mod("paint", "");
    desk.write("paint/art.lua", "print('built') exile.patch.model('base:chest', { headings = { 2 } })");
    let dump = || desk.run("dump model base:chest --json --mod paint");
    let (fresh, kept) = (dump(), dump());
    assert!(fresh.err.contains("built") && !kept.err.contains("built"), "{}", fresh.err);
    assert_eq!(fresh.json(), kept.json());

    let mut bytes = desk.read("data/cache/art.bin");
    bytes[1000] ^= 1;
    desk.write("data/cache/art.bin", bytes);
    let rebuilt = dump();
    assert!(rebuilt.err.contains("built") && rebuilt.json() == fresh.json());
    desk.write("paint/art.lua", "exile.patch.model('base:chest', { headings = { 4 } })");
    assert_eq!(dump().json()["headings"], json!([4]));
}

#[test]
#[ignore = "needs a display"]
fn a_window_of_one_pixel_and_a_hidden_one_come_back() {
    let desk = Desk::new();
    let window = Window::open(&desk, &[]);
    let id = &window.id;
    window.xdotool(&format!("key i windowsize {id} 1 1 sleep 1 key Tab windowsize {id} 900 3 sleep 1"));
    window.xdotool(&format!("windowunmap {id} sleep 1 windowmap --sync {id} windowsize {id} 640 480"));
    eventually("a whole frame", || {
        (window.picture().dimensions() == (640, 480) && window.share(|[red, ..]| red > 80) > 0.01)
            .then_some(())
    });
    assert!(!window.log().contains("failed"), "{}", window.log());
}
