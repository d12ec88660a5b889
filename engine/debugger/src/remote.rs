//! Attaching to a running window. The window listens on loopback, and `freeexile debug` passes messages on to it.

use crate::protocol::{Connection, Incoming, Inlet, Request, arguments::Attach, read_message, write_message};
use anyhow::{Context, Result, ensure};
use exile_os::{
    files::{self, Access},
    threads::spawn_thread,
};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::{
    io::{BufReader, Read, Write},
    net::{Ipv4Addr, Shutdown, TcpListener, TcpStream},
    path::{Path, PathBuf},
    time::Duration,
};

const TICKET_FILE: &str = "debug.json";
const TOKEN_BYTES: usize = 32;
/// The window's answer to the right token.
const WELCOME: [u8; 1] = *b"\n";
const GREETING_TIMEOUT: Duration = Duration::from_secs(3);

/// What it takes to attach. Only the user who runs the window can read its file.
#[derive(Deserialize, PartialEq, Serialize)]
struct Ticket {
    port: u16,
    token: String,
}

/// Removes the ticket's file when it is dropped.
pub struct Listening {
    path: PathBuf,
    ticket: Ticket,
}

impl Ticket {
    fn read(path: &Path) -> Result<Self> {
        Ok(serde_json::from_slice(&files::read(path)?)?)
    }
}

impl Drop for Listening {
    fn drop(&mut self) {
        // A window that started later may have replaced it. A file that stays names a port where nobody listens.
        if Ticket::read(&self.path).is_ok_and(|ticket| ticket == self.ticket) {
            let _ = files::remove_file(&self.path);
        }
    }
}

fn serve_editor(mut stream: TcpStream, token: &str, inlet: &Inlet) -> Result<()> {
    stream.set_read_timeout(Some(GREETING_TIMEOUT))?;
    let mut given = [0; TOKEN_BYTES];
    stream.read_exact(&mut given)?;
    // Every byte is compared, so that the time taken gives none away.
    ensure!(
        given.iter().zip(token.bytes()).fold(0, |differences, (one, other)| differences | one ^ other) == 0
    );
    stream.set_read_timeout(None)?;
    stream.set_nodelay(true)?;
    stream.write_all(&WELCOME)?;
    inlet.outlet.connect(Some(Box::new(stream.try_clone()?)));
    inlet.read_all(BufReader::new(stream));
    inlet.outlet.connect(None);
    Ok(())
}

/// Takes one editor after another.
pub fn listen(data_dir: &Path, inlet: Inlet) -> Result<Listening> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).context("cannot listen for a debugger")?;
    let token = format!("{:016x}{:016x}", exile_os::random_u64()?, exile_os::random_u64()?);
    let ticket = Ticket { port: listener.local_addr()?.port(), token: token.clone() };
    let path = data_dir.join(TICKET_FILE);
    files::create_dir_all(data_dir)
        .and_then(|()| files::write_atomically(&path, json!(ticket).to_string().as_bytes(), Access::Private))
        .with_context(|| format!("cannot write {}", path.display()))?;
    spawn_thread("debugger", None, move || {
        for stream in listener.incoming().flatten() {
            // Whoever lacks the token learns nothing.
            let _ = serve_editor(stream, &token, &inlet);
        }
    })?;
    Ok(Listening { path, ticket })
}

pub fn connect(attach: Attach, default_data_dir: Option<&Path>) -> Result<TcpStream> {
    const ADVICE: &str = "start the game with `freeexile play --debuggable`";
    let ticket = match (attach.port, attach.token) {
        (Some(port), Some(token)) => Ticket { port, token },
        (None, None) => {
            let path = attach
                .data_dir
                .as_deref()
                .or(default_data_dir)
                .context("give a `dataDir`")?
                .join(TICKET_FILE);
            Ticket::read(&path)
                .with_context(|| format!("no window can be attached to; {ADVICE}: {}", path.display()))?
        }
        _ => anyhow::bail!("give both `port` and `token`, or neither"),
    };
    let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, ticket.port))
        .with_context(|| format!("no window listens on port {}; {ADVICE}", ticket.port))?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(2 * GREETING_TIMEOUT))?;
    stream.write_all(ticket.token.as_bytes())?;
    let mut answer = [0];
    ensure!(
        stream.read_exact(&mut answer).is_ok() && answer == WELCOME,
        "the window has refused the token, or another editor is attached to it"
    );
    stream.set_read_timeout(None)?;
    Ok(stream)
}

/// Passes messages both ways until the editor leaves. `answered` has the requests that came before `attach`.
pub fn relay(connection: &Connection, mut stream: TcpStream, answered: Vec<Request>) -> Result<()> {
    /// Stands for the number of a request whose answer the editor has had.
    const ANSWERED: i64 = -1;
    let outlet = connection.outlet.clone();
    let mut answers = BufReader::new(stream.try_clone()?);
    let passing_back = spawn_thread("debugger", None, move || {
        while let Ok(Ok(message)) = read_message(&mut answers) {
            if message["request_seq"] != ANSWERED && message["event"] != "initialized" {
                outlet.send(message);
            }
        }
        outlet.event("terminated", json!({}));
    })?;
    let mut pass = |seq: i64, request: &Request| {
        let message = json!({ "seq": seq, "type": "request", "command": request.command, "arguments": request.arguments });
        !passing_back.is_finished() && write_message(&mut stream, &message).is_ok()
    };
    for request in &answered {
        pass(ANSWERED, request);
    }
    while let Incoming::Request(request) = connection.wait() {
        if ["disconnect", "terminate"].contains(&&*request.command) {
            connection.outlet.respond(&request, Ok(json!({})));
            break;
        } else if !pass(request.seq, &request) {
            connection.outlet.respond(&request, Err("the window has closed".into()));
        }
    }
    // The window may have gone already.
    let _ = stream.shutdown(Shutdown::Both);
    passing_back.join().map_err(|_| anyhow::anyhow!("passing on the window's messages has failed"))
}
