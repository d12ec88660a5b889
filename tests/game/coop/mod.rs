//! Co-op, over real sockets on loopback.

mod browsers;
mod downloads;
mod guards;
mod playing;
mod processes;
mod visits;
