//! The designer's tools: scenarios, replays, rewinding, tuning and balance runs.

mod balance;
mod builds;
mod replays;
mod rewinding;
mod scenarios;
mod tuning;
