//! Zips of mods, and a static host for them on loopback.

use super::binary::TestDir;
use exile_storage::ModPackage;
use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpListener,
    path::PathBuf,
    sync::{Arc, Mutex},
};

/// Writes `site/ID-VERSION.zip`. `more` is the end of its manifest.
pub fn publish(dir: &TestDir, id: &str, version: &str, more: &str) {
    let manifest = format!("id = '{id}'\nname = '{id}'\nversion = '{version}'\napi = 1\n{more}");
    let files =
        vec![("mod.toml".into(), manifest.into()), ("init.lua".into(), format!("-- {version}").into())];
    dir.write(
        &format!("site/{id}-{version}.zip"),
        ModPackage { files, left_out: Vec::new() }.to_zip(id).unwrap(),
    );
}

/// Turns a file's path and bytes into the whole answer.
type Answer = fn(&str, Vec<u8>) -> Vec<u8>;

pub fn whole(_: &str, body: Vec<u8>) -> Vec<u8> {
    [format!("HTTP/1.1 200 OK\r\nContent-Length: {}\r\nConnection: close\r\n\r\n", body.len()).into(), body]
        .concat()
}

/// Serves `site/` until the test's process ends.
pub struct IndexServer {
    pub url: String,
    pub answer: Arc<Mutex<Answer>>,
    pub requests: Arc<Mutex<Vec<String>>>,
}

impl IndexServer {
    pub fn start(dir: &TestDir, tls: Option<rustls::ServerConfig>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url =
            format!("http{}://{}", if tls.is_some() { "s" } else { "" }, listener.local_addr().unwrap());
        let server = Self { url, answer: Arc::new(Mutex::new(whole)), requests: Arc::default() };
        let shared =
            Self { url: String::new(), answer: server.answer.clone(), requests: server.requests.clone() };
        let site = dir.path("site");
        let tls = tls.map(Arc::new);
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                // A client that refuses the answer hangs up.
                let _ = match tls.clone().map(|config| rustls::ServerConnection::new(config).unwrap()) {
                    Some(connection) => {
                        shared.serve(rustls::StreamOwned::new(connection, stream), site.clone())
                    }
                    None => shared.serve(stream, site.clone()),
                };
            }
        });
        server
    }

    fn serve(&self, mut stream: impl Read + Write, site: PathBuf) -> std::io::Result<()> {
        let head: Vec<String> = BufReader::new(&mut stream)
            .lines()
            .map_while(Result::ok)
            .take_while(|line| !line.is_empty())
            .collect();
        let Some(path) = head.first().and_then(|line| line.split(' ').nth(1)) else { return Ok(()) };
        self.requests.lock().unwrap().push(path.into());
        let answer = match std::fs::read(site.join(&path[1..])) {
            Ok(body) => self.answer.lock().unwrap()(path, body),
            Err(_) => b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n".into(),
        };
        stream.write_all(&answer)?;
        stream.flush()
    }
}
