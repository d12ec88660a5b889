//! The file watcher notices every way in which an editor writes a file, any number of times.

use crate::harness::*;
use exile_storage::{ModSource, ModSources, ModWatcher};
use std::{
    fs,
    time::{Duration, Instant},
};

/// Polls until the file has this text. The deadline only keeps a failure from hanging.
#[track_caller]
fn expect(watcher: &mut ModWatcher, path: &str, text: &str) {
    let deadline = Instant::now() + Duration::from_secs(20);
    while Instant::now() < deadline {
        let mods = watcher.poll().map(|scan| scan.required).unwrap_or_default();
        if mods.iter().any(|scanned| scanned.file(path).is_some_and(|file| file.text == text)) {
            return;
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    panic!("{path} never read {text:?}");
}

fn write_mod(dir: &TestDir, folder: &str, lua: &str) {
    dir.write(&format!("{folder}/mod.toml"), manifest("base").replace("base = \"*\"", ""));
    dir.write(&format!("{folder}/init.lua"), lua);
}

fn watch(dir: &TestDir) -> ModWatcher {
    write_mod(dir, "game", "");
    let sources =
        ModSources { required: vec![ModSource::from_path(&dir.path("game"))], ..ModSources::default() };
    ModWatcher::new(sources.clone(), sources.scan()).unwrap()
}

#[test]
fn saves_in_place_by_rename_and_by_recreating() {
    let dir = TestDir::new();
    let mut watcher = watch(&dir);
    for round in 0..9 {
        let text = format!("-- {round}");
        match round % 3 {
            0 => dir.write("game/init.lua", &text),
            1 => {
                dir.write("game/init.lua.tmp", &text);
                fs::rename(dir.path("game/init.lua.tmp"), dir.path("game/init.lua")).unwrap();
            }
            _ => {
                fs::remove_file(dir.path("game/init.lua")).unwrap();
                dir.write("game/init.lua", &text);
            }
        }
        expect(&mut watcher, "init.lua", &text);
    }
}

#[test]
fn new_folders_and_a_replaced_mod_folder() {
    let dir = TestDir::new();
    let mut watcher = watch(&dir);
    for text in ["-- new", "-- again"] {
        dir.write("game/deep/er/rule.lua", text);
        expect(&mut watcher, "deep/er/rule.lua", text);
    }
    write_mod(&dir, "fresh", "-- fresh");
    fs::remove_dir_all(dir.path("game")).unwrap();
    fs::rename(dir.path("fresh"), dir.path("game")).unwrap();
    expect(&mut watcher, "init.lua", "-- fresh");
    dir.write("game/init.lua", "-- later");
    expect(&mut watcher, "init.lua", "-- later");
}

#[cfg(unix)]
#[test]
fn a_link_that_is_added_later_beside_an_editors_lock() {
    let dir = TestDir::new();
    let mut watcher = watch(&dir);
    dir.write("else/where/shared.lua", "-- one");
    std::os::unix::fs::symlink("nowhere", dir.path("game/.#init.lua")).unwrap();
    std::os::unix::fs::symlink(dir.path("else/where/shared.lua"), dir.path("game/shared.lua")).unwrap();
    expect(&mut watcher, "shared.lua", "-- one");
    dir.write("else/where/shared.lua", "-- two");
    expect(&mut watcher, "shared.lua", "-- two");
}
