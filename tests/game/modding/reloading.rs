//! Hot reload: new rules take over a running game.

use crate::harness::*;
use exile_data::Color;
use serde_json::json;

const MONSTER_IDS: &str = "local seen = {}
    for _, it in ipairs(zone:entities({ kind = 'monster' })) do seen[it.id] = (seen[it.id] or 0) + 1 end
    return seen";

#[test]
fn a_palette_change_shows_and_is_named() {
    let mut game = Game::in_first_zone("");
    let changes = game.reload(
        "exile.patch.biome('base:bleached_bone_canyon', { tiles = { floor = { base = '#CFE8F5' } } })",
    );
    let view = game.view();
    assert_eq!(
        Some(view.content.tile_appearance(view.biome, &"base:floor".into()).base),
        Color::parse("#cfe8f5")
    );
    assert_eq!(changes.to_string(), "reloaded test/init.lua\nchanged biome base:bleached_bone_canyon");
}

#[test]
fn a_changed_layout_is_said_to_need_a_fresh_zone() {
    let mut game = Game::in_first_zone("");
    let changes = game.reload(
        "exile.patch.zone('base:tang_kiem_nhai', { generate = function(map) map:fill('floor') end })",
    );
    assert_eq!(changes.stale_zones, [(game.view().zone, "Tàng Kiếm Nhai".into())]);
    assert_eq!(
        game.reload(
            "exile.patch.zone('base:tang_kiem_nhai', { generate = function(map) map:fill('floor') end }) --"
        )
        .stale_zones,
        []
    );
}

#[test]
fn a_changed_number_reaches_the_living_and_keeps_their_wounds() {
    let mut game = Game::on_field("");
    game.eval(
        "exile.state.it = zone:spawn('bone_hound', { x = 3, y = 3 }); exile.state.it:hurt({ amount = 10 })",
    );
    game.reload(&format!(
        "{FIELD} exile.patch.monster('base:bone_hound', function(hound) hound.life = hound.life * 2 end)"
    ));
    assert_eq!(game.get("{ exile.state.it.life, exile.state.it.max_life }"), json!([60, 80]));
}

#[test]
fn only_packs_not_yet_met_follow_new_encounter_rules() {
    let mut game = Game::in_first_zone("");
    let before = game.eval(MONSTER_IDS);
    game.reload("");
    assert_eq!(game.eval(MONSTER_IDS), before);

    game.eval("exile.state.met = zone:entities({ kind = 'monster' })[1]; hero:teleport(exile.state.met.at)");
    game.run(1);
    game.reload("exile.patch.encounter('base:canyon', { monsters = { { monster = 'fiend_caster' } } })");
    assert_eq!(game.get("exile.state.met.alive"), true);
    assert!(game.eval(MONSTER_IDS)["base:fiend_caster"].as_u64().unwrap() > 5);
}

#[test]
fn a_changed_gate_rule_is_asked_at_once() {
    let mut game = Game::in_first_zone("");
    game.reload("exile.patch.gate('base:kill_quota', { opens = function() return true end })");
    assert_eq!(game.get("#zone:find_tiles('boss_gate')"), 0);
}

#[test]
fn a_gate_is_asked_only_after_a_mods_handlers_have_set_the_zone_up() {
    let rule = |event: &str| {
        format!(
            "exile.on('{event}', function(event) event.zone.data.{event} = true end)
            exile.patch.gate('kill_quota', {{ opens = function(zone) return not zone.data.{event} end }})"
        )
    };
    let mut game = Game::in_first_zone(&rule("zone_opened"));
    assert_eq!(game.get("zone:has_reached('gate_open')"), false);
    game.reload(&rule("scripts_reloaded"));
    assert_eq!(game.get("zone:has_reached('gate_open')"), false);
}

#[test]
fn a_tile_that_turns_solid_frees_whoever_stands_on_it() {
    let mut game = Game::on_field("");
    game.eval("zone:set_tile(20, 20, 'path')");
    game.reload(&format!("{FIELD} exile.patch.tile('base:path', {{ walkable = false }})"));
    assert_eq!(game.get("zone:tile(hero.at.x, hero.at.y)"), "base:floor");
}

#[test]
fn what_loses_its_definition_waits_for_its_return() {
    let extra = "exile.define.monster('wisp', { extends = 'bone_hound', name = 'Wisp' })
                 exile.define.tile('ice', { base = '#fff', speed = 2 })";
    let mut game = Game::on_field(extra);
    game.eval("exile.state.it = zone:spawn('wisp', { x = 23, y = 20 }); zone:set_tile(20, 20, 'ice'); exile.state.it:hurt({ amount = 10 })");
    game.reload("");
    game.run(60);
    assert_eq!(
        game.get("{ exile.state.it.id, exile.state.it.name, zone:tile(20, 20) }"),
        json!(["test:wisp", "?", "test:ice"])
    );
    game.reload(&format!("{FIELD} {extra}"));
    assert_eq!(game.get("{ exile.state.it.name, exile.state.it.life }"), json!(["Wisp", 30]));
}

#[test]
fn a_handler_that_failed_runs_again_once_it_is_mended() {
    let mut game = Game::at_home("exile.on('tick', function(event) event.zone:shwo('ok', true) end)");
    game.run(5);
    assert_eq!(game.problems(), ["test/init.lua:1: `exile.Zone` has no `shwo`; did you mean `show`?"]);
    game.reload("exile.on('tick', function(event) event.zone:show('ok', true) end)");
    game.run(1);
    assert_eq!(game.view().shown[0]["ok"].to_json(), true);
}

#[test]
fn kept_art_never_hides_a_change() {
    let scale = |files: &[(&str, &str)]| {
        let loaded = load_mods([mod_of("test", files)]).unwrap();
        loaded.rules.catalog().definitions["model"]["base:chest"].get("scale").to_json()
    };
    let art = ("art.lua", "exile.patch.model('base:chest', { scale = require('size') })");
    assert_eq!(scale(&[art, ("size.lua", "return 2")]), 2);
    assert_eq!(scale(&[art, ("size.lua", "return 3")]), 3);
    assert_eq!(
        scale(&[
            art,
            ("size.lua", "return 3"),
            ("init.lua", "exile.patch.model('base:chest', { scale = 4 })")
        ]),
        4
    );
    assert_eq!(scale(&[art, ("size.lua", "return 3")]), 3);
}

#[test]
fn a_handler_with_a_period_keeps_its_rhythm_through_a_reload() {
    let lua = "exile.every(0.5, function(event) exile.state[#exile.state + 1] = event.ticks end)";
    let mut game = Game::at_home(lua);
    game.run(45);
    game.reload(lua);
    game.run(50);
    assert_eq!(game.get("exile.state"), json!([30, 60, 90]));
}

mod slow {
    use super::*;

    #[test]
    fn after_a_hundred_reloads_each_handler_runs_once_and_memory_is_flat() {
        let counter = "exile.on('tick', function(event)
        exile.state.ticks = (exile.state.ticks or 0) + 1
        event.zone:show('ticks', exile.state.ticks)
      end)";
        let mut game = Game::in_first_zone(counter);
        let mut sizes = Vec::new();
        for round in 0..100 {
            game.reload(&format!("{counter} -- {round:03}"));
            game.run(1);
            sizes.push((game.0.rules().used_memory(), game.0.game().state.encode().unwrap().len()));
        }
        assert_eq!(game.view().shown[0]["ticks"].to_json(), 100);
        // One VM's size varies a little with what its last tick happened to run.
        let smallest = |rounds: &[(usize, usize)]| rounds.iter().copied().min().unwrap();
        let early = smallest(&sizes[..20]);
        let late = smallest(&sizes[80..]);
        assert!(late.0 <= early.0 * 21 / 20 && late.1 <= early.1 * 21 / 20, "{early:?} grew to {late:?}");
    }
}
