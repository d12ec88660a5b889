//! Variables and expressions, and that looking changes nothing.

use super::editor::*;
use serde_json::json;

#[test]
fn locals_upvalues_state_entities_and_definitions_unfold() {
    let dir = bank();
    let mut editor = Editor::launch(&dir, SIM, json!([{ "line": line("paying") }]));
    editor.stop();
    let owner = |names: &[&'static str]| [&["Mod state", "purse", "owner"], names].concat();
    for (names, expected) in [
        (vec!["Locals", "seconds"], "1"),
        (vec!["Locals", "purse"], "{ coins = 10, owner = <hero base:"),
        (vec!["Upvalues", "FEE"], "3"),
        (vec!["Upvalues", "interest"], "<function bank/init.lua:2>"),
        (vec!["Game", "tick"], "60"),
        (vec!["Game", "world", "definition", "biome"], "\"base:"),
        (owner(&["kind"]), "\"hero\""),
        (owner(&["data of other mods", "base", "level"]), "16"),
        (owner(&["cooldowns", "base:cleave"]), "ready"),
    ] {
        let found = editor.variable(&names);
        assert!(found["value"].as_str().unwrap().starts_with(expected), "{names:?}: {found}");
    }
    let life = editor.variable(&owner(&["stats", "base:life"]));
    assert!(life["value"].as_str().unwrap().contains("+1000000 added from"), "{life}");
    assert_eq!(editor.variable(&owner(&["at", "x"]))["evaluateName"], "exile.state.purse.owner.at.x");

    let list =
        editor.ask("evaluate", json!({ "expression": "{ 'a', 'b', 'c', n = 3 }", "context": "watch" }));
    let page = json!({ "variablesReference": list["variablesReference"], "filter": "indexed", "start": 1, "count": 5 });
    let page = editor.ask("variables", page)["variables"].clone();
    assert_eq!(
        (&list["indexedVariables"], &page[1]["value"], page.get(2)),
        (&json!(3), &json!("\"c\""), None)
    );
}

#[test]
fn a_run_under_the_debugger_ends_with_the_same_hash_whatever_is_tried() {
    let dir = bank();
    let meddling = "math.random() > 2 or hero:hurt({ amount = 50 }) or tostring({}) == ''";
    let breakpoints =
        json!([{ "line": line("spoiling") }, { "line": line("paying"), "condition": meddling }]);
    let mut editor = Editor::launch(&dir, SIM, breakpoints);
    editor.stop();
    for code in
        ["exile.state.paid = 0", "table.insert(purse, 1)", "rawset(hero.data, 'x', 1) purse.coins = 0"]
    {
        assert!(editor.try_eval(code).unwrap_err().contains("only looks"), "{code}");
    }
    assert!(editor.try_eval("while true do end").unwrap_err().contains("endless loop"));
    assert_eq!(editor.eval("exile.world:spawn('bone_hound', hero.at).life > 0"), "true");
    assert_eq!(editor.eval("hero:rename('Copy'); exile.try(error, 'no'); return hero.name"), "\"Copy\"");
    assert_eq!(editor.eval("hero.name ~= 'Copy', interest(1), hero.data.x"), "true, 2, nil");
    for step in ["stepBack", "stepBack", "next", "next", "next", "stepIn"] {
        editor.step(step);
        editor.eval("hero:kill()");
    }
    assert_eq!(editor.finish(&dir), 1);
    assert_eq!(editor.result(), dir.run(SIM).json());
}

#[test]
fn work_during_a_stop_counts_against_no_limit_of_the_handler() {
    let dir = bank();
    let heavy = "(function() for _ = 1, 900000 do end end)()";
    let mut editor = Editor::launch(&dir, SIM, json!([{ "line": line("spoiling") }]));
    editor.stop();
    for _ in 0..7 {
        editor.eval(heavy);
    }
    editor.break_at(&dir, json!([]));
    assert_eq!(editor.step("continue"), line("failing"));
}
