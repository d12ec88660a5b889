//! Attaching the debugger to a window, and errors on the workbench's timeline.

use super::{
    driver::Window,
    workbench::{BITER, STAGE},
};
use crate::{debugging::editor::*, harness::*};
use serde_json::{Value as Json, json};
use std::os::unix::fs::PermissionsExt;

#[test]
#[ignore = "needs a display"]
fn an_editor_attaches_with_the_token_and_its_breakpoints_survive_an_edit() {
    let dir = bank();
    drop(Window::open(&dir, &["--quality", "low"]));
    assert!(!dir.path("data/debug.json").exists());
    let mut window = Window::open(&dir, &["--mod", "bank", "--debuggable", "--quality", "low"]);
    assert_eq!(dir.path("data/debug.json").metadata().unwrap().permissions().mode() & 0o077, 0);
    let ticket: Json = serde_json::from_slice(&dir.read("data/debug.json")).unwrap();

    let mut editor = Editor::new(&dir);
    let guess = json!({ "port": ticket["port"], "token": "0".repeat(32) });
    assert!(editor.try_to("attach", guess).unwrap_err().contains("refused the token"));
    editor.break_at(&dir, json!([{ "line": line("paying") }]));
    editor.ask("attach", json!({}));
    editor.ask("configurationDone", Json::Null);
    assert_eq!(editor.stop().1, line("paying"));

    dir.write("bank/init.lua", format!("\n\n{}", BANK.replace("FEE = 3", "FEE = 4")));
    while editor.eval("FEE") == "3" {
        editor.step("continue");
    }
    assert_eq!(editor.frames()[0]["line"], line("paying") + 2);
    assert_eq!((editor.step("reverseContinue"), editor.eval("FEE")), (line("paying"), "3".into()));
    assert_eq!(editor.frames()[0]["source"]["origin"], "as it was then");
    editor.ask("disconnect", Json::Null);
    assert_eq!(editor.exit_code(), Some(0));
    window.settle();

    let mut second = Editor::new(&dir);
    second.ask("attach", json!({}));
    second.ask("configurationDone", Json::Null);
    second.ask("pause", Json::Null);
    assert_eq!(second.stop().0, "pause");
    drop(second);
    window.settle();
    run_to_end(std::process::Command::new("kill").arg(window.game.id().to_string()));
    assert!(window.wait_for_exit().success() && !dir.path("data/debug.json").exists());
}

#[test]
#[ignore = "needs a display"]
fn a_launched_window_stops_in_the_interface_and_closes_with_its_editor() {
    let dir = bank();
    dir.write("bank/interface.lua", "ui.element('purse', function(view)\n  error(view.zone)\nend)");
    let mut editor = Editor::launch(&dir, "play --zone hideout --size 800x600 --mod bank", json!([]));
    assert_eq!(
        (editor.stop(), editor.eval("view.zone")),
        (("exception".into(), 2), "\"base:hideout\"".into())
    );
    editor.ask("disconnect", Json::Null);
    assert_eq!(editor.exit_code(), Some(0));
}

#[test]
#[ignore = "needs a display"]
fn the_workbench_rewinds_to_just_before_an_error_and_shows_an_entitys_data_and_stats() {
    let dir = TestDir::new();
    let failing = "exile.on('tick', function(event)
      exile.state.biter.data.tick = event.ticks
      assert(event.ticks < 100, 'boom')
    end)";
    dir.write_mod("stage", &format!("{STAGE}\n{failing}").replace("poise = 30", "stats = { armour = 7 }"));
    let window = Window::open(&dir, &["--mod", "stage", "--design", "--quality", "low"]);
    let error = "Error at 0:01.67: stage/init.lua:10: boom";
    window.widget(error);
    window.settle();
    window.click(error);
    window.expect_focus("Workbench");
    window.click(BITER);
    window.click("Data");
    window.widget("tick = 99");
    window.click("Stats");
    window.click("armour  7");
    window.widget("+7 added from Biter");
}
