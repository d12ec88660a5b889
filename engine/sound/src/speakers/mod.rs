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
use bank::Bank;
use desk::Desk;
use exile_data::{Id, Media};
use glam::Vec2;
use loops::Loops;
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
pub struct Speakers(Option<Mixer>);

struct Mixer {
    desk: Desk,
    bank: Bank,
    voices: Voices,
    loops: Loops,
}

impl Speakers {
    /// Opens the default device. Failing that, it logs one line and is [`silent`](Self::silent).
    pub fn open() -> Self {
        #[cfg(feature = "device")]
        let desk = device::open();
        #[cfg(not(feature = "device"))]
        let desk = Err("this build lacks the `device` feature".to_owned());

        desk.and_then(Self::with).unwrap_or_else(|reason| {
            log::warn!("there will be no sound: {reason}");
            Self::silent()
        })
    }

    /// Speakers that neither play nor render anything.
    pub fn silent() -> Self {
        Self(None)
    }

    fn with(desk: Desk) -> Result<Self, String> {
        let bank = Bank::new().map_err(|error| error.to_string())?;
        Ok(Self(Some(Mixer { desk, bank, voices: Voices::default(), loops: Loops::default() })))
    }

    /// Replaces all definitions. What is new or changed is rendered in the background, and silent until then.
    pub fn load(&mut self, sounds: Vec<(Id, Sound, Option<Media>)>) {
        if let Some(mixer) = &mut self.0 {
            mixer.bank.load(sounds);
        }
    }

    /// Plays a sound that does not loop.
    pub fn play(&mut self, id: &Id, offset: Option<Vec2>) {
        if let Some(Mixer { desk, bank, voices, .. }) = &mut self.0 {
            voices.play(desk, bank, id, offset);
        }
    }

    /// Makes these the loops that are heard. Call it each frame. Of several with one id, the nearest counts.
    pub fn keep_looping(&mut self, wanted: &[(&Id, Option<Vec2>)]) {
        if let Some(Mixer { desk, bank, loops, .. }) = &mut self.0 {
            loops.keep(desk, bank, wanted);
        }
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        if let Some(mixer) = &mut self.0 {
            mixer.desk.set_volumes(volumes);
        }
    }
}
