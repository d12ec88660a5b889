//! One evening in a real window, with real keys and clicks.

use super::driver::Window;
use crate::harness::*;

const CUIRASS_ICON: &str = "icon:base:loot_armour";

/// This mod gives the first minutes of a game a fixed course, and says how things stand.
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
    let dir = TestDir::new();
    dir.write_mod("stage", &format!("{NO_OPENING}{STAGE}"));
    let mut window = Window::at_title(&dir, &["--mod", "stage"]);
    window.click("New game");
    window.widget("A new exile");
    window.type_text("Lada");
    window.click("Begin");
    window.expect_log("Lada: 0 cuirass, 1 bloodstone, wears nothing, 0 portals, in the hideout.");

    window.press("F2");
    window.widget("entity:base:bone_hound");
    window.xdotool("keydown x");
    window.expect_log("slain");
    window.xdotool("keyup x");
    window.click("entity:base:cuirass");
    window.expect_log("Lada: 1 cuirass");
    window.press("i");
    window.point_at(window.widget(CUIRASS_ICON));
    window.xdotool("click 3");
    window.expect_log("Lada: 0 cuirass, 1 bloodstone, wears plain");

    window.press("i F3");
    window.press("e");
    window.widget("Choose an item");
    window.click(CUIRASS_ICON);
    window.click("Augment");
    window.expect_log("0 bloodstone, wears magic");
    window.press("Escape");
    window.expect_no_widget("Augment");

    window.press("F3");
    window.press("e");
    window.widget("Tier 1 Map");
    window.press("e");
    window.expect_log("6 portals");
    window.press("F3");
    window.press("e");
    window.expect_log("5 portals, in a map");

    window.press("Escape");
    window.click("Save and quit");
    assert!(window.wait_for_exit().success());
    let window = Window::at_title(&dir, &["--mod", "stage"]);
    window.click("Continue");
    window.expect_log("Lada: ");
    let log = window.log();
    assert!(log.contains("Lada: 0 cuirass, 0 bloodstone, wears magic, 5 portals, in a map."), "{log}");
    assert!(!log.contains("error"), "{log}");
}
