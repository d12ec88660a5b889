//! Rules that name what a mod has removed.

use crate::harness::*;

/// The lines at which a use of a removed skill is reported. The mod `user` defines a skill and a stat called
/// `spark`, and has the code `user` from line 4 on. A later mod removes the skill and runs `remover`.
fn lines_found(user: &str, remover: &str) -> Vec<u32> {
    let init = format!(
        "exile.define.skill('spark', {{ name = 'Spark' }})
         exile.define.stat('spark', {{ name = 'Spark' }})
         local helpers = require('helpers') exile.declare.event('cast', {{ fields = {{ skill = {{ holds = 'id', of = 'skill' }} }} }})
         {user}"
    );
    let helpers = "local helpers = {}
        function helpers.strike(hero, skill) hero:unleash(skill, hero.at) end
        function helpers.pick(list) return list[math.random(#list)] end
        function helpers.has(id) return ({})[id] and true end
        return helpers";
    let user = mod_of("user", &[("init.lua", &init), ("helpers.lua", helpers)]);
    let remover = mod_of("zap", &[("init.lua", &format!("exile.remove.skill('user:spark') {remover}"))]);
    let problems = load_mods([user, remover]).unwrap().rules.dangling_ids();
    assert!(
        problems
            .iter()
            .all(|problem| problem.blames("zap") && problem.message.ends_with("removed at zap/init.lua:1"))
    );
    problems.iter().map(|problem| problem.origin.as_ref().unwrap().line).collect()
}

fn in_handler(body: &str) -> String {
    format!("exile.on('hero_entered', function(event) local hero = event.hero {body} end)")
}

#[test]
fn a_removed_id_is_found_however_it_reaches_the_engine() {
    for body in [
        "hero:unleash('spark', hero.at)",
        "exile.emit('cast', { skill = 'user:spark' })",
        "print(exile.get.skill('spark').name)",
        "local id = hero.alive and 'spark' or 'fire_bolt' hero:cooldown(id)",
        "helpers.strike(hero, 'spark')",
        "helpers.strike(hero, helpers.pick({ 'fire_bolt', 'spark' }))",
        "for id in pairs({ spark = 1 }) do exile.try(helpers.strike, hero, id) end",
    ] {
        assert_eq!(lines_found(&in_handler(body), ""), [4], "{body}");
    }
}

#[test]
fn a_text_that_only_looks_like_a_removed_id_is_no_alarm() {
    for body in [
        "hero:stat('spark')",
        "hero:notify('spark') hero:show('spark', { spark = 1 })",
        "if event.skill == 'user:spark' then hero:heal(1) end",
        "pcall(function() hero:unleash('spark', hero.at) end)",
        "if helpers.has('user:spark') then hero:unleash('user:spark', hero.at) end",
        "local function unused() hero:unleash('spark', hero.at) end",
        "-- hero:unleash('spark', hero.at)\n",
    ] {
        assert_eq!(lines_found(&in_handler(body), ""), [0; 0], "{body}");
    }
    assert_eq!(
        lines_found(&format!("if false then {} end", in_handler("hero:cooldown('spark')")), ""),
        [0; 0]
    );
}

#[test]
fn code_that_went_with_its_definition_is_no_alarm() {
    let user = "local function think(monster) monster:cooldown('spark') end
        exile.define.monster('imp', { extends = 'bone_hound', think = think })";
    assert_eq!(lines_found(user, ""), [4]);
    assert_eq!(lines_found(user, "exile.remove.monster('user:imp')"), [0; 0]);
    assert_eq!(lines_found(user, "exile.patch.monster('user:imp', { think = function() end })"), [0; 0]);
}

#[test]
fn mod_check_refuses_a_removal_that_the_base_game_would_trip_over() {
    let dir = TestDir::new();
    dir.write_mod("cut", "exile.remove.skill('base:blade_wave')");
    dir.run("mod check cut").expect_error("the skill `blade_wave`, which was removed at cut/init.lua:1");
    let installed = dir.run("mod install cut");
    assert!(installed.code == 0 && installed.err.contains("blade_wave"), "{}", installed.err);
}

#[test]
fn deeply_nested_code_is_searched_too() {
    let nested = format!("hero:cooldown({}'spark'{})", "(".repeat(90), ")".repeat(90));
    assert_eq!(lines_found(&in_handler(&nested), ""), [4]);
}
