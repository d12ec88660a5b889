//! How a game begins. With its mods and its journal, that decides all of it.

use anyhow::{Result, ensure};
use exile_script::{Diagnostics, Rules};
use exile_sim::{Game, GameStart, NewHero, SaveFile, SimError};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub enum InitialState {
    New {
        seed: u64,
        /// That of the first zone.
        map_seed: u64,
        start: GameStart,
        /// A dedicated server has no player of its own.
        newcomer: Option<NewHero>,
    },
    /// Under rules that may have changed since.
    Saved(Vec<u8>),
}

impl InitialState {
    pub fn new(seed: u64, start: GameStart, newcomer: NewHero) -> Self {
        Self::New { seed, map_seed: seed, start, newcomer: Some(newcomer) }
    }

    /// The game, and the save that it comes from, if any.
    pub(crate) fn create_game(&self, rules: &mut Rules) -> Result<(Game, Option<SaveFile>)> {
        let content = rules.content.clone();
        match self.clone() {
            Self::Saved(bytes) => {
                let save = SaveFile::from_bytes(&bytes)?;
                let mut game = Game::from_state(content.clone(), save.clone().into_state()?);
                game.reload(rules, content);
                Ok((game, Some(save)))
            }
            Self::New { seed, map_seed, start, newcomer } => {
                match &start {
                    GameStart::Map(it) => {
                        ensure!(
                            it.grid.is_consistent() && it.validate_placements().is_ok(),
                            "its map is damaged"
                        )
                    }
                    GameStart::Scenario(id) => {
                        ensure!(content.scenarios.contains(id), "there is no scenario `{id}`")
                    }
                    GameStart::Home | GameStart::Zone(_) => {}
                }
                let mut game = Game::new(content, seed);
                let begun = match newcomer {
                    Some(newcomer) => game.start(rules, start, map_seed, newcomer).map(drop),
                    None => game.start_without_player(rules, start, map_seed).map(drop),
                };
                match begun {
                    Ok(()) => Ok((game, None)),
                    Err(SimError::Generator(problem)) => {
                        Err(Diagnostics { problems: vec![*problem], mods: rules.mods().clone() }.into())
                    }
                    Err(refusal) => Err(refusal.into()),
                }
            }
        }
    }
}
