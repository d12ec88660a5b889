mod common;

use common::record;
use exile_art::Sound;
use exile_sound::{Error, render};
use serde_json::{Value as Json, json};

fn error_paths(sound: &Json) -> Vec<String> {
    record::<Sound>(sound.clone()).validate().iter().map(|error| error.path.to_string()).collect()
}

#[test]
fn each_clash_is_blamed_on_its_field() {
    let note = json!({ "wave": "white", "decay": 0.1 });
    let once = |layer: Json| json!({ "layers": [note, layer] });
    let looped = |layer: Json| json!({ "loops": true, "seconds": 1, "layers": [layer] });
    let cases = [
        (json!({}), "layers"),
        (json!({ "file": "a.ogg", "layers": [note] }), "file"),
        (json!({ "file": "a.ogg", "reverb": 0.5 }), "reverb"),
        (json!({ "file": "a.ogg", "loops": true, "seconds": 2 }), "seconds"),
        (json!({ "loops": true, "layers": [note] }), "seconds"),
        (json!({ "seconds": 2, "layers": [note] }), "seconds"),
        (once(json!({ "wave": "sine", "decay": 1 })), "layers[2].pitch"),
        (once(json!({ "wave": "pink", "decay": 1, "pitch": [100] })), "layers[2].pitch"),
        (once(json!({ "wave": "pink", "decay": 1, "partials": [1, 2] })), "layers[2].partials"),
        (once(json!({ "wave": "pink" })), "layers[2].decay"),
        (looped(json!({ "wave": "pink", "at": [0.5] })), "layers[1].decay"),
        (looped(json!({ "wave": "pink", "repeats": { "count": 2, "over": 1 } })), "layers[1].decay"),
    ];
    for (sound, path) in cases {
        assert_eq!(error_paths(&sound), [path], "{sound}");
    }
}

#[test]
fn all_errors_are_reported_at_once() {
    let sound = json!({ "file": "a.ogg", "layers": [{ "wave": "saw" }] });
    assert_eq!(error_paths(&sound), ["file", "layers[1].pitch", "layers[1].decay"]);
}

#[test]
fn only_a_loop_may_run_past_thirty_seconds() {
    let starting = |at: f32| json!([{ "wave": "white", "at": [at], "decay": 2 }]);
    assert_eq!(error_paths(&json!({ "layers": starting(27.0) })), [""; 0]);
    assert_eq!(error_paths(&json!({ "layers": starting(29.0) })), ["layers"]);
    assert_eq!(error_paths(&json!({ "loops": true, "seconds": 30, "layers": starting(29.0) })), [""; 0]);
}

#[test]
fn too_much_work_is_refused_before_it_is_begun() {
    let layer =
        json!({ "wave": "white", "at": vec![0; 64], "decay": 15, "repeats": { "count": 500, "over": 1 } });
    let Err(Error::Invalid(error)) = render(&record(json!({ "layers": [layer] })), None) else {
        panic!("it was not refused");
    };
    assert!(error.message.contains("of the work allowed"), "{error}");
}
