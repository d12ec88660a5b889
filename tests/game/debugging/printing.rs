//! `print`, tracebacks, traces of events, and errors on the timeline.

use crate::harness::*;
use exile_sim::GameStart;

fn printed(game: &mut Game, code: &str) -> String {
    game.eval(code);
    game.0.rules_mut().take_printed().join("\n")
}

#[test]
fn print_shows_what_tables_and_entities_hold() {
    let mut game = Game::start(rules(""), 1, GameStart::Home);
    for (code, expected) in [
        ("print('a', 1.5, 2^53, nil, true, {})", "a\t1.5\t9007199254740992\tnil\ttrue\t{}"),
        (
            "print({ 'x', 2, z = { y = false }, ['a b'] = 1, [9] = 0 })",
            r#"{ "x", 2, [9] = 0, ["a b"] = 1, z = { y = false } }"#,
        ),
        ("local t = {}; t.me = t; print(t)", "{ me = <cycle> }"),
        ("print({ setmetatable({}, { __tostring = function() return 'own' end }) })", "{ own }"),
        ("print({{{{{{{ 1 }}}}}}})", "{ { { { { { {...} } } } } } }"),
    ] {
        assert_eq!(printed(&mut game, code), format!("[(console)] {expected}"));
    }
    let hound = printed(
        &mut game,
        "local it = zone:spawn('bone_hound', { x = 10.5, y = 8.5 }); it.data.mood = 'grim'; print(it)",
    );
    assert!(
        hound.ends_with(
            r#"> { name = "Bone Hound", at = { x = 10.5, y = 8.5 }, life = 40, data = { mood = "grim" } }"#
        ),
        "{hound}"
    );
    let shared = printed(
        &mut game,
        "local t = {} for _ = 1, 6 do local u = {} for i = 1, 999 do u[i] = t end t = u end print(t)",
    );
    assert!(shared.len() < 4100 && shared.ends_with("..."));
}

#[test]
fn a_traceback_names_the_lines_and_the_functions() {
    let source = "local function inner()\n return exile.traceback() .. ''\nend\nexile.on('tick', function()\n print(inner())\nend)";
    let mut game = Game::start(rules(source), 1, GameStart::Home);
    game.run(1);
    assert_eq!(game.0.rules_mut().take_printed(), ["[test] test/init.lua:2 in inner\ntest/init.lua:5"]);
}

#[test]
fn a_trace_lists_each_handler_with_what_it_changed_and_changes_nothing_itself() {
    let source = "exile.on('damaging', function(event)
      event.amount = 7
      exile.state.hits = (exile.state.hits or 0) + 1
      event.target.data.marks = { 'hit' }
    end)";
    let hurt = "zone:spawn('bone_hound', hero.at):hurt({ amount = 3 })";
    let other = hurt.replace('3', "4");
    let [mut traced, mut plain] = [(); 2].map(|()| Game::start(rules(source), 1, GameStart::Home));
    let trace = printed(
        &mut traced,
        &format!("exile.trace('damaging', 1, {{ amount = 3 }}); {other}; {hurt}; {hurt}"),
    );
    plain.eval(&format!("{other}; {hurt}; {hurt}"));
    assert_eq!(
        (trace.matches("damaging at tick 0: { amount = 3").count(), traced.hash()),
        (1, plain.hash()),
        "{trace}"
    );
    assert!(trace.contains("  base/combat/damage.lua:"), "{trace}");
    let own = trace.split("  test/init.lua:1\n").nth(1).expect(&trace);
    let changes: Vec<&str> = own.lines().take(3).map(str::trim).collect();
    assert_eq!(changes[..2], ["event.amount: 3 -> 7", "exile.state.hits: 1 -> 2"]);
    assert!(
        changes[2].starts_with("<monster base:bone_hound")
            && changes[2].ends_with(r#".data.marks: nil -> { "hit" }"#)
    );
}

#[test]
fn errors_are_marked_at_their_ticks_until_that_past_is_changed() {
    let source = "exile.survive_errors()\nexile.on('tick', function(it) assert(it.ticks < 100 or it.ticks > 130, 'boom') end)";
    let mut game = Game::start(rules(source), 1, GameStart::Home);
    game.0.enable_rewind();
    let marks = |game: &Game| {
        game.0.error_ticks(0..=999).map(|(tick, error)| format!("{tick} {error}")).collect::<Vec<_>>()
    };
    for _ in 0..200 {
        game.0.tick();
    }
    game.0.seek(99).unwrap();
    assert_eq!(marks(&game), ["100 test/init.lua:2: boom"]);
    game.0.take_control();
    assert_eq!(marks(&game), [""; 0]);
    game.0.tick();
    assert_eq!((marks(&game).len(), game.problems().len()), (1, 1));
}

#[test]
fn a_sweep_varies_a_mods_setting() {
    let dir = TestDir::new();
    dir.write_mod(
        "curse",
        "local mood = exile.setting('mood', { label = 'Mood', default = 'mild', choices = { 'mild', 'dire' } })
         exile.setting('rate', { label = 'Rate', default = 1, max = 9 })
         exile.every(1, function() if mood == 'dire' then exile.heroes()[1]:kill() end end)",
    );
    let sweep = |values: &str| {
        dir.run(&format!(
            "balance --zone tang_kiem_nhai --runs 2 --ticks 90 --mod curse --json --sweep setting.{values}"
        ))
    };
    let rules = sweep("curse:mood=mild,dire").json()["rules"].clone();
    assert_eq!(rules[1]["label"], "curse:mood = dire");
    assert_eq!([0, 1].map(|index| rules[index]["death_rate"]["mean"].clone()), [0.0, 1.0]);
    sweep("mod=1,2").expect_error("did you mean `mood`?");
    sweep("rate=1..99").expect_error("the setting `curse:rate` must");
}
