//! Long work that a platform without threads spreads over frames. It is written as an `async` function that calls
//! [`pause`] now and then. Where there are threads, it never pauses.

use super::{
    parallel::try_parallel_map,
    task::{is_available, poll_once},
};
use crate::time::Instant;
use std::{
    cell::Cell,
    pin::{Pin, pin},
    task::Poll,
    time::Duration,
};

/// How long one step goes on before it takes the next pause.
const STEP_TIME: Duration = Duration::from_millis(4);

thread_local! {
    /// When the step that is running began, if one is.
    static STEP_START: Cell<Option<Instant>> = const { Cell::new(None) };
}

pub struct SteppedWork<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T> SteppedWork<T> {
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// Runs one step. Do not call it again once it has given the result.
    pub fn step(&mut self) -> Option<T> {
        STEP_START.set(Some(Instant::now()));
        let polled = poll_once(self.0.as_mut());
        STEP_START.set(None);
        if let Poll::Ready(result) = polled { Some(result) } else { None }
    }
}

/// Ends the running step, if that has had its time.
pub async fn pause() {
    let is_due = || STEP_START.get().is_some_and(|start| start.elapsed() >= STEP_TIME);
    std::future::poll_fn(|_| if is_due() { Poll::Pending } else { Poll::Ready(()) }).await;
}

/// Runs such work to its end at once.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let outer_step = STEP_START.take();
    let Poll::Ready(result) = poll_once(pin!(work)) else { unreachable!("only a step pauses") };
    STEP_START.set(outer_step);
    result
}

/// [`try_parallel_map`] where there are threads, and elsewhere a loop that may pause before each item.
pub async fn try_map_in_steps<T: Send, U: Send, E: Send>(
    items: impl IntoIterator<Item = T>,
    map: impl AsyncFn(T) -> Result<U, E> + Send + Sync,
) -> Result<Vec<U>, E> {
    if is_available() {
        return try_parallel_map(items, |item| finish(map(item)));
    }
    let mut results = Vec::new();
    for item in items {
        pause().await;
        results.push(map(item).await?);
    }
    Ok(results)
}
