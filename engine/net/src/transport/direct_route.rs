//! The route of a desktop's guest: UDP, and blocking HTTP.

use super::route::{DatagramSocket, HttpRequest, HttpResponse, Route};
use crate::Invitation;
use anyhow::Result;
use std::{
    io,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket},
    pin::Pin,
    sync::Arc,
    time::Duration,
};
use ureq::{Agent, http::StatusCode};

struct DirectRoute {
    server: SocketAddr,
    agent: Agent,
}

pub fn direct_route(invitation: &Invitation) -> Result<Arc<dyn Route>> {
    let seconds = |count| Some(Duration::from_secs(count));
    let config = Agent::config_builder()
        .proxy(None)
        .max_redirects(0)
        .http_status_as_error(false)
        .timeout_connect(seconds(5))
        .timeout_recv_response(seconds(10))
        .timeout_per_read(seconds(20));
    Ok(Arc::new(DirectRoute { server: invitation.resolve()?, agent: config.build().into() }))
}

/// Opens a non-blocking socket that talks only to `server`.
pub fn connect_udp(server: SocketAddr) -> io::Result<UdpSocket> {
    let local_ip: IpAddr = match server.ip() {
        loopback if loopback.is_loopback() => loopback,
        IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
        IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
    };
    let socket = UdpSocket::bind((local_ip, 0))?;
    socket.connect(server)?;
    socket.set_nonblocking(true)?;
    Ok(socket)
}

impl Route for DirectRoute {
    fn address(&self) -> String {
        self.server.to_string()
    }

    fn open_socket(&self) -> io::Result<Box<dyn DatagramSocket>> {
        Ok(Box::new(connect_udp(self.server)?))
    }

    fn silence_hint(&self) -> &'static str {
        "over UDP; its port must be open for TCP and UDP"
    }

    fn get(&self, request: HttpRequest) -> Pin<Box<dyn Future<Output = Result<HttpResponse>> + Send>> {
        let mut call = self.agent.get(format!("http://{}/{}", self.server, request.path));
        for (name, value) in request.headers {
            call = call.header(name, value);
        }
        Box::pin(async move {
            let mut response = call.call()?;
            let body = match response.status() {
                StatusCode::OK => {
                    response.body_mut().with_config().limit(request.max_bytes + 1).read_to_vec()?
                }
                _ => Vec::new(),
            };
            Ok(HttpResponse { status: response.status().as_u16(), body })
        })
    }
}

impl DatagramSocket for UdpSocket {
    fn send(&self, datagram: &[u8]) {
        let _ = UdpSocket::send(self, datagram);
    }

    fn recv(&self, buffer: &mut [u8]) -> io::Result<usize> {
        UdpSocket::recv(self, buffer)
    }
}
