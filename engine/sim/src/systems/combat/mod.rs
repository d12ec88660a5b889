//! Skills, damage, and the numbers that they depend on.

mod damage;
mod effects;
mod pools;
mod projectiles;
mod skills;
mod stats;
mod strikes;
mod targeting;

pub use effects::Dose;
pub use strikes::Release;
