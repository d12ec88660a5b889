//! The processor time of this thread. Waiting for a core, or being suspended, does not count.

use cpu_time::ThreadTime;
use std::{
    cell::Cell,
    time::{Duration, Instant},
};

/// Asking for a thread's time is a system call, and asking the wall clock is not. So an answer serves this long.
const RESOLUTION: Duration = Duration::from_millis(1);

thread_local! {
    static LAST_READING: Cell<Option<(Instant, Duration)>> = const { Cell::new(None) };
}

/// Never steps back, and lags by at most a millisecond.
pub fn thread_time() -> Duration {
    let now = Instant::now();
    match LAST_READING.get() {
        Some((moment, time)) if now - moment < RESOLUTION => time,
        _ => {
            let time = ThreadTime::now().as_duration();
            LAST_READING.set(Some((now, time)));
            time
        }
    }
}
