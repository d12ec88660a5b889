//! Background work on a platform without threads. It is a program of its own, because it installs that platform.

use exile_os::{
    MemoryPlatform,
    threads::{self, Pool, Worker},
    time,
};
use std::{
    sync::{Once, mpsc::channel},
    thread,
    time::Duration,
};

fn set_up() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| exile_os::install(MemoryPlatform::default()));
}

#[test]
fn all_work_runs_on_the_calling_thread_when_it_is_asked_for() {
    set_up();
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

#[test]
fn a_long_job_is_spread_over_polls_unless_it_is_finished_at_once() {
    set_up();
    let job = async |count: u32| {
        let item = async |number: u32| {
            time::sleep(Duration::from_millis(3));
            Ok::<_, ()>(number)
        };
        threads::try_map_in_steps(0..count, item).await.unwrap().len()
    };
    let worker = Worker::spawn_in_steps("worker", 1, job).unwrap();
    worker.send(6);
    assert_eq!([(); 4].map(|()| worker.try_recv()), [None, None, Some(6), None]);
    assert_eq!(threads::finish(job(6)), 6);
}
