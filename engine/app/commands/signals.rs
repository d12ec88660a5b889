//! Stopping cleanly on a signal, and pacing a loop without a window until then.

use anyhow::Result;
use exile_host::{Stopwatch, TickClock};
use signal_hook::{
    consts::{SIGINT, TERM_SIGNALS},
    flag,
};
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

/// Returns a flag that is set by Ctrl-C, SIGTERM and SIGHUP.
///
/// Only a second Ctrl-C ends the process at once. Shells and service managers send the others twice or together,
/// which must not cut a save short.
pub fn stop_flag() -> Result<Arc<AtomicBool>> {
    let must_stop = Arc::<AtomicBool>::default();
    let was_interrupted = Arc::<AtomicBool>::default();
    flag::register_conditional_shutdown(SIGINT, 1, was_interrupted.clone())?;
    flag::register(SIGINT, was_interrupted)?;
    for signal in TERM_SIGNALS {
        flag::register(*signal, must_stop.clone())?;
    }
    #[cfg(unix)]
    if !is_ignored(libc::SIGHUP) {
        flag::register(libc::SIGHUP, must_stop.clone())?;
    }
    #[cfg(windows)]
    crate::console::stop_on_close(must_stop.clone());
    Ok(must_stop)
}

/// `nohup` ignores SIGHUP so that a server outlasts its terminal, and a handler would undo that.
#[cfg(unix)]
#[expect(unsafe_code, reason = "no safe call asks how a signal is handled")]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: zeroes are a valid `sigaction`, and with no new action the call only writes the present one there.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}

/// Paces ticks in real time, where there is no screen to wait for.
pub struct TickPacer {
    clock: TickClock,
    stopwatch: Stopwatch,
    must_stop: Arc<AtomicBool>,
}

impl TickPacer {
    pub fn new() -> Result<Self> {
        Ok(Self { clock: TickClock::default(), stopwatch: Stopwatch::start(), must_stop: stop_flag()? })
    }

    /// Sleeps briefly, and returns the number of ticks that are due. Returns `None` once the process is told to
    /// stop.
    pub fn wait(&mut self) -> Option<u32> {
        std::thread::sleep(Duration::from_millis(2));
        let due = self.clock.advance(self.stopwatch.lap());
        (!self.must_stop.load(Ordering::Relaxed)).then_some(due)
    }
}
