//! The processor time of this thread. Waiting for a core, or being suspended, does not count.

use exile_os::time::{Instant, thread_cpu_time};
use std::{cell::Cell, time::Duration};

/// How long a reading is reused. Reading a thread's time is a system call, and reading the monotonic clock is not.
const RESOLUTION: Duration = Duration::from_millis(1);

thread_local! {
    static LAST_READING: Cell<Option<(Instant, Duration)>> = const { Cell::new(None) };
}

/// The thread's time. It never steps back, and lags by at most a millisecond.
pub fn thread_time() -> Duration {
    let now = Instant::now();
    match LAST_READING.get() {
        Some((moment, time)) if now - moment < RESOLUTION => time,
        _ => {
            let time = thread_cpu_time();
            LAST_READING.set(Some((now, time)));
            time
        }
    }
}
