//! Messages over UDP. netcode authenticates and encrypts packets; renet splits, orders and resends messages.

mod client_socket;
mod connection;
#[cfg(not(target_family = "wasm"))]
mod direct_route;
mod netcode;
mod route;
mod server_socket;

pub use client_socket::ClientSocket;
pub use connection::{Channel, PeerConnection};
#[cfg(not(target_family = "wasm"))]
pub(crate) use direct_route::connect_udp;
#[cfg(not(target_family = "wasm"))]
pub use direct_route::direct_route;
pub use netcode::Handshake;
pub use route::{DatagramSocket, HttpRequest, HttpResponse, Route};
pub use server_socket::{ConnectionEvent, ServerSocket};

/// A browser has no sockets. Its page brings a route of its own.
#[cfg(target_family = "wasm")]
pub fn direct_route(_: &crate::Invitation) -> anyhow::Result<std::sync::Arc<dyn Route>> {
    anyhow::bail!("this platform has no UDP")
}
