//! The designers' tools: the console, the profiler and the workbench. This is the only crate that knows egui.

mod backend;
mod console;
mod designer_tools;
mod profiler;
mod theme;
mod workbench;

pub use designer_tools::DesignerTools;
