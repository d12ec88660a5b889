//! A proxy on loopback between guests and a server. It delays, drops and duplicates their UDP packets, and
//! passes TCP through.

use exile_net::Invitation;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use std::{
    collections::BTreeMap,
    net::{Shutdown, SocketAddr, TcpListener, TcpStream, UdpSocket},
    time::Duration,
};

/// What happens to each packet, in each direction.
#[derive(Clone, Copy, Default)]
pub struct LinkQuality {
    pub delay_ms: u64,
    /// The largest random extra delay, which reorders packets.
    pub jitter_ms: u64,
    pub loss: f64,
    pub duplication: f64,
}

pub const BAD_LINK: LinkQuality = LinkQuality { delay_ms: 150, jitter_ms: 50, loss: 0.1, duplication: 0.1 };
pub const DEAD_LINK: LinkQuality = LinkQuality { loss: 1.0, ..BAD_LINK };

struct Packet {
    due: Duration,
    guest: SocketAddr,
    is_for_server: bool,
    bytes: Vec<u8>,
}

pub struct Relay {
    pub link: LinkQuality,
    pub invitation: Invitation,
    server: SocketAddr,
    /// The socket that guests send to.
    guest_socket: UdpSocket,
    listener: TcpListener,
    /// A socket towards the server for each guest, so that the server can tell the guests apart.
    server_sockets: BTreeMap<SocketAddr, UdpSocket>,
    in_flight: Vec<Packet>,
    random: Pcg32,
}

fn bind_udp(address: SocketAddr) -> Option<UdpSocket> {
    let socket = UdpSocket::bind(address).ok()?;
    socket.set_nonblocking(true).unwrap();
    Some(socket)
}

/// Copies bytes both ways, until either side hangs up.
fn splice(guest: TcpStream, server: TcpStream) {
    for (from, to) in [(&guest, &server), (&server, &guest)] {
        let [mut from, mut to] = [from, to].map(|stream| stream.try_clone().unwrap());
        std::thread::spawn(move || {
            let _ = std::io::copy(&mut from, &mut to);
            let _ = to.shutdown(Shutdown::Both);
        });
    }
}

impl Relay {
    pub fn new(server: &Invitation, link: LinkQuality) -> Self {
        // UDP and TCP need the same port, and a free TCP port may be taken for UDP.
        let bind_both = |_| {
            let listener = TcpListener::bind("127.0.0.1:0").unwrap();
            Some((bind_udp(listener.local_addr().unwrap())?, listener))
        };
        let (guest_socket, listener) = (0..20).find_map(bind_both).unwrap();
        listener.set_nonblocking(true).unwrap();
        Self {
            invitation: Invitation { address: listener.local_addr().unwrap().to_string(), key: server.key },
            server: server.resolve().unwrap(),
            link,
            guest_socket,
            listener,
            server_sockets: BTreeMap::new(),
            in_flight: Vec::new(),
            random: Pcg32::seed_from_u64(1),
        }
    }

    /// Receives the packets that have arrived, and forwards the ones that are due.
    pub fn pump(&mut self, now: Duration) {
        while let Ok((guest, _)) = self.listener.accept() {
            if let Ok(server) = TcpStream::connect(self.server) {
                splice(guest, server);
            }
        }
        let mut buffer = [0; 2048];
        let mut arrived = Vec::new();
        while let Ok((length, guest)) = self.guest_socket.recv_from(&mut buffer) {
            self.server_sockets.entry(guest).or_insert_with(|| bind_udp(([127, 0, 0, 1], 0).into()).unwrap());
            arrived.push((guest, true, buffer[..length].to_vec()));
        }
        for (guest, socket) in &self.server_sockets {
            while let Ok(length) = socket.recv(&mut buffer) {
                arrived.push((*guest, false, buffer[..length].to_vec()));
            }
        }
        let LinkQuality { delay_ms, jitter_ms, loss, duplication } = self.link;
        for (guest, is_for_server, bytes) in arrived {
            let copies = 1 + usize::from(self.random.random_bool(duplication));
            let is_lost = self.random.random_bool(loss);
            if is_lost {
                continue;
            }
            for _ in 0..copies {
                let due = now + Duration::from_millis(delay_ms + self.random.random_range(0..=jitter_ms));
                self.in_flight.push(Packet { due, guest, is_for_server, bytes: bytes.clone() });
            }
        }
        for Packet { guest, is_for_server, bytes, .. } in
            self.in_flight.extract_if(.., |packet| packet.due <= now)
        {
            let _ = if is_for_server {
                self.server_sockets[&guest].send_to(&bytes, self.server)
            } else {
                self.guest_socket.send_to(&bytes, guest)
            };
        }
    }
}
