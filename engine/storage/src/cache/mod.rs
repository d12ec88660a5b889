//! The data folder's `cache/`.

mod art;
mod trimming;

pub use trimming::{touch, trim};
