//! How a guest reaches one host: with datagrams for the game, and with HTTP for its mods.

use anyhow::Result;
use std::{io, pin::Pin};

pub trait Route: Send + Sync {
    /// The host's address, for messages and to tell hosts apart.
    fn address(&self) -> String;

    fn open_socket(&self) -> io::Result<Box<dyn DatagramSocket>>;

    /// What a player can do when HTTP works and datagrams get no answer.
    fn silence_hint(&self) -> &'static str;

    /// It must follow no redirect, since only this host may see the token. An error means that no answer came.
    fn get(&self, request: HttpRequest) -> Pin<Box<dyn Future<Output = Result<HttpResponse>> + Send>>;
}

/// A socket that talks to one host, and never blocks. A failure counts as a lost datagram.
pub trait DatagramSocket: Send {
    fn send(&self, datagram: &[u8]);

    /// The length of the next datagram, or `WouldBlock`.
    fn recv(&self, buffer: &mut [u8]) -> io::Result<usize>;
}

pub struct HttpRequest {
    /// Without the first slash.
    pub path: String,
    pub headers: Vec<(&'static str, String)>,
    /// A longer body is an error.
    pub max_bytes: u64,
}

pub struct HttpResponse {
    pub status: u16,
    pub body: Vec<u8>,
}
