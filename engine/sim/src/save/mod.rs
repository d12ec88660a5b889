//! Saved games. Unlike a snapshot, a save outlives the build that wrote it, so its records are declared
//! apart from the running state.

mod character;
mod combat;
mod error;
mod file;
pub mod flat;
mod homecoming;
mod reader;
mod records;
mod shared_items;
mod summary;
mod v1;
mod writer;

pub use error::SaveError;
pub use file::SaveFile;
pub use records::Lineage;
pub use shared_items::SharedItems;
pub use summary::SaveSummary;
