//! Background work on a platform without threads. It is a program of its own, because it installs that platform.

use exile_os::{
    MemoryPlatform,
    threads::{self, Pool, Worker},
};
use std::{sync::mpsc::channel, thread};

#[test]
fn all_work_runs_on_the_calling_thread_when_it_is_asked_for() {
    exile_os::install(MemoryPlatform::default());
    let this_thread = thread::current().id();

    let (sender, runs) = channel();
    let spawn = || {
        let sender = sender.clone();
        threads::spawn("task", move || sender.send(thread::current().id()).unwrap()).unwrap()
    };
    let task = spawn();
    assert!(runs.try_recv().is_err());
    assert!(task.is_finished());
    task.join().unwrap();
    spawn().join().unwrap();
    let unpolled = spawn();
    drop(unpolled);
    assert_eq!(Vec::from_iter(runs.try_iter()), [this_thread; 3]);

    let worker = Worker::spawn("worker", 1, |job: u32| (job, thread::current().id())).unwrap();
    worker.send(1);
    worker.send(2);
    assert_eq!(worker.try_recv(), Some((1, this_thread)));
    assert_eq!(worker.recv(), Some((2, this_thread)));
    assert_eq!(worker.try_recv(), None);

    let map = || threads::parallel_map([1, 2], |item| (item, thread::current().id()));
    assert_eq!(Pool::new(Some(4)).unwrap().install(map), [(1, this_thread), (2, this_thread)]);
}
