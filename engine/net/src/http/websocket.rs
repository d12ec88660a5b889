//! Passes a browser's WebSocket messages to the game's own UDP port as datagrams, and back. Such a guest thus meets
//! the same admission, encryption and limits as any other.

use crate::transport::connect_udp;
use anyhow::Result;
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use renetcode::NETCODE_MAX_PACKET_BYTES;
use std::{
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    time::Duration,
};
use tokio::{net::UdpSocket, time::timeout};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Message,
        protocol::{Role, WebSocketConfig},
    },
};

/// The game answers a guest several times a second, so this much silence means that it has none here.
const MAX_SILENCE: Duration = Duration::from_secs(15);

/// The address at which this computer reaches a port that listens on `address`.
fn own_address(mut address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    address
}

/// Runs until either side closes or falls silent.
pub async fn relay(upgrade: OnUpgrade, game: SocketAddr) -> Result<()> {
    let limit = Some(NETCODE_MAX_PACKET_BYTES);
    let config = WebSocketConfig::default()
        .max_message_size(limit)
        .max_frame_size(limit)
        .read_buffer_size(8 << 10)
        .write_buffer_size(0)
        .max_write_buffer_size(64 << 10);
    let stream = TokioIo::new(upgrade.await?);
    let (mut sink, mut messages) =
        WebSocketStream::from_raw_socket(stream, Role::Server, Some(config)).await.split();
    let udp = UdpSocket::from_std(connect_udp(own_address(game))?)?;
    let to_game = async {
        while let Some(message) = messages.next().await {
            if let Message::Binary(datagram) = message? {
                udp.send(&datagram).await?;
            }
        }
        Ok(())
    };
    // While a slow browser holds this up, the socket's buffer overflows, which the game takes for packet loss.
    let to_browser = async {
        let mut buffer = [0; NETCODE_MAX_PACKET_BYTES];
        loop {
            let length = timeout(MAX_SILENCE, udp.recv(&mut buffer)).await??;
            timeout(MAX_SILENCE, sink.send(Message::binary(buffer[..length].to_vec()))).await??;
        }
    };
    tokio::select! {
        result = to_game => result,
        result = to_browser => result,
    }
}
