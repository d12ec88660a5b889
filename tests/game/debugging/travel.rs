//! Going backwards.

use super::editor::*;
use crate::harness::*;
use serde_json::{Value as Json, json};

fn thread_name(editor: &mut Editor) -> Json {
    editor.ask("threads", Json::Null)["threads"][0]["name"].clone()
}

#[test]
fn steps_back_retrace_the_steps_forward_with_the_values_of_then() {
    let dir = bank();
    let mut editor = Editor::launch(&dir, SIM, json!([{ "line": line("first"), "hitCondition": "9" }]));
    editor.stop();
    let look = |editor: &mut Editor| {
        (editor.frames()[0]["line"].clone(), editor.eval("exile.state, event.ticks, hero.at"))
    };
    let mut seen = Vec::new();
    for _ in 0..12 {
        seen.push(look(&mut editor));
        editor.step("next");
    }
    let present = look(&mut editor);
    for expected in seen.iter().rev() {
        editor.step("stepBack");
        assert_eq!(look(&mut editor), *expected);
    }
    assert_eq!(thread_name(&mut editor), "Game, tick 540 (the past)");
    for _ in 0..12 {
        editor.step("next");
    }
    assert_eq!((look(&mut editor), thread_name(&mut editor)), (present, json!("Game, tick 600")));
}

#[test]
fn who_changed_a_value_lands_on_the_line_thousands_of_ticks_before_the_error() {
    let dir = bank();
    let mut editor = Editor::launch(&dir, SIM, json!([]));
    assert_eq!(editor.stop(), ("exception".into(), line("failing")));
    assert!(editor.try_eval("who seconds").unwrap_err().contains("only a value in `exile.state`"));
    assert_eq!(
        editor.eval("who exile.state.unknown"),
        "No script has changed exile.state.unknown since tick 0."
    );
    assert_eq!(editor.stop().1, line("failing"));

    let answer = editor.eval("who purse['coins']");
    let culprit = line("spoiling");
    assert_eq!(
        answer,
        format!(
            "At tick 600, bank/init.lua:{culprit} changed exile.state.purse.coins from 10 to \"11 coins\"."
        )
    );
    assert_eq!(
        (editor.stop(), editor.eval("purse.coins")),
        (("data breakpoint".into(), culprit), "10".into())
    );
    editor.eval("who purse.coins");
    assert_eq!(editor.stop().1, line("opening"));
    assert_eq!(
        (editor.step("continue"), thread_name(&mut editor)),
        (line("failing"), json!("Game, tick 3000"))
    );
    assert!(!editor.output.contains("Warning"), "{}", editor.output);
}

#[test]
fn who_changed_the_data_of_an_entity_finds_a_write_through_a_library_function() {
    let dir = TestDir::new();
    let source = "local function note(list)
          table.insert(list, 1) -- inserting
        end
        exile.on('monster_killed', function()
          local data = exile.heroes()[1].data
          data.kills = data.kills or {}
          note(data.kills)
          assert(#data.kills < 3)
        end)";
    dir.write_mod("bank", source);
    let mut editor = Editor::launch(&dir, "sim --zone tang_kiem_nhai --mod bank", json!([]));
    editor.stop();
    let data = editor.variable(&["Locals", "data"])["variablesReference"].clone();
    let answer = editor.ask("lastChange", json!({ "variablesReference": data, "name": "kills" }));
    assert!(
        answer["result"].as_str().unwrap().ends_with(">.data.kills from { 1, 1 } to { 1, 1, 1 }."),
        "{answer}"
    );
    assert_eq!(editor.stop().1, line_of(source, "inserting"));
}

#[test]
fn reverse_continue_finds_earlier_hits_and_then_the_beginning() {
    let dir = bank();
    let mut editor = Editor::launch(&dir, SIM, json!([]));
    editor.stop();
    editor.break_at(&dir, json!([{ "line": line("paying"), "condition": "seconds % 20 == 0" }]));
    for seconds in ["40", "20"] {
        assert_eq!(
            (editor.step("reverseContinue"), editor.eval("seconds")),
            (line("paying"), seconds.into())
        );
    }
    editor.ask("reverseContinue", json!({}));
    assert_eq!(
        (editor.stop().0, thread_name(&mut editor)),
        ("entry".into(), json!("Game, tick 0 (the past)"))
    );
    editor.step("continue");
    assert_eq!(editor.eval("seconds"), "20");
}

#[test]
fn a_past_that_depends_on_a_local_is_reported() {
    let dir = TestDir::new();
    dir.write_mod("bank", "local calls = 0\nexile.every(1, function()\ncalls = calls + 1\nexile.state.calls = calls\nassert(calls < 9)\nend)");
    let mut editor = Editor::launch(&dir, SIM, json!([]));
    editor.stop();
    editor.eval("who exile.state.never");
    editor.stop();
    assert!(editor.output.contains("a script keeps state in a local"), "{}", editor.output);
}

#[test]
fn a_players_replay_opens_at_the_error_with_the_mod_as_it_was() {
    let player = bank();
    assert_eq!(player.run(&format!("{SIM} --record bug.fxr")).code, 1);
    let author = TestDir::new();
    author.write("bug.fxr", player.read("bug.fxr"));
    author.write_mod("bank", &format!("-- mended since\n{}", BANK.replace("seconds == 10", "false")));
    author.run("replay bug.fxr").expect_error("--as-recorded");
    for command_line in ["replay bug.fxr", "replay bug.fxr --mod bank"] {
        let mut editor = Editor::launch(&author, command_line, json!([]));
        assert_eq!(editor.stop(), ("exception".into(), line("failing")));
        let source = editor.frames()[0]["source"].clone();
        assert_eq!(editor.ask("source", json!({ "source": source }))["content"], BANK);
        editor.eval("who purse.coins");
        assert_eq!(editor.stop().1, line("spoiling"));
        editor.break_at(&author, json!([{ "line": line("paying") + 1 }]));
        assert_eq!(editor.step("reverseContinue"), line("paying"));
        assert_eq!(editor.finish(&author), 0, "{}", editor.output);
    }
}

#[test]
fn a_failing_test_stops_and_goes_back_into_the_rules() {
    let dir = bank();
    let case = "test.case('keeps its coins', function()\n  test.advance(11)\n  test.equal(exile.state.purse.coins, 10)\nend)";
    dir.write("bank/tests/coins.lua", case);
    let mut editor = Editor::launch(&dir, "mod test bank", json!([]));
    assert_eq!(editor.stop(), ("exception".into(), 3));
    assert_eq!([editor.step("stepBack"), editor.step("stepBack"), editor.step("next")], [3, 2, 3]);
    editor.eval("who exile.state.purse.coins");
    assert_eq!(editor.stop().1, line("spoiling"));
    assert_eq!(editor.finish(&dir), 1);
    assert!(editor.output.contains("0 passed, 1 failed"), "{}", editor.output);
}

#[test]
fn a_step_beyond_the_last_line_keeps_the_history() {
    let dir = bank();
    let mut editor = Editor::launch(&dir, SIM, json!([]));
    editor.stop();
    editor.step("next");
    assert!(editor.output.contains("The program has ended"), "{}", editor.output);
    assert_eq!((editor.step("stepBack"), editor.eval("seconds")), (line("failing"), "50".into()));
}
