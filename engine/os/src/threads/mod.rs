//! Background and parallel work. All of it but [`spawn_thread`] also runs on a platform without threads.

mod parallel;
mod steps;
mod task;
mod worker;

pub use parallel::{Pool, core_count, parallel_map, try_parallel_map};
pub use steps::{SteppedWork, finish, pause, try_map_in_steps};
pub use task::{Task, is_available, spawn, spawn_future, spawn_thread};
pub use worker::Worker;
