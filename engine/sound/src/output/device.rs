//! Keeps the default sound device open, from a thread of its own.
//!
//! Kira's own cpal backend tries once to replace a lost device, and then stays silent or panics.

use super::tracks::Tracks;
use exile_os::{threads, time};
use kira::backend::cpal::cpal::{
    self, ErrorKind, Stream,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};
use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender, SyncSender},
    },
    time::Duration,
};

/// The time between two attempts to open a device.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);
/// A device that takes no samples for this long is lost, though it has reported nothing.
const MAX_STALL: Duration = Duration::from_secs(3);

struct Device {
    _stream: Stream,
    errors: Receiver<cpal::Error>,
    has_played: Arc<AtomicBool>,
}

/// The thread closes its device and ends soon after this is dropped.
pub struct DeviceWatcher {
    /// The tracks of each device that opens, and `None` when that device is lost.
    changes: Receiver<Option<Tracks>>,
    is_running: Arc<AtomicBool>,
}

impl DeviceWatcher {
    /// Returns after the first attempt to open a device.
    pub fn start() -> io::Result<Self> {
        let (sender, changes) = mpsc::channel();
        let (attempted, first_attempt) = mpsc::sync_channel(1);
        let watcher = Self { changes, is_running: Arc::new(AtomicBool::new(true)) };
        let thread = DeviceThread {
            changes: sender,
            attempted,
            is_running: watcher.is_running.clone(),
            has_warned: false,
        };
        threads::spawn_thread("sound device", None, || thread.run())?;
        // A sound server that hangs must not keep the game from starting.
        let _ = first_attempt.recv_timeout(MAX_STALL);
        Ok(watcher)
    }

    /// The latest change since the last call: the tracks of a new device, or `None` for a lost one.
    pub fn poll(&self) -> Option<Option<Tracks>> {
        self.changes.try_iter().last()
    }
}

impl Drop for DeviceWatcher {
    fn drop(&mut self) {
        self.is_running.store(false, Ordering::Relaxed);
    }
}

/// The thread's state. A send fails only once the watcher is dropped, which also clears `is_running`.
struct DeviceThread {
    changes: Sender<Option<Tracks>>,
    attempted: SyncSender<()>,
    is_running: Arc<AtomicBool>,
    /// Whether this silence has been logged. A device that fails as soon as it opens does not end the silence.
    has_warned: bool,
}

impl DeviceThread {
    fn run(mut self) {
        while self.is_running.load(Ordering::Relaxed) {
            // This sends ALSA's messages on this thread to a new buffer rather than to stderr.
            #[cfg(target_os = "linux")]
            let _ = alsa::Output::local_error_handler();
            let result = self.play();
            if let Err(reason) = result
                && !self.has_warned
            {
                log::warn!("there will be no sound: {reason}; the game goes on looking for one");
                self.has_warned = true;
            }
            let _ = self.changes.send(None);
            let _ = self.attempted.try_send(());
            time::sleep(RETRY_INTERVAL);
        }
    }

    /// Opens a device, and holds it for as long as it works and the watcher lives.
    fn play(&mut self) -> Result<(), String> {
        let (device, tracks) =
            Device::open().map_err(|error| format!("no device could be opened ({error})"))?;
        let _ = self.changes.send(Some(tracks));
        let _ = self.attempted.try_send(());
        while self.is_running.load(Ordering::Relaxed) {
            if let Ok(error) = device.errors.recv_timeout(MAX_STALL) {
                return Err(format!("the device is lost ({error})"));
            }
            let has_played = device.has_played.swap(false, Ordering::Relaxed);
            if !has_played {
                return Err("the device has stopped playing".into());
            }
            if self.has_warned {
                log::info!("there is sound again");
                self.has_warned = false;
            }
        }
        Ok(())
    }
}

impl Device {
    fn open() -> Result<(Self, Tracks), cpal::Error> {
        let device = cpal::default_host().default_output_device().ok_or(ErrorKind::DeviceNotAvailable)?;
        let config = device.default_output_config()?.config();
        let (tracks, mut renderer) = Tracks::new(config.sample_rate);
        let has_played = Arc::new(AtomicBool::new(false));
        let played = has_played.clone();
        let render = move |samples: &mut [f32], _: &_| {
            played.store(true, Ordering::Relaxed);
            renderer.on_start_processing();
            renderer.process(samples, config.channels);
        };
        // A broken stream reports its error in a tight loop, so only the first is kept.
        let (first_error, errors) = mpsc::sync_channel(1);
        let report = move |error: cpal::Error| {
            if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied)
            {
                let _ = first_error.try_send(error);
            }
        };
        let stream = device.build_output_stream(config, render, report, None)?;
        stream.play()?;
        Ok((Self { _stream: stream, errors, has_played }, tracks))
    }
}
