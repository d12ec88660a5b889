//! Breakpoints and steps, going forward.

use super::editor::*;
use crate::harness::*;
use serde_json::json;

#[test]
fn steps_go_over_into_and_out_of_calls_and_on_to_the_mods_next_handler() {
    let dir = bank();
    let mut editor = Editor::launch(&dir, SIM, json!([{ "line": line("first") }]));
    assert_eq!(editor.stop(), ("breakpoint".into(), line("first")));
    editor.break_at(&dir, json!([]));
    let steps = ["next", "next", "stepIn", "next", "stepOut"].map(|step| editor.step(step));
    assert_eq!(
        steps,
        [line("second"), line("paying"), line("interest"), line("returning"), line("paying") + 1]
    );
    while editor.step("next") != line("first") {}
    assert_eq!(editor.eval("event.ticks"), "120");
    assert_eq!([editor.step("next"), editor.step("next"), editor.step("next")][2], line("paying") + 1);
}

#[test]
fn conditions_hit_counts_and_log_messages_choose_the_stops() {
    let dir = bank();
    let breakpoints = json!([
        { "line": line("paying"), "condition": "seconds % 4 == 0 and hero:stat('life') > 0", "hitCondition": ">= 2" },
        { "line": line("second"), "logMessage": "at {event.ticks}: {{ purse.coins }} {nothing.here} {", "hitCondition": "3" },
        { "line": line("interest"), "condition": "amount.broken" },
    ]);
    let mut editor = Editor::launch(&dir, SIM, breakpoints);
    editor.stop();
    assert_eq!(editor.eval("seconds"), "8");
    editor.step("continue");
    assert_eq!(editor.eval("seconds"), "12");
    let logged: Vec<&str> = editor.output.lines().collect();
    assert!(logged.len() == 2 && logged[0].contains("counts as false: attempt to index"), "{logged:?}");
    assert!(logged[1].starts_with("at 180: { 10 } <`nothing` is not defined") && logged[1].ends_with("> {"));
}

#[test]
fn a_breakpoint_moves_to_code_or_says_why_it_cannot_be_set() {
    let dir = TestDir::new();
    dir.write("bank/init.lua", "\u{feff}-- a comment\r\n\r\nprint(1)\r\n");
    let wanted = json!([{ "line": 1 }, { "line": 9 }, { "line": 3, "condition": "a +" }, { "line": 3, "hitCondition": "% 0" }]);
    let set = Editor::new(&dir).break_at(&dir, wanted);
    assert_eq!((&set[0]["verified"], &set[0]["line"]), (&json!(true), &json!(3)));
    for (index, cause) in [(1, "no code"), (2, "condition is wrong"), (3, "no hit count")] {
        assert!(
            set[index]["verified"] == false && set[index]["message"].as_str().unwrap().contains(cause),
            "{set}"
        );
    }
}

#[test]
fn an_error_stops_with_the_stack_across_mods_and_a_caught_one_does_not() {
    let dir = TestDir::new();
    dir.write_mod(
        "bank",
        "exile.on('hero_created', function(event)
           pcall(error, 'caught')
           exile.import('base').give_support(event.hero, 'no_such_support')
         end)",
    );
    let mut editor = Editor::launch(&dir, SIM, json!([]));
    assert_eq!(editor.stop().0, "exception");
    let info = editor.ask("exceptionInfo", json!({ "threadId": 1 }));
    assert!(info["description"].as_str().unwrap().contains("no_such_support"), "{info}");
    let frames = editor.frames();
    let inner = &frames[0];
    let outer = frames.last().unwrap();
    assert_eq!((&outer["source"]["path"], &outer["line"]), (&json!(dir.path("bank/init.lua")), &json!(3)));
    assert_eq!(
        (&inner["source"]["name"], editor.eval("id")),
        (&json!("base/exports.lua"), "\"no_such_support\"".into())
    );
    let text = editor.ask("source", json!({ "sourceReference": inner["source"]["sourceReference"] }));
    let shown = text["content"].as_str().unwrap().lines().nth(inner["line"].as_u64().unwrap() as usize - 1);
    assert!(shown.unwrap().contains("exile.get.support(id)"));
    let in_outer = editor.ask("evaluate", json!({ "expression": "event.hero.kind", "frameId": outer["id"] }));
    assert_eq!(in_outer["result"], "\"hero\"");
}

#[test]
fn a_mistake_that_is_found_after_the_handler_stops_too() {
    let dir = TestDir::new();
    dir.write_mod("bank", "\nexile.on('damaging', function(event)\n  event.amount = 'much'\nend)");
    let mut editor = Editor::launch(&dir, SIM, json!([]));
    assert_eq!(editor.stop(), ("exception".into(), 2));
    assert_eq!([editor.step("stepBack"), editor.step("stepBack")], [4, 3]);
    assert_eq!(editor.eval("type(event.amount)"), "\"number\"");
}

#[test]
fn a_data_breakpoint_stops_at_the_line_that_has_written() {
    let dir = bank();
    let mut editor = Editor::launch(&dir, SIM, json!([{ "line": line("first"), "hitCondition": "1" }]));
    editor.stop();
    let purse = editor.variable(&["Mod state", "purse"])["variablesReference"].clone();
    let info = editor.ask("dataBreakpointInfo", json!({ "variablesReference": purse, "name": "coins" }));
    assert_eq!(info["description"], "exile.state.purse.coins");
    assert_eq!(editor.ask("dataBreakpointInfo", json!({ "name": "event.ticks" }))["dataId"], json!(null));
    editor.ask("setDataBreakpoints", json!({ "breakpoints": [{ "dataId": info["dataId"] }] }));
    assert_eq!(editor.step("continue"), line("spoiling"));
    assert_eq!(editor.eval("purse.coins"), "\"11 coins\"");
    assert!(editor.output.contains("has changed exile.state.purse.coins from 10 to \"11 coins\""));
    assert_eq!(editor.step("reverseContinue"), line("opening"));
}

#[test]
fn a_breakpoint_survives_fresh_vms_and_stops_while_scripts_load() {
    let dir = bank();
    let breakpoints = json!([{ "line": 2, "hitCondition": "1" }, { "line": line("spoiling") }]);
    let mut editor = Editor::launch(&dir, &format!("{SIM} --reload-every 250"), breakpoints);
    assert_eq!(editor.stop().1, 2);
    assert!(editor.try_to("stepBack", json!({})).unwrap_err().contains("not recorded"));
    assert!(editor.try_eval("exile.remove.monster('bone_hound')").unwrap_err().contains("could not undo"));
    assert_eq!(editor.step("continue"), line("spoiling"));
}
