//! Sounds that repeat: started, moved and faded to match what is wanted.

use super::{
    bank::{Bank, Rendering},
    desk::{Desk, Placing, briefly},
};
use crate::Channel;
use exile_data::Id;
use glam::Vec2;
use kira::{
    Easing, Tween,
    sound::{PlaybackState, static_sound::StaticSoundHandle},
};
use std::{sync::Arc, time::Duration};

pub const MOST_LOOPS: usize = 12;
const CROSSFADE: Duration = Duration::from_millis(1500);
/// Kira fades in decibels. By this power both halves of a crossfade are near -3 dB at its middle.
const FADE_POWER: i32 = 4;

struct Wish<'a> {
    id: &'a Id,
    channel: Channel,
    placing: Placing,
}

struct Loop {
    id: Id,
    channel: Channel,
    placing: Placing,
    rendering: Arc<Rendering>,
    handle: StaticSoundHandle,
}

#[derive(Default)]
pub struct Loops {
    playing: Vec<Loop>,
    fading: Vec<Loop>,
}

impl Loops {
    pub fn keep(&mut self, desk: &mut Desk, bank: &mut Bank, wanted: &[(&Id, Option<Vec2>)]) {
        let wishes = loudest(bank, wanted);
        let is_wished = |id: &Id| wishes.iter().any(|wish| wish.id == id);
        while let Some(unwanted) = self.playing.iter().position(|playing| !is_wished(&playing.id)) {
            self.fade_out(unwanted);
        }
        for wish in &wishes {
            self.grant(desk, bank, wish);
        }
        self.forget_ended(desk);
        bank.keep_loops(|id| is_wished(id) || self.fading.iter().any(|fading| fading.id == *id));
    }

    fn grant(&mut self, desk: &mut Desk, bank: &mut Bank, &Wish { id, channel, placing }: &Wish) {
        let Some(rendering) = bank.rendering(id) else { return };
        if let Some(position) = self.playing.iter().position(|playing| playing.id == *id) {
            let playing = &mut self.playing[position];
            if std::mem::replace(&mut playing.placing, placing) != placing {
                placing.steer(&mut playing.handle, briefly());
            }
            // After a reload the old samples play on until the new ones are ready.
            if Arc::ptr_eq(&playing.rendering, rendering) || rendering.get().is_none() {
                return;
            }
            self.fade_out(position);
        }
        let Some(Some(samples)) = rendering.get() else { return };
        let sound = samples.playable().loop_region(..).fade_in_tween(fade(Easing::OutPowi(FADE_POWER)));
        if let Some(handle) = desk.start(channel, placing.place(&sound)) {
            self.playing.push(Loop {
                id: id.clone(),
                channel,
                placing,
                rendering: rendering.clone(),
                handle,
            });
        }
    }

    fn fade_out(&mut self, position: usize) {
        let mut unwanted = self.playing.swap_remove(position);
        // A loop that is wanted on and off would otherwise pile up copies of itself.
        for mut earlier in self.fading.extract_if(.., |fading| fading.id == unwanted.id) {
            earlier.handle.stop(briefly());
        }
        unwanted.handle.stop(fade(Easing::InPowi(FADE_POWER)));
        self.fading.push(unwanted);
    }

    /// A loop is remembered, and its track swept, until kira has let go of its samples.
    fn forget_ended(&mut self, desk: &mut Desk) {
        self.fading.retain(|fading| {
            let Some(Some(samples)) = fading.rendering.get() else { return false };
            if fading.handle.state() != PlaybackState::Stopped {
                return true;
            }
            desk.sweep(fading.channel);
            let is_back =
                self.playing.iter().any(|playing| Arc::ptr_eq(&playing.rendering, &fading.rendering));
            !is_back && Arc::strong_count(&samples.frames) > 1
        });
    }
}

/// The loops within reach, loudest first and each id once.
fn loudest<'a>(bank: &mut Bank, wanted: &[(&'a Id, Option<Vec2>)]) -> Vec<Wish<'a>> {
    let mut wishes: Vec<Wish> = Vec::new();
    let mut nearest_first = wanted.to_vec();
    let distance = |offset: Option<Vec2>| offset.map_or(0.0, Vec2::length_squared);
    nearest_first.sort_by(|a, b| distance(a.1).total_cmp(&distance(b.1)));
    for (id, offset) in nearest_first {
        if wishes.iter().all(|wish| wish.id != id)
            && let Some(sound) = bank.find(id, true)
            && let Some(placing) = Placing::of(sound, offset)
        {
            wishes.push(Wish { id, channel: sound.channel, placing });
        }
    }
    wishes.sort_by(|a, b| b.placing.gain.total_cmp(&a.placing.gain));
    wishes.truncate(MOST_LOOPS);
    wishes
}

fn fade(easing: Easing) -> Tween {
    Tween { duration: CROSSFADE, easing, ..Tween::default() }
}
