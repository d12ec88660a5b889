//! A bad network on loopback: it stands between guests and a server, and spoils their UDP.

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
pub struct Weather {
    pub delay_ms: u64,
    /// Up to this much more, which reorders them.
    pub jitter_ms: u64,
    pub loss: f64,
    pub duplication: f64,
}

pub const STORM: Weather = Weather { delay_ms: 150, jitter_ms: 50, loss: 0.1, duplication: 0.1 };
pub const BLACKOUT: Weather = Weather { loss: 1.0, ..STORM };

struct Packet {
    due: Duration,
    guest: SocketAddr,
    is_for_server: bool,
    bytes: Vec<u8>,
}

pub struct Relay {
    pub weather: Weather,
    pub invitation: Invitation,
    server: SocketAddr,
    front: UdpSocket,
    door: TcpListener,
    /// One for each guest, so that the server can tell them apart.
    backs: BTreeMap<SocketAddr, UdpSocket>,
    on_the_way: Vec<Packet>,
    random: Pcg32,
}

fn socket_at(address: SocketAddr) -> Option<UdpSocket> {
    UdpSocket::bind(address).ok().inspect(|socket| socket.set_nonblocking(true).unwrap())
}

/// Until either side hangs up.
fn splice(guest: TcpStream, server: TcpStream) {
    for (from, to) in [(&guest, &server), (&server, &guest)] {
        let [mut from, mut to] = [from, to].map(|stream| stream.try_clone().unwrap());
        std::thread::spawn(move || {
            let _ = (std::io::copy(&mut from, &mut to), to.shutdown(Shutdown::Both));
        });
    }
}

impl Relay {
    pub fn new(real: &Invitation, weather: Weather) -> Self {
        let pair = |_| {
            let door = TcpListener::bind("127.0.0.1:0").unwrap();
            Some((socket_at(door.local_addr().unwrap())?, door))
        };
        let (front, door) = (0..20).find_map(pair).unwrap();
        door.set_nonblocking(true).unwrap();
        Self {
            invitation: Invitation { address: door.local_addr().unwrap().to_string(), key: real.key },
            server: real.resolve().unwrap(),
            weather,
            front,
            door,
            backs: BTreeMap::new(),
            on_the_way: Vec::new(),
            random: Pcg32::seed_from_u64(1),
        }
    }

    /// Takes in what has come, and hands on what is due.
    pub fn pump(&mut self, now: Duration) {
        while let Ok((guest, _)) = self.door.accept() {
            TcpStream::connect(self.server).into_iter().for_each(|it| splice(guest.try_clone().unwrap(), it));
        }
        let (mut buffer, mut arrived) = ([0; 2048], Vec::new());
        while let Ok((length, guest)) = self.front.recv_from(&mut buffer) {
            self.backs.entry(guest).or_insert_with(|| socket_at(([127, 0, 0, 1], 0).into()).unwrap());
            arrived.push((guest, true, buffer[..length].to_vec()));
        }
        for (guest, back) in &self.backs {
            while let Ok(length) = back.recv(&mut buffer) {
                arrived.push((*guest, false, buffer[..length].to_vec()));
            }
        }
        let Weather { delay_ms, jitter_ms, loss, duplication } = self.weather;
        for (guest, is_for_server, bytes) in arrived {
            let copies = 1 + usize::from(self.random.random_bool(duplication));
            for _ in 0..if self.random.random_bool(loss) { 0 } else { copies } {
                let due = now + Duration::from_millis(delay_ms + self.random.random_range(0..=jitter_ms));
                self.on_the_way.push(Packet { due, guest, is_for_server, bytes: bytes.clone() });
            }
        }
        for Packet { guest, is_for_server, bytes, .. } in self.on_the_way.extract_if(.., |it| it.due <= now) {
            let (socket, to) =
                if is_for_server { (&self.backs[&guest], self.server) } else { (&self.front, guest) };
            let _ = socket.send_to(&bytes, to);
        }
    }
}
