//! Each test runs again in a process of its own, to have a private ALSA configuration and a stderr to read.
#![cfg(target_os = "linux")]
#![expect(clippy::disallowed_methods, reason = "the test runs on the real system")]

mod common;

use common::record;
use exile_art::Sound;
use exile_data::Id;
use exile_sound::AudioOutput;
use serde_json::json;
use std::{env, fs, path::PathBuf, process::Command};

const IS_CHILD: &str = "EXILE_SOUND_TEST_CHILD";

struct Stderr;

impl log::Log for Stderr {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }

    fn log(&self, record: &log::Record) {
        eprintln!("{}", record.args());
    }

    fn flush(&self) {}
}

fn scratch(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// Returns what `body` writes to stderr under this ALSA configuration; `None` in the child that runs it.
fn stderr_of(test: &str, alsa_config: &str, body: impl FnOnce()) -> Option<String> {
    if env::var_os(IS_CHILD).is_some() {
        log::set_logger(&Stderr).unwrap();
        log::set_max_level(log::LevelFilter::Info);
        body();
        return None;
    }
    let config = scratch(&format!("{test}.conf"));
    fs::write(&config, alsa_config).unwrap();
    let mut child = Command::new(env::current_exe().unwrap());
    child.args([test, "--exact", "--nocapture"]).env(IS_CHILD, "1").env("ALSA_CONFIG_PATH", config);
    let output = child.output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{stderr}");
    Some(stderr)
}

fn humming() -> (AudioOutput, Id) {
    let layers = json!([{ "wave": "sine", "pitch": [440], "pan": -1 }]);
    let hum: Sound = record(json!({ "loops": true, "seconds": 1, "volume": 0.5, "layers": layers }));
    let mut audio = AudioOutput::open();
    let id = Id::from("test:hum");
    audio.load(vec![(id.clone(), hum, None)]);
    (audio, id)
}

#[test]
fn without_a_device_one_line_is_logged() {
    let Some(stderr) = stderr_of("without_a_device_one_line_is_logged", "", || {
        let (mut audio, hum) = humming();
        audio.set_loops(&[(&hum, None, 1.0)]);
        audio.play(&"test:undefined".into(), None);
    }) else {
        return;
    };
    assert!(stderr.starts_with("there will be no sound: "), "{stderr}");
    assert_eq!(stderr.lines().count(), 1, "{stderr}");
}

#[cfg(feature = "device")]
#[test]
fn samples_reach_alsa() {
    use std::{io::Read, thread, time::Duration};

    let recording = scratch("alsa.raw");
    let config = format!(
        "pcm.default {{ type plug slave {{ format FLOAT_LE rate 48000 channels 2 pcm {{
            type file format raw file {recording:?} slave.pcm {{ type null }}
        }} }} }}"
    );
    let Some(stderr) = stderr_of("samples_reach_alsa", &config, || {
        fs::write(&recording, []).unwrap();
        let (mut audio, hum) = humming();
        let mut file = fs::File::open(&recording).unwrap();
        let mut unread = Vec::new();
        let is_heard = (0..3000).any(|_| {
            audio.set_loops(&[(&hum, None, 1.0)]);
            thread::sleep(Duration::from_millis(10));
            let written = file.metadata().unwrap().len();
            (&mut file).take(written).read_to_end(&mut unread).unwrap();
            let tenth = 8 * common::SAMPLE_RATE as usize / 10;
            let Some(last) = unread.chunks_exact(tenth).next_back() else { return false };
            let samples: Vec<f32> =
                last.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
            unread.drain(..unread.len() / tenth * tenth);
            let [left, right] = common::Stereo::new(common::SAMPLE_RATE, &samples).strengths(440);
            (left - 0.5).abs() < 0.01 && right < 0.001
        });
        fs::remove_file(&recording).unwrap();
        assert!(is_heard);
    }) else {
        return;
    };
    assert_eq!(stderr, "");
}

/// The device is a pipe, which fails once it has no reader.
#[cfg(feature = "device")]
#[test]
fn sound_comes_with_a_late_device_and_returns_after_each_loss() {
    use std::{io::Read, thread, time::Duration};

    const TEST: &str = "sound_comes_with_a_late_device_and_returns_after_each_loss";
    let Some(stderr) = stderr_of(TEST, "", || {
        let (mut audio, hum) = humming();
        let folder = scratch(TEST);
        let config = env::var_os("ALSA_CONFIG_PATH").unwrap();
        let pipe = folder.join("pipe");
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir(&folder).unwrap();
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let device = format!(
            "pcm.default {{ type plug slave {{ format FLOAT_LE rate 48000 channels 2 pcm {{
                type file format raw file {pipe:?} slave.pcm {{ type null }}
            }} }} }}"
        );
        fs::write(folder.join("config"), device).unwrap();
        fs::rename(folder.join("config"), config).unwrap();
        for _ in 0..3 {
            let pipe = pipe.clone();
            let reader = thread::spawn(move || {
                let mut pipe = fs::File::open(pipe).unwrap();
                let mut bytes = [0; 4096];
                while pipe.read_exact(&mut bytes).is_ok() {
                    if bytes.iter().any(|byte| *byte != 0) {
                        return true;
                    }
                }
                false
            });
            let has_ended = (0..3000).any(|_| {
                audio.set_loops(&[(&hum, None, 1.0)]);
                thread::sleep(Duration::from_millis(10));
                reader.is_finished()
            });
            assert!(has_ended && reader.join().unwrap());
            // The next reader must not come before the device has missed this one.
            thread::sleep(Duration::from_millis(500));
        }
    }) else {
        return;
    };
    assert!(stderr.starts_with("there will be no sound: no device could be opened"), "{stderr}");
}
