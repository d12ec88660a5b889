//! Keyboard layouts and the clipboard, in a real window. A number given to `xdotool key` is a key's code.

use crate::{harness::*, window::*, window_workbench::STAGE};
use std::process::{Child, Command, Stdio};

/// The codes of the keys at these places of a US keyboard.
const Q: u32 = 24;
const W: u32 = 25;
const E: u32 = 26;
const Z: u32 = 52;
const C: u32 = 54;
const V: u32 = 55;
const SIX: u32 = 15;
const LEFT_BRACKET: u32 = 34;
const GRAVE_ACCENT: u32 = 49;

/// The display has this layout until the value is dropped.
struct Layout;

impl Layout {
    fn set(name: &str) -> Self {
        assert_eq!(finish(Command::new("setxkbmap").arg(name)).code, 0);
        Self
    }
}

impl Drop for Layout {
    fn drop(&mut self) {
        let _ = Command::new("setxkbmap").arg("us").status();
    }
}

/// Another program, which holds the clipboard.
struct Holder(Child);

impl Holder {
    fn of(desk: &Desk, text: &str) -> Self {
        desk.write("copied.txt", text);
        let mut xclip = Command::new("xclip");
        xclip.args(["-quiet", "-selection", "clipboard"]).arg(desk.path("copied.txt"));
        let holder = Self(xclip.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
        expect_clipboard(text);
        holder
    }

    fn hang(&self) {
        assert_eq!(finish(Command::new("sh").args(["-c", &format!("kill -STOP {}", self.0.id())])).code, 0);
    }
}

impl Drop for Holder {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

#[track_caller]
fn expect_clipboard(text: &str) {
    let read = || finish(Command::new("xclip").args(["-out", "-selection", "clipboard"])).out;
    eventually(text, || (read() == text).then_some(()));
}

/// Tells each input that goes down, and the labels of some keys whenever they change.
fn spy(desk: &Desk) {
    let rules = "exile.define.input('shout', { name = 'Shout', keys = { '6', 'left_bracket' } })
        exile.on('request', function(event) print(event.name) end)";
    let interface = "local told
        ui.element('spy', function(view)
          for id in pairs(view.pressed) do ui.request('pressed ' .. id) end
          local labels = ('labels %s%s%s'):format(ui.key_label('w'), ui.key_label('6'), ui.key_label('left_bracket'))
          if labels ~= told then ui.request(labels) end
          told = labels
        end)";
    desk.write_mod("spy", rules);
    desk.write("spy/interface.lua", interface);
}

#[track_caller]
fn expect_press(window: &Window, code: u32, input: &str) {
    let count = || window.log().matches(&format!("pressed {input}\n")).count();
    let before = count();
    window.xdotool(&format!("key {code}"));
    eventually(input, || (count() > before).then_some(()));
}

#[test]
#[ignore = "needs a display"]
fn keys_work_by_their_place_and_show_their_label_in_every_layout() {
    let (desk, _layout) = (Desk::new(), Layout::set("fr"));
    spy(&desk);
    let window = Window::open(&desk, &["--mod", "spy"]);
    for (layout, labels) in [("fr", "Z6^"), ("ru", "Ц6Х"), ("de", "W6Ü"), ("us", "W6[")] {
        assert_eq!(finish(Command::new("setxkbmap").arg(layout)).code, 0);
        window.expect_log(&format!("labels {labels}"));
        expect_press(&window, SIX, "spy:shout");
        expect_press(&window, LEFT_BRACKET, "spy:shout");
        expect_press(&window, W, "base:move_up");
    }
}

#[test]
#[ignore = "needs a display"]
fn keys_that_1_0_bound_by_their_letter_stay_under_the_same_fingers() {
    let (desk, _layout) = (Desk::new(), Layout::set("fr"));
    spy(&desk);
    desk.write("data/settings.toml", "[keys]\n\"base:dodge\" = [\"z\"]\n\"base:labels\" = [\"pad_rs\"]\n");
    for log in ["first", "second"] {
        let window = Window::start(&desk, log, &["play", "--zone", "hideout", "--mod", "spy"]);
        expect_press(&window, W, "base:dodge");
        expect_press(&window, Z, "base:move_up");
        assert_eq!(window.log().matches("pressed").count(), 2, "{}", window.log());
    }
}

#[test]
#[ignore = "needs a display"]
fn text_takes_dead_keys_and_the_letter_on_the_consoles_key() {
    let desk = Desk::new();
    // The console's key is dead in German, where its accent must not fall on the `h`.
    for (layout, keys, text) in [
        ("fr", format!("{LEFT_BRACKET} {E} shift+{LEFT_BRACKET} shift+{E} {LEFT_BRACKET} space"), "êË^"),
        ("de", format!("{GRAVE_ACCENT} {E} {GRAVE_ACCENT} {V}"), "êv"),
        ("ru", format!("{GRAVE_ACCENT} shift+{W}"), "ёЦ"),
        ("us", format!("shift+{GRAVE_ACCENT} {E}"), "~e"),
    ] {
        let _layout = Layout::set(layout);
        let window = Window::open(&desk, &[]);
        let first = if layout == "ru" { "р" } else { "h" };
        window.xdotool(&format!("key {GRAVE_ACCENT} sleep 1 key 43 {keys} ctrl+{C}"));
        expect_clipboard(&format!("{first}{text}"));
    }
}

#[test]
#[ignore = "needs a display"]
fn the_console_pastes_and_cuts_and_outlives_a_clipboard_that_is_empty_or_hangs() {
    let desk = Desk::new();
    let window = Window::open(&desk, &[]);
    window.xdotool("key F12 sleep 1 key ctrl+v type print(40+1)");
    window.xdotool("key Return");
    window.expect_log("] 41");

    let _holder = Holder::of(&desk, "print('é'\r\n .. 'ж')\n");
    window.xdotool("key ctrl+v Return");
    window.expect_log("] éж");

    window.xdotool("type print(42)");
    window.xdotool("key ctrl+x");
    expect_clipboard("print(42)");
    window.xdotool("key shift+Insert Return");
    window.expect_log("] 42");

    let holder = Holder::of(&desk, "never");
    holder.hang();
    window.xdotool("key ctrl+v type print(43)");
    window.xdotool("key Return");
    window.expect_log("] 43");
    window.expect_log("the program that holds the clipboard does not answer");
}

#[test]
#[ignore = "needs a display"]
fn an_invitation_is_copied_and_pasted_by_the_dialogs_buttons() {
    let desk = Desk::new();
    let host = Window::open(&desk, &["--quality", "low"]);
    host.xdotool("key Escape sleep 0.5");
    host.click(335, 320);
    host.press_until("Return", "the invitation is ");
    host.xdotool("key Return");
    let log = host.log();
    let invitation = log.split_once("the invitation is ").unwrap().1.lines().next().unwrap();
    expect_clipboard(invitation);

    host.move_aside();
    let away = Desk::new();
    let guest = Window::at_title(&away, &["--quality", "low"]);
    guest.click(400, 300);
    guest.xdotool("sleep 1 key Return sleep 3 key Escape sleep 1");
    guest.click(470, 318);
    guest.click(400, 377);
    guest.xdotool("sleep 2 key Return");
    guest.expect_log("joined the game");
}

#[test]
#[ignore = "needs a display"]
fn a_scripts_field_pastes_and_copies_on_a_russian_layout() {
    let (desk, _layout) = (Desk::new(), Layout::set("ru"));
    let window = Window::at_title(&desk, &[]);
    let _holder = Holder::of(&desk, "Лế");
    window.click(400, 300);
    window.xdotool(&format!("sleep 1 key ctrl+{V} {W} ctrl+{C}"));
    expect_clipboard("Лếц");
}

#[test]
#[ignore = "needs a display"]
fn a_field_of_the_workbench_takes_dead_keys_and_french_shortcuts() {
    let (desk, _layout) = (Desk::new(), Layout::set("fr"));
    desk.write_mod("stage", STAGE);
    let window = Window::open(&desk, &["--mod", "stage", "--design", "--quality", "low"]);
    let _holder = Holder::of(&desk, "life");
    window.xdotool("key F8 sleep 1");
    window.click(300, 290);
    window.click(480, 283);
    window.xdotool(&format!("sleep 1 key ctrl+{V} {LEFT_BRACKET} {E} {W} ctrl+{Q} ctrl+{C}"));
    expect_clipboard("lifeêz");
}

#[test]
#[ignore = "needs a display"]
fn a_script_cannot_write_to_the_clipboard_unasked() {
    let desk = Desk::new();
    spy(&desk);
    desk.write_mod("rude", "");
    desk.write("rude/interface.lua", "ui.element('rude', function() ui.copy('mine') end)");
    let _holder = Holder::of(&desk, "the player's");
    let window = Window::open(&desk, &["--mod", "spy", "--mod", "rude"]);
    expect_press(&window, SIX, "spy:shout");
    expect_clipboard("the player's");
}

#[test]
#[ignore = "needs a display"]
fn each_notch_of_a_quick_wheel_is_a_step() {
    let desk = Desk::new();
    spy(&desk);
    let window = Window::open(&desk, &["--mod", "spy"]);
    window.point(400, 200);
    window.xdotool("click --repeat 5 --delay 0 4");
    eventually("five steps", || (window.log().matches("pressed base:zoom_in").count() == 5).then_some(()));
}
