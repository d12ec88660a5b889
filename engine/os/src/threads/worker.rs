//! A queue of background jobs.

use super::task::{is_available, spawn_thread};
use std::{
    cell::RefCell,
    io,
    sync::mpsc::{Receiver, Sender, channel, sync_channel},
};

/// Turns jobs into results, in order. Without threads, each call that asks for a result runs one job.
/// Its thread ends once the worker is dropped.
pub struct Worker<J, R> {
    jobs: Sender<J>,
    kind: WorkerKind<J, R>,
}

enum WorkerKind<J, R> {
    Thread { results: Receiver<R> },
    Deferred { queue: Receiver<J>, run_job: RefCell<Box<dyn FnMut(J) -> R + Send>> },
}

impl<J: Send + 'static, R: Send + 'static> Worker<J, R> {
    /// The thread pauses while `max_results` wait to be received, which bounds their memory.
    pub fn spawn(
        name: &str,
        max_results: usize,
        mut run_job: impl FnMut(J) -> R + Send + 'static,
    ) -> io::Result<Self> {
        let (jobs, queue) = channel();
        if !is_available() {
            return Ok(Self {
                jobs,
                kind: WorkerKind::Deferred { queue, run_job: RefCell::new(Box::new(run_job)) },
            });
        }
        let (sender, results) = sync_channel(max_results);
        spawn_thread(name, None, move || {
            for job in queue {
                if sender.send(run_job(job)).is_err() {
                    break;
                }
            }
        })?;
        Ok(Self { jobs, kind: WorkerKind::Thread { results } })
    }

    pub fn send(&self, job: J) {
        // The queue is gone only if a job has panicked, which has been reported then.
        let _ = self.jobs.send(job);
    }

    /// The next result, if it is ready.
    pub fn try_recv(&self) -> Option<R> {
        match &self.kind {
            WorkerKind::Thread { results } => results.try_recv().ok(),
            WorkerKind::Deferred { queue, run_job } => queue.try_recv().ok().map(&mut *run_job.borrow_mut()),
        }
    }

    /// Waits for the next result. Call it only while a job is outstanding. `None` if a job has panicked.
    pub fn recv(&self) -> Option<R> {
        match &self.kind {
            WorkerKind::Thread { results } => results.recv().ok(),
            WorkerKind::Deferred { .. } => self.try_recv(),
        }
    }
}
