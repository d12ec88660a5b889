use crate::harness::*;
use serde_json::json;

#[test]
fn sim_gives_equal_hashes_across_processes_and_with_reloads() {
    let desk = Desk::new();
    let [one, again, reloaded, other] = ["--seed 4", "--seed 4", "--seed 4 --reload-every 250", "--seed 5"]
        .map(|options| desk.run(&format!("sim --zone tang_kiem_nhai --json {options}")).json());
    assert_eq!((&one["outcome"], &one["script_errors"]), (&json!("cleared"), &json!([])));
    assert!(one["gate_open_tick"].as_u64().unwrap() < one["ticks"].as_u64().unwrap());
    assert_eq!((&one, &one), (&again, &reloaded));
    assert_ne!(one["state_hash"], other["state_hash"]);
}

#[test]
fn a_table_keyed_by_entities_has_one_order_in_every_process() {
    let code = "local set, list = {}, {}
        for _, it in ipairs(exile.world:entities()) do set[it] = true end
        for it in pairs(set) do list[#list + 1] = it end
        return list";
    let desk = Desk::new();
    let order = || finish(&mut desk.command(&["eval", code])).json();
    assert_eq!(order(), order());
}

#[test]
fn sim_still_prints_its_result_when_a_script_fails() {
    let desk = Desk::new();
    desk.write_mod("oops", "exile.on('tick', function() print('hello'); error('no') end)");
    let ran = desk.run("sim --zone tang_kiem_nhai --ticks 5 --json --mod oops");
    assert_eq!(
        (ran.code, &ran.json()["script_errors"], &ran.json()["outcome"]),
        (1, &json!(["oops/init.lua:1: no"]), &json!("timeout"))
    );
    assert!(ran.err.contains("[oops] hello"));
}

#[test]
fn eval_prints_json_and_reads_standard_input() {
    let desk = Desk::new();
    assert_eq!(desk.run("eval exile.world.id").json(), "base:hideout");
    assert_eq!(desk.run("eval nil").json(), json!(null));
    desk.write(
        "code.lua",
        "\u{feff}local at = exile.world.start\r\nreturn { fog = exile.world.fog(at.x, at.y) }",
    );
    let mut command = desk.command(&["eval", "--zone", "weeping_wood", "--seed", "2", "-"]);
    assert_eq!(
        finish(command.stdin(std::fs::File::open(desk.path("code.lua")).unwrap())).json(),
        json!({ "fog": "visible" })
    );
    desk.run("eval error('no')").is_refusal("no");
}

#[test]
fn dump_and_why_show_definitions_after_patches() {
    let desk = Desk::new();
    desk.write_mod(
        "tough",
        "\nexile.patch.monster('base:bone_hound', function(hound) hound.life = hound.life * 2 end)",
    );
    let hound = desk.run("dump monster bone_hound --mod tough --json").json();
    assert_eq!((&hound["life"], &hound["think"]), (&json!(80), &json!("<function>")));
    assert_eq!(desk.run("dump tile --json").json().as_object().unwrap().len(), 20);
    let history = desk.run("mod why monster base:bone_hound --mod tough --json").json();
    assert_eq!(
        (&history["life"][0]["file"], &history["life"][1]),
        (
            &json!("monsters/bone_hound.lua"),
            &json!({ "value": 80, "mod": "tough", "file": "init.lua", "line": 2 })
        )
    );
}

#[test]
fn maps_are_generated_described_converted_and_played() {
    let desk = Desk::new();
    assert_eq!(desk.run("map gen --zone weeping_wood --seed 3 -o wood.fxm").code, 0);
    let info = desk.run("map info wood.fxm --json").json();
    assert_eq!((&info["width"], &info["height"]), (&json!(76), &json!(58)));
    assert_eq!(
        (desk.run("map convert wood.fxm copy.FXM").code, desk.run("map convert wood.fxm wood.png").code),
        (0, 0)
    );
    assert_eq!(std::fs::read(desk.path("wood.fxm")).unwrap(), std::fs::read(desk.path("copy.FXM")).unwrap());
    assert_eq!(image::image_dimensions(desk.path("wood.png")).unwrap(), (76 * 12, 58 * 12));
    assert_eq!(desk.run("sim --map wood.fxm --json").json()["outcome"], "cleared");
}

#[test]
fn a_bad_map_gets_one_clear_message_and_overwrites_nothing() {
    let desk = Desk::new();
    desk.run("map gen --zone tang_kiem_nhai -o good.fxm");
    let good = std::fs::read(desk.path("good.fxm")).unwrap();
    let changed = |at: usize, to: u8| [&good[..at], &[to], &good[at + 1..]].concat();
    for (bytes, cause) in [
        (good[..good.len() - 9].to_vec(), "cut short"),
        (Vec::new(), "0 bytes"),
        (b"FE\x01\x01\0\0\0\0\0\0\xff\xff\x0a\0\0\0".to_vec(), "0x0"),
        (changed(0, b'X'), "not an .fxm map"),
        (changed(2, 9), "version 9"),
        (changed(8, 200), "outside"),
        (changed(good.len() - 1, 77), "77"),
    ] {
        desk.write("bad.fxm", bytes);
        for command in ["map info bad.fxm", "map convert bad.fxm good.fxm", "play --map bad.fxm"] {
            desk.run(command).is_refusal(cause);
        }
    }
    assert_eq!(std::fs::read(desk.path("good.fxm")).unwrap(), good);
}

#[test]
fn wrong_names_and_paths_are_refused_with_their_cause() {
    let desk = Desk::new();
    desk.write("empty/notes.txt", "");
    desk.run("sim --zone tang_kiem").is_refusal("there is no zone `tang_kiem`");
    desk.run("dump monstre").is_refusal("did you mean `monster`?");
    desk.run("map info absent.fxm").is_refusal("cannot read the map absent.fxm");
    desk.run("map gen --zone hideout -o map.jpg").is_refusal("must end in .fxm, .tmx or .png");
    desk.run("dump tile --mod absent").is_refusal("cannot read the mod at absent");
    desk.run("dump tile --mod empty").is_refusal("has no mod.toml");
    for usage in ["sim", "shot --size 0x0 -o a.png", "sim --zone hideout --reload-every 0", "frobnicate"] {
        assert_eq!(desk.run(usage).code, 2, "{usage}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_the_windowed_commands_say_so() {
    let desk = Desk::new();
    for arguments in [&["play"][..], &["shot", "-o", "a.png"], &["bench", "terrain"]] {
        finish(desk.command(arguments).env_remove("DISPLAY")).is_refusal("there is no display");
    }
}

#[test]
fn a_crowd_allocates_little_and_the_bot_endures_reloads_and_loads() {
    let desk = Desk::new();
    let crowd = desk.run("bench sim --monsters 200 --json").json();
    assert!(crowd["awake_monsters"] == 200 && crowd["allocations"].as_u64().unwrap() < 700, "{crowd}");
    let run = desk.run("bench endurance --minutes 8 --json").json();
    assert!(["reloads", "loads", "kills"].iter().all(|name| run[name].as_u64().unwrap() > 0), "{run}");
}
