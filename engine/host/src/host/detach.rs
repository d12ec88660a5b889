//! Moves a running game to another thread and back. A VM cannot move, so each thread loads the rules itself.

use super::state::{Host, SaveOrigin};
use crate::journal::Journal;
use exile_script::{ArtCache, Diagnostics, ModSet, Rules};
use exile_sim::{Game, GameState, Scripts};

/// A game without its VM.
pub struct DetachedGame {
    game: Game,
    journal: Journal,
    save_origin: SaveOrigin,
    generation: u32,
    mods: ModSet,
    art: ArtCache,
}

impl Host {
    /// Takes the game out. The host keeps its rules, for drawing, and a copy of the game that must not be played.
    pub fn detach_game(&mut self) -> anyhow::Result<DetachedGame> {
        self.reload_if_stale();
        self.rules.flush_data(&mut self.game);
        let copy =
            Game::from_state(self.rules.content.clone(), GameState::decode(&self.game.state.encode()?)?);
        let empty_journal =
            Journal::new(self.journal.initial_state.clone(), self.rules.mods().clone(), self.current_tick());
        Ok(DetachedGame {
            game: std::mem::replace(&mut self.game, copy),
            journal: std::mem::replace(&mut self.journal, empty_journal),
            save_origin: self.save_origin.clone(),
            generation: self.generation,
            mods: self.rules.mods().clone(),
            art: self.rules.art.clone(),
        })
    }

    /// Takes over the rules that the detached game has been reloaded with.
    pub fn mirror_rules(&mut self, rules: Rules) {
        self.latest_catalog = Some(rules.catalog());
        self.rules = rules;
        self.generation += 1;
    }

    /// Continues with the game that was detached.
    pub fn reattach_game(&mut self, detached: DetachedGame) {
        self.rules.reset_script_data();
        self.game = Game::from_state(self.rules.content.clone(), detached.game.state);
        self.journal = detached.journal;
        self.save_origin = detached.save_origin;
        self.latest_catalog = Some(self.rules.catalog());
        self.pending_commands.clear();
    }

    pub fn into_detached(mut self) -> DetachedGame {
        self.rules.flush_data(&mut self.game);
        let Self { game, journal, save_origin, generation, rules, .. } = self;
        DetachedGame {
            game,
            journal,
            save_origin,
            generation,
            mods: rules.mods().clone(),
            art: rules.art.clone(),
        }
    }
}

impl DetachedGame {
    /// Loads the rules on this thread.
    pub fn load_rules(&self) -> Result<Rules, Diagnostics> {
        Rules::load(&self.mods, &self.art)
            .map_err(|problems| Diagnostics { problems, mods: self.mods.clone() })
    }

    /// Continues the game under the rules from [`Self::load_rules`], exactly as it would have on the other thread.
    pub fn into_host(self, rules: Rules) -> Host {
        let game = Game::from_state(rules.content.clone(), self.game.state);
        let latest_catalog = Some(rules.catalog());
        Host {
            game,
            rules,
            latest_catalog,
            pending_commands: Vec::new(),
            generation: self.generation,
            journal: self.journal,
            save_origin: self.save_origin,
        }
    }
}
