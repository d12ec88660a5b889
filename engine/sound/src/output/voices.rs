//! Sounds that play once, and voice stealing when there are too many.

use super::{
    bank::SoundBank,
    spatial::GainAndPan,
    tracks::{Tracks, short_tween},
};
use exile_art::Channel;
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
    /// The priority is highest when the voice is near and has just begun.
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
    pub fn play(&mut self, tracks: &mut Tracks, bank: &mut SoundBank, id: &Id, offset: Option<Vec2>) {
        let Some(sound) = bank.find(id, false) else { return };
        let channel = sound.channel;
        let pitch_spread = sound.pitch_spread;
        let Some(level) = GainAndPan::at_offset(sound, offset) else { return };
        let Some(samples) = bank.samples(id) else { return };

        self.playing.retain(|voice| voice.handle.state() != PlaybackState::Stopped);
        let is_duplicate = |voice: &&mut Voice| voice.id == *id && voice.handle.position() < MERGE_SECONDS;
        if let Some(duplicate) = self.playing.iter_mut().find(is_duplicate) {
            if level.gain > duplicate.gain {
                duplicate.gain = level.gain;
                level.tween_playing(&mut duplicate.handle, Tween::default());
            }
            return;
        }
        let has_room = self.make_room(MAX_VOICES_PER_SOUND, level.gain, |voice| voice.id == *id)
            && self.make_room(MAX_VOICES_PER_CHANNEL, level.gain, |voice| voice.channel == channel);
        if !has_room {
            return;
        }
        let shift = Semitones(f64::from(pitch_spread) * self.rng.random_range(-1.0..=1.0));
        let data = level.apply_to(&samples.to_sound_data()).playback_rate(shift);
        if let Some(handle) = tracks.play(channel, data) {
            self.playing.push(Voice {
                id: id.clone(),
                channel,
                gain: level.gain,
                seconds: samples.seconds(),
                handle,
            });
        }
    }

    /// Returns whether a new voice may start. If its rivals are too many, one of lower priority is stopped for it.
    fn make_room(&mut self, max_voices: usize, gain: f32, is_rival: impl Fn(&Voice) -> bool) -> bool {
        let rivals = self.playing.iter().enumerate().filter(|(_, voice)| is_rival(voice));
        if rivals.clone().count() < max_voices {
            return true;
        }
        let priorities = rivals.map(|(index, voice)| (index, voice.priority()));
        let Some((lowest, _)) =
            priorities.filter(|&(_, priority)| priority < gain).min_by(|a, b| a.1.total_cmp(&b.1))
        else {
            return false;
        };
        self.playing.swap_remove(lowest).handle.stop(short_tween());
        true
    }
}
