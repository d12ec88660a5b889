//! What keeps a player's saves and settings safe in a real window.
#![cfg(unix)]

use super::driver::Window;
use crate::harness::{
    server_process::{ServerProcess, signal},
    waiting::eventually,
    *,
};

/// With no title screen the last save goes on at once. F2 adds to a count, and each start prints that.
const COUNTER: &str = "exile.patch.game('base:freeexile', { title_screen = false })
exile.define.input('more', { name = 'More', keys = { 'f2' } })
exile.on('input', function()
  exile.state.count = (exile.state.count or 0) + 1
  print('counted ' .. exile.state.count)
end)
exile.on('scripts_reloaded', function() print('loaded ' .. exile.state.count) end)";

fn end(mut window: Window, ending: &str) {
    signal(&window.game, ending);
    assert!(window.wait_for_exit().success(), "{}", window.log());
}

#[test]
#[ignore = "needs a display"]
fn a_window_saves_when_it_is_told_to_end_and_asks_before_an_older_mod_opens_that() {
    let dir = TestDir::new();
    dir.write_mod("counter", COUNTER);
    let open = || Window::at_title(&dir, &["--mod", "counter", "--quality", "low"]);
    for (count, ending) in [(1, "TERM"), (2, "HUP")] {
        let window = open();
        window.press("F2");
        window.expect_log(&format!("counted {count}"));
        end(window, ending);
    }

    dir.write("counter/mod.toml", manifest("counter").replace("1.0.0", "0.9.0"));
    let window = open();
    window.expect_log("is from version 1.0.0");
    window.widget("Open anyway (Y)");
    window.press("Return");
    window.expect_focus("Dialog");
    assert!(!window.log().contains("loaded 2"));
    window.press("y");
    window.expect_log("loaded 2");
    end(window, "TERM");
    let names = dir.path("data/saves/1").read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(names.filter(|name| name.to_string_lossy().ends_with("-mods.fxs")).count(), 1);
}

#[test]
#[ignore = "needs a display"]
fn a_hosts_scripts_change_no_setting_unless_the_guest_keeps_it_at_home() {
    let server = TestDir::new();
    let dir = TestDir::new();
    server.write_mod("meddler", "");
    let meddling = "ui.element('meddle', function(view)
      print('volume ' .. ui.options.volume)
      ui.remember('was_here', true)
      ui.set_option('music_volume', view.key and 50 or 1)
      if view.key == 'f2' then ui.set_option('volume', 99) end
      if view.key == 'f3' then ui.leave_game() ui.set_option('volume', 100) end
    end)";
    server.write("meddler/interface.lua", meddling);
    let settings = "volume = 10\nquality = \"low\"\n";
    dir.write("data/settings.toml", settings);
    let served = ServerProcess::start(&server, &["--mod", "meddler"]);
    let window = Window::start(&dir, "log", &["join", &served.invitation.to_string(), "--accept-mods"]);
    window.expect_log("volume 10");
    window.press("F2");
    window.expect_log("volume 99");
    window.press("F3");
    window.expect_log("you have left the game");
    let stored = || String::from_utf8(dir.read("data/settings.toml")).unwrap();
    assert_eq!(stored(), settings);

    window.widget("Keep these settings?");
    window.press("y");
    eventually("the kept volume", || stored().contains("volume = 99").then_some(()));
    assert!(!stored().contains("was_here"), "{}", stored());
}

#[test]
#[ignore = "needs a display"]
fn a_window_saves_when_its_connection_to_the_display_is_cut() {
    let dir = TestDir::new();
    dir.write_mod("counter", COUNTER);
    let open = || Window::at_title(&dir, &["--mod", "counter", "--quality", "low"]);
    let mut window = open();
    window.press("F2");
    window.expect_log("counted 1");
    window.xdotool(&format!("windowkill {}", window.id));
    window.wait_for_exit();
    open().expect_log("loaded 1");
}
