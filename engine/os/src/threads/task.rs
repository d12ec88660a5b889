//! One piece of background work.

use crate::current::platform;
use std::{
    io,
    panic::{AssertUnwindSafe, catch_unwind},
    pin::Pin,
    sync::{Mutex, PoisonError},
    task::{Context, Poll, Waker},
    thread::{self, Builder, JoinHandle},
};

/// Like `std::thread::JoinHandle`. Without threads, the work runs when the task is polled, joined or dropped.
pub struct Task<T>(TaskKind<T>);

enum TaskKind<T> {
    Thread(JoinHandle<T>),
    Deferred(Mutex<Deferred<T>>),
}

struct Deferred<T> {
    work: Option<Pin<Box<dyn Future<Output = T> + Send>>>,
    result: Option<thread::Result<T>>,
}

impl<T> Deferred<T> {
    fn run(&mut self) {
        let Some(mut work) = self.work.take() else { return };
        match catch_unwind(AssertUnwindSafe(|| poll_once(work.as_mut()))) {
            Ok(Poll::Pending) => self.work = Some(work),
            Ok(Poll::Ready(value)) => self.result = Some(Ok(value)),
            Err(panic) => self.result = Some(Err(panic)),
        }
    }
}

pub(super) fn poll_once<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Poll<T> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}

/// A detached thread would finish its work too.
impl<T> Drop for Deferred<T> {
    fn drop(&mut self) {
        self.run();
    }
}

impl<T> Task<T> {
    pub fn is_finished(&self) -> bool {
        match &self.0 {
            TaskKind::Thread(thread) => thread.is_finished(),
            TaskKind::Deferred(deferred) => {
                let mut deferred = deferred.lock().unwrap_or_else(PoisonError::into_inner);
                deferred.run();
                deferred.result.is_some()
            }
        }
    }

    /// Waits for the work's result. The error is its panic.
    pub fn join(self) -> thread::Result<T> {
        match self.0 {
            TaskKind::Thread(thread) => thread.join(),
            TaskKind::Deferred(deferred) => {
                let mut deferred = deferred.into_inner().unwrap_or_else(PoisonError::into_inner);
                deferred.run();
                deferred.result.take().expect("a task that waits is joined only once it is finished")
            }
        }
    }
}

/// Whether the platform has threads.
pub fn is_available() -> bool {
    platform().has_threads()
}

/// Starts work that ends by itself. It must not wait for the caller, who may be the one to run it.
pub fn spawn<T: Send + 'static>(
    name: &str,
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<Task<T>> {
    spawn_future(name, async { work() })
}

/// Like [`spawn`], for work that blocks where there are threads, and elsewhere waits for the platform. Without threads
/// it goes on only as the task is polled.
pub fn spawn_future<T: Send + 'static>(
    name: &str,
    work: impl Future<Output = T> + Send + 'static,
) -> io::Result<Task<T>> {
    let mut work = Box::pin(work);
    if !is_available() {
        return Ok(Task(TaskKind::Deferred(Mutex::new(Deferred { work: Some(work), result: None }))));
    }
    spawn_thread(name, None, move || {
        loop {
            match poll_once(work.as_mut()) {
                Poll::Ready(value) => return value,
                Poll::Pending => thread::yield_now(),
            }
        }
    })
}

/// Starts a real thread, for a loop or for a large stack. Fails with `Unsupported` on a platform without threads.
pub fn spawn_thread<T: Send + 'static>(
    name: &str,
    stack_bytes: Option<usize>,
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<Task<T>> {
    if !is_available() {
        return Err(io::Error::new(io::ErrorKind::Unsupported, "this platform has no threads"));
    }
    #[expect(clippy::disallowed_methods, reason = "this is the platform itself")]
    let mut builder = Builder::new().name(name.into());
    if let Some(bytes) = stack_bytes {
        builder = builder.stack_size(bytes);
    }
    Ok(Task(TaskKind::Thread(builder.spawn(work)?)))
}
