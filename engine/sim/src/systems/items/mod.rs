//! Items, on the ground and in inventories.

mod inventory;
mod loot;

pub use loot::Parcel;
