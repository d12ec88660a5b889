//! What is written into the world: labels, plates and damage numbers, as the interface's scripts have styled them.

mod bodies;
mod labels;
mod numbers;
mod plates;

pub use bodies::Bodies;
pub use labels::WorldLabels;
pub use numbers::draw_numbers;
pub use plates::draw_plates;
