//! `serve` and `join` as processes of their own.

use crate::{
    harness::*,
    party::SMALL_MAP,
    relay::{Relay, STORM},
};
use exile_net::Invitation;
use serde_json::Value as Json;
use std::{
    io::{BufRead, BufReader},
    process::{Child, Stdio},
    time::{Duration, Instant},
};

/// A `serve` on a free port, which ends with the test.
pub struct Served {
    process: Child,
    pub invitation: Invitation,
}

impl Served {
    pub fn start(desk: &Desk, arguments: &[&str]) -> Self {
        let usual = ["serve", "--json", "--listen", "127.0.0.1:0", "--seed", "1", "--seconds", "400"];
        let log = std::fs::File::create(desk.path("server.log")).unwrap();
        let mut process =
            desk.command(&[&usual, arguments].concat()).stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let said: Json = serde_json::from_str(&line).unwrap();
        Self { process, invitation: said["invitation"].as_str().unwrap().parse().unwrap() }
    }
}

#[cfg(unix)]
pub fn signal(process: &Child, name: &str) {
    assert_eq!(
        finish(std::process::Command::new("kill").args(["-s", name, &process.id().to_string()])).code,
        0
    );
}

impl Drop for Served {
    fn drop(&mut self) {
        let _ = (self.process.kill(), self.process.wait());
    }
}

#[test]
fn a_server_and_four_bots_clear_a_map_on_a_bad_network() {
    let (desk, homes) = (Desk::new(), [(); 4].map(|()| Desk::new()));
    desk.write_mod("small", SMALL_MAP);
    let mut served = Served::start(&desk, &["--mod", "small", "--until", "cleared"]);
    let unasked = homes[0].run(&format!("join {} --bot --no-window", served.invitation));
    unasked.is_refusal("the host has mods that you lack (Test 1.0.0); add --accept-mods");

    let (mut relay, start) = (Relay::new(&served.invitation, STORM), Instant::now());
    let line = format!("join {} --bot --no-window --accept-mods --json", relay.invitation);
    std::thread::scope(|scope| {
        let bots = homes.each_ref().map(|home| scope.spawn(|| home.run(&line)));
        while !bots.iter().all(|bot| bot.is_finished()) {
            relay.pump(start.elapsed());
            std::thread::sleep(Duration::from_millis(3));
        }
        for said in bots.map(|bot| bot.join().unwrap().json()) {
            assert_eq!(
                said,
                serde_json::json!({ "ending": "the host has ended the game", "files_fetched": 2 })
            );
        }
    });
    let (status, log) =
        (served.process.wait().unwrap(), std::fs::read_to_string(desk.path("server.log")).unwrap());
    assert!(status.success() && log.matches("has joined").count() == 4 && !log.contains("failed"), "{log}");
}

#[test]
fn a_bad_invitation_or_a_taken_port_is_explained() {
    let desk = Desk::new();
    desk.run("join 127.0.0.1:1/abc --bot --no-window")
        .is_refusal("a key has 32 characters, and this one has 3");
    desk.run("join nonsense --bot --no-window").is_refusal("an invitation looks like");
    let served = Served::start(&desk, &[]);
    let (address, invitation) = (served.invitation.address.clone(), served.invitation.to_string());
    desk.run(&format!("serve --seconds 1 --listen {address}"))
        .is_refusal(&format!("cannot listen on {address}"));
    drop(served);
    desk.run(&format!("join {invitation} --bot --no-window")).is_refusal("no game answers at");
}

#[cfg(unix)]
#[test]
fn a_server_saves_its_world_when_it_is_told_to_end_and_resumes_it() {
    let desk = Desk::new();
    let counter = "exile.on('scripts_reloaded', function()
      exile.state.starts = (exile.state.starts or 1) + 1
      print('start', exile.state.starts)
    end)";
    desk.write_mod("counter", counter);
    let run = |arguments: &[&str], ending: &str| {
        let mut served = Served::start(&desk, &[&["--mod", "counter"], arguments].concat());
        signal(&served.process, ending);
        assert!(served.process.wait().unwrap().success(), "{ending}");
        let log = std::fs::read_to_string(desk.path("server.log")).unwrap();
        log.lines().find_map(|line| line.strip_prefix("[counter] start\t")?.parse::<u32>().ok())
    };
    assert_eq!([run(&[], "TERM"), run(&[], "HUP"), run(&[], "INT")], [None, Some(2), Some(3)]);
    assert_eq!([run(&["--zone", "uncharted"], "TERM"), run(&[], "TERM")], [None, Some(4)]);
    assert_eq!([run(&["--new-world"], "TERM"), run(&[], "TERM")], [None, Some(2)]);

    let mut first = Served::start(&desk, &["--mod", "counter"]);
    let mut second = Served::start(&desk, &["--mod", "counter"]);
    for served in [&mut first, &mut second] {
        signal(&served.process, "TERM");
        assert!(served.process.wait().unwrap().success());
    }
    assert_eq!(run(&[], "TERM"), Some(4));

    desk.write("counter/mod.toml", manifest("counter").replace("1.0.0", "0.9.0"));
    desk.run("serve --listen 127.0.0.1:0 --seconds 1 --mod counter").is_refusal("--accept-older-mods");
    assert_eq!(run(&["--accept-older-mods"], "TERM"), Some(5));
}
