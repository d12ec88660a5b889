//! The data folder's `cache/`.

mod art;
mod trimming;

pub use art::CACHE_TAG;
pub use trimming::{touch, trim};
