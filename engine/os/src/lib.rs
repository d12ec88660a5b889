//! Files, clocks, threads and entropy, behind the one trait [`Platform`].
//!
//! [`files`], [`time`] and [`threads`] resemble `std::fs`, `std::time` and `std::thread`, and act on the platform of the process. That is the
//! operating system, unless [`install`] has put another in its place, such as a [`MemoryPlatform`].

mod current;
pub mod files;
mod memory;
mod native;
mod native_watcher;
pub mod platform;
pub mod threads;
pub mod time;

pub use current::install;
pub use memory::MemoryPlatform;
pub use platform::Platform;

/// A number that no other run can predict. The simulation never uses it.
pub fn random_u64() -> std::io::Result<u64> {
    current::platform().random_u64()
}
