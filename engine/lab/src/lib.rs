//! Experiments on a game without a window: bot trials, balance and campaign runs, the search for builds, and tuning.

pub mod balance;
pub mod builds;
mod campaign;
mod playthrough;
mod tally;
mod trial;
mod tuning;

pub use campaign::{Campaign, CampaignStage};
pub use playthrough::{Playthrough, TrailPoint};
pub use tally::Tally;
pub use trial::{Trial, TrialOutcome, TrialReport};
pub use tuning::{Tunable, Tuner, source_path};
