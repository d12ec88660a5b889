//! The designer's panels: a timeline, an inspector that tunes, overlays and tools. Unlike the player's interface they
//! see the whole game. A panel only draws and asks for a `ToolAction`; `editing` carries those out.

mod action;
mod comparison;
mod definition_editor;
mod details;
mod editing;
mod frame_graph;
mod inspector;
mod overlays;
mod panels;
mod playback;
mod state;
mod timeline;
mod tools;
mod transport;
mod watched_map;
mod world_painter;

pub use state::Workbench;
