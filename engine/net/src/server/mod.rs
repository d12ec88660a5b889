//! Lets guests into a host's game. Like a window, the server only sends commands and reads views.
//!
//! [`Server`] is declared in `state`. Its methods are split by subject, and each of these files calls only those
//! after it: `tick`, `receive`, `join`, `disconnect`, `checkpoints`, `state`.

mod character_sender;
mod checkpoints;
mod client;
mod disconnect;
mod input_buffer;
mod join;
mod options;
mod receive;
mod replication;
mod state;
mod thread;
mod tick;
mod traffic;

pub use options::ServerOptions;
pub use state::Server;
pub use thread::{ServerReport, ServerThread};
pub use traffic::TrafficStats;
