//! The editor's end: a thread reads its requests, and any thread can send to it.

use super::framing::{read_message, write_message};
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};
use std::{
    io::{self, BufRead, Write},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, SyncSender, sync_channel},
    },
};

const MAX_WAITING_REQUESTS: usize = 64;

#[derive(Clone)]
pub struct Request {
    pub seq: i64,
    pub command: String,
    pub arguments: Json,
}

pub enum Incoming {
    Request(Request),
    /// The editor has gone.
    Closed,
}

#[derive(Default)]
struct Stream {
    writer: Option<Box<dyn Write + Send>>,
    last_seq: u64,
}

/// Sends to the editor, if there is one.
#[derive(Clone, Default)]
pub struct Outlet(Arc<Mutex<Stream>>);

#[derive(Default)]
struct Flags {
    has_mail: AtomicBool,
    /// Whether a waiting request should end a search of the past.
    is_interrupted: AtomicBool,
}

/// Hands requests to the game's thread.
pub struct Inlet {
    sender: SyncSender<Incoming>,
    flags: Arc<Flags>,
    pub outlet: Outlet,
}

pub struct Connection {
    inbox: Receiver<Incoming>,
    flags: Arc<Flags>,
    pub outlet: Outlet,
}

/// Shows what is written to it in the editor's console.
#[derive(Clone)]
pub struct Console {
    outlet: Outlet,
    category: &'static str,
}

impl Request {
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, String> {
        let arguments = if self.arguments.is_null() { json!({}) } else { self.arguments.clone() };
        serde_json::from_value(arguments)
            .map_err(|error| format!("the arguments of `{}` are wrong: {error}", self.command))
    }
}

impl Outlet {
    pub fn connect(&self, writer: Option<Box<dyn Write + Send>>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Stream { writer, last_seq: 0 };
    }

    /// Sends an object under the next number.
    pub fn send(&self, mut message: Json) {
        let stream = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(writer) = &mut stream.writer else { return };
        let Some(fields) = message.as_object_mut() else { return };
        stream.last_seq += 1;
        fields.insert("seq".into(), stream.last_seq.into());
        // The reader notices an editor that has gone.
        let _ = write_message(writer, &message);
    }

    pub fn respond(&self, request: &Request, result: Result<Json, String>) {
        let mut response = json!({ "type": "response", "request_seq": request.seq, "command": request.command, "success": result.is_ok() });
        match result {
            Ok(body) => response["body"] = body,
            Err(message) => {
                response["body"] =
                    json!({ "error": { "id": 1, "format": "{_text}", "variables": { "_text": message } } });
                response["message"] = message.into();
            }
        }
        self.send(response);
    }

    pub fn event(&self, name: &str, body: Json) {
        self.send(json!({ "type": "event", "event": name, "body": body }));
    }

    /// Writes a line of the debugger's own to the console.
    pub fn say(&self, text: &str) {
        self.event("output", json!({ "category": "console", "output": format!("{text}\n") }));
    }

    pub fn console(&self, category: &'static str) -> Console {
        Console { outlet: self.clone(), category }
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.outlet
            .event("output", json!({ "category": self.category, "output": String::from_utf8_lossy(bytes) }));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Inlet {
    /// Passes requests on until the stream ends, and answers what is no request.
    pub fn read_all(&self, mut stream: impl BufRead) {
        let refuse = |message: &Json, why: String| {
            let command = message["command"].as_str().unwrap_or_default().into();
            let request =
                Request { seq: message["seq"].as_i64().unwrap_or(0), command, arguments: Json::Null };
            self.outlet.respond(&request, Err(why));
        };
        loop {
            match read_message(&mut stream) {
                Ok(Ok(message)) => {
                    match (message["type"].as_str(), message["seq"].as_i64(), message["command"].as_str()) {
                        (Some("request"), Some(seq), Some(command)) => {
                            let arguments = message["arguments"].clone();
                            self.pass(Incoming::Request(Request { seq, command: command.into(), arguments }));
                        }
                        _ => refuse(
                            &message,
                            "a message must have the `type` \"request\", a `seq` and a `command`".into(),
                        ),
                    }
                }
                Ok(Err(why)) => refuse(&Json::Null, why),
                Err(error) => {
                    if error.kind() == io::ErrorKind::InvalidData {
                        refuse(&Json::Null, error.to_string());
                    }
                    return self.pass(Incoming::Closed);
                }
            }
        }
    }

    fn pass(&self, incoming: Incoming) {
        let interrupts = match &incoming {
            Incoming::Request(request) => ["pause", "disconnect", "terminate"].contains(&&*request.command),
            Incoming::Closed => true,
        };
        self.flags.is_interrupted.fetch_or(interrupts, Ordering::SeqCst);
        // This fails only when the program ends.
        let _ = self.sender.send(incoming);
        self.flags.has_mail.store(true, Ordering::SeqCst);
    }
}

impl Connection {
    pub fn new() -> (Self, Inlet) {
        let (sender, inbox) = sync_channel(MAX_WAITING_REQUESTS);
        let flags = Arc::<Flags>::default();
        let outlet = Outlet::default();
        (Self { inbox, flags: flags.clone(), outlet: outlet.clone() }, Inlet { sender, flags, outlet })
    }

    pub fn wait(&self) -> Incoming {
        self.inbox.recv().unwrap_or(Incoming::Closed)
    }

    /// What has come, without waiting. It is cheap enough for every line.
    pub fn poll(&self) -> Option<Incoming> {
        if !self.flags.has_mail.load(Ordering::Relaxed) {
            return None;
        }
        self.flags.has_mail.store(false, Ordering::SeqCst);
        let incoming = self.inbox.try_recv().ok()?;
        self.flags.has_mail.store(true, Ordering::SeqCst);
        Some(incoming)
    }

    pub fn is_interrupted(&self) -> bool {
        self.flags.is_interrupted.load(Ordering::SeqCst)
    }

    pub fn clear_interruption(&self) {
        self.flags.is_interrupted.store(false, Ordering::SeqCst);
    }
}
