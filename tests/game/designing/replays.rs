//! Recordings, and playing them again.

use crate::harness::*;
use exile_data::Value;
use exile_host::{Host, InitialState, Recorder, Recording};
use exile_script::{Mod, ModSet};
use exile_sim::{Command, GameStart};
use exile_storage::LoadedMods;
use flate2::{Compression, read};
use rand::{RngExt, SeedableRng};
use std::io::Read;

/// Starts recording the game to `run.fxr`.
fn recorded(dir: &TestDir, mut game: Game) -> (Game, Recorder) {
    let recorder = Recorder::new(dir.path("run.fxr"));
    game.0.start_recording(recorder.clone()).unwrap();
    (game, recorder)
}

fn test_mod(lua: &str) -> Mod {
    mod_of("test", &[("init.lua", lua)])
}

/// Plays `run.fxr` to its end. `lua` is the mod `test` as it now is on disk.
fn replayed(dir: &TestDir, lua: &str) -> Game {
    let recording = Recording::read(&dir.path("run.fxr")).unwrap();
    let mut game = Game(recording.open(vec![BASE.clone(), test_mod(lua)], &ART, false).unwrap().0);
    while game.0.is_replaying() {
        game.0.tick();
    }
    game.0.take_journal_error().unwrap();
    game
}

#[test]
fn a_recording_verifies_and_names_a_missing_mod_or_the_first_tick_that_differs() {
    let dir = TestDir::new();
    dir.write_mod("nudge", "");
    let sim =
        dir.run("sim --zone tang_kiem_nhai --seed 2 --ticks 1800 --mod nudge --record run.fxr --json").json();
    assert!(sim["state_hash"].is_string() && sim["ticks"].is_u64(), "{sim}");
    let replay = dir.run("replay run.fxr --mod nudge --json");
    assert_eq!(
        (replay.code, &replay.json()["ticks"], &replay.json()["state_hash"]),
        (0, &sim["ticks"], &sim["state_hash"])
    );
    assert!(dir.read("run.fxr").len() < 8000);
    dir.run("replay run.fxr").expect_error("needs the mod `nudge` 1.0.0");

    for (change, cause) in [
        ("exile.heroes()[1]:teleport({ x = 30, y = 20 })", "at tick 437, in a position or a life"),
        ("exile.state.seen = true", "at tick 480, in something unseen"),
    ] {
        dir.write_mod(
            "nudge",
            &format!("exile.on('tick', function(it) if it.ticks == 437 then {change} end end)"),
        );
        let output = dir.run("replay run.fxr --mod nudge");
        output.expect_error(cause);
        assert!(output.err.contains("that of tick 420; the mod `nudge` has changed since"), "{}", output.err);
    }
}

#[test]
fn console_lines_requests_and_reloads_repeat_whichever_edit_is_on_disk() {
    let dir = TestDir::new();
    let versions = [40, 400, 5].map(|life| format!("exile.patch.monster('bone_hound', {{ life = {life} }})"));
    let (mut game, _) = recorded(&dir, Game::in_first_zone(&versions[0]));
    for lua in &versions[1..] {
        game.play(400);
        game.eval("zone:spawn('bone_hound', hero.at) hero:give('hood')");
        let data = Value::Map(
            [(exile_data::TableKey::index(4), Value::record([("a", 0.1.into())]))].into_iter().collect(),
        );
        game.act(Command::Request { name: "base_sort".into(), data }, 1);
        game.act(Command::WalkTo(glam::Vec2::NAN), 1);
        game.reload(lua);
    }
    game.add_guest();
    game.play(200);
    game.0.stop_recording().unwrap();
    for lua in [&versions[0], &versions[2]] {
        let mut replay = replayed(&dir, lua);
        assert_eq!((replay.0.divergence(), replay.hash()), (None, game.hash()));
    }
}

#[test]
fn large_data_is_checked_each_minute_whether_or_not_a_script_has_touched_it() {
    let dir = TestDir::new();
    let ledger = |change: &str| {
        format!(
            "exile.on('tick', function(it)
               if it.ticks == 1 then
                 exile.state.rows = table.create(20000, 0)
                 exile.heroes()[1].data.rows = table.create(3000, 0)
               elseif it.ticks == 200 then {change} end
             end)"
        )
    };
    let (mut game, _) = recorded(&dir, Game::at_home(&ledger("")));
    game.run(100);
    // The replay has the tables in its VM alone, and this game in its state alone.
    game.0.relaunch().unwrap();
    game.run(3600);
    game.0.stop_recording().unwrap();
    assert_eq!(replayed(&dir, &ledger("")).0.divergence(), None);
    let changed = replayed(&dir, &ledger("exile.state.rows[19000] = 1"));
    assert_eq!(changed.0.divergence().unwrap().tick, 3600);
}

#[test]
fn a_failure_is_quoted_as_its_line_then_was() {
    let dir = TestDir::new();
    let broken = "exile.on('tick', function() exile.heroez() end)";
    let (mut game, _) = recorded(&dir, Game::at_home(broken));
    game.run(2);
    game.problems();
    game.reload("-- mended");
    game.run(2);
    game.0.stop_recording().unwrap();
    dir.write_mod("test", "-- mended");
    let stderr = dir.run("replay run.fxr --mod test").err;
    assert!(stderr.contains(broken), "{stderr}");
}

#[test]
fn a_game_from_a_save_or_a_map_file_carries_that_along() {
    let mut earlier = Game::in_first_zone("");
    earlier.play(250);
    let map = GameStart::Map(Box::new(earlier.0.rules().layout(&FIRST_ZONE.into(), 9).unwrap()));
    for initial_state in
        [InitialState::Saved(earlier.0.save_bytes().unwrap()), InitialState::new(3, map, Default::default())]
    {
        let dir = TestDir::new();
        let (mut game, _) = recorded(&dir, Game(Host::open(rules(""), initial_state).unwrap()));
        game.play(300);
        game.0.stop_recording().unwrap();
        assert_eq!(replayed(&dir, "").hash(), game.hash());
    }
}

#[test]
fn a_killed_game_leaves_its_last_whole_second_and_a_panic_its_last_tick() {
    let dir = TestDir::new();
    let (mut game, recorder) = recorded(&dir, Game::in_first_zone(""));
    game.play(200);
    assert!(!Recording::read(&dir.path("run.fxr")).unwrap().is_finished);
    assert_eq!(replayed(&dir, "").0.current_tick(), 180);
    assert_eq!(recorder.finish_after_crash(), Some(dir.path("run.fxr")));
    assert_eq!(replayed(&dir, "").hash(), game.hash());
}

#[test]
fn a_handler_that_the_clock_stopped_is_stopped_at_the_same_step() {
    // The search is slow and makes no garbage, so only the clock can stop it.
    let lua = "exile.on('tick', function(it)
        local text = ('x'):rep(1e6)
        while it.ticks == 5 and not text:find('xy', 1, true) do
          exile.state.turns = (exile.state.turns or 0) + 1
        end
    end)";
    let dir = TestDir::new();
    let (mut game, _) = recorded(&dir, Game::on_field(lua));
    game.run(10);
    game.0.stop_recording().unwrap();
    let problems = game.problems();
    assert!(problems[0].contains("after running for"), "{problems:?}");
    let mut replay = replayed(&dir, &format!("{lua}\n{FIELD}"));
    assert_eq!((replay.problems().len(), replay.0.divergence()), (1, None));
    assert_eq!(replay.get("exile.state.turns"), game.get("exile.state.turns"));
}

#[test]
fn a_damaged_replay_is_refused_with_its_cause() {
    let dir = TestDir::new();
    let (mut game, _) = recorded(&dir, Game::in_first_zone(""));
    game.play(300);
    game.0.stop_recording().unwrap();
    let whole = dir.read("run.fxr");
    let mut text = String::new();
    read::GzDecoder::new(&whole[..]).read_to_string(&mut text).unwrap();
    let packed = |text: String| {
        let mut bytes = Vec::new();
        read::GzEncoder::new(text.as_bytes(), Compression::fast()).read_to_end(&mut bytes).unwrap();
        bytes
    };
    for (bytes, cause) in [
        (Vec::new(), "no FreeExile replay"),
        (packed("hello".into()), "no FreeExile replay"),
        (whole[..40].to_vec(), "cut short before its game begins"),
        (packed(text.replace("replay\":1", "replay\":2")), "it has format 2"),
        (packed(text.replace("[300,", "[99999999999,")), "out of order"),
        (packed(text.clone() + &"[".repeat(100_000)), "is damaged"),
    ] {
        dir.write("bad.fxr", bytes);
        dir.run("replay bad.fxr").expect_error(cause);
    }
    let mut random = rand_pcg::Pcg32::seed_from_u64(1);
    for _ in 0..300 {
        let mut bytes = whole.clone();
        // The first bytes are gzip's own notes, and the last of the packed ones may be padding.
        bytes[random.random_range(10..whole.len() - 9)] ^= 0x55;
        // A flipped bit can also make a file seem to stop early, and then it must not pass for whole.
        assert!(!Recording::decode(&bytes).is_ok_and(|recording| recording.is_finished));
    }
}

#[test]
fn a_replay_that_is_cut_off_anywhere_plays_as_far_as_it_goes() {
    let dir = TestDir::new();
    let (mut game, _) = recorded(&dir, Game::in_first_zone(""));
    game.play(600);
    game.0.stop_recording().unwrap();
    let whole = dir.read("run.fxr");
    let first = (0..whole.len()).find(|length| Recording::decode(&whole[..*length]).is_ok()).unwrap();
    assert!(first < whole.len() / 2, "{first} of {}", whole.len());
    assert!((first..whole.len()).all(|length| Recording::decode(&whole[..length]).is_ok()));

    let half = &whole[..(first + whole.len()) / 2];
    let ends = [half.to_vec(), [half, &[0; 4096]].concat(), whole[..whole.len() - 3].to_vec()].map(|bytes| {
        dir.write("run.fxr", bytes);
        let replay = replayed(&dir, "");
        assert_eq!(replay.0.divergence(), None);
        replay.0.current_tick()
    });
    assert!((60..600).contains(&ends[0]) && ends[1..] == [ends[0], 600], "{ends:?}");
}

#[test]
fn each_game_has_a_file_of_its_own() {
    let dir = TestDir::new();
    dir.write("run-2.fxr", "kept");
    let (mut first, recorder) = recorded(&dir, Game::at_home(""));
    first.run(70);
    // Another process is told to use the same file, and then this one begins another game.
    let (mut rival, _) = recorded(&dir, Game::at_home(""));
    let mut second = Game::at_home("");
    second.0.start_recording(recorder).unwrap();
    for (game, ticks) in [(&mut rival, 10), (&mut second, 20)] {
        game.run(ticks);
        game.0.stop_recording().unwrap();
    }
    assert_eq!(dir.read("run-2.fxr"), b"kept");
    for (name, ticks) in [("run.fxr", 70), ("run-3.fxr", 10), ("run-4.fxr", 20)] {
        std::fs::rename(dir.path(name), dir.path("run.fxr")).unwrap();
        assert_eq!(replayed(&dir, "").0.current_tick(), ticks, "{name}");
    }
}

#[test]
fn a_replay_holds_only_the_files_and_settings_that_were_used() {
    let init = "exile.setting('depth', { label = 'Depth', default = 1 })".to_owned();
    let version = |init: &str, notes: &str, later: &str| {
        let test_mod = mod_of("test", &[("init.lua", init), ("notes.lua", notes), ("later.lua", later)]);
        let settings =
            [("test:depth", 7.into()), ("test:dropped", "secret".into()), ("other:word", "secret".into())];
        let mods = ModSet::new(vec![BASE.clone(), test_mod]).unwrap();
        LoadedMods::from_set(mods.with_settings(settings.map(|(id, value)| (id.into(), value)).into()), &ART)
            .unwrap()
            .rules
    };
    let dir = TestDir::new();
    let (mut game, _) = recorded(&dir, Game::start(version(&init, "", ""), 1, GameStart::Home));
    let later = "exile.on('tick', function() exile.state.late = true end)";
    for init in [init.clone(), format!("{init} require('later')")] {
        game.0.reload(version(&init, "-- secret", later));
        game.run(5);
    }
    game.0.stop_recording().unwrap();
    let mut text = String::new();
    read::GzDecoder::new(&dir.read("run.fxr")[..]).read_to_string(&mut text).unwrap();
    assert!(text.contains("test:depth") && !text.contains("secret"), "{text}");
    assert_eq!(replayed(&dir, &init).hash(), game.hash());
}
