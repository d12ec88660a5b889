//! A missing picture or sound, from the inbox to its place in the mod.

use crate::harness::{pictures::*, *};
use serde_json::{Value as Json, json};

const LUA: &str = "
exile.define.model('golem', { image = { file = 'art/golem.png', frame = { 32, 32 } }, clips = { walk = { frames = 3 } } })
exile.define.monster('golem', { name = 'Golem', model = 'golem', life = 10 })
exile.define.model('spare', { image = { file = '../outside.png' } })
exile.define.sound('thud', { file = 'thud.wav' })";
const GREY: [u8; 3] = [120; 3];

fn request(dir: &TestDir, step: &str) -> Output {
    dir.run(&format!("assets request {step} --mod golems --json"))
}

/// One field of every request that a command listed.
fn column(output: Output, name: &str) -> Json {
    output.json().as_array().unwrap().iter().map(|request| request[name].clone()).collect()
}

/// A directory with the mod `golems`, in which the named request is in progress.
fn dispatched(name: &str) -> TestDir {
    let dir = TestDir::new();
    dir.write_mod("golems", LUA);
    request(&dir, "scan");
    assert_eq!(request(&dir, &format!("dispatch {name} --to Ada")).code, 0);
    dir
}

#[test]
fn a_request_goes_through_every_stage_and_its_work_into_the_mod() {
    let dir = dispatched("golem_model");
    assert_eq!(request(&dir, "scan").json(), json!([]));
    let report = |name| column(request(&dir, "report"), name);
    assert_eq!(report("name"), json!(["thud_sound", "spare_model", "golem_model"]));
    assert_eq!(report("category"), json!(["sound", "picture", "actor"]));
    assert_eq!(report("priority"), json!(["normal", "low", "high"]));
    assert_eq!(report("stage"), json!(["inbox", "inbox", "in_progress"]));

    let path = "golems/requests/in_progress/golem_model.toml";
    let edited =
        format!("\u{feff}# Make it mossy\n{}due = 'Friday'\n", String::from_utf8(dir.read(path)).unwrap());
    dir.write(path, edited.replace('\n', "\r\n"));
    dir.write("work.png", png(&discs([64, 64], 32, GREY)));
    request(&dir, "approve golem_model").expect_error("is in in_progress, and must be in review");
    assert_eq!(column(request(&dir, "submit golem_model work.png"), "stage"), json!(["review"]));
    assert_eq!(request(&dir, "audit").code, 0);
    assert_eq!(column(request(&dir, "approve golem_model"), "artist"), json!(["Ada"]));
    assert_eq!(dir.read("golems/art/golem.png"), dir.read("work.png"));
    let approved = String::from_utf8(dir.read("golems/requests/approved/golem_model.toml")).unwrap();
    assert!(approved.contains("# Make it mossy") && approved.contains("Friday"), "{approved}");

    std::fs::remove_file(dir.path("golems/art/golem.png")).unwrap();
    assert_eq!(column(request(&dir, "scan"), "name"), json!(["golem_model"]));
}

#[test]
fn the_audit_names_each_fault_and_approval_waits_for_it() {
    let dir = dispatched("golem_model");
    let mut haloed = discs([64, 64], 32, GREY);
    let rim = |x: u32, y: u32| (12.8..14.0).contains(&((x % 32) as f32 - 16.0).hypot((y % 32) as f32 - 16.0));
    for (x, y, pixel) in haloed.enumerate_pixels_mut() {
        if rim(x, y) {
            pixel.0 = [255, 255, 255, 120];
        }
    }
    for (bytes, fault) in [
        (png(&discs([96, 64], 32, GREY)), "power of two: it is 96x64"),
        (
            png(&discs([64, 32], 32, GREY)),
            "frames: it has 2 frames, and the model's headings and clips need 4",
        ),
        (png(&discs([8, 8], 8, GREY)), "size: it is 8x8"),
        (png(&haloed), "halo: "),
        ([png(&discs([64, 64], 32, GREY)), vec![0; 8_000_000]].concat(), "budget: "),
        (b"hello".into(), "format: "),
    ] {
        dir.write("work.png", bytes);
        request(&dir, "submit golem_model work.png");
        assert_eq!(request(&dir, "audit golem_model").code, 1, "{fault}");
        request(&dir, "approve golem_model").expect_error(fault);
    }
    assert!(!dir.path("golems/art").exists());
    request(&dir, "dispatch golem_modle").expect_error("did you mean `golem_model`");
}

#[test]
fn approval_writes_nothing_outside_the_mod() {
    let dir = dispatched("spare_model");
    dir.write("work.png", png(&discs([32, 32], 32, GREY)));
    request(&dir, "submit spare_model work.png");
    request(&dir, "approve spare_model").expect_error("does not lie within the mod");
    assert!(!dir.path("outside.png").exists());
}

#[test]
fn a_sound_is_requested_too_and_requests_are_not_packed() {
    let dir = dispatched("thud_sound");
    dir.run("assets sound slam -o work.wav");
    request(&dir, "submit thud_sound work.wav");
    assert_eq!(request(&dir, "approve thud_sound").code, 0);
    assert_eq!(dir.run("mod pack golems -o a.zip").code, 0);
    let archive = zip::ZipArchive::new(std::io::Cursor::new(dir.read("a.zip"))).unwrap();
    assert_eq!(archive.len(), 3, "only the manifest, the script and the sound");
}
