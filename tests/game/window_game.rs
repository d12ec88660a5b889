//! One evening in a real window, with real keys and clicks.

use crate::{harness::*, window::*};

/// It gives the first minutes of a game a fixed course, and says how things stand.
const STAGE: &str = "exile.on('hero_created', function(event) event.hero:give('bloodstone') end)
exile.define.input('prey', { name = 'Prey', keys = { 'f2' } })
exile.define.input('go', { name = 'Go', keys = { 'f3' } })
exile.on('input', function(event)
  local hero, zone = event.hero, event.hero.zone
  if event.input == 'stage:prey' then
    zone:spawn('bone_hound', { x = hero.at.x - 1, y = hero.at.y + 1 })
  elseif event.input == 'stage:go' then
    local portal = zone:entities({ id = 'map_portal' })[1]
    local next_use = hero:count_of('bloodstone') > 0 and 'anvil' or 'map_device'
    local at = (portal or zone:entities({ id = next_use })[1]).at
    hero:teleport(portal and at or { x = at.x + 0.2, y = at.y - 0.95 })
  end
end)
exile.patch_all.hoard(function(hoard) hoard.gear, hoard.gold, hoard.currency, hoard.maps = 0, 0, 0, 0 end)
exile.on('monster_killed', function(event) event.zone:drop('cuirass', event.killer.at) print('slain') end)
exile.on('tick', function(event)
  local hero, zone = exile.heroes()[1], event.zone
  local body = hero:items('body')[1]
  if event.ticks % 10 == 0 then
    local portals = #exile.zones()[1]:entities({ id = 'map_portal' })
    print(('%s: %d cuirass, %d bloodstone, wears %s, %d portals, in %s.'):format(hero.name, hero:count_of('cuirass'),
      hero:count_of('bloodstone'), body and (body.name == 'Cuirass' and 'plain' or 'magic') or 'nothing', portals,
      zone.id == 'base:hideout' and 'the hideout' or 'a map'))
  end
end)";

#[test]
#[ignore = "needs a display"]
fn new_game_fight_pick_up_equip_craft_use_the_device_quit_and_resume() {
    let desk = Desk::new();
    desk.write_mod("stage", STAGE);
    let mut window = Window::at_title(&desk, &["--mod", "stage"]);
    window.click(400, 300);
    window.xdotool("sleep 0.5 type Lada");
    window.click(570, 462);
    window.expect_log("Lada: 0 cuirass, 1 bloodstone, wears nothing, 0 portals, in the hideout.");

    window.xdotool("key F2 sleep 0.3 keydown x");
    window.expect_log("slain");
    window.xdotool("keyup x");
    window.press_until("e", "Lada: 1 cuirass");
    window.xdotool("key i sleep 0.5");
    window.point(480, 190);
    window.xdotool("click 3");
    window.expect_log("Lada: 0 cuirass, 1 bloodstone, wears plain");

    // On a busy machine a click can come before its panel, so each step is tried until it shows.
    let go_and_use = || window.xdotool("key F3 sleep 1 key e sleep 1.5");
    window.xdotool("key i sleep 0.5");
    eventually("a crafted cuirass", || {
        go_and_use();
        window.click(118, 155);
        window.click(76, 480);
        window.xdotool("sleep 1.5");
        window.log().contains("0 bloodstone, wears magic").then_some(())
    });
    window.xdotool("key Escape sleep 0.5");
    eventually("six portals", || {
        go_and_use();
        window.xdotool("key e sleep 1.5");
        window.log().contains("6 portals").then_some(())
    });
    go_and_use();
    window.expect_log("5 portals, in a map");

    window.xdotool("key Escape sleep 0.5");
    window.click(400, 450);
    assert!(window.wait_for_exit().success());
    let window = Window::at_title(&desk, &["--mod", "stage"]);
    window.press_until("Return", "Lada: ");
    let log = window.log();
    assert!(log.contains("Lada: 0 cuirass, 0 bloodstone, wears magic, 5 portals, in a map."), "{log}");
    assert!(!log.contains("error"), "{log}");
}
