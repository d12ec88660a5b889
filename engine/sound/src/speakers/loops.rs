//! Sounds that repeat: started, moved and faded to match what is wanted.

use super::{
    bank::{RenderSlot, SoundBank},
    desk::{GainAndPan, Tracks, short_tween},
};
use crate::Channel;
use exile_data::Id;
use glam::Vec2;
use kira::{
    Easing, Tween,
    sound::{PlaybackState, static_sound::StaticSoundHandle},
};
use std::{sync::Arc, time::Duration};

pub const MAX_LOOPS: usize = 12;
const CROSSFADE: Duration = Duration::from_millis(1500);
/// Kira fades in decibels. By this power both halves of a crossfade are near -3 dB at its middle.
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
    pub fn update(&mut self, desk: &mut Tracks, bank: &mut SoundBank, wanted: &[(&Id, Option<Vec2>)]) {
        let wishes = audible_requests(bank, wanted);
        let is_wished = |id: &Id| wishes.iter().any(|wish| wish.id == id);
        while let Some(unwanted) = self.playing.iter().position(|playing| !is_wished(&playing.id)) {
            self.fade_out(unwanted);
        }
        for wish in &wishes {
            self.start_or_update(desk, bank, wish);
        }
        self.remove_finished(desk);
        bank.retain_loops(|id| is_wished(id) || self.fading.iter().any(|fading| fading.id == *id));
    }

    fn start_or_update(
        &mut self,
        desk: &mut Tracks,
        bank: &mut SoundBank,
        &LoopRequest { id, channel, level: placing }: &LoopRequest,
    ) {
        let Some(rendering) = bank.request(id) else { return };
        if let Some(position) = self.playing.iter().position(|playing| playing.id == *id) {
            let playing = &mut self.playing[position];
            if std::mem::replace(&mut playing.level, placing) != placing {
                placing.tween_playing(&mut playing.handle, short_tween());
            }
            // After a reload the old samples play on until the new ones are ready.
            if Arc::ptr_eq(&playing.slot, rendering) || rendering.get().is_none() {
                return;
            }
            self.fade_out(position);
        }
        let Some(Some(samples)) = rendering.get() else { return };
        let sound = samples.to_sound_data().loop_region(..).fade_in_tween(fade(Easing::OutPowi(FADE_POWER)));
        if let Some(handle) = desk.play(channel, placing.apply_to(&sound)) {
            self.playing.push(Loop {
                id: id.clone(),
                channel,
                level: placing,
                slot: rendering.clone(),
                handle,
            });
        }
    }

    fn fade_out(&mut self, position: usize) {
        let mut unwanted = self.playing.swap_remove(position);
        // A loop that is wanted on and off would otherwise pile up copies of itself.
        for mut earlier in self.fading.extract_if(.., |fading| fading.id == unwanted.id) {
            earlier.handle.stop(short_tween());
        }
        unwanted.handle.stop(fade(Easing::InPowi(FADE_POWER)));
        self.fading.push(unwanted);
    }

    /// A loop is remembered, and its track swept, until kira has let go of its samples.
    fn remove_finished(&mut self, desk: &mut Tracks) {
        self.fading.retain(|fading| {
            let Some(Some(samples)) = fading.slot.get() else { return false };
            if fading.handle.state() != PlaybackState::Stopped {
                return true;
            }
            desk.free_finished(fading.channel);
            let is_back = self.playing.iter().any(|playing| Arc::ptr_eq(&playing.slot, &fading.slot));
            !is_back && Arc::strong_count(&samples.frames) > 1
        });
    }
}

/// The loops within reach, loudest first and each id once.
fn audible_requests<'a>(bank: &mut SoundBank, wanted: &[(&'a Id, Option<Vec2>)]) -> Vec<LoopRequest<'a>> {
    let mut wishes: Vec<LoopRequest> = Vec::new();
    let mut nearest_first = wanted.to_vec();
    let distance = |offset: Option<Vec2>| offset.map_or(0.0, Vec2::length_squared);
    nearest_first.sort_by(|a, b| distance(a.1).total_cmp(&distance(b.1)));
    for (id, offset) in nearest_first {
        if wishes.iter().all(|wish| wish.id != id)
            && let Some(sound) = bank.find(id, true)
            && let Some(placing) = GainAndPan::at_offset(sound, offset)
        {
            wishes.push(LoopRequest { id, channel: sound.channel, level: placing });
        }
    }
    wishes.sort_by(|a, b| b.level.gain.total_cmp(&a.level.gain));
    wishes.truncate(MAX_LOOPS);
    wishes
}

fn fade(easing: Easing) -> Tween {
    Tween { duration: CROSSFADE, easing, ..Tween::default() }
}
