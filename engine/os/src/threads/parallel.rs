//! Work on all cores, or in a plain loop on a platform without threads.

use super::task::is_available;
use rayon::prelude::*;
use std::{io, num::NonZeroUsize};

pub fn core_count() -> usize {
    if is_available() { std::thread::available_parallelism().map_or(1, NonZeroUsize::get) } else { 1 }
}

/// Keeps the order of the items. Each is a job of its own, so they may differ much in length. Calls may be nested.
pub fn parallel_map<T: Send, U: Send>(
    items: impl IntoIterator<Item = T>,
    map: impl Fn(T) -> U + Send + Sync,
) -> Vec<U> {
    map_into(items, map)
}

/// Like [`parallel_map`], but it stops early with one of the errors.
pub fn try_parallel_map<T: Send, U: Send, E: Send>(
    items: impl IntoIterator<Item = T>,
    map: impl Fn(T) -> Result<U, E> + Send + Sync,
) -> Result<Vec<U>, E> {
    map_into(items, map)
}

fn map_into<T: Send, U: Send, C: FromIterator<U> + FromParallelIterator<U>>(
    items: impl IntoIterator<Item = T>,
    map: impl Fn(T) -> U + Send + Sync,
) -> C {
    if is_available() {
        Vec::from_iter(items).into_par_iter().with_max_len(1).map(map).collect()
    } else {
        items.into_iter().map(map).collect()
    }
}

/// Threads of its own for parallel maps, which otherwise share one for each core.
pub struct Pool(Option<rayon::ThreadPool>);

impl Pool {
    /// With `None` it has one thread for each core.
    pub fn new(threads: Option<usize>) -> io::Result<Self> {
        if !is_available() {
            return Ok(Self(None));
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or_default()).build();
        Ok(Self(Some(pool.map_err(io::Error::other)?)))
    }

    /// Runs work whose parallel maps use this pool, and waits for it.
    pub fn install<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        match &self.0 {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }
}
