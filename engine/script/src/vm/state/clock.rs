//! The processor time of this thread. Waiting for a core, or being suspended, does not count.

use super::tracer::is_tracing;
use exile_os::time::{Instant, thread_cpu_time};
use std::{cell::Cell, time::Duration};

/// How long a reading is reused. Reading a thread's time is a system call, and reading the monotonic clock is not.
const RESOLUTION: Duration = Duration::from_millis(1);
/// Tracing slows scripts down, which must not bring them to a limit of time. So under a tracer the clock is this
/// many times slower.
const TRACING_SLOWDOWN: u32 = 30;

/// A limit of time for scripts. A browser's is longer: it may run on a phone, its code is slow until it has been
/// optimised, and its clock also counts waiting for a core.
pub const fn time_limit(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds * if cfg!(target_family = "wasm") { 8 } else { 1 })
}

#[derive(Clone, Copy)]
struct Reading {
    moment: Instant,
    processor_time: Duration,
    counted: Duration,
}

thread_local! {
    static LAST_READING: Cell<Option<Reading>> = const { Cell::new(None) };
}

/// The thread's time, which lags by at most a millisecond.
pub fn thread_time() -> Duration {
    let moment = Instant::now();
    let last = LAST_READING.get();
    if let Some(last) = last.filter(|last| moment - last.moment < RESOLUTION) {
        return last.counted;
    }
    let processor_time = thread_cpu_time();
    let slowdown = if is_tracing() { TRACING_SLOWDOWN } else { 1 };
    let counted = last.map_or(Duration::ZERO, |last| {
        last.counted + processor_time.saturating_sub(last.processor_time) / slowdown
    });
    LAST_READING.set(Some(Reading { moment, processor_time, counted }));
    counted
}

/// Runs something whose time counts against no limit of the scripts that wait for it.
pub fn without_clock<T>(run: impl FnOnce() -> T) -> T {
    let counted = thread_time();
    let result = run();
    LAST_READING.set(Some(Reading { moment: Instant::now(), processor_time: thread_cpu_time(), counted }));
    result
}
