//! Keyboard layouts and the clipboard, in a real window. A number given to `xdotool key` is a key's code.

use super::{
    driver::Window,
    workbench::{BITER, STAGE},
};
use crate::harness::{waiting::eventually, *};
use std::process::{Child, Command, Stdio};

/// The codes of the keys at these places of a US keyboard.
const Q: u32 = 24;
const W: u32 = 25;
const E: u32 = 26;
const H: u32 = 43;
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
        assert_eq!(run_to_end(Command::new("setxkbmap").arg(name)).code, 0);
        Self
    }
}

impl Drop for Layout {
    fn drop(&mut self) {
        let _ = Command::new("setxkbmap").arg("us").status();
    }
}

/// Another program that holds the clipboard.
struct ClipboardOwner(Child);

impl ClipboardOwner {
    fn holding(dir: &TestDir, text: &str) -> Self {
        dir.write("copied.txt", text);
        let mut xclip = Command::new("xclip");
        xclip.args(["-quiet", "-selection", "clipboard"]).arg(dir.path("copied.txt"));
        let owner = Self(xclip.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
        expect_clipboard(text);
        owner
    }

    fn hang(&self) {
        assert_eq!(
            run_to_end(Command::new("sh").args(["-c", &format!("kill -STOP {}", self.0.id())])).code,
            0
        );
    }
}

impl Drop for ClipboardOwner {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[track_caller]
fn expect_clipboard(text: &str) {
    let read = || run_to_end(Command::new("xclip").args(["-out", "-selection", "clipboard"])).out;
    eventually(text, || (read() == text).then_some(()));
}

/// Tells each input that goes down, and the labels of some keys whenever they change.
fn spy(dir: &TestDir) {
    let rules = "exile.define.input('shout', { name = 'Shout', keys = { '6', 'left_bracket' } })
        exile.on('request', function(event) print(event.name) end)";
    let interface = "local told
        ui.element('spy', function(view)
          for id in pairs(view.pressed) do ui.request('pressed ' .. id) end
          local labels = ('labels %s%s%s'):format(ui.key_label('w'), ui.key_label('6'), ui.key_label('left_bracket'))
          if labels ~= told then ui.request(labels) end
          told = labels
        end)";
    dir.write_mod("spy", rules);
    dir.write("spy/interface.lua", interface);
}

#[track_caller]
fn expect_press(window: &Window, code: u32, input: &str) {
    let count = || window.log().matches(&format!("pressed {input}\n")).count();
    let before = count();
    window.press(&code.to_string());
    eventually(input, || (count() > before).then_some(()));
}

#[test]
#[ignore = "needs a display"]
fn keys_work_by_their_place_and_show_their_label_in_every_layout() {
    let dir = TestDir::new();
    let _layout = Layout::set("fr");
    spy(&dir);
    let window = Window::open(&dir, &["--mod", "spy"]);
    for (layout, labels) in [("fr", "Z6^"), ("ru", "Ц6Х"), ("de", "W6Ü"), ("us", "W6[")] {
        assert_eq!(run_to_end(Command::new("setxkbmap").arg(layout)).code, 0);
        window.expect_log(&format!("labels {labels}"));
        expect_press(&window, SIX, "spy:shout");
        expect_press(&window, LEFT_BRACKET, "spy:shout");
        expect_press(&window, W, "base:move_up");
    }
}

#[test]
#[ignore = "needs a display"]
fn keys_that_1_0_bound_by_their_letter_stay_under_the_same_fingers() {
    let dir = TestDir::new();
    let _layout = Layout::set("fr");
    spy(&dir);
    dir.write("data/settings.toml", "[keys]\n\"base:dodge\" = [\"z\"]\n\"base:labels\" = [\"pad_rs\"]\n");
    for log in ["first", "second"] {
        let window = Window::start(&dir, log, &["play", "--zone", "hideout", "--mod", "spy"]);
        expect_press(&window, W, "base:dodge");
        expect_press(&window, Z, "base:move_up");
        assert_eq!(window.log().matches("pressed").count(), 2, "{}", window.log());
    }
}

#[test]
#[ignore = "needs a display"]
fn text_takes_dead_keys_and_the_letter_on_the_consoles_key() {
    let dir = TestDir::new();
    // The console's key is dead in German, where its accent must not fall on the `h`.
    for (layout, keys, text) in [
        ("fr", format!("{LEFT_BRACKET} {E} shift+{LEFT_BRACKET} shift+{E} {LEFT_BRACKET} space"), "êË^"),
        ("de", format!("{GRAVE_ACCENT} {E} {GRAVE_ACCENT} {V}"), "êv"),
        ("ru", format!("{GRAVE_ACCENT} shift+{W}"), "ёЦ"),
        ("us", format!("shift+{GRAVE_ACCENT} {E}"), "~e"),
    ] {
        let _layout = Layout::set(layout);
        let window = Window::open(&dir, &[]);
        let first = if layout == "ru" { "р" } else { "h" };
        window.press(&GRAVE_ACCENT.to_string());
        window.expect_focus("Console");
        window.press(&format!("{H} {keys} ctrl+{C}"));
        expect_clipboard(&format!("{first}{text}"));
    }
}

#[test]
#[ignore = "needs a display"]
fn the_console_pastes_and_cuts_and_outlives_a_clipboard_that_is_empty_or_hangs() {
    let dir = TestDir::new();
    let window = Window::open(&dir, &[]);
    window.press("F12");
    window.expect_focus("Console");
    window.xdotool("key ctrl+v type print(40+1)");
    window.press("Return");
    window.expect_log("] 41");

    let _owner = ClipboardOwner::holding(&dir, "print('é'\r\n .. 'ж')\n");
    window.press("ctrl+v Return");
    window.expect_log("] éж");

    window.type_text("print(42)");
    window.press("ctrl+x");
    expect_clipboard("print(42)");
    window.press("shift+Insert Return");
    window.expect_log("] 42");

    let owner = ClipboardOwner::holding(&dir, "never");
    owner.hang();
    window.xdotool("key ctrl+v type print(43)");
    window.press("Return");
    window.expect_log("] 43");
    window.expect_log("the program that holds the clipboard does not answer");
}

#[test]
#[ignore = "needs a display"]
fn an_invitation_is_copied_and_pasted_by_the_dialogs_buttons() {
    let dir = TestDir::new();
    let host = Window::open(&dir, &["--quality", "low"]);
    let invitation = host.host();
    host.click("Copy");
    host.widget("Copied");
    expect_clipboard(&invitation);

    host.move_aside();
    let away = TestDir::new();
    let guest = Window::at_title(&away, &["--quality", "low"]);
    guest.click("New game");
    guest.click("Begin");
    guest.expect_mode("playing");
    guest.press("Escape");
    guest.click("Join");
    guest.click("Paste");
    guest.expect_text(&format!("{}|", &invitation[invitation.len() - 1..]));
    guest.press("Return");
    guest.expect_log("joined the game");
}

#[test]
#[ignore = "needs a display"]
fn a_scripts_field_pastes_and_copies_on_a_russian_layout() {
    let dir = TestDir::new();
    let _layout = Layout::set("ru");
    let window = Window::at_title(&dir, &[]);
    let _owner = ClipboardOwner::holding(&dir, "Лế");
    window.click("New game");
    window.widget("A new exile");
    window.press(&format!("ctrl+{V} {W} ctrl+{C}"));
    expect_clipboard("Лếц");
}

#[test]
#[ignore = "needs a display"]
fn a_field_of_the_workbench_takes_dead_keys_and_french_shortcuts() {
    let dir = TestDir::new();
    let _layout = Layout::set("fr");
    dir.write_mod("stage", STAGE);
    let window = Window::open(&dir, &["--mod", "stage", "--design", "--quality", "low"]);
    let _owner = ClipboardOwner::holding(&dir, "life");
    window.press("F8");
    window.expect_focus("Workbench");
    window.click(BITER);
    window.click("Find a field");
    window.press(&format!("ctrl+{V} {LEFT_BRACKET} {E} {W} ctrl+{Q} ctrl+{C}"));
    expect_clipboard("lifeêz");
}

#[test]
#[ignore = "needs a display"]
fn a_script_cannot_write_to_the_clipboard_unasked() {
    let dir = TestDir::new();
    spy(&dir);
    dir.write_mod("rude", "");
    dir.write("rude/interface.lua", "ui.element('rude', function() ui.copy('mine') end)");
    let _owner = ClipboardOwner::holding(&dir, "the player's");
    let window = Window::open(&dir, &["--mod", "spy", "--mod", "rude"]);
    expect_press(&window, SIX, "spy:shout");
    expect_clipboard("the player's");
}

#[test]
#[ignore = "needs a display"]
fn each_notch_of_a_quick_wheel_is_a_step() {
    let dir = TestDir::new();
    spy(&dir);
    let window = Window::open(&dir, &["--mod", "spy"]);
    window.point_at(window.widget("entity:base:exile"));
    window.xdotool("click --repeat 5 --delay 0 4");
    eventually("five steps", || (window.log().matches("pressed base:zoom_in").count() == 5).then_some(()));
}
