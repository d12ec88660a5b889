//! What is drawn over the world: the mods' interface, the engine's dialogs, nameplates, the minimap and messages.

mod atlas;
pub mod dialog;
pub mod dialog_renderer;
pub mod draw_commands;
mod font;
pub mod game_ui;
pub mod icons;
pub mod messages;
pub mod minimap;
pub mod mod_screen;
pub mod nameplates;
pub mod pen;
pub mod widgets;
