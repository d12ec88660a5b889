//! Background and parallel work. All of it but [`spawn_thread`] also runs on a platform without threads.

mod parallel;
mod task;
mod worker;

pub use parallel::{Pool, core_count, parallel_map, try_parallel_map};
pub use task::{Task, is_available, spawn, spawn_thread};
pub use worker::Worker;
