//! The host's mods on their way to guests.

use crate::{harness::*, party::*};
use exile_net::{Digest, Invitation, Key, Status};
use serde_json::Value as Json;

const HOUND: &str = "exile.patch.monster('bone_hound', { name = 'Frost Hound' })";

/// The status, the headers and the body. The server must be one that answers on a thread of its own.
fn curl(invitation: &Invitation, path: &str, options: &[&str]) -> (u32, String, String) {
    let mut command = std::process::Command::new("curl");
    command
        .args(["--silent", "--include", "--path-as-is", "--noproxy", "*", "--max-time", "20"])
        .args(options);
    let out = finish(command.arg(format!("http://{}{path}", invitation.address))).out;
    let (head, body) = out.split_once("\r\n\r\n").unwrap();
    (head[9..12].parse().unwrap(), head.to_lowercase(), body.into())
}

#[test]
fn mods_are_fetched_after_asking_and_only_once_and_a_reload_follows() {
    let (desk, mut party) = (Desk::new(), Party::at_home(HOUND));
    let cache = || desk.path("data/cache/hosts").read_dir().unwrap().map(|it| it.unwrap().path());
    let first = party.call(&party.relay.invitation.clone(), named("Ada"), Some(desk.path("data")));
    party.until("the question", |party| matches!(party.guests[first].status(), Status::Asking(_)));
    party.run(2 * SECOND);
    let Status::Asking(wanted) = party.guests[first].status() else { panic!("it went on unasked") };
    assert_eq!(wanted.iter().map(|it| (it.id.as_str(), it.files)).collect::<Vec<_>>(), [("test", 2)]);
    assert_eq!((party.names().as_str(), cache().count()), ("", 1), "only the manifest has come");

    party.guests[first].allow();
    party.until("a welcome", |party| party.guests[first].status() == Status::Playing);
    let second = party.bring(named("Bo"), Some(desk.path("data")));
    assert_eq!([first, second].map(|guest| party.guests[guest].files_fetched()), [2, 0]);

    let cached = desk.path(&format!("data/cache/hosts/{}", Digest::of(HOUND.as_bytes())));
    assert!(cached.exists());
    std::fs::write(cached, HOUND.replace("Frost", "False")).unwrap();
    let third = party.bring(named("Cy"), Some(desk.path("data")));
    assert_eq!(
        party.guests[third].files_fetched(),
        1,
        "a file that was changed in the cache is fetched again"
    );

    party.game.reload(&HOUND.replace("Frost", "Ember"));
    let hound = |party: &Party, guest: usize| {
        party.guests[guest].view().unwrap().content.monsters.get(&"base:bone_hound".into()).name.clone()
    };
    party.until("the reload", |party| {
        [first, second, third].iter().all(|it| hound(party, *it) == "Ember Hound")
    });
    assert!(party.guests[first].files_fetched() <= 3);
}

#[test]
fn curl_gets_the_mods_with_the_token_and_nothing_else() {
    let party = Party::at_home(HOUND);
    let invitation = party.server.invitation();
    let token = format!("Authorization: Bearer {}", invitation.key.token());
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
    let other = format!("Authorization: Bearer {}", Key::random().unwrap().token());
    for (options, status) in
        [(vec![], 401), (vec!["-H", &other], 401), (vec!["-H", &token, "-X", "PUT"], 405)]
    {
        assert_eq!(curl(&invitation, &file, &options).0, status, "{options:?}");
    }
}

#[test]
fn a_wrong_key_is_told_so() {
    let mut party = Party::at_home("");
    let forged = Invitation { key: Key::random().unwrap(), ..party.server.invitation() };
    let guest = party.call(&forged, named("Eve"), None);
    assert_eq!(party.ending(guest), "the host does not know this invitation; ask for a new one");
    assert_eq!(party.names(), "");
}
