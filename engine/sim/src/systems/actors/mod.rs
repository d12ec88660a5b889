//! How creatures decide, act and move.

mod actions;
mod ai;
mod collision;
mod minions;
mod movement;
mod orders;
mod walking;

pub(crate) use collision::CollisionMode;
