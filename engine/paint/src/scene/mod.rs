//! A posed model as one camera sees it: solids, their materials, and flames.

mod camera;
mod figure;
mod pieces;
mod shapes;
pub mod skeleton;
mod surface;
mod wisp;

pub use camera::Camera;
pub use figure::Figure;
pub use pieces::{Piece, Scene};
pub use shapes::part_transform;
pub use surface::Surface;
pub use wisp::{Wisp, wisp_seed};
