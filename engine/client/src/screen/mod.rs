//! Draws the game for a [`Client`](crate::Client), and passes the input through the interface to the hero's controls.

mod display;
mod framing;
mod interface_layer;
mod world_layer;

pub use display::Display;
