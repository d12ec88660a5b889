//! Convex solids in view space. Each is intersected by four rays at once, in closed form, which makes painting fast.

mod aabb;
mod capsule;
mod ellipsoid;
mod hull;
pub mod simd;
mod solid;

pub use aabb::Aabb;
pub use capsule::Sphere;
pub use hull::{Hull, Plane};
pub use solid::Solid;
