//! Co-op, over real sockets on loopback.

mod downloads;
mod guards;
mod playing;
mod processes;
mod visits;
