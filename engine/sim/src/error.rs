//! The reasons for which the simulation refuses an operation.

use exile_data::Problem;
use exile_map::GridError;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SimError {
    #[error("that entity is gone; check `valid` before using one that was kept")]
    EntityGone,
    #[error("that zone is closed; check `valid` before using one that was kept")]
    ZoneClosed,
    #[error("that entity is not {0}")]
    EntityIsNot(&'static str),
    #[error("a hero cannot be {0}")]
    HeroCannotBe(&'static str),
    #[error("a creature cannot be its own master, nor its master's")]
    OwnMaster,
    #[error("a zone cannot close while a hero is in it")]
    ZoneOccupied,
    #[error("the map has no room for a body of radius {0}")]
    NoRoom(f32),
    #[error("there can be at most {limit} {what}")]
    TooMany { what: &'static str, limit: usize },
    #[error("the character cannot be used: {0}")]
    InvalidCharacter(String),
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error(transparent)]
    Generator(Box<Problem>),
}

impl From<Problem> for SimError {
    fn from(problem: Problem) -> Self {
        Self::Generator(problem.into())
    }
}

impl SimError {
    /// Fails unless `count` is below `limit`, so that one more fits.
    pub(crate) fn check_limit(count: usize, limit: usize, what: &'static str) -> Result<(), Self> {
        if count < limit { Ok(()) } else { Err(Self::TooMany { what, limit }) }
    }
}
