//! The designer's workbench, with real keys and clicks.

use crate::{harness::*, window::*};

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
    let desk = Desk::new();
    desk.write_mod("stage", STAGE);
    let window = Window::open(&desk, &["--mod", "stage", "--design", "--quality", "low"]);
    let source = || String::from_utf8(desk.read("stage/init.lua")).unwrap();
    window.expect_log("second 2, life 100.");
    window.xdotool("key F7 sleep 1");
    window.click(300, 290);
    window.point(588, 346);
    window.xdotool("mousedown 1 sleep 0.6 mouseup 1");
    window.expect_log("reloaded stage/init.lua; changed monster stage:biter");

    let life: u32 = source().split(['=', ',']).nth(6).unwrap().trim().parse().unwrap();
    let slid = STAGE.replace("100", &life.to_string());
    assert!(life > 200 && source() == slid, "{}", source());
    window.expect_log(&format!("second 1, life {life}."));
    window.xdotool("keydown ctrl sleep 0.5 key z sleep 0.5 keyup ctrl");
    eventually("the old text", || (source() == STAGE).then_some(()));

    window.click(588, 346);
    eventually("a tap to do as a press did", || (source() == slid).then_some(()));
}

#[test]
#[ignore = "needs a display"]
fn a_game_with_design_is_never_saved_and_its_recording_can_be_watched() {
    let desk = Desk::new();
    desk.write_mod("stage", STAGE);
    let window = Window::at_title(&desk, &["--mod", "stage", "--design", "--record", "run.fxr"]);
    window.click(400, 300);
    window.click(570, 462);
    window.expect_log("second 3");
    drop(window);
    assert!(!desk.path("data/saves").exists());
    Window::start(&desk, "log", &["replay", "run.fxr", "--watch", "--mod", "stage"]).expect_log("second 1");
}

#[test]
#[ignore = "needs a display"]
fn a_saved_tiled_map_is_redrawn() {
    let desk = Desk::new();
    desk.write_mod("stage", "exile.on('zone_opened', function(event) print('width', event.zone.width) end)");
    let export = |zone: &str| assert_eq!(desk.run(&format!("map gen --zone {zone} -o a.tmx")).code, 0);
    export("hideout");
    let window = Window::at_title(&desk, &["--mod", "stage", "--map", "a.tmx"]);
    window.expect_log("width\t28");
    export("tang_kiem_nhai");
    window.expect_log("width\t60");
}
