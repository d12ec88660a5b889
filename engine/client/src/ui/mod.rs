//! What is drawn over the world, with macroquad's shapes and text.

mod atlas;
pub mod draw_commands;
mod font;
pub mod icons;
pub mod minimap;
pub mod nameplates;
pub mod pen;
