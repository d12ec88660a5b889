//! Scenarios, which fix where a game begins and with what.

use crate::harness::*;
use exile_sim::GameStart;
use serde_json::json;

#[test]
fn a_scenario_fixes_build_gear_tier_modifiers_and_place() {
    let lua =
        "exile.define.scenario('trial', { extends = 'hard_map', gear = { 'hood', 'iron_ring', 'iron_ring' },
        passives = { exile.ids.passive()[1] }, modifiers = { 'map_bloated' } })";
    let mut game = Game::start(rules(lua), 1, GameStart::Scenario("test:trial".into()));
    let facts = "as_mod('base') local boss = zone.data.boss
        return { hero.data.level, hero.data.style, zone.data.map.tier, boss.data.level, boss:stat('life_percent') > 0,
            hero:items('helmet')[1].id, hero:items('right_ring')[1].id, hero.data.passives[exile.ids.passive()[1]],
            #zone:entities({ kind = 'monster' }), hero:distance_to(boss) < 12 }";
    let expected = json!([20, "base:caster", 8, 12, true, "base:hood", "base:iron_ring", true, 1, true]);
    game.play(2);
    game.reload(lua);
    assert_eq!(game.eval(facts), expected);
}

#[test]
fn the_bot_meets_the_boss_in_each_of_the_base_games() {
    for id in rules("").content.scenarios.iter().map(|(id, _)| id) {
        let mut game = Game::start(rules(""), 1, GameStart::Scenario(id.clone()));
        let is_hurt = "as_mod('base') return zone.data.boss.life < zone.data.boss.max_life";
        let mut seconds = (0..15).map(|_| {
            game.play(60);
            game.eval(is_hurt)
        });
        assert!(seconds.any(|is_hurt| is_hurt == true), "{id}");
    }
}

#[test]
fn a_file_can_be_a_scenario_and_its_replay_needs_no_file() {
    let dir = TestDir::new();
    dir.write("my fight.lua", "\u{feff}return { extends = 'gravemaw',\r\n hero_level = 9 }");
    let run = |line: &[&str]| run_to_end(&mut dir.command(&[line, &["--scenario", "my fight.lua"]].concat()));
    assert_eq!(run(&["eval", "as_mod('base') return hero.data.level"]).json(), 9);
    let sim = run(&["sim", "--ticks", "200", "--record", "run.fxr", "--json"]).json();
    dir.write("my fight.lua", "return { zone = 'tang_kiem_nhai', hero_levle = 9 }");
    run(&["sim"]).expect_error("did you mean `hero_level`?");
    assert_eq!(dir.run("replay run.fxr --json").json()["state_hash"], sim["state_hash"].as_str().unwrap());
    dir.run("sim --scenario colosus").expect_error("did you mean `base:colossus`?");
}

#[test]
fn a_mods_test_can_begin_as_one() {
    let dir = TestDir::new();
    dir.write_mod("duel", "exile.define.scenario('fight', { extends = 'gravemaw' })");
    dir.write(
        "duel/tests/fight.lua",
        "test.case('at the boss', { scenario = 'fight' }, function()
            test.equal(exile.world:entities({ kind = 'monster' })[1].id, 'base:gravemaw')
        end)
        test.case('both', { scenario = 'fight', zone = 'weeping_wood' }, function() end)",
    );
    let cases = &dir.run("mod test duel --json").json()["cases"];
    assert_eq!(cases[0]["problems"], json!([]));
    assert!(cases[1]["problems"][0].as_str().unwrap().ends_with("and not both"), "{cases}");
}
