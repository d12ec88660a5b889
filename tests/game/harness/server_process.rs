//! A server in a process of its own.

use super::binary::{TestDir, run_to_end};
use exile_net::Invitation;
use serde_json::Value as Json;
use std::{
    io::{BufRead, BufReader},
    process::{Child, Stdio},
};

/// A `freeexile serve` process on a free loopback port. It is killed when this is dropped.
pub struct ServerProcess {
    pub process: Child,
    pub invitation: Invitation,
}

impl ServerProcess {
    pub fn start(dir: &TestDir, arguments: &[&str]) -> Self {
        let usual = ["serve", "--json", "--listen", "127.0.0.1:0", "--seed", "1", "--seconds", "400"];
        let log = std::fs::File::create(dir.path("server.log")).unwrap();
        let mut process =
            dir.command(&[&usual, arguments].concat()).stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let greeting: Json = serde_json::from_str(&line).unwrap();
        Self { process, invitation: greeting["invitation"].as_str().unwrap().parse().unwrap() }
    }
}

/// Sends the named signal, such as `TERM`, to a child process.
#[cfg(unix)]
pub fn signal(process: &Child, name: &str) {
    assert_eq!(
        run_to_end(std::process::Command::new("kill").args(["-s", name, &process.id().to_string()])).code,
        0
    );
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
