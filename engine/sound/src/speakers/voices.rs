//! Sounds that play once, and which of them give way in a crowd.

use super::{
    bank::SoundBank,
    desk::{GainAndPan, Tracks, short_tween},
};
use crate::Channel;
use exile_data::Id;
use glam::Vec2;
use kira::{
    Semitones, Tween,
    sound::{PlaybackState, static_sound::StaticSoundHandle},
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

pub const MAX_VOICES_PER_CHANNEL: usize = 24;
pub const MAX_VOICES_PER_SOUND: usize = 4;
/// Plays of one sound that are closer than this, in seconds, are heard as one.
const MERGE_SECONDS: f64 = 0.05;

struct Voice {
    id: Id,
    channel: Channel,
    gain: f32,
    seconds: f32,
    handle: StaticSoundHandle,
}

impl Voice {
    /// How much it would be missed: most when it is near and has just begun.
    fn priority(&self) -> f32 {
        self.gain * (1.0 - self.handle.position() as f32 / self.seconds)
    }
}

pub struct Voices {
    playing: Vec<Voice>,
    rng: Pcg32,
}

impl Default for Voices {
    fn default() -> Self {
        Self { playing: Vec::new(), rng: Pcg32::seed_from_u64(0) }
    }
}

impl Voices {
    pub fn play(&mut self, desk: &mut Tracks, bank: &mut SoundBank, id: &Id, offset: Option<Vec2>) {
        let Some(sound) = bank.find(id, false) else { return };
        let (channel, pitch_spread) = (sound.channel, sound.pitch_spread);
        let Some(placing) = GainAndPan::at_offset(sound, offset) else { return };
        let Some(samples) = bank.samples(id) else { return };

        self.playing.retain(|voice| voice.handle.state() != PlaybackState::Stopped);
        let is_twin = |voice: &&mut Voice| voice.id == *id && voice.handle.position() < MERGE_SECONDS;
        if let Some(twin) = self.playing.iter_mut().find(is_twin) {
            if placing.gain > twin.gain {
                twin.gain = placing.gain;
                placing.tween_playing(&mut twin.handle, Tween::default());
            }
            return;
        }
        if self.make_room(MAX_VOICES_PER_SOUND, placing.gain, |voice| voice.id == *id)
            && self.make_room(MAX_VOICES_PER_CHANNEL, placing.gain, |voice| voice.channel == channel)
        {
            let shift = Semitones(f64::from(pitch_spread) * self.rng.random_range(-1.0..=1.0));
            let started = desk.play(channel, placing.apply_to(&samples.to_sound_data()).playback_rate(shift));
            let (gain, seconds) = (placing.gain, samples.seconds());
            self.playing.extend(started.map(|handle| Voice {
                id: id.clone(),
                channel,
                gain,
                seconds,
                handle,
            }));
        }
    }

    /// Whether a new voice may join its rivals. If they are too many, one that matters less is stopped for it.
    fn make_room(&mut self, most: usize, gain: f32, is_rival: impl Fn(&Voice) -> bool) -> bool {
        let rivals = self.playing.iter().enumerate().filter(|(_, voice)| is_rival(voice));
        if rivals.clone().count() < most {
            return true;
        }
        let weights = rivals.map(|(position, voice)| (position, voice.priority()));
        let Some((least, _)) =
            weights.filter(|&(_, weight)| weight < gain).min_by(|a, b| a.1.total_cmp(&b.1))
        else {
            return false;
        };
        self.playing.swap_remove(least).handle.stop(short_tween());
        true
    }
}
