//! A server and its guests that take turns on one thread, with real sockets between them.

use super::{
    game::Game,
    mods::{ART, BASE, FIELD, rules},
    relay::{LinkQuality, Relay},
};
use exile_host::{Host, InitialState};
use exile_net::{Guest, GuestOptions, GuestStatus, Invitation, InviteKey, LocalHero, Server, ServerOptions};
use exile_script::{ModSet, Rules};
use exile_sim::{Bot, GameStart, NewHero, PlayerId, TICK, TICKS_PER_SECOND, view::View};
use std::{path::PathBuf, time::Duration};

pub const SECOND: u32 = TICKS_PER_SECOND;

/// A mod in which bots clear a map quickly. With no quests they go to the map device, the map is small, and
/// heroes are strong.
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
    /// Each bot plays the guest with the same index.
    pub bots: Vec<Bot>,
    pub ticks: u32,
}

pub fn named_hero(name: &str) -> LocalHero {
    LocalHero::Throwaway(NewHero { name: Some(name.into()), ..NewHero::default() })
}

impl Party {
    /// Starts a server whose host has no hero.
    pub fn open(rules: Rules, start: GameStart, link: LinkQuality) -> Self {
        let initial_state = InitialState::New { seed: 1, map_seed: 1, start, newcomer: None };
        Self::with_game(Game(Host::open(rules, initial_state).unwrap()), link)
    }

    pub fn with_game(game: Game, link: LinkQuality) -> Self {
        let mut options = ServerOptions::on_loopback(InviteKey::random().unwrap());
        options.address.set_port(0);
        let server = Server::open(&game.0, options).unwrap();
        let relay = Relay::new(&server.invitation(), link);
        Self { game, server, relay, guests: Vec::new(), bots: Vec::new(), ticks: 0 }
    }

    pub fn at_home(lua: &str) -> Self {
        Self::open(rules(lua), GameStart::Home, LinkQuality::default())
    }

    pub fn on_field(lua: &str, link: LinkQuality) -> Self {
        Self::open(rules(&format!("{lua}\n{FIELD}")), GameStart::Zone("test:field".into()), link)
    }

    /// Starts connecting a guest, and returns its index. The guest has the base game and no other mod.
    pub fn connect(&mut self, invitation: &Invitation, hero: LocalHero, data_dir: Option<PathBuf>) -> usize {
        let options =
            GuestOptions { mods: ModSet::new(vec![BASE.clone()]).unwrap(), art: ART.clone(), data_dir };
        self.guests.push(Guest::new(invitation, hero, options).unwrap());
        self.guests.len() - 1
    }

    /// Connects a guest through the relay, accepts all mods, and waits until it plays. Returns its index.
    pub fn join_with(&mut self, hero: LocalHero, data_dir: Option<PathBuf>) -> usize {
        let index = self.connect(&self.relay.invitation.clone(), hero, data_dir);
        self.wait_until("a welcome", |party| {
            party.guests[index].allow_download();
            party.guests[index].status() == GuestStatus::Playing
        });
        index
    }

    /// Joins with a throwaway hero of that name.
    pub fn join(&mut self, name: &str) -> usize {
        self.join_with(named_hero(name), None)
    }

    pub fn tick(&mut self) {
        self.ticks += 1;
        for (guest, bot) in self.guests.iter_mut().zip(&mut self.bots) {
            guest.run_bot(bot);
        }
        for guest in &mut self.guests {
            guest.tick();
        }
        let now = Duration::from_secs_f32(TICK) * self.ticks;
        self.relay.pump(now);
        self.server.tick(&mut self.game.0).unwrap();
        self.relay.pump(now);
    }

    pub fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.tick();
        }
    }

    /// Ticks until the condition holds. It sleeps between ticks, so that game time does not outrun work on other
    /// threads, such as HTTP.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut condition: impl FnMut(&mut Self) -> bool) {
        for _ in 0..120 * SECOND {
            if condition(self) {
                return;
            }
            self.tick();
            std::thread::sleep(Duration::from_millis(4));
        }
        panic!("{what} never came: {:?}", self.guests.iter().map(Guest::status).collect::<Vec<_>>());
    }

    /// Waits until the guest's connection has ended, and returns the reason.
    #[track_caller]
    pub fn wait_for_end(&mut self, guest: usize) -> String {
        self.wait_until("an ending", |party| matches!(party.guests[guest].status(), GuestStatus::Ended(_)));
        let GuestStatus::Ended(end) = self.guests[guest].status() else { unreachable!() };
        end.reason
    }

    pub fn player_of(&self, guest: usize) -> PlayerId {
        let hero = self.guests[guest].view().unwrap().hero.id;
        (0..64).map(PlayerId).find(|player| self.game.0.game().hero_of(*player) == Some(hero)).unwrap()
    }

    /// The names of the heroes in the game, with spaces between them.
    pub fn names(&self) -> String {
        let game = self.game.0.game();
        game.heroes().map(|hero| game.name_of(hero).unwrap()).collect::<Vec<_>>().join(" ")
    }

    /// Asserts that a guest's view equals the server's. Call it once nothing moves.
    #[track_caller]
    pub fn expect_converged(&self, guest: usize) {
        let replica = self.guests[guest].view().unwrap();
        let server = self.game.0.view(self.player_of(guest)).unwrap();
        assert_eq!((replica.zone, replica.shown), (server.zone, server.shown));
        assert!(replica.hero.body.position.distance(server.hero.body.position) < 0.002);
        for tile in server.grid.bounds().tiles() {
            let [replica, server] =
                [&replica, &server].map(|view| view.fog.is_explored(tile).then(|| view.grid.id(tile)));
            assert_eq!(replica, server, "{tile}");
        }
        let carried = |view: &View| -> Vec<_> {
            view.inventory.iter().map(|entity| (entity.id, entity.name.clone(), entity.item.count)).collect()
        };
        assert_eq!(carried(&replica), carried(&server));
        let near = |view: &View| -> Vec<_> {
            let others = view
                .others
                .iter()
                .filter(|entity| entity.body.position.distance(server.hero.body.position) < 15.0);
            others.cloned().collect()
        };
        let replica = near(&replica);
        let server = near(&server);
        let [replica_names, server_names] = [&replica, &server]
            .map(|entities| entities.iter().map(|entity| (entity.id, &entity.name)).collect::<Vec<_>>());
        assert_eq!(replica_names, server_names);
        for (replica, server) in replica.iter().zip(&server) {
            let [replica_life, server_life] = [replica, server]
                .map(|entity| entity.creature.as_ref().map_or(0.0, |creature| creature.life));
            assert!(replica.body.position.distance(server.body.position) < 0.002, "{replica:?} {server:?}");
            assert!((replica_life - server_life).abs() < 0.01, "{replica:?} {server:?}");
        }
    }
}
