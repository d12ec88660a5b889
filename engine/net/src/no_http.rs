//! Stands in for the module `http` in a browser, which cannot listen.

use crate::{InviteKey, mods::PublishedMods};
use std::{io, net::TcpListener, path::Path, sync::Arc};

pub enum HttpServer {}

impl HttpServer {
    pub fn open(_: TcpListener, _: &InviteKey, _: PublishedMods, _: Option<&Path>) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn published(&self) -> Arc<PublishedMods> {
        match *self {}
    }

    pub fn publish(&self, _: PublishedMods) {}
}
