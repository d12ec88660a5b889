//! Keeps the default sound device open, from a thread of its own.
//!
//! Kira's own cpal backend tries once to replace a lost device, and then stays silent or panics.

use super::desk::Tracks;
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
    thread,
    time::Duration,
};

/// The time between two attempts to open a device.
const RETRY: Duration = Duration::from_secs(1);
/// A device that takes no samples for this long is lost, though it has reported nothing.
const MAX_STALL: Duration = Duration::from_secs(3);

struct Device {
    _stream: Stream,
    errors: Receiver<cpal::Error>,
    has_played: Arc<AtomicBool>,
}

/// The thread closes its device and ends soon after this is dropped.
pub struct Watch {
    /// A desk for each device that opens, and `None` when that device is lost.
    desks: Receiver<Option<Tracks>>,
    is_wanted: Arc<AtomicBool>,
}

impl Watch {
    /// Returns after the first attempt to open a device.
    pub fn start() -> io::Result<Self> {
        let (sender, desks) = mpsc::channel();
        let (tried, first_attempt) = mpsc::sync_channel(1);
        let watch = Self { desks, is_wanted: Arc::new(AtomicBool::new(true)) };
        let keeper = Keeper { desks: sender, tried, is_wanted: watch.is_wanted.clone(), has_warned: false };
        thread::Builder::new().name("sound device".into()).spawn(|| keeper.run())?;
        // A sound server that hangs must not keep the game from starting.
        let _ = first_attempt.recv_timeout(MAX_STALL);
        Ok(watch)
    }

    /// The newest of what has happened since the last call.
    pub fn change(&self) -> Option<Option<Tracks>> {
        self.desks.try_iter().last()
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.is_wanted.store(false, Ordering::Relaxed);
    }
}

/// The thread's side. A send fails only once the watch is gone, which `is_wanted` tells too.
struct Keeper {
    desks: Sender<Option<Tracks>>,
    tried: SyncSender<()>,
    is_wanted: Arc<AtomicBool>,
    /// Whether this silence has been logged. A device that fails as soon as it opens does not end it.
    has_warned: bool,
}

impl Keeper {
    fn run(mut self) {
        while self.is_wanted.load(Ordering::Relaxed) {
            // Sends this thread's complaints from ALSA to a new buffer rather than to stderr.
            #[cfg(target_os = "linux")]
            let _ = alsa::Output::local_error_handler();
            if let Err(reason) = self.play()
                && !self.has_warned
            {
                log::warn!("there will be no sound: {reason}; the game goes on looking for one");
                self.has_warned = true;
            }
            let _ = self.desks.send(None);
            let _ = self.tried.try_send(());
            thread::sleep(RETRY);
        }
    }

    /// Opens a device, and holds it for as long as it works and is wanted.
    fn play(&mut self) -> Result<(), String> {
        let (device, desk) =
            Device::open().map_err(|error| format!("no device could be opened ({error})"))?;
        let _ = self.desks.send(Some(desk));
        let _ = self.tried.try_send(());
        while self.is_wanted.load(Ordering::Relaxed) {
            if let Ok(error) = device.errors.recv_timeout(MAX_STALL) {
                return Err(format!("the device is lost ({error})"));
            }
            if !device.has_played.swap(false, Ordering::Relaxed) {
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
        let (desk, mut renderer) = Tracks::new(config.sample_rate);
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
        Ok((Self { _stream: stream, errors, has_played }, desk))
    }
}
