//! The choices with which a game starts and a player joins.

use crate::state::Character;
use exile_data::Id;
use exile_map::MapLayout;
use serde::{Deserialize, Serialize};

/// Where a new game begins.
#[derive(Clone, Serialize, Deserialize)]
pub enum GameStart {
    Home,
    Zone(Id),
    Map(Box<MapLayout>),
    Scenario(Id),
    /// At home, with all chance following the name alone, so that everyone who takes it on gets the same game.
    Challenge(String),
}

impl GameStart {
    /// The seed that a game must have with this start, if any.
    pub fn fixed_seed(&self) -> Option<u64> {
        let Self::Challenge(name) = self else { return None };
        Some(xxhash_rust::xxh3::xxh3_64(sanitize_name(name).as_bytes()))
    }
}

/// A player's choices for a new hero.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct NewHero {
    pub name: Option<String>,
    /// One of the styles that the rules offer, such as a class.
    pub style: Option<String>,
    /// How it should look, in words that the rules and their title screen agree on.
    pub look: Option<String>,
    /// What sort of game, in such words too.
    #[serde(default)]
    pub mode: Option<String>,
}

/// The hero that a guest plays.
#[derive(Clone, Serialize, Deserialize)]
pub enum GuestHero {
    Throwaway(NewHero),
    Brought(Character),
}

/// Makes a name or a style from a player safe to show to others and to log.
pub fn sanitize_name(given: &str) -> String {
    const MAX_LENGTH: usize = 40;
    let changes_text_flow =
        |letter: &char| matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    given
        .chars()
        .filter(|letter| !letter.is_control() && !changes_text_flow(letter))
        .take(MAX_LENGTH)
        .collect()
}
