//! Draws the world in up to eight calls: ground, fringes, shadows, decals, standing terrain, mist, sprites and the hero's outline.
//! Only standing terrain and sprites use the depth buffer, with one value for each whole object. Before them, `actors` draws
//! posed meshes into the sprites' texture.

mod actors;
pub mod art;
mod decals;
pub mod feedback;
mod frame;
pub mod gpu;
mod light;
mod math;
pub mod pixels;
mod renderer;
mod scene;
mod sprites;
mod terrain;
pub mod vfx;
pub mod zoom;

pub use frame::{DrawnEntity, FrameParams};
pub use renderer::Renderer;
pub use scene::HeroPicture;
