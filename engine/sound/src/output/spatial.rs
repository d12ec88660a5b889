//! Turns a sound's offset from the listener into gain and pan.

use super::tracks::decibels;
use exile_art::{Channel, Sound};
use glam::Vec2;
use kira::{
    Panning, Tween,
    sound::static_sound::{StaticSoundData, StaticSoundHandle},
};

/// Within this fraction of its reach a sound has full gain.
const FULL_GAIN_SHARE: f32 = 0.12;
/// A sound this many tiles to one side is panned half as far as any can be.
const HALF_PAN_TILES: f32 = 5.0;
/// The pan stops short of 1, because a sound in one ear alone is unpleasant on headphones.
const MAX_PAN: f32 = 0.85;

#[derive(Clone, Copy, PartialEq)]
pub struct GainAndPan {
    pub gain: f32,
    pan: f32,
}

impl GainAndPan {
    /// Returns `None` if the listener is out of the sound's reach.
    pub fn at_offset(sound: &Sound, offset: Option<Vec2>) -> Option<Self> {
        let offset =
            if sound.channel == Channel::Interface { Vec2::ZERO } else { offset.unwrap_or_default() };
        let nearness = (1.0 - offset.length() / sound.reach) / (1.0 - FULL_GAIN_SHARE);
        (nearness > 0.0).then(|| Self {
            gain: libm::powf(nearness.min(1.0), 1.5),
            pan: MAX_PAN * offset.x / (offset.x.abs() + HALF_PAN_TILES),
        })
    }

    pub fn apply_to(self, sound: &StaticSoundData) -> StaticSoundData {
        sound.volume(decibels(self.gain)).panning(Panning(self.pan))
    }

    pub fn tween_playing(self, playing: &mut StaticSoundHandle, tween: Tween) {
        playing.set_volume(decibels(self.gain), tween);
        playing.set_panning(Panning(self.pan), tween);
    }
}
