//! `serve` and `join` as processes of their own.

use crate::harness::{
    party::SMALL_MAP,
    relay::{BAD_LINK, Relay},
    server_process::*,
    *,
};
use std::time::{Duration, Instant};

#[test]
fn a_bad_invitation_or_a_taken_port_is_explained() {
    let dir = TestDir::new();
    dir.run("join 127.0.0.1:1/abc --bot --no-window")
        .expect_error("a key has 32 characters, and this one has 3");
    dir.run("join nonsense --bot --no-window").expect_error("an invitation looks like");
    let server = ServerProcess::start(&dir, &[]);
    let address = server.invitation.address.clone();
    let invitation = server.invitation.to_string();
    dir.run(&format!("serve --seconds 1 --listen {address}"))
        .expect_error(&format!("cannot listen on {address}"));
    drop(server);
    dir.run(&format!("join {invitation} --bot --no-window")).expect_error("no game answers at");
}

#[cfg(unix)]
#[test]
fn a_server_saves_its_world_when_it_is_told_to_end_and_resumes_it() {
    let dir = TestDir::new();
    let counter = "exile.on('scripts_reloaded', function()
      exile.state.starts = (exile.state.starts or 1) + 1
      print('start', exile.state.starts)
    end)";
    dir.write_mod("counter", counter);
    let run = |arguments: &[&str], signal_name: &str| {
        let mut server = ServerProcess::start(&dir, &[&["--mod", "counter"], arguments].concat());
        signal(&server.process, signal_name);
        assert!(server.process.wait().unwrap().success(), "{signal_name}");
        let log = std::fs::read_to_string(dir.path("server.log")).unwrap();
        log.lines().find_map(|line| line.strip_prefix("[counter] start\t")?.parse::<u32>().ok())
    };
    assert_eq!([run(&[], "TERM"), run(&[], "HUP"), run(&[], "INT")], [None, Some(2), Some(3)]);
    assert_eq!([run(&["--zone", "uncharted"], "TERM"), run(&[], "TERM")], [None, Some(4)]);
    assert_eq!([run(&["--new-world"], "TERM"), run(&[], "TERM")], [None, Some(2)]);

    let mut first = ServerProcess::start(&dir, &["--mod", "counter"]);
    let mut second = ServerProcess::start(&dir, &["--mod", "counter"]);
    for server in [&mut first, &mut second] {
        signal(&server.process, "TERM");
        assert!(server.process.wait().unwrap().success());
    }
    assert_eq!(run(&[], "TERM"), Some(4));

    dir.write("counter/mod.toml", manifest("counter").replace("1.0.0", "0.9.0"));
    dir.run("serve --listen 127.0.0.1:0 --seconds 1 --mod counter").expect_error("--accept-older-mods");
    assert_eq!(run(&["--accept-older-mods"], "TERM"), Some(5));
}

mod slow {
    use super::*;

    #[test]
    fn a_server_and_four_bots_clear_a_map_on_a_bad_network() {
        let dir = TestDir::new();
        let homes = [(); 4].map(|()| TestDir::new());
        // The gate waits for all four, or the game might end before the slowest has joined.
        dir.write_mod(
            "small",
            &SMALL_MAP.replace("zone.kills >= 8", "zone.kills >= 8 and #exile.heroes() == 4"),
        );
        let mut server = ServerProcess::start(&dir, &["--mod", "small", "--until", "cleared"]);
        let unasked = homes[0].run(&format!("join {} --bot --no-window", server.invitation));
        unasked.expect_error("the host has mods that you lack (Test 1.0.0); add --accept-mods");

        let mut relay = Relay::new(&server.invitation, BAD_LINK);
        let start = Instant::now();
        let line = format!("join {} --bot --no-window --accept-mods --json", relay.invitation);
        std::thread::scope(|scope| {
            let bots = homes.each_ref().map(|home| scope.spawn(|| home.run(&line)));
            while !bots.iter().all(|bot| bot.is_finished()) {
                relay.pump(start.elapsed());
                std::thread::sleep(Duration::from_millis(3));
            }
            for result in bots.map(|bot| bot.join().unwrap().json()) {
                assert_eq!(
                    result,
                    serde_json::json!({ "ending": "the host has ended the game", "files_fetched": 2 })
                );
            }
        });
        let status = server.process.wait().unwrap();
        let log = std::fs::read_to_string(dir.path("server.log")).unwrap();
        assert!(
            status.success() && log.matches("has joined").count() == 4 && !log.contains("failed"),
            "{log}"
        );
    }
}
