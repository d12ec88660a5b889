//! Messages over UDP. netcode authenticates and encrypts packets; renet splits, orders and resends messages.

mod client_socket;
mod connection;
mod netcode;
mod server_socket;

pub use client_socket::ClientSocket;
pub use connection::{Channel, PeerConnection};
pub use netcode::Handshake;
pub use server_socket::{ConnectionEvent, ServerSocket};
