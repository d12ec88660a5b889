//! Two real windows in one game.

use super::driver::Window;
use crate::harness::{waiting::eventually, *};

const SPY: &str = "ui.element('spy', function(view)
  if view.pressed['base:chat'] then print('writes') end
  local last = (view.shown.base_chat or {})[1]
  if last then print('heard', last.name, last.text) end
end)";

/// Looks for the colour of a comrade's name above its head.
fn has_name_plate(window: &Window) -> bool {
    let picture = window.picture();
    let middle = image::imageops::crop_imm(&picture, 200, 120, 400, 300).to_image();
    middle.pixels().filter(|pixel| pixel.0 == [150, 220, 255]).count() > 5
}

#[test]
#[ignore = "needs a display"]
fn a_game_is_hosted_from_the_menu_and_two_windows_show_each_others_heroes() {
    let home = TestDir::new();
    let away = TestDir::new();
    home.write_mod("spy", "");
    home.write("spy/interface.lua", SPY);
    let host = Window::open(&home, &["--mod", "spy", "--quality", "low"]);
    assert!(!has_name_plate(&host));
    let invitation = host.host();
    host.press("Escape");
    host.expect_focus("World");

    host.move_aside();
    let guest = Window::start(&away, "log", &["join", &invitation, "--name", "Exile II", "--quality", "low"]);
    guest.widget("Fetch the host's mods?");
    guest.press("Return");
    guest.expect_log("joined the game");
    eventually("the host's hero", || has_name_plate(&guest).then_some(()));
    eventually("the guest's hero", || has_name_plate(&host).then_some(()));

    guest.press("y");
    guest.expect_log("writes");
    guest.xdotool("key --delay 0 h e l l o Return");
    host.expect_log("heard\tExile II\thello");
    drop(guest);
    host.expect_log("Exile II has lost the connection");
}
