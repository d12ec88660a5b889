//! None of these rules is in Rust: a few lines of a mod replace each.

use crate::harness::*;
use exile_sim::Command;
use serde_json::json;

#[test]
fn what_spawns_where_and_who_leads() {
    let mut game = Game::in_first_zone(
        "exile.define.monster('ogre', { extends = 'pit_brute' })
         exile.patch.encounter('base:canyon', { roll = function(area)
           return area.tier == 3 and { { monster = 'ogre', effect = 'swift' } } or {}
         end })",
    );
    let lairs = game.eval(
        "local n = 0; for _, area in ipairs(zone.areas) do n = n + math.floor(area.tier / 3) end; return n",
    );
    let names = game.eval("local all = zone:entities({ kind = 'monster' }); for i, it in ipairs(all) do all[i] = it.name end; return all");
    assert_eq!(names, json!(vec!["Swift Pit Brute"; lairs.as_u64().unwrap() as usize]));
}

#[test]
fn pack_size() {
    let mut game =
        Game::in_first_zone("exile.patch.encounter('base:wilds', { pack_size = { 1, 1, 1 }, strays = 0 })");
    assert_eq!(game.get("#zone:entities({ kind = 'monster' })"), game.get("#zone.areas"));
}

#[test]
fn monster_behaviour() {
    let gap = |lua: &str| {
        let mut game = Game::on_field(lua);
        game.eval("exile.state.it = zone:spawn('bone_hound', { x = 25, y = 20 })");
        game.run(240);
        game.number("hero:distance_to(exile.state.it)")
    };
    assert!(gap("") < 1.5);
    assert!(
        gap(
            "exile.patch.monster('base:bone_hound', { think = function(it) it:walk_to({ x = 38, y = 20 }) end })"
        ) > 14.0
    );
}

#[test]
fn tile_hazards() {
    let life = |lua: &str| {
        let mut game = Game::on_field(lua);
        game.eval("hero:hurt({ amount = 40 }); zone:set_tile(20, 20, 'spike_trap')");
        game.run(2);
        game.number("hero.life").round()
    };
    assert_eq!(life(""), 92.0);
    assert_eq!(
        life("exile.patch.tile('base:spike_trap', { on_touch = function(it) it:heal(5) end })"),
        105.0
    );
}

#[test]
fn gate_logic() {
    let mut game = Game::in_first_zone(
        "exile.patch.gate('base:kill_quota', { opens = function(zone) return zone.time >= 2 end })",
    );
    game.run(119);
    assert_eq!(game.get("#zone:find_tiles('boss_gate')"), 3);
    game.run(16);
    assert_eq!(game.get("#zone:find_tiles('boss_gate')"), 0);
}

#[test]
fn what_the_device_accepts_opens_and_spends() {
    let mut game = Game::at_home(
        "exile.patch.device('base:map_device', {
           accepts = function(item) return item.id == 'base:gold' end,
           portals = 3,
           spends = function(hero) return #hero:items() == 1 end,
           destination = function() return { zone = 'weeping_wood' } end,
         })",
    );
    game.eval("hero:give('gold', { count = 2 })");
    game.use_thing("base:map_device");
    game.act(Command::Choose(Some(0)), 1);
    assert_eq!(game.get("{ hero:items()[1].id, hero:items()[2].count }"), json!(["base:map", 1]));
    for expected in [3, 2] {
        game.use_thing("base:map_portal");
        assert_eq!(game.get("zone.id"), "base:weeping_wood");
        game.use_thing("base:waypoint");
        assert_eq!(game.view().others.iter().filter(|entity| entity.name == "Portal").count(), expected);
        game.eval("hero:items()[#hero:items()]:remove()");
    }
}

#[test]
fn hooks_change_or_cancel_in_the_order_of_their_handlers() {
    let mut game = Game::on_field(
        "exile.on('damaging', function(event) event.amount = event.amount + 1 end)
         exile.on('damaging', function(event) event.amount = event.amount * 2; event.cancel = event.damage_type == 'base:fire' end)
         exile.on('dying', function(event) event.cancel = event.entity.kind == 'hero' end)
         exile.on('spawning', function(event) event.cancel = event.entity.id == 'base:bone_archer' end)
         exile.on('dropping', function(event) event.item:become('map') end)
         exile.on('entering', function(event) event.cancel = true end)",
    );
    game.eval("hero:hurt({ amount = 4 }); hero:hurt({ amount = 50, damage_type = 'fire' })");
    assert_eq!(game.number("hero.life").round(), 130.0);
    game.eval(
        "hero:kill(); exile.state.made = { zone:spawn('bone_archer', hero.at), zone:drop('gold', hero.at) }",
    );
    game.eval("hero:travel(exile.open_zone('hideout'))");
    let facts = game.get("{ hero.alive, exile.state.made[1].valid, exile.state.made[2].id, zone.id }");
    assert_eq!(facts, json!([true, false, "base:map", "test:field"]));
}
