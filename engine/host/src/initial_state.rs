//! How a game begins. Together with the mods and the journal, this determines the whole game.

use anyhow::{Result, ensure};
use exile_script::{Diagnostics, Rules};
use exile_sim::{Content, Game, GameStart, NewHero, SaveFile, SimError};
use serde::{Deserialize, Serialize};

/// The names of the variants and fields are part of the `.fxr` format.
#[derive(Clone, Serialize, Deserialize)]
pub enum InitialState {
    New {
        seed: u64,
        /// The seed of the first zone.
        map_seed: u64,
        start: GameStart,
        /// The first hero. It is `None` on a dedicated server, which has no player of its own.
        newcomer: Option<NewHero>,
    },
    /// The bytes of a save. The rules may have changed since it was written.
    Saved(Vec<u8>),
}

impl InitialState {
    pub fn new(seed: u64, start: GameStart, hero: NewHero) -> Self {
        Self::New { seed, map_seed: seed, start, newcomer: Some(hero) }
    }

    /// Returns the game, and the save that it comes from, if any.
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
                validate_start(&start, &content)?;
                let (seed, map_seed) = start.fixed_seed().map_or((seed, map_seed), |fixed| (fixed, fixed));
                let mut game = Game::new(content, seed);
                let error = match newcomer {
                    Some(hero) => game.start(rules, start, map_seed, hero).err(),
                    None => game.start_without_player(rules, start, map_seed).err(),
                };
                match error {
                    None => Ok((game, None)),
                    Some(SimError::Generator(problem)) => {
                        Err(Diagnostics { problems: vec![*problem], mods: rules.mods().clone() }.into())
                    }
                    Some(error) => Err(error.into()),
                }
            }
        }
    }
}

/// A start may come from a replay file, so it is not trusted.
fn validate_start(start: &GameStart, content: &Content) -> Result<()> {
    match start {
        GameStart::Map(layout) => {
            ensure!(layout.grid.is_consistent() && layout.validate_placements().is_ok(), "its map is damaged")
        }
        GameStart::Scenario(id) => ensure!(content.scenarios.contains(id), "there is no scenario `{id}`"),
        GameStart::Home | GameStart::Zone(_) | GameStart::Challenge(_) => {}
    }
    Ok(())
}
