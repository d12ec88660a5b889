//! A debugger for the mods' Lua that also steps backwards. It speaks the Debug Adapter Protocol.
//!
//! It is the [`Tracer`](exile_script::debug::Tracer) of the game's thread, and a stop is a call of it that has not
//! returned. The game is never rewound: its past is replayed in other VMs, inside that call.

mod adapter;
mod breakpoints;
mod position;
mod protocol;
mod remote;
mod session;
mod sources;
mod watch;

pub use adapter::{Adapter, run_attachable};
pub use protocol::{Console, read_message};
