//! The commands that a player or a bot can send to the game.

use exile_data::{EntityId, Id, Value};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// Walks in a direction until told otherwise; zero stops.
    Steer(Vec2),
    WalkTo(Vec2),
    /// Uses the skill in a slot, counted from 0, on a target. The target may be no enemy, as can happen under
    /// changed rules. The hero then attacks an enemy near `aim`, or else strikes at `aim` from where it stands.
    Skill {
        slot: usize,
        aim: Vec2,
        target: Option<EntityId>,
    },
    /// Dodges in a direction, or ahead if that is zero.
    Dodge(Vec2),
    Interact(EntityId),
    /// Answers the open menu, or with `None` closes it.
    Choose(Option<usize>),
    Input {
        input: Id,
        aim: Vec2,
    },
    Request {
        name: String,
        #[serde(with = "crate::save::flat")]
        data: Value,
    },
    /// Asks the rules to do for a bot what a player does in panels.
    Plan {
        careless: bool,
        #[serde(default)]
        ordinary: bool,
    },
}

impl Command {
    /// Whether the command's point or direction, if it has one, is finite and in range.
    pub fn is_valid(&self) -> bool {
        match self {
            Self::Steer(point)
            | Self::WalkTo(point)
            | Self::Dodge(point)
            | Self::Skill { aim: point, .. }
            | Self::Input { aim: point, .. } => point.abs().cmple(Vec2::splat(1e5)).all(),
            _ => true,
        }
    }
}
