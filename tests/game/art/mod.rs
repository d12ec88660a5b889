//! Atlases, the picture tools, art requests and visuals.

mod baking;
mod requests;
mod tools;
mod visuals;
