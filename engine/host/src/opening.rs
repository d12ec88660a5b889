//! How a game begins. With its mods and its journal, that decides all of it.

use crate::Trouble;
use anyhow::{Result, ensure};
use exile_script::Rules;
use exile_sim::{Game, Newcomer, Refusal, SaveFile, Start};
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

    /// The game, and the save that it comes from, if any.
    pub(crate) fn game(&self, rules: &mut Rules) -> Result<(Game, Option<SaveFile>)> {
        let content = rules.content.clone();
        match self.clone() {
            Self::Saved(bytes) => {
                let save = SaveFile::from_bytes(&bytes)?;
                let mut game = Game::resume(content.clone(), save.clone().into_state()?);
                game.adopt(rules, content);
                Ok((game, Some(save)))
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
                    Ok(()) => Ok((game, None)),
                    Err(Refusal::Generator(problem)) => {
                        Err(Trouble { problems: vec![*problem], mods: rules.mods().clone() }.into())
                    }
                    Err(refusal) => Err(refusal.into()),
                }
            }
        }
    }
}
