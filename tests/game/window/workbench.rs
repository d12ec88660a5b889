//! The designer's workbench, with real keys and clicks.

use super::driver::Window;
use crate::harness::{waiting::eventually, *};

pub const BITER: &str = "entity:stage:biter";

/// A monster beside the hero whose life is told once a second.
pub const STAGE: &str = "exile.define.monster('biter', { name = 'Biter', model = 'pit_brute', life = 100, poise = 30 })
exile.on('hero_created', function(event)
  exile.state.biter = event.hero.zone:spawn('biter', { x = event.hero.at.x - 1.5, y = event.hero.at.y + 1.5 })
end)
exile.on('tick', function(event)
  if event.ticks % 60 == 0 then print(('second %d, life %d.'):format(event.ticks / 60, exile.state.biter.max_life)) end
end)";

#[test]
#[ignore = "needs a display"]
fn a_slider_in_a_rewound_game_writes_its_literal_replays_the_past_and_is_undone() {
    let dir = TestDir::new();
    dir.write_mod("stage", STAGE);
    let window = Window::open(&dir, &["--mod", "stage", "--design", "--quality", "low"]);
    let source = || String::from_utf8(dir.read("stage/init.lua")).unwrap();
    window.expect_log("second 2, life 100.");
    window.press("F7");
    window.expect_focus("Workbench");
    window.click(BITER);
    let near_the_end = window.widget("slider:life").shifted(0.35);
    window.point_at(near_the_end);
    window.xdotool("mousedown 1");
    window.xdotool("mouseup 1");
    window.expect_log("reloaded stage/init.lua; changed monster stage:biter");

    let life: u32 = source().split(['=', ',']).nth(6).unwrap().trim().parse().unwrap();
    let slid = STAGE.replace("100", &life.to_string());
    assert!(life > 200 && source() == slid, "{}", source());
    window.expect_log(&format!("second 1, life {life}."));
    window.press("ctrl+z");
    eventually("the old text", || (source() == STAGE).then_some(()));

    window.click_at(near_the_end);
    eventually("a tap to do as a press did", || (source() == slid).then_some(()));
}

#[test]
#[ignore = "needs a display"]
fn a_game_with_design_is_never_saved_and_its_recording_can_be_watched() {
    let dir = TestDir::new();
    dir.write_mod("stage", &format!("{NO_OPENING}{STAGE}"));
    let window = Window::at_title(&dir, &["--mod", "stage", "--design", "--record", "run.fxr"]);
    window.click("New game");
    window.click("Begin");
    window.expect_mode("designing");
    window.expect_log("second 3");
    drop(window);
    assert!(!dir.path("data/saves").exists());
    Window::start(&dir, "log", &["replay", "run.fxr", "--watch", "--mod", "stage"]).expect_log("second 1");
}

#[test]
#[ignore = "needs a display"]
fn a_saved_tiled_map_is_redrawn() {
    let dir = TestDir::new();
    dir.write_mod("stage", "exile.on('zone_opened', function(event) print('width', event.zone.width) end)");
    let export = |zone: &str| assert_eq!(dir.run(&format!("map gen --zone {zone} -o a.tmx")).code, 0);
    export("hideout");
    let window = Window::at_title(&dir, &["--mod", "stage", "--map", "a.tmx"]);
    window.expect_log("width\t28");
    export("tang_kiem_nhai");
    window.expect_log("width\t60");
}
