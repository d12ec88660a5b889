//! The host's mods on their way to guests.

use crate::harness::{party::*, relay::LinkQuality, *};
use exile_net::{Digest, GuestStatus, Invitation, InviteKey};
use exile_script::ModSet;
use exile_sim::GameStart;
use exile_storage::{LoadedMods, ModSource};
use serde_json::Value as Json;
use std::time::{Duration, SystemTime};

const HOUND: &str = "exile.patch.monster('bone_hound', { name = 'Frost Hound' })";

/// Returns the response's status, headers and body. This blocks, so the server must answer HTTP on a
/// thread of its own.
fn curl(invitation: &Invitation, path: &str, options: &[&str]) -> (u32, String, String) {
    let mut command = std::process::Command::new("curl");
    command
        .args(["--silent", "--include", "--path-as-is", "--noproxy", "*", "--max-time", "20"])
        .args(options);
    let out = run_to_end(command.arg(format!("http://{}{path}", invitation.address))).out;
    let (head, body) = out.split_once("\r\n\r\n").unwrap();
    (head[9..12].parse().unwrap(), head.to_lowercase(), body.into())
}

#[test]
fn mods_are_fetched_after_asking_and_only_once_and_a_reload_follows() {
    let dir = TestDir::new();
    let mut party = Party::at_home(HOUND);
    let cache = || dir.path("data/cache/hosts").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let first = party.connect(&party.relay.invitation.clone(), named_hero("Ada"), Some(dir.path("data")));
    party.wait_until("the question", |party| {
        matches!(party.guests[first].status(), GuestStatus::AwaitingConsent(_))
    });
    party.run(2 * SECOND);
    let GuestStatus::AwaitingConsent(wanted) = party.guests[first].status() else {
        panic!("it went on unasked")
    };
    assert_eq!(
        wanted.iter().map(|offer| (offer.id.as_str(), offer.files)).collect::<Vec<_>>(),
        [("test", 2)]
    );
    assert_eq!((party.names().as_str(), cache().count()), ("", 1), "only the manifest has come");

    party.guests[first].allow_download();
    party.wait_until("a welcome", |party| party.guests[first].status() == GuestStatus::Playing);
    let second = party.join_with(named_hero("Bo"), Some(dir.path("data")));
    assert_eq!([first, second].map(|guest| party.guests[guest].files_fetched()), [2, 0]);

    let cached = dir.path(&format!("data/cache/hosts/{}", Digest::of(HOUND.as_bytes())));
    assert!(cached.exists());
    std::fs::write(cached, HOUND.replace("Frost", "False")).unwrap();
    let third = party.join_with(named_hero("Cy"), Some(dir.path("data")));
    assert_eq!(
        party.guests[third].files_fetched(),
        1,
        "a file that was changed in the cache is fetched again"
    );

    party.game.reload(&HOUND.replace("Frost", "Ember"));
    let hound = |party: &Party, guest: usize| {
        party.guests[guest].view().unwrap().content.monsters.get(&"base:bone_hound".into()).name.clone()
    };
    party.wait_until("the reload", |party| {
        [first, second, third].iter().all(|guest| hound(party, *guest) == "Ember Hound")
    });
    assert!(party.guests[first].files_fetched() <= 3);
}

#[test]
fn curl_gets_the_mods_with_the_token_and_nothing_else() {
    let party = Party::at_home(HOUND);
    let invitation = party.server.invitation();
    let token = format!("Authorization: Bearer {}", invitation.key.bearer_token());
    let (status, head, body) = curl(&invitation, "/manifest", &["-H", &token]);
    let tag = format!("\"{}\"", Digest::of(body.as_bytes()));
    assert!(status == 200 && head.contains(&format!("etag: {tag}")) && head.contains("no-cache"), "{head}");
    let again = curl(&invitation, "/manifest", &["-H", &token, "-H", &format!("If-None-Match: {tag}")]);
    assert_eq!((again.0, again.2.as_str()), (304, ""));

    let manifest: Json = serde_json::from_str(&body).unwrap();
    let file = format!("/files/{}", manifest["mods"][1]["sources"][0]["sha256"].as_str().unwrap());
    let (status, head, body) = curl(&invitation, &file, &["-H", &token]);
    assert_eq!((status, body.as_str(), head.contains("immutable")), (200, HOUND, true));

    for path in ["/", "/files/../Cargo.toml", "/files/%2e%2e/Cargo.toml", "/test/init.lua", "/files/"] {
        assert_eq!(curl(&invitation, path, &["-H", &token]).0, 404, "{path}");
    }
    let other = format!("Authorization: Bearer {}", InviteKey::random().unwrap().bearer_token());
    for (options, status) in
        [(vec![], 401), (vec!["-H", &other], 401), (vec!["-H", &token, "-X", "PUT"], 405)]
    {
        assert_eq!(curl(&invitation, &file, &options).0, status, "{options:?}");
    }
}

#[test]
fn a_wrong_key_is_told_so() {
    let mut party = Party::at_home("");
    let forged = Invitation { key: InviteKey::random().unwrap(), ..party.server.invitation() };
    let guest = party.connect(&forged, named_hero("Eve"), None);
    assert_eq!(party.wait_for_end(guest), "the host does not know this invitation; ask for a new one");
    assert_eq!(party.names(), "");
}

/// A game with the mod in the folder `test`, and its manifest as a guest gets it.
fn hosting(dir: &TestDir) -> (Party, Json) {
    let mods =
        ModSet::new(vec![BASE.clone(), ModSource::from_path(&dir.path("test")).read().unwrap()]).unwrap();
    let settings = ["test:depth", "test:dropped", "other:word"].map(|id| (id.into(), 7.into()));
    let rules = LoadedMods::from_set(mods.with_settings(settings.into()), &ART).unwrap().rules;
    let party = Party::open(rules, GameStart::Home, LinkQuality::default());
    let invitation = party.server.invitation();
    let token = format!("Authorization: Bearer {}", invitation.key.bearer_token());
    let manifest = serde_json::from_str(&curl(&invitation, "/manifest", &["-H", &token]).2).unwrap();
    (party, manifest)
}

fn paths(listed: &Json) -> String {
    let files = ["sources", "media"].into_iter().flat_map(|kind| listed[kind].as_array().unwrap());
    files.map(|file| file["path"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

/// Writes a file of that size that takes no room on the disk.
fn sparse(dir: &TestDir, name: &str, bytes: u64) {
    dir.write(name, "");
    std::fs::File::options().write(true).open(dir.path(name)).unwrap().set_len(bytes).unwrap();
}

#[test]
#[cfg(unix)]
fn guests_get_what_is_used_and_nothing_else_gets_in_their_way() {
    use std::os::unix::{ffi::OsStrExt, fs::symlink};
    let dir = TestDir::new();
    dir.write_mod(
        "test",
        "exile.setting('depth', { label = 'Depth', default = 1 })
        -- Others require nothing.
        exile.on('hero_created', function() require 'lib.late' end)
        exile.define.sound('gong', { file = 'gong.wav' })
        exile.define.sound('huge', { file = 'huge.wav' })
        exile.define.model('imp', { extends = 'base:bone_hound', atlas = 'small' })
        exile.define.zone('cell', { extends = 'base:hideout', map = 'maps/cell.tmx' })",
    );
    dir.write("test/lib/late.lua", "return require('lib.later')");
    dir.write("test/maps/cell.tmx", r#"<map><tileset source="set.tsj"/></map>"#);
    let used = ["lib/later.lua", "maps/set.tsj", "gong.wav", "assets/test.small.atlas"];
    let strays =
        ["notes.lua", "tests/a.lua", "maps/old.tmx", "requests/a.png", "b.png", "assets/test.gone.atlas"];
    for name in used.into_iter().chain(strays) {
        dir.write(&format!("test/{name}"), format!("-- {name}"));
    }
    dir.write("test/latin.lua", b"-- caf\xe9");
    dir.write("test/Notes.lua", "");
    dir.write("private/diary.lua", "");
    for name in ["huge.wav", "video.ogg", "dump.lua", "dump.json"] {
        sparse(&dir, &format!("test/{name}"), 70 << 20);
    }
    for (target, link) in
        [("../private", "linked"), ("nowhere", "lost.png"), ("nowhere", "lost.lua"), (".", "circle")]
    {
        symlink(target, dir.path("test").join(link)).unwrap();
    }
    // Some file systems take no such name.
    let _ = std::fs::write(dir.path("test").join(std::ffi::OsStr::from_bytes(b"caf\xe9.png")), "");

    let (mut party, manifest) = hosting(&dir);
    assert_eq!(
        paths(&manifest["mods"][1]),
        "init.lua lib/late.lua lib/later.lua maps/cell.tmx maps/set.tsj mod.toml assets/test.small.atlas gong.wav"
    );
    assert!(!paths(&manifest["mods"][0]).contains("tests/"));
    assert_eq!(manifest["settings"], serde_json::json!({ "test:depth": 7 }));
    party.join_with(named_hero("Ada"), None);
    assert_eq!(party.names(), "Ada");
}

#[test]
#[cfg(unix)]
fn a_mod_that_computes_names_gives_its_own_scripts_and_the_linked_ones_that_it_names() {
    let dir = TestDir::new();
    dir.write_mod(
        "test",
        "for _, name in ipairs({ 'a' }) do require('parts.' .. name) end require('lib.json')",
    );
    dir.write("outside/json/init.lua", "return require(... .. '.deep.parser')");
    for name in [
        "test/parts/a.lua",
        "test/tests/a.lua",
        "outside/json/deep/parser.lua",
        "outside/other.lua",
        "private/a.lua",
    ] {
        dir.write(name, "");
    }
    for (target, link) in [("../outside", "test/lib"), ("../private", "test/reference")] {
        std::os::unix::fs::symlink(target, dir.path(link)).unwrap();
    }
    let expected = "init.lua lib/json/deep/parser.lua lib/json/init.lua mod.toml parts/a.lua";
    assert_eq!(paths(&hosting(&dir).1["mods"][1]), expected);
}

#[test]
fn a_visit_trims_the_cache_by_age_and_by_size_and_keeps_what_it_needs() {
    let dir = TestDir::new();
    let needed = Digest::of(HOUND.as_bytes()).to_string();
    let path = |name: &str| format!("data/cache/hosts/{name}");
    dir.write(&path(&needed), HOUND);
    for (name, mebibytes) in [("ancient", 0), ("older", 300), ("newer", 300)] {
        sparse(&dir, &path(name), mebibytes << 20);
    }
    let ages = [(&*needed, 400), ("ancient", 31), ("older", 2), ("newer", 1)];
    for (name, days) in ages {
        let file = std::fs::File::options().write(true).open(dir.path(&path(name))).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_hours(24 * days)).unwrap();
    }
    Party::at_home(HOUND).join_with(named_hero("Ada"), Some(dir.path("data")));
    assert_eq!(ages.map(|(name, _)| dir.path(&path(name)).exists()), [true, false, false, true]);
}
