//! Plays sounds by id, as heard by one listener.

mod bank;
#[cfg(feature = "device")]
mod device;
mod loops;
mod spatial;
#[cfg(test)]
mod tests;
mod tracks;
mod voices;
mod volumes;

pub use volumes::Volumes;

use bank::SoundBank;
use exile_art::Sound;
use exile_data::{Id, Media};
use glam::Vec2;
use loops::Loops;
use std::io;
use tracks::Tracks;
use voices::Voices;

/// The sound device, or silence.
///
/// An offset is in tiles from the listener, with x to the screen's right and y down the screen.
/// A sound without an offset plays at full gain, from the centre.
pub struct AudioOutput(Option<Mixer>);

/// The mix of an output from [`AudioOutput::pulled`].
pub struct SampleSource(kira::backend::Renderer);

impl SampleSource {
    /// The next samples, left and right in turn.
    pub fn take(&mut self, frames: usize) -> Vec<f32> {
        let mut samples = vec![0.0; 2 * frames];
        self.0.on_start_processing();
        self.0.process(&mut samples, 2);
        samples
    }
}

type Definitions = Vec<(Id, Sound, Option<Media>)>;

struct Mixer {
    bank: SoundBank,
    /// Definitions that were loaded while there was no device. They are not rendered until there is one.
    deferred: Option<Definitions>,
    volumes: Volumes,
    playback: Option<Playback>,
    #[cfg(feature = "device")]
    watcher: Option<device::DeviceWatcher>,
}

/// The state of playing on one device, which is lost with the device.
struct Playback {
    tracks: Tracks,
    voices: Voices,
    loops: Loops,
}

impl Mixer {
    fn new() -> io::Result<Self> {
        Ok(Self {
            bank: SoundBank::new()?,
            deferred: None,
            volumes: Volumes::default(),
            playback: None,
            #[cfg(feature = "device")]
            watcher: None,
        })
    }

    /// Plays through these tracks from now on. The loops restart when they are next requested.
    fn connect(&mut self, tracks: Option<Tracks>) {
        self.playback =
            tracks.map(|tracks| Playback { tracks, voices: Voices::default(), loops: Loops::default() });
        let Some(playback) = &mut self.playback else { return };
        playback.tracks.set_volumes(self.volumes);
        if let Some(sounds) = self.deferred.take() {
            self.bank.load(sounds);
        }
    }
}

impl AudioOutput {
    /// Plays on the default device whenever there is one. Each period without a device is logged in one line.
    pub fn open() -> Self {
        #[cfg(feature = "device")]
        let mixer = Mixer::new()
            .and_then(|mixer| Ok(Mixer { watcher: Some(device::DeviceWatcher::start()?), ..mixer }));
        #[cfg(not(feature = "device"))]
        let mixer = Err(io::Error::other("this build lacks the `device` feature"));

        Self(mixer.inspect_err(|reason| log::warn!("there will be no sound: {reason}")).ok())
    }

    /// An output without a device of its own. The caller takes its samples from the source, and plays them.
    pub fn pulled(sample_rate: u32) -> io::Result<(Self, SampleSource)> {
        let (tracks, renderer) = Tracks::new(sample_rate);
        let mut mixer = Mixer::new()?;
        mixer.connect(Some(tracks));
        Ok((Self(Some(mixer)), SampleSource(renderer)))
    }

    /// An output that neither plays nor renders anything.
    pub fn silent() -> Self {
        Self(None)
    }

    /// The mixer, connected to the current device.
    fn mixer(&mut self) -> Option<&mut Mixer> {
        let mixer = self.0.as_mut()?;
        #[cfg(feature = "device")]
        if let Some(tracks) = mixer.watcher.as_ref().and_then(device::DeviceWatcher::poll) {
            mixer.connect(tracks);
        }
        Some(mixer)
    }

    /// Replaces all definitions. A new or changed sound is rendered in the background, and is silent until then.
    pub fn load(&mut self, sounds: Definitions) {
        match self.mixer() {
            Some(Mixer { bank, playback: Some(_), .. }) => bank.load(sounds),
            Some(mixer) => mixer.deferred = Some(sounds),
            None => {}
        }
    }

    /// Plays a sound that does not loop.
    pub fn play(&mut self, id: &Id, offset: Option<Vec2>) {
        if let Some(Mixer { bank, playback: Some(playback), .. }) = self.mixer() {
            playback.voices.play(&mut playback.tracks, bank, id, offset);
        }
    }

    /// Sets the loops that are heard. Call it each frame. Each has an offset and a gain. If several have one id, the
    /// nearest counts.
    pub fn set_loops(&mut self, loops: &[(&Id, Option<Vec2>, f32)]) {
        if let Some(Mixer { bank, playback: Some(playback), .. }) = self.mixer() {
            bank.poll();
            playback.loops.update(&mut playback.tracks, bank, loops);
        }
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        let Some(mixer) = self.mixer() else { return };
        mixer.volumes = volumes;
        if let Some(playback) = &mut mixer.playback {
            playback.tracks.set_volumes(volumes);
        }
    }
}
