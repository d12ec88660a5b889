//! The base game's interface, driven without a window.

mod items;
mod kit;
mod legibility;
mod player;
mod screens;
mod tour;
mod translations;
