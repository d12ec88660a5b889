//! A whole game on a platform with no disk, no threads and a clock that stands still.
//! It is a program of its own, because a platform is installed for the whole process.

#![allow(clippy::disallowed_methods, reason = "the base game is copied from the real disk")]

use exile_host::{Autosave, Host, Recorder, Recording};
use exile_os::{MemoryPlatform, threads};
use exile_script::{API_VERSION, ModSet};
use exile_sim::{Bot, GameStart, PlayerId};
use exile_storage::{DataDir, ModSource, ModSources, files};
use glam::Vec2;
use std::path::Path;

const ROOT: &str = "/freeexile-in-memory";
const PLAYER: PlayerId = PlayerId(0);
const TICKS: u64 = 300;

fn copy_from_disk(from: &Path, to: &Path) {
    for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_from_disk(&entry.path(), &target);
        } else {
            files::write_creating_dirs(&target, &std::fs::read(entry.path()).unwrap()).unwrap();
        }
    }
}

/// The base game as a folder, and one more mod installed as a zip.
fn set_up_mods(root: &Path, data_dir: &DataDir) -> ModSources {
    copy_from_disk(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../scripts"), &root.join("base"));
    let manifest = format!("id = 'extra'\nname = 'Extra'\nversion = '1.0.0'\napi = {API_VERSION}\n");
    files::write_creating_dirs(&root.join("extra/mod.toml"), manifest.as_bytes()).unwrap();
    files::write(&root.join("extra/init.lua"), b"local _ = 1\n").unwrap();
    data_dir.install(&ModSource::from_path(&root.join("extra")), "extra").unwrap();
    let base = ModSource::from_path(&root.join("base"));
    ModSources { data_dir: Some(data_dir.clone()), ..ModSources::new(base, &[]) }
}

fn hero_position(host: &Host) -> Vec2 {
    host.game().position(host.game().hero_of(PLAYER).unwrap()).unwrap()
}

#[test]
fn a_game_loads_plays_saves_records_and_resumes_without_a_disk_or_threads() {
    exile_os::install(MemoryPlatform::default());
    assert!(threads::spawn_thread("refused", None, || {}).is_err());
    let root = Path::new(ROOT);
    let data_dir = DataDir(root.join("data"));
    let sources = set_up_mods(root, &data_dir);
    let load_rules =
        || sources.scan().load(&ModSet::default(), &data_dir.art_cache(Default::default(), 0)).unwrap().rules;
    data_dir.edit_preferences(|preferences| preferences.volume = 7).unwrap();
    assert_eq!(data_dir.read_preferences().unwrap().volume, 7);

    let mut host = Host::start(load_rules(), 1, GameStart::Home).unwrap();
    assert!(host.rules().mods().get("extra").is_some());
    let replay_path = root.join("game.fxr");
    host.start_recording(Recorder::new(replay_path.clone())).unwrap();
    let saves = data_dir.saves();
    let mut autosave = Autosave::new(saves.create().unwrap());
    let mut bot = Bot::default();
    for _ in 0..TICKS {
        host.run_bot(PLAYER, &mut bot);
        host.tick();
        autosave.update(&mut host).unwrap();
    }
    assert!(host.take_diagnostics().is_none());
    assert!(!saves.backups(1).unwrap().is_empty(), "updating alone has saved");
    assert!(saves.try_open(1).unwrap().is_none(), "the slot is locked");
    autosave.stage(&mut host).unwrap();
    autosave.commit().unwrap();
    host.stop_recording().unwrap();
    drop(autosave);

    let slot = saves.open(1).unwrap();
    let (save, damage_reports) = slot.read().unwrap();
    assert!(damage_reports.is_empty());
    let (resumed, _autosave) = Autosave::resume(slot.into(), &save, load_rules()).unwrap();
    assert_eq!(resumed.current_tick(), host.current_tick());
    assert_eq!(hero_position(&resumed), hero_position(&host));

    let recording = Recording::read(&replay_path).unwrap();
    assert!(recording.is_finished);
    let (mut replay, differences) =
        recording.open(host.rules().mods().iter().cloned().collect(), &host.rules().art, false).unwrap();
    assert_eq!(differences, Vec::<String>::new());
    while replay.is_replaying() {
        replay.tick();
    }
    assert_eq!(replay.divergence(), None);
    assert_eq!(replay.state_hash().unwrap(), host.state_hash().unwrap());

    assert!(!root.exists(), "something was written to the real disk");
}
