//! How a game begins. With its mods and its journal, that decides all of it.

use crate::Trouble;
use anyhow::{Result, ensure};
use exile_script::Rules;
use exile_sim::{Game, Newcomer, Refusal, Start, State};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub enum Opening {
    New {
        seed: u64,
        /// That of the first zone.
        map_seed: u64,
        start: Start,
        /// A dedicated server has no player of its own.
        newcomer: Option<Newcomer>,
    },
    /// Under rules that may have changed since.
    Saved(Vec<u8>),
}

impl Opening {
    pub fn new(seed: u64, start: Start, newcomer: Newcomer) -> Self {
        Self::New { seed, map_seed: seed, start, newcomer: Some(newcomer) }
    }

    pub(crate) fn game(&self, rules: &mut Rules) -> Result<Game> {
        let content = rules.content.clone();
        match self.clone() {
            Self::Saved(bytes) => {
                let mut game = Game::resume(content.clone(), State::from_save(&bytes)?);
                game.adopt(rules, content);
                Ok(game)
            }
            Self::New { seed, map_seed, start, newcomer } => {
                match &start {
                    Start::Map(it) => {
                        ensure!(it.grid.is_whole() && it.check_places().is_ok(), "its map is damaged")
                    }
                    Start::Scenario(id) => {
                        ensure!(content.scenarios.contains(id), "there is no scenario `{id}`")
                    }
                    Start::Home | Start::Zone(_) => {}
                }
                let mut game = Game::new(content, seed);
                let begun = match newcomer {
                    Some(newcomer) => game.begin(rules, start, map_seed, newcomer).map(drop),
                    None => game.begin_empty(rules, start, map_seed).map(drop),
                };
                match begun {
                    Ok(()) => Ok(game),
                    Err(Refusal::Generator(problem)) => {
                        Err(Trouble { problems: vec![*problem], mods: rules.mods().clone() }.into())
                    }
                    Err(refusal) => Err(refusal.into()),
                }
            }
        }
    }
}
