//! Zones, the entities and players in them, and what those players are shown.

mod cues;
mod players;
mod props;
mod shown;
mod sight;
mod spawning;
mod timers;
mod travel;

pub(crate) use props::{INTERACT_RANGE, PROMPT_RANGE};
