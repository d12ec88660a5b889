//! A queue of background jobs.

use super::{
    steps::{SteppedWork, finish},
    task::{is_available, spawn_thread},
};
use std::{
    cell::RefCell,
    io,
    sync::mpsc::{Receiver, Sender, channel, sync_channel},
};

/// Turns jobs into results, in order. Without threads, each call that asks for a result runs one job, or one step of it.
/// Its thread ends once the worker is dropped.
pub struct Worker<J, R> {
    jobs: Sender<J>,
    kind: WorkerKind<J, R>,
}

enum WorkerKind<J, R> {
    Thread {
        results: Receiver<R>,
    },
    Deferred {
        queue: Receiver<J>,
        begin: Box<dyn Fn(J) -> SteppedWork<R>>,
        current: RefCell<Option<SteppedWork<R>>>,
    },
}

impl<J: Send + 'static, R: Send + 'static> Worker<J, R> {
    /// The thread pauses while `max_results` wait to be received, which bounds their memory.
    pub fn spawn(
        name: &str,
        max_results: usize,
        run_job: impl Fn(J) -> R + Send + 'static,
    ) -> io::Result<Self> {
        Self::spawn_in_steps(name, max_results, move |job| std::future::ready(run_job(job)))
    }

    /// For jobs that [`pause`](super::pause).
    pub fn spawn_in_steps<F: Future<Output = R> + 'static>(
        name: &str,
        max_results: usize,
        run_job: impl Fn(J) -> F + Send + 'static,
    ) -> io::Result<Self> {
        let (jobs, queue) = channel();
        if !is_available() {
            let begin = Box::new(move |job| SteppedWork::new(run_job(job)));
            return Ok(Self {
                jobs,
                kind: WorkerKind::Deferred { queue, begin, current: RefCell::new(None) },
            });
        }
        let (sender, results) = sync_channel(max_results);
        spawn_thread(name, None, move || {
            for job in queue {
                if sender.send(finish(run_job(job))).is_err() {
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
            WorkerKind::Deferred { queue, begin, current } => {
                let mut work = current.take().or_else(|| queue.try_recv().ok().map(begin))?;
                let result = work.step();
                current.replace(result.is_none().then_some(work));
                result
            }
        }
    }

    /// Waits for the next result. Call it only while a job is outstanding. `None` if a job has panicked.
    pub fn recv(&self) -> Option<R> {
        match &self.kind {
            WorkerKind::Thread { results } => results.recv().ok(),
            WorkerKind::Deferred { current, .. } => loop {
                let result = self.try_recv();
                if current.borrow().is_none() {
                    return result;
                }
            },
        }
    }
}
