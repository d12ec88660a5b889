//! Every way of saving a file is noticed, any number of times.

use crate::harness::*;
use exile_storage::{ModSource, ModSources, ModWatcher};
use std::{
    fs,
    time::{Duration, Instant},
};

/// Polls until the file reads like this. The deadline only keeps a failure from hanging.
#[track_caller]
fn expect(watcher: &mut ModWatcher, path: &str, text: &str) {
    let deadline = Instant::now() + Duration::from_secs(20);
    while Instant::now() < deadline {
        let named = watcher.poll().map(|survey| survey.required).unwrap_or_default();
        if named.iter().any(|found| found.file(path).is_some_and(|file| file.text == text)) {
            return;
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    panic!("{path} never read {text:?}");
}

fn write_mod(desk: &Desk, folder: &str, lua: &str) {
    desk.write(&format!("{folder}/mod.toml"), manifest("base").replace("base = \"*\"", ""));
    desk.write(&format!("{folder}/init.lua"), lua);
}

fn watch(desk: &Desk) -> ModWatcher {
    write_mod(desk, "game", "");
    let library = ModSources {
        required: vec![ModSource::from_path(&desk.path("game"))],
        data_dir: None,
        scenario: None,
    };
    ModWatcher::new(library.clone(), library.scan()).unwrap()
}

#[test]
fn saves_in_place_by_rename_and_by_recreating() {
    let desk = Desk::new();
    let mut watcher = watch(&desk);
    for round in 0..9 {
        let text = format!("-- {round}");
        match round % 3 {
            0 => desk.write("game/init.lua", &text),
            1 => {
                desk.write("game/init.lua.tmp", &text);
                fs::rename(desk.path("game/init.lua.tmp"), desk.path("game/init.lua")).unwrap();
            }
            _ => {
                fs::remove_file(desk.path("game/init.lua")).unwrap();
                desk.write("game/init.lua", &text);
            }
        }
        expect(&mut watcher, "init.lua", &text);
    }
}

#[test]
fn new_folders_and_a_replaced_mod_folder() {
    let desk = Desk::new();
    let mut watcher = watch(&desk);
    for text in ["-- new", "-- again"] {
        desk.write("game/deep/er/rule.lua", text);
        expect(&mut watcher, "deep/er/rule.lua", text);
    }
    write_mod(&desk, "fresh", "-- fresh");
    fs::remove_dir_all(desk.path("game")).unwrap();
    fs::rename(desk.path("fresh"), desk.path("game")).unwrap();
    expect(&mut watcher, "init.lua", "-- fresh");
    desk.write("game/init.lua", "-- later");
    expect(&mut watcher, "init.lua", "-- later");
}

#[cfg(unix)]
#[test]
fn a_link_that_is_added_later_beside_an_editors_lock() {
    let desk = Desk::new();
    let mut watcher = watch(&desk);
    desk.write("else/where/shared.lua", "-- one");
    std::os::unix::fs::symlink("nowhere", desk.path("game/.#init.lua")).unwrap();
    std::os::unix::fs::symlink(desk.path("else/where/shared.lua"), desk.path("game/shared.lua")).unwrap();
    expect(&mut watcher, "shared.lua", "-- one");
    desk.write("else/where/shared.lua", "-- two");
    expect(&mut watcher, "shared.lua", "-- two");
}
