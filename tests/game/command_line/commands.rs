//! The commands that need no window: `sim`, `eval`, `dump`, `map` and `bench`.

use crate::harness::*;
use serde_json::json;

#[test]
fn sim_gives_equal_hashes_across_processes_and_with_reloads() {
    let dir = TestDir::new();
    let [one, again, reloaded, other] = ["--seed 4", "--seed 4", "--seed 4 --reload-every 250", "--seed 5"]
        .map(|options| dir.run(&format!("sim --zone tang_kiem_nhai --json {options}")).json());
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
    let dir = TestDir::new();
    let order = || run_to_end(&mut dir.command(&["eval", code])).json();
    assert_eq!(order(), order());
}

#[test]
fn sim_still_prints_its_result_when_a_script_fails() {
    let dir = TestDir::new();
    dir.write_mod("oops", "exile.on('tick', function() print('hello'); error('no') end)");
    let output = dir.run("sim --zone tang_kiem_nhai --ticks 5 --json --mod oops");
    assert_eq!(
        (output.code, &output.json()["script_errors"], &output.json()["outcome"]),
        (1, &json!(["oops/init.lua:1: no"]), &json!("timeout"))
    );
    assert!(output.err.contains("[oops] hello"));
}

#[test]
fn eval_prints_json_and_reads_standard_input() {
    let dir = TestDir::new();
    assert_eq!(dir.run("eval exile.world.id").json(), "base:hideout");
    assert_eq!(dir.run("eval nil").json(), json!(null));
    dir.write(
        "code.lua",
        "\u{feff}local at = exile.world.start\r\nreturn { fog = exile.world.fog(at.x, at.y) }",
    );
    let mut command = dir.command(&["eval", "--zone", "weeping_wood", "--seed", "2", "-"]);
    assert_eq!(
        run_to_end(command.stdin(std::fs::File::open(dir.path("code.lua")).unwrap())).json(),
        json!({ "fog": "visible" })
    );
    dir.run("eval error('no')").expect_error("no");
}

#[test]
fn dump_and_why_show_definitions_after_patches() {
    let dir = TestDir::new();
    dir.write_mod(
        "tough",
        "\nexile.patch.monster('base:bone_hound', function(hound) hound.life = hound.life * 2 end)",
    );
    let hound = dir.run("dump monster bone_hound --mod tough --json").json();
    assert_eq!((&hound["life"], &hound["think"]), (&json!(80), &json!("<function>")));
    assert_eq!(dir.run("dump tile --json").json().as_object().unwrap().len(), 26);
    let history = dir.run("mod why monster base:bone_hound --mod tough --json").json();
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
    let dir = TestDir::new();
    assert_eq!(dir.run("map gen --zone weeping_wood --seed 3 -o wood.fxm").code, 0);
    let info = dir.run("map info wood.fxm --json").json();
    assert_eq!((&info["width"], &info["height"]), (&json!(76), &json!(58)));
    assert_eq!(
        (dir.run("map convert wood.fxm copy.FXM").code, dir.run("map convert wood.fxm wood.png").code),
        (0, 0)
    );
    assert_eq!(std::fs::read(dir.path("wood.fxm")).unwrap(), std::fs::read(dir.path("copy.FXM")).unwrap());
    assert_eq!(image::image_dimensions(dir.path("wood.png")).unwrap(), (76 * 12, 58 * 12));
    assert_eq!(dir.run("sim --map wood.fxm --json").json()["outcome"], "cleared");
}

#[test]
fn a_bad_map_gets_one_clear_message_and_overwrites_nothing() {
    let dir = TestDir::new();
    dir.run("map gen --zone tang_kiem_nhai -o good.fxm");
    let good = std::fs::read(dir.path("good.fxm")).unwrap();
    let changed = |offset: usize, byte: u8| [&good[..offset], &[byte], &good[offset + 1..]].concat();
    for (bytes, cause) in [
        (good[..good.len() - 9].to_vec(), "cut short"),
        (Vec::new(), "0 bytes"),
        (b"FE\x01\x01\0\0\0\0\0\0\xff\xff\x0a\0\0\0".to_vec(), "0x0"),
        (changed(0, b'X'), "not an .fxm map"),
        (changed(2, 9), "version 9"),
        (changed(8, 200), "outside"),
        (changed(good.len() - 1, 77), "77"),
    ] {
        dir.write("bad.fxm", bytes);
        for command in ["map info bad.fxm", "map convert bad.fxm good.fxm", "play --map bad.fxm"] {
            dir.run(command).expect_error(cause);
        }
    }
    assert_eq!(std::fs::read(dir.path("good.fxm")).unwrap(), good);
}

#[test]
fn wrong_names_and_paths_are_refused_with_their_cause() {
    let dir = TestDir::new();
    dir.write("empty/notes.txt", "");
    dir.run("sim --zone tang_kiem").expect_error("there is no zone `tang_kiem`");
    dir.run("dump monstre").expect_error("did you mean `monster`?");
    dir.run("map info absent.fxm").expect_error("cannot read the map absent.fxm");
    dir.run("map gen --zone hideout -o map.jpg").expect_error("must end in .fxm, .tmx or .png");
    dir.run("dump tile --mod absent").expect_error("cannot read the mod at absent");
    dir.run("dump tile --mod empty").expect_error("has no mod.toml");
    for usage in ["sim", "shot --size 0x0 -o a.png", "sim --zone hideout --reload-every 0", "frobnicate"] {
        assert_eq!(dir.run(usage).code, 2, "{usage}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_the_windowed_commands_say_so() {
    let dir = TestDir::new();
    for arguments in [&["play"][..], &["shot", "-o", "a.png"], &["bench", "terrain"]] {
        run_to_end(dir.command(arguments).env_remove("DISPLAY")).expect_error("there is no display");
    }
}

#[test]
fn a_crowd_allocates_little_and_the_bot_endures_reloads_and_loads() {
    let dir = TestDir::new();
    let crowd = dir.run("bench sim --monsters 200 --json").json();
    assert!(crowd["awake_monsters"] == 200 && crowd["allocations"].as_u64().unwrap() < 700, "{crowd}");
    let hail = dir.run("bench sim --monsters 0 --projectiles 300 --json").json();
    assert!((270..=330).contains(&hail["projectiles"].as_u64().unwrap()), "{hail}");
    let run = dir.run("bench endurance --minutes 8 --json").json();
    assert!(["reloads", "loads", "kills"].iter().all(|name| run[name].as_u64().unwrap() > 0), "{run}");
}
