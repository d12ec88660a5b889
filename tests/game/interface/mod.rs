//! The base game's interface, driven without a window.

mod items;
mod player;
mod screens;
