//! What is drawn over the world: the mods' interface, the engine's dialogs, labels and plates, maps and messages.

mod atlas;
pub mod dialog;
pub mod dialog_renderer;
pub mod draw_commands;
pub mod game_ui;
mod globe;
pub mod icons;
pub mod messages;
pub mod minimap;
pub mod mod_screen;
pub mod pen;
mod text;
pub mod widgets;
pub mod world;
