//! How a server is set up.

use crate::{DEFAULT_PORT, InviteKey};
use std::net::{Ipv4Addr, SocketAddr};

#[derive(Clone)]
pub struct ServerOptions {
    /// The address for both UDP and TCP. Port 0 picks a free port.
    pub address: SocketAddr,
    pub key: InviteKey,
    /// The side of an interest cell, in tiles.
    pub cell_size: u16,
    /// The folder of the browser build, which is then served to anyone who asks.
    pub web_build: Option<std::path::PathBuf>,
}

impl ServerOptions {
    pub const DEFAULT_CELL_SIZE: u16 = 16;

    pub fn on_loopback(key: InviteKey) -> Self {
        Self {
            address: (Ipv4Addr::LOCALHOST, DEFAULT_PORT).into(),
            key,
            cell_size: Self::DEFAULT_CELL_SIZE,
            web_build: None,
        }
    }
}
