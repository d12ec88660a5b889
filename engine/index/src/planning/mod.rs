//! From a request to a plan. Nothing here fetches or writes.

mod exact;
mod newest;
mod removal;

pub use exact::plan_exact;
pub use newest::{plan_install, plan_update};
pub use removal::plan_removal;
