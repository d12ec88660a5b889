//! The Debug Adapter Protocol's messages, and the connection that carries them.

pub mod arguments;
mod connection;
mod framing;

pub use connection::{Connection, Console, Incoming, Inlet, Request};
pub use framing::{read_message, write_message};
