//! What a host offers to browsers: the web build, and WebSockets. `web/tests/browser/` plays through them.

use crate::harness::{party::*, *};
use exile_net::{Invitation, InviteKey, Server, ServerOptions};
use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    time::Duration,
};

/// Sends a request, and returns the head of its answer with the connection.
fn request(invitation: &Invitation, path: &str, headers: &str) -> (String, BufReader<TcpStream>) {
    let mut stream = TcpStream::connect(&invitation.address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    write!(stream, "GET {path} HTTP/1.1\r\nHost: game\r\n{headers}\r\n").unwrap();
    let mut reader = BufReader::new(stream);
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        assert_ne!(reader.read_line(&mut head).unwrap(), 0, "{head}");
    }
    (head, reader)
}

#[test]
fn the_web_build_is_served_to_anyone_and_nothing_beside_it_is() {
    let dir = TestDir::new();
    for name in
        ["web/index.html", "web/files/game-1.wasm", "web/files/game-1.wasm.gz", "web/notes.key", "secret.txt"]
    {
        dir.write(name, name);
    }
    let mut options = ServerOptions::on_loopback(InviteKey::random().unwrap());
    options.address.set_port(0);
    options.web_build = Some(dir.path("web"));
    let server = Server::open(&Game::at_home("").0, options).unwrap();
    let invitation = server.invitation();
    let get = |path: &str, headers: &str| {
        let (head, body) = request(&invitation, path, &format!("Connection: close\r\n{headers}"));
        head + &std::io::read_to_string(body).unwrap()
    };
    assert!(get("/?from=chat", "").ends_with("web/index.html"));
    assert!(get("/files/game-1.wasm", "").ends_with("game-1.wasm"));
    assert!(get("/files/game-1.wasm", "Accept-Encoding: br, gzip\r\n").ends_with("game-1.wasm.gz"));
    for path in ["/notes.key", "/../secret.txt", "/files/../../secret.txt", "/%2e%2e/secret.txt", "/manifest"]
    {
        assert!(get(path, "").starts_with("HTTP/1.1 401"), "{path}");
    }
    assert!(
        get(&format!("/{}", invitation.key), "").contains(&format!("location: /#join={}", invitation.key))
    );
    assert_eq!(invitation.link().parse::<Invitation>().unwrap().to_string(), invitation.to_string());
}

#[test]
fn a_websocket_needs_the_token_and_is_closed_for_an_oversized_message() {
    let party = Party::at_home("");
    let invitation = party.server.invitation();
    let upgrade = |token: &str| {
        let headers = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
            Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Protocol: ";
        request(&invitation, "/game", &format!("{headers}{token}\r\n"))
    };
    assert!(upgrade(&InviteKey::random().unwrap().bearer_token()).0.starts_with("HTTP/1.1 401"));

    let (head, mut socket) = upgrade(&invitation.key.bearer_token());
    assert!(head.starts_with("HTTP/1.1 101"), "{head}");
    let ping = [0x89, 0x80, 0, 0, 0, 0];
    socket.get_mut().write_all(&ping).unwrap();
    let mut pong = [0; 2];
    socket.read_exact(&mut pong).unwrap();
    assert_eq!(pong, [0x8a, 0]);
    let header_of_64_kib = [0x82, 0xfe, 0xff, 0xff, 0, 0, 0, 0];
    socket.get_mut().write_all(&[&header_of_64_kib[..], &ping].concat()).unwrap();
    assert_eq!(socket.read(&mut pong).unwrap(), 0);
}
