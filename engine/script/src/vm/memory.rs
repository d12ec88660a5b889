//! The limit on the memory of one VM.

use exile_data::Problem;

/// The limit in bytes. Garbage counts too, so scripts can hold about a third of it.
pub const MAX_MEMORY: usize = 384 << 20;

pub fn out_of_memory() -> String {
    format!("stopped because scripts have used up their {} MiB of memory", MAX_MEMORY >> 20)
}

pub fn is_out_of_memory(problem: &Problem) -> bool {
    problem.message.ends_with(&out_of_memory())
}
