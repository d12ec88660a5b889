//! Launching, leaving, and messages that are wrong.

use super::editor::*;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use serde_json::{Value as Json, json};

#[test]
fn a_launch_that_cannot_be_says_why_and_can_be_tried_again() {
    let dir = bank();
    let mut editor = Editor::new(&dir);
    for (arguments, cause) in [
        (json!({}), "missing field `args`"),
        (json!({ "args": ["sim", "--zoen"] }), "--zone"),
        (json!({ "args": ["debug"] }), "launches play, sim"),
        (json!({ "args": ["play"], "cwd": "nowhere" }), "cannot run in nowhere"),
    ] {
        assert!(editor.try_to("launch", arguments).unwrap_err().contains(cause), "{cause}");
    }
    assert!(editor.try_to("attach", json!({})).unwrap_err().contains("play --debuggable"));
    editor.ask("configurationDone", Json::Null);
    editor.ask("launch", json!({ "args": ["sim", "--zone", "nowhere"] }));
    assert_eq!(editor.event("exited")["exitCode"], 1);
    assert!(editor.output.contains("there is no zone `nowhere`"), "{}", editor.output);
    editor.ask("disconnect", Json::Null);
    assert_eq!(editor.exit_code(), Some(0));
}

#[test]
fn a_running_game_can_be_paused_and_ends_with_its_editor() {
    let dir = bank();
    let mut editor = Editor::new(&dir);
    editor.ask("launch", json!({ "args": ["campaign", "--mod", "bank"], "stopOnEntry": true }));
    editor.ask("setExceptionBreakpoints", json!({ "filters": [] }));
    editor.ask("configurationDone", Json::Null);
    assert_eq!(editor.stop(), ("entry".into(), 1));
    editor.ask("continue", Json::Null);
    assert!(editor.try_to("stackTrace", Json::Null).unwrap_err().contains("stopped"));
    editor.ask("pause", Json::Null);
    assert_eq!(editor.stop().0, "pause");
    editor.ask("disconnect", Json::Null);
    assert_eq!(editor.exit_code(), Some(0));
}

#[test]
fn malformed_messages_get_errors_and_the_stop_goes_on() {
    let dir = bank();
    let mut editor = Editor::launch(&dir, SIM, json!([{ "line": line("paying") }]));
    editor.stop();
    let deep = "[".repeat(100_000);
    let bodies: [&[u8]; 7] = [
        b"",
        b"{",
        b"[]",
        b"\xff\xfe",
        deep.as_bytes(),
        br#"{"type":"event"}"#,
        br#"{"seq":1.5,"type":"request","command":3}"#,
    ];
    for body in bodies {
        editor.send_body(body);
        assert_eq!(editor.response()["success"], false);
    }
    editor.send_bytes(b"Content-Length: -1\r\n\r\n");
    assert!(editor.response()["message"].as_str().unwrap().contains("Content-Length"));

    let commands = "stackTrace scopes variables evaluate source setBreakpoints setDataBreakpoints dataBreakpointInfo \
        exceptionInfo setExceptionBreakpoints launch attach threads unknown";
    let fields = "frameId variablesReference start count startFrame levels sourceReference expression name source \
        breakpoints filter filters";
    let values = json!([
        0, 1, 2, -1, u64::MAX, u32::MAX, 1e300, null, true, "", "é]", "[[", "hero", "indexed", [], {},
        [{ "line": 0, "dataId": "9" }], [{ "line": u32::MAX, "hitCondition": "99999999999999999999999" }],
        { "path": "/" }, { "path": dir.path("bank/mod.toml") }, { "sourceReference": 1 }, { "sourceReference": 99999 },
    ]);
    let mut random = rand_pcg::Pcg32::seed_from_u64(1);
    let mut refusals = 0;
    for _ in 0..3000 {
        let mut arguments = json!({});
        for field in fields.split_whitespace() {
            if random.random_bool(0.7) {
                arguments[field] = values.as_array().unwrap().choose(&mut random).unwrap().clone();
            }
        }
        let command = *commands.split_whitespace().collect::<Vec<_>>().choose(&mut random).unwrap();
        refusals += usize::from(editor.try_to(command, arguments).is_err());
    }
    assert!((1000..3000).contains(&refusals), "{refusals}");
    assert_eq!(editor.eval("seconds"), "1");

    editor.send_bytes(b"Content-Length: 99999999999\r\n\r\n");
    assert!(editor.response()["message"].as_str().unwrap().contains("at most 4 MiB"));
    assert_eq!(editor.exit_code(), Some(0));
}
