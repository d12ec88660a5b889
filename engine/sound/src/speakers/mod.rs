//! Plays sounds by id, as heard from one place.

mod bank;
mod desk;
#[cfg(feature = "device")]
mod device;
mod loops;
#[cfg(test)]
mod tests;
mod voices;

use crate::Sound;
use bank::SoundBank;
use desk::Tracks;
use exile_data::{Id, Media};
use glam::Vec2;
use loops::Loops;
use std::io;
use voices::Voices;

/// The player's settings. Each multiplies the amplitude, and is held from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub master: f32,
    pub effects: f32,
    pub ambience: f32,
    pub music: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { master: 1.0, effects: 1.0, ambience: 1.0, music: 1.0 }
    }
}

/// The sound device, or silence.
///
/// An offset is in tiles from the listener, with x to the screen's right and y down the screen.
/// A sound without one is heard in full, from the middle.
pub struct AudioOutput(Option<Mixer>);

type Definitions = Vec<(Id, Sound, Option<Media>)>;

struct Mixer {
    bank: SoundBank,
    /// Definitions that came while there was no device. Rendering them can wait for one.
    deferred: Option<Definitions>,
    volumes: Volumes,
    output: Option<Playback>,
    #[cfg(feature = "device")]
    watch: Option<device::Watch>,
}

/// What plays on one device, and is lost with it.
struct Playback {
    tracks: Tracks,
    voices: Voices,
    loops: Loops,
}

#[cfg_attr(not(any(test, feature = "device")), expect(dead_code))]
impl Mixer {
    fn new() -> io::Result<Self> {
        Ok(Self {
            bank: SoundBank::new()?,
            deferred: None,
            volumes: Volumes::default(),
            output: None,
            #[cfg(feature = "device")]
            watch: None,
        })
    }

    /// Plays through this desk from now on. The loops begin again when they are next asked for.
    fn connect(&mut self, desk: Option<Tracks>) {
        self.output =
            desk.map(|desk| Playback { tracks: desk, voices: Voices::default(), loops: Loops::default() });
        let Some(output) = &mut self.output else { return };
        output.tracks.set_volumes(self.volumes);
        if let Some(sounds) = self.deferred.take() {
            self.bank.load(sounds);
        }
    }
}

impl AudioOutput {
    /// Plays on the default device whenever there is one. Each time without one is logged in one line.
    pub fn open() -> Self {
        #[cfg(feature = "device")]
        let mixer =
            Mixer::new().and_then(|mixer| Ok(Mixer { watch: Some(device::Watch::start()?), ..mixer }));
        #[cfg(not(feature = "device"))]
        let mixer = Err(io::Error::other("this build lacks the `device` feature"));

        Self(mixer.inspect_err(|reason| log::warn!("there will be no sound: {reason}")).ok())
    }

    /// Speakers that neither play nor render anything.
    pub fn silent() -> Self {
        Self(None)
    }

    /// The mixer, connected to the device of this moment.
    fn mixer(&mut self) -> Option<&mut Mixer> {
        let mixer = self.0.as_mut()?;
        #[cfg(feature = "device")]
        if let Some(desk) = mixer.watch.as_ref().and_then(device::Watch::change) {
            mixer.connect(desk);
        }
        Some(mixer)
    }

    /// Replaces all definitions. What is new or changed is rendered in the background, and silent until then.
    pub fn load(&mut self, sounds: Definitions) {
        match self.mixer() {
            Some(Mixer { bank, output: Some(_), .. }) => bank.load(sounds),
            Some(mixer) => mixer.deferred = Some(sounds),
            None => {}
        }
    }

    /// Plays a sound that does not loop.
    pub fn play(&mut self, id: &Id, offset: Option<Vec2>) {
        if let Some(Mixer { bank, output: Some(output), .. }) = self.mixer() {
            output.voices.play(&mut output.tracks, bank, id, offset);
        }
    }

    /// Makes these the loops that are heard. Call it each frame. Of several with one id, the nearest counts.
    pub fn set_loops(&mut self, wanted: &[(&Id, Option<Vec2>)]) {
        if let Some(Mixer { bank, output: Some(output), .. }) = self.mixer() {
            output.loops.update(&mut output.tracks, bank, wanted);
        }
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        let Some(mixer) = self.mixer() else { return };
        mixer.volumes = volumes;
        if let Some(output) = &mut mixer.output {
            output.tracks.set_volumes(volumes);
        }
    }
}
