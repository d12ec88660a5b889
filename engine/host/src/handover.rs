//! Moving a running game to another thread and back. A VM cannot move, so each thread loads the rules itself.

use crate::{Host, Trouble, host::Provenance, journal::Journal};
use exile_script::{ArtCache, ModSet, Rules};
use exile_sim::{Game, Scripts, State};

/// A game without its VM.
pub struct Parked {
    game: Game,
    journal: Journal,
    provenance: Provenance,
    generation: u32,
    mods: ModSet,
    art: ArtCache,
}

impl Host {
    /// Gives the game away. What stays is a copy that must not be played, with the rules for drawing.
    pub fn lend(&mut self) -> anyhow::Result<Parked> {
        self.catch_up();
        self.rules.store(&mut self.game);
        let copy = Game::resume(self.rules.content.clone(), State::decode(&self.game.state.encode()?)?);
        let blank = Journal::new(self.journal.opening.clone(), self.rules.mods().clone(), self.now());
        Ok(Parked {
            game: std::mem::replace(&mut self.game, copy),
            journal: std::mem::replace(&mut self.journal, blank),
            provenance: self.provenance.clone(),
            generation: self.generation,
            mods: self.rules.mods().clone(),
            art: self.rules.art.clone(),
        })
    }

    /// While the game is lent, takes the rules that it has been reloaded with.
    pub fn follow(&mut self, rules: Rules) {
        self.newest = Some(rules.catalog());
        self.rules = rules;
        self.generation += 1;
    }

    /// Goes on with the game that was lent.
    pub fn take_back(&mut self, parked: Parked) {
        self.rules.forget_data();
        self.game = Game::resume(self.rules.content.clone(), parked.game.state);
        self.journal = parked.journal;
        self.provenance = parked.provenance;
        self.newest = Some(self.rules.catalog());
        self.commands.clear();
    }

    pub fn park(mut self) -> Parked {
        self.rules.store(&mut self.game);
        let Self { game, journal, provenance, generation, rules, .. } = self;
        Parked { game, journal, provenance, generation, mods: rules.mods().clone(), art: rules.art.clone() }
    }
}

impl Parked {
    /// Loads the rules on this thread.
    pub fn rules(&self) -> Result<Rules, Trouble> {
        Rules::load(&self.mods, &self.art).map_err(|problems| Trouble { problems, mods: self.mods.clone() })
    }

    /// Goes on under [`Self::rules`], exactly as it would have where it was.
    pub fn resume(self, rules: Rules) -> Host {
        let game = Game::resume(rules.content.clone(), self.game.state);
        let newest = Some(rules.catalog());
        Host {
            game,
            rules,
            newest,
            commands: Vec::new(),
            generation: self.generation,
            journal: self.journal,
            provenance: self.provenance,
        }
    }
}
