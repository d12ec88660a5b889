//! A game in the test's own process, driven by commands and Lua.

use super::mods::{FIELD, rules, texts};
use exile_data::EntityId;
use exile_host::{Host, ReloadChanges};
use exile_script::Rules;
use exile_sim::{Bot, Command, GameStart, GuestHero, PlayerId, view::View};
use serde_json::Value as Json;

pub const PLAYER: PlayerId = PlayerId(0);
pub const FIRST_ZONE: &str = "base:tang_kiem_nhai";

/// A running game. It fails its test if a script fails, unless the test takes the [`problems`](Self::problems).
pub struct Game(pub Host);

impl Game {
    pub fn start(rules: Rules, seed: u64, start: GameStart) -> Self {
        Self(Host::start(rules, seed, start).unwrap())
    }

    pub fn at_home(lua: &str) -> Self {
        Self::start(rules(lua), 1, GameStart::Home)
    }

    pub fn in_first_zone(lua: &str) -> Self {
        Self::start(rules(lua), 1, GameStart::Zone(FIRST_ZONE.into()))
    }

    pub fn on_field(lua: &str) -> Self {
        Self::start(rules(&format!("{lua}\n{FIELD}")), 1, GameStart::Zone("test:field".into()))
    }

    /// Runs Lua, with the locals `hero` and `zone`.
    pub fn eval(&mut self, code: &str) -> Json {
        let code = format!("local hero, zone = exile.heroes()[1], exile.world\n{code}");
        self.0.eval(&code).unwrap_or_else(|error| panic!("{code}\n{error}")).to_json()
    }

    pub fn get(&mut self, expression: &str) -> Json {
        self.eval(&format!("return {expression}"))
    }

    pub fn number(&mut self, expression: &str) -> f64 {
        self.get(expression).as_f64().unwrap()
    }

    pub fn view(&self) -> View<'_> {
        self.0.view(PLAYER).unwrap()
    }

    /// The first entity in view with this definition.
    pub fn find_visible(&self, definition: &str) -> Option<EntityId> {
        self.view().others.iter().find(|entity| &*entity.definition == definition).map(|entity| entity.id)
    }

    pub fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.0.tick();
        }
    }

    /// Lets the bot play for that many ticks.
    pub fn play(&mut self, ticks: u32) {
        let mut bot = Bot::default();
        for _ in 0..ticks {
            self.0.run_bot(PLAYER, &mut bot);
            self.0.tick();
        }
    }

    /// Adds a guest with a new hero and no connection.
    pub fn add_guest(&mut self) -> PlayerId {
        self.0.add_player(GuestHero::Throwaway(Default::default())).unwrap()
    }

    pub fn hash(&mut self) -> u64 {
        self.0.state_hash().unwrap()
    }

    /// Sends a command, and then runs that many ticks.
    pub fn act(&mut self, command: Command, ticks: u32) {
        self.0.queue_command(PLAYER, command);
        self.run(ticks);
    }

    /// Walks up to a prop or item in view, and uses it.
    pub fn use_thing(&mut self, definition: &str) {
        let thing = self.find_visible(definition).unwrap_or_else(|| panic!("no {definition} is in view"));
        self.act(Command::Interact(thing), 150);
    }

    pub fn reload(&mut self, lua: &str) -> ReloadChanges {
        self.0.reload(rules(lua))
    }

    /// Takes the script failures since the last call.
    pub fn problems(&mut self) -> Vec<String> {
        self.0.take_diagnostics().map_or(Vec::new(), |diagnostics| texts(&diagnostics.problems))
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        if std::thread::panicking() {
            return;
        }
        if let Some(diagnostics) = self.0.take_diagnostics() {
            panic!("{diagnostics}");
        }
    }
}

/// Lets the bot play into the middle of a map, which leaves portals open at home.
pub fn play_into_a_map(mut game: Game) -> Game {
    let mut bot = Bot::default();
    game.use_thing("base:map_device");
    game.act(Command::Choose(Some(0)), 1);
    game.eval("hero:rename('Лада Kiếm'); hero:set_bonus('test', { life = 2000, weapon_damage = 10 })");
    game.use_thing("base:map_portal");
    for _ in 0..1500 {
        game.0.run_bot(PLAYER, &mut bot);
        game.run(1);
    }
    game
}
