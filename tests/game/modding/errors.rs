//! What a modder reads after a mistake.

use crate::harness::*;

#[track_caller]
fn check(lua: &str, expected: &[&str]) {
    assert_eq!(texts(&load(lua).err().expect("it loaded").problems), expected);
}

#[test]
fn all_flaws_are_told_at_once_each_at_its_line() {
    check(
        r##"exile.define.monster("imp", {
              extends = "bone_hound",
              lief = 3,
              speed = "fast",
              tint = "#ggg",
              radius = 40,
              skills = { "hound_bit" },
            })"##,
        &[
            "test/init.lua:3: monster `test:imp`: `lief` is not a known field; did you mean `life`?",
            "test/init.lua:4: monster `test:imp`: `speed` must be a number from 0 to 60, not the text \"fast\"",
            "test/init.lua:5: monster `test:imp`: `tint` must be a colour such as \"#c8a064\", not the text \"#ggg\"",
            "test/init.lua:6: monster `test:imp`: `radius` must be a number from 0.1 to 3, not 40",
            "test/init.lua:7: monster `test:imp`: `skills[1]` is wrong: there is no skill `hound_bit`; did you mean `base:hound_bite`?",
        ],
    );
}

#[test]
fn a_report_shows_the_line_itself() {
    let report = load("\nexile.patch.tile('base:wall', { walkable = 1 })").err().unwrap().to_string();
    assert!(
        report.contains("--> test/init.lua:2") && report.contains("2 | exile.patch.tile('base:wall'"),
        "{report}"
    );
}

#[test]
fn a_flaw_that_many_inherit_is_told_once() {
    check(
        "exile.patch.effect('base:leader', { life = -1 })",
        &["test/init.lua:1: effect `base:leader`: `life` must be a number from 0 to 1000, not -1"],
    );
}

#[test]
fn unknown_names_get_a_suggestion() {
    check(
        "exile.on('monster_kiled', print)",
        &["test/init.lua:1: there is no event `monster_kiled`; did you mean `monster_killed`?"],
    );
    check(
        "exile.define.monstre('a', {})",
        &["test/init.lua:1: there is no kind `monstre`; did you mean `monster`?"],
    );
    check(
        "exile.defien.monster('a', {})",
        &["test/init.lua:1: `exile` has no `defien`; did you mean `define`?"],
    );
    check(
        "print(exile.import('base').behaviour)",
        &["test/init.lua:1: `exile.import(\"base\")` has no `behaviour`; did you mean `behavior`?"],
    );
    check(
        "local all = exile.import('base').behavior assert(not rawget(all, 'bos')) print(all.bos)",
        &["test/init.lua:1: `exile.import(\"base\").behavior` has no `bos`; did you mean `boss`?"],
    );
    check("exlie.on()", &["test/init.lua:1: `exlie` is not defined; did you mean `exile`?"]);
    check(
        "exile.patch.gate('kill_quoat', {})",
        &["test/init.lua:1: there is no gate `kill_quoat`; did you mean `base:kill_quota`?"],
    );
}

#[test]
fn a_misspelt_entity_is_sought_among_all_kinds() {
    let message = Game::at_home("").eval("return select(2, pcall(zone.entities, { id = 'shrin' }))");
    assert!(message.as_str().unwrap().ends_with("`shrin`; did you mean `base:shrine`?"), "{message}");
}

#[test]
fn definitions_that_cannot_stand_together_are_explained() {
    check(
        "exile.define.stat('a', { extends = 'a', name = 'A' })",
        &["test/init.lua:1: stat `test:a`: `extends` goes in a circle: test:a -> test:a"],
    );
    check(
        "exile.define.stat('a', { name = 'A' })\nexile.define.stat('a', { name = 'B' })",
        &["test/init.lua:2: the stat `test:a` is defined already, at test/init.lua:1"],
    );
    check(
        "exile.define.tile('ice', { base = '#fff', code = 1 })",
        &[
            "test/init.lua:1: tile `test:ice`: `code` is 1, which `base:floor` has already; a tile needs no code",
        ],
    );
    let problems = texts(&load("exile.remove.skill('base:draught')").err().unwrap().problems);
    assert!(
        problems[0].starts_with("base/hero/exile.lua:")
            && problems[0].ends_with("was removed at test/init.lua:1"),
        "{problems:?}"
    );
}

#[test]
fn syntax_from_elsewhere_is_named() {
    for (lua, hint) in [
        ("goto done", "no `goto`"),
        ("local a <const> = 1", "no attributes"),
        ("if 1 != 2 then end", "'~='"),
        ("print(“a”)", "curly quotes"),
    ] {
        let problems = texts(&load(&format!("\n{lua}")).err().unwrap().problems);
        assert!(problems[0].starts_with("test/init.lua:2: ") && problems[0].contains(hint), "{problems:?}");
    }
}

#[test]
fn a_failure_in_a_required_file_is_at_that_file() {
    let broken = mod_of(
        "test",
        &[("init.lua", "require('rules.cold')"), ("rules/cold.lua", "\n\nlocal cold = nil + 1")],
    );
    let problems = texts(&load_mods([broken]).err().unwrap().problems);
    assert_eq!(problems, ["test/rules/cold.lua:3: attempt to perform arithmetic (add) on nil and number"]);
}

#[test]
fn a_function_in_saved_state_is_named_and_the_rest_is_kept() {
    let mut game = Game::at_home(
        "exile.on('hero_created', function() exile.state.gold = 5\n exile.state.later = function() end end)
         exile.on('tick', function(event) event.zone:show('state', exile.state) end)",
    );
    game.0.relaunch().unwrap();
    game.run(1);
    assert!(
        game.problems()[0]
            .starts_with("test/init.lua:2: this cannot be saved: `exile.state.later` is a function")
    );
    assert_eq!(game.view().shown[0]["state"].to_json(), serde_json::json!({ "gold": 5 }));
}

#[test]
fn misuse_of_the_api_says_what_to_do() {
    let mut game = Game::on_field("");
    for (code, advice) in [
        ("hero.heal(5)", "call it with a colon"),
        ("hero.life = 5", "`life` cannot be assigned"),
        ("hero.mana = 5", "your own values go in its `data`"),
        ("hero:heal('lots')", "heal: `amount` must be a number"),
        ("hero:hurt({ amout = 1 })", "did you mean `amount`?"),
        ("local it = exile.world:spawn('dummy', hero.at); it:remove(); return it.at", "that entity is gone"),
        ("exile.define.stat('late', {})", "works only while scripts load"),
    ] {
        let error = game.0.eval(&format!("local hero = exile.heroes()[1]; {code}")).unwrap_err().to_string();
        assert!(error.contains(advice), "{error}");
    }
}
