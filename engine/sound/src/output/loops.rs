//! Sounds that repeat: started, moved and faded to match the requests of each frame.

use super::{
    bank::{RenderSlot, SoundBank},
    spatial::GainAndPan,
    tracks::{Tracks, short_tween},
};
use exile_art::Channel;
use exile_data::Id;
use glam::Vec2;
use kira::{
    Easing, Tween,
    sound::{PlaybackState, static_sound::StaticSoundHandle},
};
use std::{sync::Arc, time::Duration};

pub const MAX_LOOPS: usize = 12;
const CROSSFADE: Duration = Duration::from_millis(1500);
/// Kira fades in decibels. With this power both halves of a crossfade are near -3 dB at its middle.
const FADE_POWER: i32 = 4;

struct LoopRequest<'a> {
    id: &'a Id,
    channel: Channel,
    level: GainAndPan,
}

struct Loop {
    id: Id,
    channel: Channel,
    level: GainAndPan,
    slot: Arc<RenderSlot>,
    handle: StaticSoundHandle,
}

#[derive(Default)]
pub struct Loops {
    playing: Vec<Loop>,
    fading: Vec<Loop>,
}

impl Loops {
    pub fn update(&mut self, tracks: &mut Tracks, bank: &mut SoundBank, loops: &[(&Id, Option<Vec2>, f32)]) {
        let requests = audible_requests(bank, loops);
        let is_requested = |id: &Id| requests.iter().any(|request| request.id == id);
        while let Some(index) = self.playing.iter().position(|playing| !is_requested(&playing.id)) {
            self.fade_out(index);
        }
        for request in &requests {
            self.start_or_update(tracks, bank, request);
        }
        self.remove_finished(tracks);
        bank.retain_loops(|id| is_requested(id) || self.fading.iter().any(|fading| fading.id == *id));
    }

    fn start_or_update(&mut self, tracks: &mut Tracks, bank: &mut SoundBank, request: &LoopRequest) {
        let &LoopRequest { id, channel, level } = request;
        let Some(slot) = bank.request(id) else { return };
        if let Some(index) = self.playing.iter().position(|playing| playing.id == *id) {
            let playing = &mut self.playing[index];
            if playing.level != level {
                playing.level = level;
                level.tween_playing(&mut playing.handle, short_tween());
            }
            // After a reload the old samples play on until the new ones are ready.
            if Arc::ptr_eq(&playing.slot, slot) || slot.get().is_none() {
                return;
            }
            self.fade_out(index);
        }
        let Some(Some(samples)) = slot.get() else { return };
        // Pieces of music that are equally long are layers of one another.
        let is_layer = |other: &&Loop| {
            let seconds = other.slot.get().and_then(|samples| Some(samples.as_ref()?.seconds()));
            channel == Channel::Music && other.channel == channel && seconds == Some(samples.seconds())
        };
        let start = self.playing.iter().find(is_layer).map_or(0.0, |other| other.handle.position());
        let sound = samples
            .to_sound_data()
            .start_position(start)
            .loop_region(..)
            .fade_in_tween(fade(Easing::OutPowi(FADE_POWER)));
        if let Some(handle) = tracks.play(channel, level.apply_to(&sound)) {
            self.playing.push(Loop { id: id.clone(), channel, level, slot: slot.clone(), handle });
        }
    }

    fn fade_out(&mut self, index: usize) {
        let mut stopping = self.playing.swap_remove(index);
        // A loop that is requested on and off would otherwise pile up copies of itself.
        for mut earlier in self.fading.extract_if(.., |fading| fading.id == stopping.id) {
            earlier.handle.stop(short_tween());
        }
        stopping.handle.stop(fade(Easing::InPowi(FADE_POWER)));
        self.fading.push(stopping);
    }

    /// A loop that has faded out stays in the list until kira has released its samples.
    fn remove_finished(&mut self, tracks: &mut Tracks) {
        self.fading.retain(|fading| {
            let Some(Some(samples)) = fading.slot.get() else { return false };
            if fading.handle.state() != PlaybackState::Stopped {
                return true;
            }
            tracks.free_finished(fading.channel);
            let is_playing_again =
                self.playing.iter().any(|playing| Arc::ptr_eq(&playing.slot, &fading.slot));
            !is_playing_again && Arc::strong_count(&samples.frames) > 1
        });
    }
}

/// The loops within reach, loudest first and each id once.
fn audible_requests<'a>(bank: &mut SoundBank, loops: &[(&'a Id, Option<Vec2>, f32)]) -> Vec<LoopRequest<'a>> {
    let mut requests: Vec<LoopRequest> = Vec::new();
    let mut nearest_first = loops.to_vec();
    let distance = |offset: Option<Vec2>| offset.map_or(0.0, Vec2::length_squared);
    nearest_first.sort_by(|a, b| distance(a.1).total_cmp(&distance(b.1)));
    for (id, offset, gain) in nearest_first {
        if requests.iter().all(|request| request.id != id)
            && let Some(sound) = bank.find(id, true)
            && let Some(mut level) = GainAndPan::at_offset(sound, offset)
        {
            level.gain *= gain;
            requests.push(LoopRequest { id, channel: sound.channel, level });
        }
    }
    requests.sort_by(|a, b| b.level.gain.total_cmp(&a.level.gain));
    requests.truncate(MAX_LOOPS);
    requests
}

fn fade(easing: Easing) -> Tween {
    Tween { duration: CROSSFADE, easing, ..Tween::default() }
}
