//! Stacks, and the events for changes to a hero's items and stats.

use crate::harness::*;
use exile_sim::GameStart;
use serde_json::json;

const RUNE: &str =
    "exile.define.item('rune', { name = 'Rune', model = 'loot_ring', stackable = true, magnetic = true })";
const RUNES: &str = "local found = {}
    for _, it in ipairs(hero:items()) do found[#found + 1] = it.id == 'test:rune' and it.count or nil end
    return found";

#[test]
fn stacks_merge_only_if_they_differ_in_nothing() {
    let ways_in =
        ["b:put('pouch'); CHANGE; b:put(nil)", "b:put('pouch'); CHANGE; b:let_fall(); b:teleport(hero.at)"];
    for (change, counts) in [
        ("local _ = b.data", json!([5])),
        ("a.data.power = { 1 }; b.data.power = { 1 }", json!([5])),
        ("a.data.power = 1", json!([3, 2])),
        ("b.data.power = 1", json!([3, 2])),
        ("a.data.power = { 1 }; b.data.power = { 2 }", json!([3, 2])),
        ("b:rename('Old Rune')", json!([3, 2])),
        ("b:show('glow', true)", json!([3, 2])),
    ] {
        for way in ways_in {
            let mut game = Game::on_field(RUNE);
            let way =
                way.replace("CHANGE", &format!("local a = hero:give('rune', {{ count = 3 }}); {change}"));
            game.eval(&format!("local b = hero:give('rune', {{ count = 2 }}); {way}"));
            game.run(5);
            assert_eq!(game.eval(RUNES), counts, "{way}");
        }
    }
}

#[test]
fn another_mods_data_keeps_stacks_apart_also_while_it_is_away() {
    let marker = "exile.on('dropping', function(event) event.item.data.mark = event.item.count end)";
    let mods = [mod_of("marker", &[("init.lua", marker)]), mod_of("test", &[("init.lua", RUNE)])];
    let mut game = Game::start(load_mods(mods).unwrap().rules, 1, GameStart::Home);
    game.eval("zone:drop('test:rune', hero.at, { count = 2 }):teleport(hero.at)");
    game.run(5);
    game.reload(RUNE);
    game.eval("hero:give('test:rune'); hero:give('test:rune', { count = 4 })");
    assert_eq!(game.eval(RUNES), json!([2, 5]));
}

#[test]
fn a_stack_that_would_overflow_begins_another() {
    let mut game = Game::on_field(RUNE);
    game.eval("for _ = 1, 5 do hero:give('rune', { count = 1e9 }) end");
    assert_eq!(game.number("hero:count_of('rune')"), 5e9);
}

#[test]
fn rules_hear_once_of_each_place_and_of_stats_that_change() {
    let mut game = Game::on_field(
        "local function note(word) table.insert(exile.state.heard or {}, word) end
         exile.on('items_changed', function(event) note(event.place or 'hand') end)
         exile.on('stats_changed', function() note('stats') end)",
    );
    for (code, heard) in [
        ("hero:give('hood'):put('pouch'); hero:give('hood'):put('pouch')", "hand pouch"),
        ("hero:items('pouch')[1]:become('sabre')", "pouch"),
        ("hero:items('pouch')[1]:let_fall()", "pouch"),
        ("hero:items('pouch')[1]:remove()", "pouch"),
        ("hero:set_bonus('a', { thorns = 1 }); hero:add_effect('blessed', { seconds = 9 })", "stats"),
        ("hero:set_bonus('a', { thorns = 1 }); hero:add_effect('blessed', { seconds = 0.5 })", ""),
        ("zone:spawn('dummy', { x = 5, y = 5 }):add_effect('blessed')", ""),
    ] {
        game.eval(&format!("exile.state.heard = {{}}; {code}"));
        game.run(1);
        assert_eq!(game.get("table.concat(exile.state.heard, ' ')"), heard, "{code}");
    }
    game.run(40);
    assert_eq!(game.get("exile.state.heard"), json!(["stats"]));
    assert_eq!(
        game.get("{ hero:stats()['base:thorns'], hero:stats()['base:armour'] == nil }"),
        json!([1, true])
    );
}

#[test]
fn a_view_shares_its_list_of_items_until_one_of_them_changes() {
    let mut game = Game::on_field("");
    game.eval("exile.state.it = hero:give('bloodstone', { count = 5 })");
    game.run(2);
    for change in [
        "set_count(4)",
        "rename('Mine')",
        "show('note', 1)",
        "put('box')",
        "become('bone_relic')",
        "remove()",
    ] {
        let before = game.view().inventory;
        game.run(1);
        assert!(std::sync::Arc::ptr_eq(&before, &game.view().inventory));
        game.eval(&format!("exile.state.it:{change}"));
        assert!(before != game.view().inventory, "{change}");
        game.run(2);
    }
}
