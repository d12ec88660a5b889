//! Lets time pass in the game of a test, with the game's own rules and interface.

use super::screen::{Gesture, PLAYER, Screen};
use crate::{debug::current_tracer, rules::Rules, vm::ScriptResult};
use exile_data::Problem;
use exile_sim::{Actor, Bot, Command, Game, GameState, GuestHero, NewHero, Order, PlayerId, Scripts};
use std::sync::Arc;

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
    /// Time passes only for the commands that the interface sends.
    Gesture(Gesture),
    /// The scripts are reloaded. Before that, the data of a mod may be marked as that of one of its versions.
    Reload(Option<(Arc<str>, String)>),
}

/// The game's own rules, while a test drives it.
pub struct TestHarness {
    pub rules: Rules,
    pub screen: Screen,
    bot: Bot,
    reloads: bool,
    /// How many times the test has let time pass.
    advance_count: u32,
    /// The problems of interfaces that have been replaced.
    earlier_problems: Vec<Problem>,
    /// Asked before each tick. A debugger's replay ends the case by it.
    may_run: Box<dyn Fn(u64) -> bool>,
}

impl TestHarness {
    /// With `reloads`, the rules are loaded anew every now and then while time passes.
    pub fn new(rules: Rules, reloads: bool, may_run: Box<dyn Fn(u64) -> bool>) -> Result<Self, Vec<Problem>> {
        let screen = Screen::load(&rules)?;
        Ok(Self {
            rules,
            screen,
            bot: Bot::default(),
            reloads,
            advance_count: 0,
            earlier_problems: Vec::new(),
            may_run,
        })
    }

    pub fn into_problems(mut self) -> Vec<Problem> {
        [self.rules.take_problems(), self.earlier_problems, self.screen.take_problems()].concat()
    }

    /// Lets time pass. Script data is read from the game's state before, and written to it afterwards.
    pub fn advance(&mut self, game: &mut Game, ticks: u32, driver: &Driver) -> ScriptResult<()> {
        self.rules.vm.drop_data();
        let result = self.run(game, ticks, driver);
        self.rules.flush_data(game);
        result
    }

    /// Goes on in a fresh VM, which must change nothing.
    fn relaunch(&mut self, game: &mut Game) -> ScriptResult<()> {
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

    /// Does what saving a script does.
    fn reload(&mut self, game: &mut Game) -> ScriptResult<()> {
        self.relaunch(game)?;
        let content = self.rules.content.clone();
        game.reload(&mut self.rules, content);
        self.earlier_problems.extend(self.screen.take_problems());
        self.screen = Screen::load(&self.rules).map_err(|_| "the interface no longer loads")?;
        Ok(())
    }

    fn tick(&mut self, game: &mut Game, commands: Vec<Command>) -> ScriptResult<()> {
        let tick = game.state.tick + 1;
        if !(self.may_run)(tick) {
            return Err("the debugger has ended this replay".into());
        }
        if let Some(tracer) = current_tracer() {
            tracer.begin_segment(tick);
        }
        game.tick(
            &mut self.rules,
            &commands.into_iter().map(|command| (PLAYER, command)).collect::<Vec<_>>(),
        );
        Ok(())
    }

    fn run(&mut self, game: &mut Game, ticks: u32, driver: &Driver) -> ScriptResult<()> {
        game.drain_queue(&mut self.rules);
        match driver {
            Driver::Join(new_hero) => {
                game.add_guest(&mut self.rules, &GuestHero::Throwaway(new_hero.clone()))?;
            }
            Driver::Leave(player) => game.remove_player(&mut self.rules, *player)?,
            Driver::Gesture(gesture) => {
                for command in self.screen.perform(game, gesture)? {
                    self.tick(game, vec![command])?;
                }
                return self.screen.draw(game);
            }
            Driver::Reload(older_data) => {
                if let Some((owner, version)) = older_data {
                    for scope in game.migration_scopes() {
                        game.set_data_version(scope, owner, version);
                    }
                }
                self.reload(game)?;
            }
            _ => {}
        }
        self.advance_count += 1;
        let reloads =
            self.reloads && (self.advance_count <= EARLY_ADVANCES || self.advance_count.is_power_of_two());
        let mut next_reload = 10;
        for tick in 0..ticks {
            if reloads && tick == next_reload {
                next_reload = tick * RELOAD_BACKOFF + 10;
                self.relaunch(game)?;
            }
            let commands = match driver {
                Driver::Command(command) if tick == 0 => vec![command.clone()],
                Driver::Command(_) if is_idle(game) => break,
                Driver::Hold(command) => vec![command.clone()],
                Driver::Bot if Bot::is_due(game.state.tick) => self.bot.decide(&game.view(PLAYER)?),
                _ => Vec::new(),
            };
            self.tick(game, commands)?;
        }
        self.screen.draw(game)?;
        if reloads { self.relaunch(game) } else { Ok(()) }
    }
}

fn is_idle(game: &Game) -> bool {
    let actor = game.hero_of(PLAYER).and_then(|hero| game.get::<Actor>(hero).ok());
    actor.is_none_or(|actor| {
        !actor.is_alive() || actor.order == Order::None && actor.action == Default::default()
    })
}
