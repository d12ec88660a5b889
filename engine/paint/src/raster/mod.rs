//! Turns a scene into pixels: depth, shadows, lighting and the finish.

mod canvas;
mod depth;
mod lighting;
mod pixel;
mod ray_march;
mod shadows;
mod triangles;
mod viewport;

pub use canvas::Canvas;
pub use depth::DepthMap;
pub use lighting::Lighting;
pub use shadows::{KEY_LIGHT_DIRECTION, Shadows};
pub use triangles::PosedTriangles;
pub use viewport::Viewport;
