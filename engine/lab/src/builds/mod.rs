//! Searches for strong builds by letting the bot play them. The base game says what can be chosen and sets up the
//! trials, through its export `builds`.

mod findings;
mod proving_ground;
mod search;

pub use findings::{ChoiceRecord, Findings};
pub use proving_ground::{Build, Measurement};
pub use search::Search;
