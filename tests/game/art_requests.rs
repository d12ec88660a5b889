//! A missing picture or sound, from the inbox to its place in the mod.

use crate::{harness::*, pictures::*};
use serde_json::{Value as Json, json};

const LUA: &str = "
exile.define.model('golem', { image = { file = 'art/golem.png', frame = { 32, 32 } }, clips = { walk = { frames = 3 } } })
exile.define.monster('golem', { name = 'Golem', model = 'golem', life = 10 })
exile.define.model('spare', { image = { file = '../outside.png' } })
exile.define.sound('thud', { file = 'thud.wav' })";
const GREY: [u8; 3] = [120; 3];

fn request(desk: &Desk, step: &str) -> Ran {
    desk.run(&format!("assets request {step} --mod golems --json"))
}

fn column(ran: Ran, name: &str) -> Json {
    ran.json().as_array().unwrap().iter().map(|ticket| ticket[name].clone()).collect()
}

fn dispatched(name: &str) -> Desk {
    let desk = Desk::new();
    desk.write_mod("golems", LUA);
    request(&desk, "scan");
    assert_eq!(request(&desk, &format!("dispatch {name} --to Ada")).code, 0);
    desk
}

#[test]
fn a_request_goes_through_every_stage_and_its_work_into_the_mod() {
    let desk = dispatched("golem_model");
    assert_eq!(request(&desk, "scan").json(), json!([]));
    let report = |name| column(request(&desk, "report"), name);
    assert_eq!(report("name"), json!(["thud_sound", "spare_model", "golem_model"]));
    assert_eq!(report("category"), json!(["sound", "picture", "actor"]));
    assert_eq!(report("priority"), json!(["normal", "low", "high"]));
    assert_eq!(report("stage"), json!(["inbox", "inbox", "in_progress"]));

    let path = "golems/requests/in_progress/golem_model.toml";
    let edited =
        format!("\u{feff}# Make it mossy\n{}due = 'Friday'\n", String::from_utf8(desk.read(path)).unwrap());
    desk.write(path, edited.replace('\n', "\r\n"));
    desk.write("work.png", png(&discs([64, 64], 32, GREY)));
    request(&desk, "approve golem_model").is_refusal("is in in_progress, and must be in review");
    assert_eq!(column(request(&desk, "submit golem_model work.png"), "stage"), json!(["review"]));
    assert_eq!(request(&desk, "audit").code, 0);
    assert_eq!(column(request(&desk, "approve golem_model"), "artist"), json!(["Ada"]));
    assert_eq!(desk.read("golems/art/golem.png"), desk.read("work.png"));
    let approved = String::from_utf8(desk.read("golems/requests/approved/golem_model.toml")).unwrap();
    assert!(approved.contains("# Make it mossy") && approved.contains("Friday"), "{approved}");

    std::fs::remove_file(desk.path("golems/art/golem.png")).unwrap();
    assert_eq!(column(request(&desk, "scan"), "name"), json!(["golem_model"]));
}

#[test]
fn the_audit_names_each_fault_and_approval_waits_for_it() {
    let desk = dispatched("golem_model");
    let mut haloed = discs([64, 64], 32, GREY);
    let rim = |x: u32, y: u32| (12.8..14.0).contains(&((x % 32) as f32 - 16.0).hypot((y % 32) as f32 - 16.0));
    haloed
        .enumerate_pixels_mut()
        .filter(|(x, y, _)| rim(*x, *y))
        .for_each(|(.., pixel)| pixel.0 = [255, 255, 255, 120]);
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
        desk.write("work.png", bytes);
        request(&desk, "submit golem_model work.png");
        assert_eq!(request(&desk, "audit golem_model").code, 1, "{fault}");
        request(&desk, "approve golem_model").is_refusal(fault);
    }
    assert!(!desk.path("golems/art").exists());
    request(&desk, "dispatch golem_modle").is_refusal("did you mean `golem_model`");
}

#[test]
fn approval_writes_nothing_outside_the_mod() {
    let desk = dispatched("spare_model");
    desk.write("work.png", png(&discs([32, 32], 32, GREY)));
    request(&desk, "submit spare_model work.png");
    request(&desk, "approve spare_model").is_refusal("does not lie within the mod");
    assert!(!desk.path("outside.png").exists());
}

#[test]
fn a_sound_is_requested_too_and_requests_are_not_packed() {
    let desk = dispatched("thud_sound");
    desk.run("assets sound slam -o work.wav");
    request(&desk, "submit thud_sound work.wav");
    assert_eq!(request(&desk, "approve thud_sound").code, 0);
    assert_eq!(desk.run("mod pack golems -o a.zip").code, 0);
    let archive = zip::ZipArchive::new(std::io::Cursor::new(desk.read("a.zip"))).unwrap();
    assert_eq!(archive.len(), 3, "only the manifest, the script and the sound");
}
