//! What is drawn over the world, with macroquad's shapes and text.

pub mod hud;
pub mod icons;
mod letters;
pub mod minimap;
pub mod pen;
pub mod plates;
mod sheet;
