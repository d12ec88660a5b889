//! A server and its guests that take turns on one thread, with real sockets between them.

use crate::{
    harness::*,
    relay::{Relay, Weather},
};
use exile_host::{Host, InitialState};
use exile_net::{
    Digest, Guest, GuestOptions, GuestStatus, Invitation, InviteKey, LocalHero, Server, ServerOptions,
    transport::{Channel, ClientSocket, Handshake},
    wire::{self, ClientMessage, ReliableUpdate, ServerMessage},
};
use exile_script::{ModSet, Rules};
use exile_sim::{Bot, GameStart, GuestHero, NewHero, PlayerId, TICK, TICKS_PER_SECOND};
use std::{path::PathBuf, time::Duration};

pub const SECOND: u32 = TICKS_PER_SECOND;

/// With no quests, bots go to the map device. The map is small and heroes are strong, so that it takes little time.
pub const SMALL_MAP: &str = r#"
for _, id in ipairs(exile.ids.quest()) do exile.remove.quest(id) end
exile.patch.zone("uncharted", { width = 48, height = 40 })
exile.patch.device("map_device", { destination = function() return { zone = "uncharted", level = 1 } end })
exile.patch.gate("kill_quota", { opens = function(zone) return zone.kills >= 8 end })
exile.on("hero_created", function(event) event.hero:set_bonus("test", { life = 2000, weapon_damage = 60 }) end)
"#;

pub struct Party {
    pub game: Game,
    pub server: Server,
    pub relay: Relay,
    pub guests: Vec<Guest>,
    /// The first so many guests are played by these.
    pub bots: Vec<Bot>,
    pub ticks: u32,
}

pub fn named(name: &str) -> LocalHero {
    LocalHero::Throwaway(NewHero { name: Some(name.into()), style: None })
}

impl Party {
    /// With no hero of the host's own.
    pub fn open(rules: Rules, start: GameStart, weather: Weather) -> Self {
        let opening = InitialState::New { seed: 1, map_seed: 1, start, newcomer: None };
        Self::around(Game(Host::open(rules, opening).unwrap()), weather)
    }

    pub fn around(game: Game, weather: Weather) -> Self {
        let mut terms = ServerOptions::on_loopback(InviteKey::random().unwrap());
        terms.address.set_port(0);
        let server = Server::open(&game.0, terms).unwrap();
        let relay = Relay::new(&server.invitation(), weather);
        Self { game, server, relay, guests: Vec::new(), bots: Vec::new(), ticks: 0 }
    }

    pub fn at_home(lua: &str) -> Self {
        Self::open(rules(lua), GameStart::Home, Weather::default())
    }

    pub fn on_field(lua: &str, weather: Weather) -> Self {
        Self::open(rules(&format!("{lua}\n{FIELD}")), GameStart::Zone("test:field".into()), weather)
    }

    /// The guest has the base game, and no other mod.
    pub fn call(&mut self, invitation: &Invitation, traveller: LocalHero, folder: Option<PathBuf>) -> usize {
        let home = GuestOptions {
            mods: ModSet::new(vec![BASE.clone()]).unwrap(),
            art: ART.clone(),
            data_dir: folder,
        };
        self.guests.push(Guest::new(invitation, traveller, home).unwrap());
        self.guests.len() - 1
    }

    /// Through the relay, and agreeing to all mods.
    pub fn bring(&mut self, traveller: LocalHero, folder: Option<PathBuf>) -> usize {
        let place = self.call(&self.relay.invitation.clone(), traveller, folder);
        self.until("a welcome", |party| {
            party.guests[place].allow_download();
            party.guests[place].status() == GuestStatus::Playing
        });
        place
    }

    pub fn join(&mut self, name: &str) -> usize {
        self.bring(named(name), None)
    }

    pub fn tick(&mut self) {
        self.ticks += 1;
        self.guests.iter_mut().zip(&mut self.bots).for_each(|(guest, bot)| guest.run_bot(bot));
        self.guests.iter_mut().for_each(Guest::tick);
        let now = Duration::from_secs_f32(TICK) * self.ticks;
        self.relay.pump(now);
        self.server.tick(&mut self.game.0).unwrap();
        self.relay.pump(now);
    }

    pub fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick());
    }

    /// For what waits on a thread or on HTTP too, and so must not be run ahead of.
    #[track_caller]
    pub fn until(&mut self, what: &str, mut is_so: impl FnMut(&mut Self) -> bool) {
        for _ in 0..120 * SECOND {
            if is_so(self) {
                return;
            }
            self.tick();
            std::thread::sleep(Duration::from_millis(4));
        }
        panic!("{what} never came: {:?}", self.guests.iter().map(Guest::status).collect::<Vec<_>>());
    }

    #[track_caller]
    pub fn ending(&mut self, guest: usize) -> String {
        self.until("an ending", |party| matches!(party.guests[guest].status(), GuestStatus::Ended(_)));
        let GuestStatus::Ended(ending) = self.guests[guest].status() else { unreachable!() };
        ending.reason
    }

    pub fn player_of(&self, guest: usize) -> PlayerId {
        let hero = self.guests[guest].view().unwrap().hero.id;
        (0..64).map(PlayerId).find(|player| self.game.0.game().hero_of(*player) == Some(hero)).unwrap()
    }

    pub fn names(&self) -> String {
        let game = self.game.0.game();
        game.heroes().map(|hero| game.name_of(hero).unwrap()).collect::<Vec<_>>().join(" ")
    }

    /// Once all stands still, a guest's view must be the server's.
    #[track_caller]
    pub fn expect_converged(&self, guest: usize) {
        let (mine, real) =
            (self.guests[guest].view().unwrap(), self.game.0.view(self.player_of(guest)).unwrap());
        assert_eq!((mine.zone, mine.shown), (real.zone, real.shown));
        assert!(mine.hero.body.position.distance(real.hero.body.position) < 0.002);
        for tile in real.grid.bounds().tiles() {
            let [mine, real] = [&mine, &real].map(|it| it.fog.is_explored(tile).then(|| it.grid.id(tile)));
            assert_eq!(mine, real, "{tile}");
        }
        let carried = |view: &exile_sim::view::View| -> Vec<_> {
            view.inventory.iter().map(|it| (it.id, it.name.clone(), it.item.count)).collect()
        };
        assert_eq!(carried(&mine), carried(&real));
        let near = |view: &exile_sim::view::View| -> Vec<_> {
            let others =
                view.others.iter().filter(|it| it.body.position.distance(real.hero.body.position) < 15.0);
            others.cloned().collect()
        };
        let (mine, real) = (near(&mine), near(&real));
        let [my_names, real_names] =
            [&mine, &real].map(|all| all.iter().map(|it| (it.id, &it.name)).collect::<Vec<_>>());
        assert_eq!(my_names, real_names);
        for (mine, real) in mine.iter().zip(&real) {
            let [my_life, real_life] = [mine, real].map(|it| it.creature.as_ref().map_or(0.0, |it| it.life));
            assert!(mine.body.position.distance(real.body.position) < 0.002, "{mine:?} {real:?}");
            assert!((my_life - real_life).abs() < 0.01, "{mine:?} {real:?}");
        }
    }
}

/// A client that speaks the protocol by hand, and keeps all that it hears.
pub struct Stranger {
    pub uplink: ClientSocket,
    pub news: Vec<ReliableUpdate>,
    pub snapshots: Vec<Vec<u8>>,
    pub farewell: Option<String>,
}

impl Stranger {
    pub fn of_version(party: &Party, version: &str) -> Self {
        let invitation = party.server.invitation();
        let card = Handshake {
            session_id: Digest::of(InviteKey::random().unwrap().to_string().as_bytes()),
            version: version.into(),
        };
        let uplink = ClientSocket::new(invitation.resolve().unwrap(), &invitation.key, &card).unwrap();
        Self { uplink, news: Vec::new(), snapshots: Vec::new(), farewell: None }
    }

    /// It has a hero, unless it has had a farewell.
    pub fn seated(party: &mut Party) -> Self {
        let mut stranger = Self::of_version(party, exile_net::VERSION);
        stranger.plead(&ClientMessage::Hello(
            GuestHero::Throwaway(NewHero { name: Some("Stranger".into()), style: None }),
            None,
        ));
        stranger.run(party, SECOND);
        stranger
    }

    pub fn plead(&mut self, plea: &ClientMessage) {
        self.uplink.connection.send(Channel::Reliable, wire::compress(&wire::encode(plea), &[]));
    }

    pub fn run(&mut self, party: &mut Party, ticks: u32) {
        for _ in 0..ticks {
            self.uplink.flush();
            party.tick();
            self.uplink.tick();
            while let Some(letter) = self.uplink.connection.receive(Channel::Reliable) {
                match ServerMessage::decode(&letter).unwrap() {
                    ServerMessage::Disconnect { reason, .. } => self.farewell = Some(reason),
                    ServerMessage::Updates(news) => self.news.extend(news),
                }
            }
            self.snapshots.extend(std::iter::from_fn(|| {
                self.uplink.connection.receive(Channel::Unreliable).map(Vec::from)
            }));
        }
    }
}
