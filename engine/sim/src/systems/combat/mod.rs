//! Skills, damage, and the numbers that they depend on.

mod casts;
mod damage;
mod effects;
mod modifiers;
mod pools;
mod projectiles;
mod skills;
mod stats;
mod strikes;
mod targeting;

pub use casts::Trigger;
pub use effects::Dose;
pub use modifiers::{Contribution, Query};
pub use strikes::Release;
