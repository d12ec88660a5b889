//! Lets time pass in the game of a test, with the game's own rules and interface.

use crate::{interface::Interface, rules::Rules, vm::ScriptResult};
use exile_data::Problem;
use exile_sim::{Actor, Bot, Command, Game, GameState, GuestHero, NewHero, Order, PlayerId, Scripts};

pub const PLAYER: PlayerId = PlayerId(0);

/// Within one advance, the gap between reloads grows by this factor, so that a long advance stays quick.
const RELOAD_BACKOFF: u32 = 8;

/// After this many advances in a case, only every power-of-two advance has reloads.
const EARLY_ADVANCES: u32 = 4;

/// Who gives commands while time passes.
pub enum Driver {
    None,
    Bot,
    /// One command, and time passes only until the hero has carried it out.
    Command(Command),
    /// One command on every tick.
    Hold(Command),
    Join(NewHero),
    Leave(PlayerId),
}

/// The game's own rules, while a test drives it.
pub struct TestHarness {
    rules: Rules,
    interface: Interface,
    /// The text that the interface drew when time last passed.
    pub labels: Vec<String>,
    bot: Bot,
    reloads: bool,
    /// How many times the test has let time pass.
    advance_count: u32,
}

impl TestHarness {
    /// With `reloads`, the rules are loaded anew every now and then while time passes.
    pub fn new(rules: Rules, reloads: bool) -> Result<Self, Vec<Problem>> {
        let interface = Interface::load(&rules)?;
        Ok(Self { rules, interface, labels: Vec::new(), bot: Bot::default(), reloads, advance_count: 0 })
    }

    pub fn into_problems(mut self) -> Vec<Problem> {
        [self.rules.take_problems(), self.interface.take_problems()].concat()
    }

    /// Lets time pass. Script data is read from the game's state before, and written to it afterwards.
    pub fn advance(&mut self, game: &mut Game, ticks: u32, driver: &Driver) -> ScriptResult<()> {
        self.rules.vm.drop_data();
        let result = self.run(game, ticks, driver);
        self.rules.flush_data(game);
        result
    }

    fn reload(&mut self, game: &mut Game) -> ScriptResult<()> {
        self.rules.flush_data(game);
        let mut fresh =
            Rules::load(self.rules.mods(), &self.rules.art).map_err(|_| "the scripts no longer load")?;
        fresh.inherit_problems(&mut self.rules);
        let state = game
            .state
            .encode()
            .and_then(|bytes| GameState::decode(&bytes))
            .map_err(|error| error.to_string())?;
        *game = Game::from_state(fresh.content.clone(), state);
        self.rules = fresh;
        Ok(())
    }

    fn run(&mut self, game: &mut Game, ticks: u32, driver: &Driver) -> ScriptResult<()> {
        game.drain_queue(&mut self.rules);
        match driver {
            Driver::Join(new_hero) => {
                game.add_guest(&mut self.rules, &GuestHero::Throwaway(new_hero.clone()))?;
            }
            Driver::Leave(player) => game.remove_player(&mut self.rules, *player)?,
            _ => {}
        }
        self.advance_count += 1;
        let reloads =
            self.reloads && (self.advance_count <= EARLY_ADVANCES || self.advance_count.is_power_of_two());
        let mut next_reload = 10;
        for tick in 0..ticks {
            if reloads && tick == next_reload {
                next_reload = tick * RELOAD_BACKOFF + 10;
                self.reload(game)?;
            }
            let commands = match driver {
                Driver::Command(command) if tick == 0 => vec![command.clone()],
                Driver::Command(_) if is_idle(game) => break,
                Driver::Hold(command) => vec![command.clone()],
                Driver::Bot if Bot::is_due(game.state.tick) => self.bot.decide(&game.view(PLAYER)?),
                _ => Vec::new(),
            };
            game.tick(
                &mut self.rules,
                &commands.into_iter().map(|command| (PLAYER, command)).collect::<Vec<_>>(),
            );
        }
        self.labels = self.interface.draw_labels(game.view(PLAYER)?);
        if reloads { self.reload(game) } else { Ok(()) }
    }
}

fn is_idle(game: &Game) -> bool {
    let actor = game.hero_of(PLAYER).and_then(|hero| game.get::<Actor>(hero).ok());
    actor.is_none_or(|actor| {
        !actor.is_alive() || actor.order == Order::None && actor.action == Default::default()
    })
}
