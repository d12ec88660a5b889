//! Hostile and broken mods: each is stopped and named, and the game and other mods go on.

use crate::harness::*;
use exile_data::Value;
use exile_sim::{Command, GameStart};
use serde_json::json;

/// One case a line: the body of a `tick` handler, and the words that its report must contain.
const HOSTILE_HANDLERS: &str = include_str!("../../../engine/app/commands/bench/hostile.txt");

fn cases() -> impl Iterator<Item = (&'static str, &'static str)> {
    HOSTILE_HANDLERS.lines().filter_map(|line| line.split_once(" --> "))
}

/// Runs a hostile mod beside a harmless one, which must keep running. Returns the problems reported.
fn run_hostile(init: &str) -> Vec<String> {
    let bystander = "exile.on('tick', function(event) event.zone:show('age', event.ticks) end)";
    let mods = [mod_of("evil", &[("init.lua", init)]), mod_of("kind", &[("init.lua", bystander)])];
    let mut game = Game::start(load_mods(mods).unwrap().rules, 1, GameStart::Zone(FIRST_ZONE.into()));
    game.run(20);
    game.0.state_hash().unwrap();
    assert_eq!(game.view().shown[0]["age"].to_json(), 20, "{init}");
    game.problems()
}

#[test]
fn events_that_set_each_other_off_are_stopped() {
    let echo = "exile.declare.event('echo')\nexile.on('echo', function() exile.emit('echo') end)
                exile.on('hero_entered', function() exile.emit('echo') end)";
    assert_eq!(
        run_hostile(echo),
        ["evil/init.lua:2: stopped because handlers keep setting each other off within one tick"]
    );
}

#[test]
fn a_chain_through_the_base_game_is_blamed_on_the_mod() {
    for chain in [
        "exile.on('monster_woke', function(event) event.monster:sleep() end)
         exile.on('hero_entered', function() exile.world:entities({ kind = 'monster' })[1]:wake() end)",
        "exile.on('spawning', function(event) if event.entity.kind == 'monster' then exile.world:spawn(event.entity.id, event.entity.at) end end)",
    ] {
        assert_eq!(
            run_hostile(chain),
            ["evil/init.lua:1: stopped because handlers keep setting each other off within one tick"]
        );
    }
}

#[test]
fn a_wrong_answer_is_the_failure_of_the_function_that_gave_it() {
    let mut game = Game::in_first_zone(
        "exile.patch.encounter('canyon', { roll = function() return { { monster = 'nobody' } } end })",
    );
    assert!(
        matches!(&game.problems()[..], [only] if only.starts_with("test/init.lua:1: this function's `answer[1].monster` is wrong"))
    );
    assert!(game.number("#zone:entities({ kind = 'monster' })") > 10.0);
}

#[test]
fn a_runaway_function_in_a_definition_stops_alone_and_not_the_rule_that_calls_it() {
    let mut game = Game::in_first_zone(
        "exile.patch.gate('base:kill_quota', { objective = function()\n while true do end end })",
    );
    assert_eq!(game.problems(), ["test/init.lua:2: stopped after 5000000 steps; is there an endless loop?"]);
    game.eval("for _, it in ipairs(zone:entities({ kind = 'monster' })) do it:kill() end");
    assert_eq!(game.get("zone:has_reached('gate_open')"), true);
}

#[test]
fn a_hostile_load_is_refused() {
    for (lua, expected) in [
        ("while true do end", "endless loop"),
        ("exile.patch.tile('wall', function() while true do end end)", "endless loop"),
        ("local text = 'x'; while true do text = text .. text end", "memory"),
        (
            "exile.define.stat('a', { name = ('x'):rep(1e7) }) for n = 1, 99 do exile.define.stat('b' .. n, { extends = 'a' }) end",
            "over 512 MiB",
        ),
        ("require('init')", "before it has finished loading"),
        ("exile.define.monster('base:bone_hound', {})", "not this mod's to define"),
        ("local nest = {}; nest.extends = nest; exile.define.stat('a', nest)", "contains itself"),
        ("\u{1b}Lua bytecode", "Expected"),
        (&format!("return {}1{}", "(".repeat(50_000), ")".repeat(50_000)), "recursion"),
    ] {
        let problems = texts(&load(lua).err().expect(lua).problems);
        assert!(problems[0].starts_with("test/init.lua") && problems[0].contains(expected), "{problems:?}");
    }
}

#[test]
fn a_generator_cannot_read_the_game_or_hang_it() {
    for (body, expected) in [
        ("return exile.state.size", "a generator sees only its map"),
        ("while true do end", "endless loop"),
        ("", "starts solid"),
    ] {
        let mut game = Game::at_home(&format!(
            "exile.patch.zone('weeping_wood', {{ generate = function() {body} end }})"
        ));
        assert!(game.get("exile.open_zone('weeping_wood')").is_null());
        assert!(
            matches!(&game.problems()[..], [only] if only.starts_with("test/init.lua:1") && only.contains(expected)),
            "{body}"
        );
    }
}

#[test]
fn an_error_costs_one_request_and_stops_any_other_handler() {
    let mut game = Game::at_home(
        "exile.on('request', function(event)
           exile.state.sum = (exile.state.sum or 0) + event.data.amount
         end)
         exile.on('tick', function() exile.state.ticks = (exile.state.ticks or 0) + 1 error('no') end)",
    );
    for amount in [Value::Nil, 2.0.into(), Value::Nil, 3.0.into()] {
        let data = Value::Map(
            [("amount".into(), amount)].into_iter().filter(|(_, value)| !value.is_nil()).collect(),
        );
        game.act(Command::Request { name: "add".into(), data }, 1);
    }
    assert_eq!(game.get("{ exile.state.sum, exile.state.ticks }"), json!([5, 1]));
    assert_eq!(game.problems().len(), 2);
}

#[test]
fn try_reports_a_failure_once_and_its_caller_goes_on() {
    let mut game = Game::at_home(
        "local function halve(number) return number / 2, 'done' end
         exile.on('tick', function()
           exile.state.answers = { { exile.try(halve, {}) }, { exile.try(halve, 8) } }
         end)",
    );
    game.run(5);
    assert_eq!(game.get("exile.state.answers"), json!([[false], [true, 4, "done"]]));
    assert_eq!(game.problems(), ["test/init.lua:1: attempt to perform arithmetic (div) on table and number"]);
}

#[test]
fn try_stops_a_runaway_alone_also_across_a_snapshot() {
    let mut game = Game::at_home(
        "exile.on('tick', function()
           exile.try(function() exile.state.runs = (exile.state.runs or 0) + 1 while true do end end)
           exile.state.ticks = (exile.state.ticks or 0) + 1
         end)",
    );
    game.run(2);
    game.0.relaunch().unwrap();
    game.run(2);
    assert_eq!(game.get("{ exile.state.runs, exile.state.ticks }"), json!([1, 4]));
    assert_eq!(game.problems(), ["test/init.lua:2: stopped after 5000000 steps; is there an endless loop?"]);
}

#[test]
fn try_lets_no_loop_run_for_ever() {
    for body in [
        "while true do exile.try(function() end) end",
        "while true do exile.try(function() while true do end end) end",
        "local function dive(depth) if depth > 0 then exile.try(dive, depth - 1) end while true do end end dive(50)",
    ] {
        let problems = run_hostile(&format!("exile.on('tick', function() {body} end)"));
        assert!((1..=3).contains(&problems.len()), "{problems:?}");
        assert!(problems.iter().all(|problem| problem.contains("endless loop")), "{problems:?}");
    }
}

#[test]
fn a_mod_that_fails_in_ever_new_words_does_not_silence_another() {
    let noisy = "exile.on('tick', function(event) exile.try(function() error(event.ticks .. '!') end) end)";
    let late = "exile.on('tick', function(event) assert(event.ticks < 300, 'late') end)";
    let mods = [mod_of("noisy", &[("init.lua", noisy)]), mod_of("quiet", &[("init.lua", late)])];
    let mut game = Game::start(load_mods(mods).unwrap().rules, 1, GameStart::Home);
    game.run(310);
    let problems = game.problems();
    assert_eq!((problems.len(), problems.last().unwrap().as_str()), (17, "quiet/init.lua:1: late"));
}

mod slow {
    use super::*;

    #[test]
    fn a_hostile_handler_is_reported_once_and_play_goes_on() {
        assert!(cases().count() >= 25);
        for (body, expected) in cases() {
            let problems = run_hostile(&format!(
                "exile.declare.event('echo', {{ fields = {{ words = {{ holds = 'text' }} }} }}) exile.on('tick', function(event) {body} end)"
            ));
            assert!(
                matches!(&problems[..], [only] if only.starts_with("evil/init.lua") && only.contains(expected)),
                "{body}: {problems:?}"
            );
        }
    }
}
