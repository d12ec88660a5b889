//! Art requests: one TOML file for each picture or sound that a mod lacks, in a folder for its stage.

mod audit;
mod board;
mod requirement;
mod ticket;

pub use audit::AuditResult;
pub use board::RequestBoard;
pub use ticket::{ArtRequest, Priority, RequestStage, Ticket};
