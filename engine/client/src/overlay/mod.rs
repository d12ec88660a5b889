//! What is drawn over the world, with macroquad's shapes and text.

pub mod hud;
pub mod icons;
pub mod minimap;
pub mod pen;
pub mod plates;
