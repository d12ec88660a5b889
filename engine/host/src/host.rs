//! One running game with its rules.

use crate::{Changes, Trouble};
use anyhow::Result;
use exile_data::Value;
use exile_script::Rules;
use exile_sim::{Command, Game, Newcomer, PlayerId, Refusal, Scripts, Start, State, view::View};

pub struct Host {
    game: Game,
    rules: Rules,
    commands: Vec<(PlayerId, Command)>,
    generation: u32,
}

impl Host {
    /// Starts a game with one player, `PlayerId(0)`.
    pub fn start(rules: Rules, seed: u64, start: Start) -> Result<Self> {
        Self::start_as(rules, seed, start, Newcomer::default())
    }

    pub fn start_as(mut rules: Rules, seed: u64, start: Start, newcomer: Newcomer) -> Result<Self> {
        let mut game = Game::new(rules.content.clone(), seed);
        match game.begin(&mut rules, start, newcomer) {
            Ok(_) => Ok(Self { game, rules, commands: Vec::new(), generation: 0 }),
            Err(Refusal::Generator(problem)) => {
                Err(Trouble { problems: vec![problem], mods: rules.mods().clone() }.into())
            }
            Err(refusal) => Err(refusal.into()),
        }
    }

    /// Goes on from a save, under rules that may have changed since.
    pub fn resume(mut rules: Rules, state: State) -> Self {
        let content = rules.content.clone();
        let mut game = Game::resume(content.clone(), state);
        game.adopt(&mut rules, content);
        Self { game, rules, commands: Vec::new(), generation: 0 }
    }

    pub fn save(&mut self) -> Result<Vec<u8>> {
        self.rules.store(&mut self.game);
        let mods =
            self.rules.mods().iter().map(|found| (found.id().into(), found.manifest.version.to_string()));
        Ok(self.game.save(mods.collect())?)
    }

    /// The same rules in a fresh VM, for another game.
    pub fn fresh_rules(&self) -> Result<Rules> {
        let mods = self.rules.mods().clone();
        Ok(Rules::load(&mods, &self.rules.art).map_err(|problems| Trouble { problems, mods })?)
    }

    /// Gives way to another game.
    pub fn replace(&mut self, other: Self) {
        *self = Self { generation: self.generation + 1, ..other };
    }

    /// Adds a player, whose hero starts in the zone of the first.
    pub fn join(&mut self) -> Result<PlayerId, Refusal> {
        let zone = self.view(PlayerId(0))?.zone;
        self.game.join(&mut self.rules, zone, Newcomer::default(), true)
    }

    /// Takes a command for the next tick.
    pub fn send(&mut self, player: PlayerId, command: Command) {
        self.commands.push((player, command));
    }

    pub fn tick(&mut self) {
        self.game.tick(&mut self.rules, &self.commands);
        self.commands.clear();
    }

    pub fn view(&self, player: PlayerId) -> Result<View<'_>, Refusal> {
        self.game.view(player)
    }

    /// The whole game, for tools and tests. What plays or draws takes a [`Self::view`].
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn rules_mut(&mut self) -> &mut Rules {
        &mut self.rules
    }

    /// Grows with each reload, so that caches know when to look again.
    pub fn generation(&self) -> u32 {
        self.generation
    }

    /// Goes on under other rules.
    pub fn reload(&mut self, mut rules: Rules) -> Changes {
        self.rules.store(&mut self.game);
        let changes = Changes::between(&self.rules, &rules, &self.game);
        rules.inherit_problems(&mut self.rules);
        self.rules = rules;
        self.generation += 1;
        let content = self.rules.content.clone();
        self.game.adopt(&mut self.rules, content);
        changes
    }

    /// Stores the game, and goes on from the stored bytes in a fresh VM. Nothing may come of this:
    /// it is how tests prove that no state hides outside the snapshot.
    pub fn relaunch(&mut self) -> Result<()> {
        self.rules.store(&mut self.game);
        let mut rules = self.fresh_rules()?;
        rules.inherit_problems(&mut self.rules);
        self.game = Game::resume(rules.content.clone(), State::decode(&self.game.state.encode()?)?);
        self.rules = rules;
        Ok(())
    }

    pub fn hash(&mut self) -> Result<u64> {
        self.rules.store(&mut self.game);
        Ok(self.game.state.hash()?)
    }

    /// Runs Lua as a handler in the first player's zone.
    pub fn eval(&mut self, code: &str) -> Result<Value> {
        let (zone, mods) = (self.view(PlayerId(0))?.zone, self.rules.mods().clone());
        Ok(self
            .rules
            .eval(&mut self.game, zone, code)
            .map_err(|problem| Trouble { problems: vec![problem], mods })?)
    }

    /// See [`Rules::completions`].
    pub fn completions(&mut self, line: &str) -> (usize, Vec<String>) {
        let zone = self.view(PlayerId(0)).map(|view| view.zone).unwrap_or_default();
        self.rules.completions(&mut self.game, zone, line)
    }

    /// What has gone wrong in scripts since this was last asked.
    pub fn take_trouble(&mut self) -> Option<Trouble> {
        let problems = self.rules.take_problems();
        (!problems.is_empty()).then(|| Trouble { problems, mods: self.rules.mods().clone() })
    }
}
