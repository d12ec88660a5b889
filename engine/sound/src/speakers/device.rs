//! Opens the sound card.

use super::desk::Desk;
use kira::backend::cpal::{CpalBackend, CpalBackendSettings};

pub fn open() -> Result<Desk, String> {
    let settings = CpalBackendSettings::default();
    #[cfg(target_os = "linux")]
    let settings = {
        use kira::backend::cpal::cpal::{self, traits::HostTrait};

        // Sends this thread's complaints from ALSA to a buffer rather than to stderr.
        let _ = alsa::Output::local_error_handler();
        // With no device named, kira would reopen the default twice a second, from a thread that does complain.
        CpalBackendSettings { device: cpal::default_host().default_output_device(), ..settings }
    };
    Desk::new::<CpalBackend>(settings).map_err(|error| format!("no device could be opened ({error})"))
}
